import { memo, useState } from 'react';
import { Toolbar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { classes } from '#renderer/hud/classes.ts';
import { Icon } from '#renderer/hud/Icon.tsx';
import { Meter } from '#renderer/hud/Meter.tsx';
import { seatStyle } from '#renderer/hud/seatStyle.ts';
import { Tally } from '#renderer/hud/Tally.tsx';
import type { Seat } from '#shared/game.ts';
import type { HeroView } from '#shared/games/realm/view.ts';
import { seatName } from '../log/names.ts';
import { useBoon, useRealm, useShowsBoon, useView } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { Face } from './Face.tsx';
import { GatheredInBrief } from './Gathered.tsx';
import { HeroDialog } from './HeroDialog.tsx';
import styles from './Plates.module.css';
import { usePointing } from './pointing.ts';
import { Mark } from './Stats.tsx';

const STATE_ICONS = { out: 'gi:tombstone', defeated: 'gi:broken-heart', delayed: 'gi:knocked-out-stars' } as const;

const Plate = memo(function Plate({ seat, hero, onOpen }: { seat: Seat; hero: HeroView; onOpen(seat: Seat): void }) {
  const { t } = useTranslation('realm');
  const actions = useView(({ turn }) => (turn?.seat === seat ? turn.actions : null));
  const control = useRealm(({ players, viewer }) =>
    seat === viewer ? 'you' : players[seat]?.control === 'person' ? 'person' : 'computer',
  );
  const point = usePointing(hero.hex === null ? [] : [hero.hex]);
  const boon = useBoon();
  const showsBoon = useShowsBoon(hero);
  const health = hero.stats.health - hero.damage;
  const state = (['out', 'defeated', 'delayed'] as const).find((each) => hero[each]);
  const trophies = Object.values(hero.trophies).reduce((sum, count) => sum + count);
  const counts = [['gold', hero.gold], ...(showsBoon ? [[boon, hero[boon]] as const] : []), ['trophy', trophies]] as const;
  return (
    <Button
      variant="bare"
      className={classes(styles.plate, actions !== null && styles.active)}
      style={seatStyle(seat)}
      label={t(`plate.${control}`, { name: seatName(seat) })}
      tip={
        <>
          {state && <div>{t(`plate.${state}`)}</div>}
          <div>
            {t(`plate.counts.${boon}`, { health, most: hero.stats.health, gold: hero.gold, [boon]: hero[boon], trophies })}
          </div>
          <div>{t('plate.tip')}</div>
        </>
      }
      placement="right"
      data-plate={seat}
      onHoverChange={point}
      onPress={() => onOpen(seat)}
    >
      <Face seat={seat} className={classes(styles.face, state && styles.down)} />
      {state && <Icon name={STATE_ICONS[state]} className={styles.state} />}
      <span className={styles.name}>{seatName(seat)}</span>
      <span className={styles.line}>
        <Mark word="health" />
        <Meter value={health} most={hero.stats.health} />
        <Tally value={health} />
        <GatheredInBrief hero={hero} />
      </span>
      {/* The viewer's own are on its sheet. */}
      <span className={classes(styles.line, styles.counts)} hidden={control === 'you'}>
        {counts.map(([word, count]) => (
          <span key={word}>
            <Mark word={word} /> <Tally value={count} />
            <small>{t(`words.${word}`)}</small>
          </span>
        ))}
      </span>
      {actions !== null && (
        <span className={styles.actions}>
          <Icon name={SYMBOL_LOOKS.action.icon} />
          {actions}
        </span>
      )}
    </Button>
  );
});

/** Every hero at a glance, in turn order. A plate opens to that hero's open cards. */
export function Plates() {
  const { t } = useTranslation('realm');
  const heroes = useView((view) => view.heroes);
  const [open, setOpen] = useState<Seat | null>(null);
  return (
    <>
      <Toolbar className={styles.plates} orientation="vertical" aria-label={t('plate.title')}>
        {heroes.map((hero, seat) => (
          <Plate key={hero.id} seat={seat} hero={hero} onOpen={setOpen} />
        ))}
      </Toolbar>
      {open !== null && <HeroDialog seat={open} onClose={() => setOpen(null)} />}
    </>
  );
}

import { useTranslation } from 'react-i18next';
import { classes } from '#renderer/hud/classes.ts';
import { Icon } from '#renderer/hud/Icon.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import type { Fire } from '#shared/games/realm/view.ts';
import { useLibrary, useScenario, useView } from '../state.ts';
import { cardLanguage } from '../text/effects.ts';
import { placeName } from '../text/names.ts';
import { FIRE, firesIn, fireText, soonest } from './fires.ts';
import styles from './Meters.module.css';
import { usePointing } from './pointing.ts';
import quests from './Quests.module.css';

function Meter({ name, now, limit }: { name: string; now: number; limit: number }) {
  const { t } = useTranslation('realm');
  return (
    <Fact
      className={classes(quests.fact, styles.meter)}
      label={t('meters.label', { name, now, limit })}
      tip={t('meters.tip', { limit })}
      placement="right"
    >
      <span>{name}</span>
      <span className={styles.bar}>
        {Array.from({ length: limit }, (_, pip) => pip).map((pip) => (
          <span key={pip} data-full={pip < now || undefined} />
        ))}
      </span>
      <b>{`${now}/${limit}`}</b>
    </Fact>
  );
}

/** R64: a site that a vine is about to take. */
function Threatened({ fire }: { fire: Fire }) {
  const { t } = useTranslation('realm');
  const { board } = useLibrary();
  const round = useView((view) => view.round);
  const point = usePointing([fire.root, ...fire.way]);
  const isNow = fire.round <= round;
  return (
    <Fact
      className={classes(quests.fact, styles.threat, isNow && styles.now)}
      label={fireText(board, fire)}
      placement="right"
      onPoint={point}
    >
      <Icon name={FIRE.icon} colour={FIRE.colour} />
      <span>{placeName(board.cell(fire.hex).site?.id ?? '')}</span>
      <small>{t(isNow ? 'threat.now' : 'threat.later', { round: fire.round })}</small>
    </Fact>
  );
}

/** How near the game is to each loss that is counted, and the sites that will burn first. */
export function Meters() {
  const { t } = useTranslation('realm');
  const { tracks } = useScenario();
  const view = useView();
  return (
    <>
      {view.meters.map(({ of, now, limit }) => {
        if ('measure' in of) return <Meter key={of.measure} name={t(`meters.${of.measure}`)} now={now} limit={limit} />;
        const isShown = (now > 0 || view.villain.hex !== null) && !tracks.some(({ counter }) => counter === of.counter);
        return isShown && <Meter key={of.counter} name={cardLanguage.counterName(of.counter)} now={now} limit={limit} />;
      })}
      {soonest(firesIn(view)).map((fire) => (
        <Threatened key={fire.hex} fire={fire} />
      ))}
    </>
  );
}

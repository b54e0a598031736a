import { type CSSProperties, memo, useState } from 'react';
import { Toolbar } from 'react-aria-components';
import { Button } from '#renderer/hud/Button.tsx';
import { CardButton } from '#renderer/hud/CardButton.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { Meter } from '#renderer/hud/Meter.tsx';
import { CardRow } from '#renderer/hud/Panel.tsx';
import { Ring } from '#renderer/hud/Ring.tsx';
import { seatStyle } from '#renderer/hud/seatStyle.ts';
import { Tally } from '#renderer/hud/Tally.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import type { Seat } from '#shared/game.ts';
import type { FoeView, HeroView } from '#shared/games/dungeon/view.ts';
import { CardChip, DungeonCard } from '../cards/DungeonCard.tsx';
import { seatName } from '../log/lines.ts';
import { useDungeon, useLibrary, useViewPart } from '../state.ts';
import { CONDITION_LOOKS, SYMBOLS } from '../symbols.ts';
import { cardName, say } from '../text/names.ts';
import { Face } from './Face.tsx';
import { Orders } from './Orders.tsx';
import styles from './Plates.module.css';

interface StatProps {
  of: keyof typeof SYMBOLS;
  value: number;
  tip?: string;
  /** Which of the symbol's names it has, where it is not the symbol's own. */
  name?: 'surgeValue';
}

export const Stat = memo(({ of, value, tip, name }: StatProps) => {
  return (
    <Fact
      className={styles.stat}
      label={say(`stats.${name ?? of}`, { count: value })}
      tip={tip ?? say(`stats.about.${name ?? of}`)}
      tabIndex={0}
      data-stat={name ?? of}
    >
      <Icon name={SYMBOLS[of].icon} colour={SYMBOLS[of].colour} />
      <small>{say(`stats.names.${name ?? of}`)}</small>
      <Tally value={value} />
    </Fact>
  );
});

function HeroDialog({ hero: { seat, id, cards, spent }, onClose }: { hero: HeroView; onClose(): void }) {
  return (
    <Dialog wide title={seatName(seat)} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must be reached by keyboard */}
      <div className={styles.cards} tabIndex={0}>
        <CardRow>
          {[id, ...cards].map((card) => (
            <div key={card} data-spent={spent.includes(card)}>
              <DungeonCard id={card} />
              {spent.includes(card) && <p>{say('plate.spent')}</p>}
            </div>
          ))}
        </CardRow>
      </div>
    </Dialog>
  );
}

const Plate = memo(({ hero, active, onOpen }: { hero: HeroView; active: boolean; onOpen(seat: Seat): void }) => {
  const { seat, level, square, hp, maxHp, ac, speed, surge, conditions, curses, row } = hero;
  const burdens = useViewPart('burdens');
  const { card: printed } = useLibrary();
  const name = seatName(seat);
  const status = square === null ? 'escaped' : hp === 0 ? 'down' : level > 1 ? 'veteran' : undefined;
  const carried = burdens.filter(({ bearer }) => bearer === seat);
  return (
    <Toolbar
      className={styles.plate}
      style={seatStyle(seat)}
      aria-label={name}
      data-plate={seat}
      data-active={active}
      data-status={status}
    >
      <Button
        variant="bare"
        className={styles.open}
        label={say('plate.open', { name })}
        placement="right"
        onPress={() => onOpen(seat)}
      >
        <Face seat={seat} />
      </Button>
      <div className={styles.name}>
        <bdi>{name}</bdi>
        {status && <small>{say(`plate.${status}`, { level })}</small>}
      </div>
      <div className={styles.health}>
        <Stat of="hp" value={hp} tip={say('plate.most', { most: maxHp })} />
        <Meter value={hp} most={maxHp} />
        {square !== null && <Orders seat={seat} />}
      </div>
      <div className={styles.numbers}>
        <Stat of="ac" value={ac} />
        <Stat of="speed" value={speed} />
        <Stat of="surge" name="surgeValue" value={surge} />
      </div>
      {conditions.length + curses.length + row.length + carried.length > 0 && (
        <div className={styles.row}>
          {conditions.map((each) => (
            <Fact
              key={each}
              className={styles.condition}
              label={say(`conditions.${each}.name`)}
              tip={say(`conditions.${each}.about`)}
              tabIndex={0}
            >
              <Icon name={CONDITION_LOOKS[each].icon} colour={CONDITION_LOOKS[each].colour} />
              {say(`conditions.${each}.name`)}
            </Fact>
          ))}
          {carried.map(({ card, hp }) => {
            return (
              <span key={card} className={styles.stat}>
                <CardChip id={card} named />
                {hp !== null && <Stat of="hp" value={hp} tip={say('plate.captive')} />}
              </span>
            );
          })}
          {curses.map((card) => (
            <CardChip key={card} id={card} named />
          ))}
          {row.map((card) => (
            <CardChip key={card} id={card} named={printed(card).type !== 'monster'} note={say('plate.row', { name })} />
          ))}
        </div>
      )}
    </Toolbar>
  );
});

/** A villain acts in every turn and is in nobody's row, so it has a plate of its own. */
const VillainPlate = memo(({ foe: { card, hp, maxHp, ac, phase } }: { foe: FoeView }) => {
  const figure = useDungeon(({ content }) => content.figures[card]);
  const name = cardName(card);
  return (
    <Toolbar className={styles.plate} style={{ '--seat': 'var(--danger)' } as CSSProperties} aria-label={name}>
      <CardButton
        className={styles.open}
        label={name}
        placement="right"
        enlarged={<DungeonCard id={card} phase={phase} />}
        note={say('plate.villain')}
      >
        <Ring className={styles.face}>
          <Portrait figure={figure} />
        </Ring>
      </CardButton>
      <div className={styles.name}>
        <bdi>{name}</bdi>
        {phase > 0 && <small>{say('plate.enraged')}</small>}
      </div>
      <div className={styles.health}>
        <Stat of="hp" value={hp} tip={say('plate.most', { most: maxHp })} />
        <Meter value={hp} most={maxHp} />
        <Stat of="ac" value={ac} />
      </div>
    </Toolbar>
  );
});

export function Plates() {
  const [heroes, foes, active] = [useViewPart('heroes'), useViewPart('foes'), useViewPart('active')];
  const { card } = useLibrary();
  const [opened, setOpened] = useState<number>();
  const hero = useDungeon(({ view }) => (opened === undefined ? undefined : view.heroes[opened]));
  return (
    <div className={styles.plates}>
      {heroes.map((each) => (
        <Plate key={each.seat} hero={each} active={each.seat === active} onOpen={setOpened} />
      ))}
      {foes.map((foe) => card(foe.card).type === 'villain' && <VillainPlate key={foe.id} foe={foe} />)}
      {hero && <HeroDialog hero={hero} onClose={() => setOpened(undefined)} />}
    </div>
  );
}

import { type CSSProperties, useState } from 'react';
import { Toolbar } from 'react-aria-components';
import type { HeroView } from '../../../../shared/games/dungeon/view';
import { Button } from '../../../hud/Button';
import { Dialog } from '../../../hud/Dialog';
import { Icon } from '../../../hud/Icon';
import { Meter } from '../../../hud/Meter';
import { CardRow } from '../../../hud/Panel';
import { Tally } from '../../../hud/Tally';
import { Fact } from '../../../hud/Tip';
import { seatColour } from '../../../table/seats';
import { CardChip, DungeonCard } from '../cards/DungeonCard';
import { seatName } from '../log/lines';
import { useDungeon, useLatest, useLibrary } from '../state';
import { CONDITION_LOOKS, SYMBOLS } from '../symbols';
import { say } from '../text/names';
import { Face } from './Face';
import styles from './Plates.module.css';

export function Stat({ of, value, tip }: { of: keyof typeof SYMBOLS; value: number; tip?: string }) {
  return (
    <Fact className={styles.stat} label={say(`stats.${of}`, { count: value })} tip={tip ?? say(`stats.about.${of}`)} tabIndex={0}>
      <Icon name={SYMBOLS[of].icon} colour={SYMBOLS[of].colour} />
      <Tally value={value} />
    </Fact>
  );
}

function HeroDialog({ hero: { seat, id, cards, spent }, onClose }: { hero: HeroView; onClose(): void }) {
  return (
    <Dialog wide title={seatName(seat)} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must be reached by keyboard */}
      <div className={styles.cards} tabIndex={0}>
        <CardRow>
          {[id, ...cards].map((card) => (
            <div key={card}>
              <DungeonCard id={card} />
              {spent.includes(card) && <p>{say('reasons.spent')}</p>}
            </div>
          ))}
        </CardRow>
      </div>
    </Dialog>
  );
}

function Plate({ hero, onOpen }: { hero: HeroView; onOpen(): void }) {
  const { seat, level, square, hp, maxHp, ac, speed, surge, conditions, curses, row } = hero;
  const { active, burdens } = useLatest();
  const { card: printed } = useLibrary();
  const name = seatName(seat);
  const status = square === null ? 'escaped' : hp === 0 ? 'down' : level > 1 ? 'veteran' : undefined;
  const carried = burdens.filter(({ bearer }) => bearer === seat);
  return (
    <Toolbar
      className={styles.plate}
      style={{ '--seat': seatColour(seat) } as CSSProperties}
      aria-label={name}
      data-active={seat === active}
      data-status={status}
    >
      <Button variant="bare" className={styles.open} label={say('plate.open', { name })} placement="right" onPress={onOpen}>
        <Face seat={seat} />
      </Button>
      <div className={styles.name}>
        <bdi>{name}</bdi>
        {status && <small>{say(`plate.${status}`)}</small>}
      </div>
      <div className={styles.health}>
        <Stat of="hp" value={hp} tip={say('plate.health', { most: maxHp, surge })} />
        <Meter value={hp} most={maxHp} />
        <Stat of="ac" value={ac} />
        <Stat of="speed" value={speed} />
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
            </Fact>
          ))}
          {carried.map(({ card, wounds }) => {
            const burden = printed(card);
            const left = 'hp' in burden && burden.hp ? burden.hp - wounds : undefined;
            return (
              <span key={card} className={styles.stat}>
                <CardChip id={card} />
                {left !== undefined && <Stat of="hp" value={left} tip={say('plate.captive')} />}
              </span>
            );
          })}
          {curses.map((card) => (
            <CardChip key={card} id={card} />
          ))}
          {row.map((card) => (
            <CardChip key={card} id={card} note={say('plate.row', { name })} />
          ))}
        </div>
      )}
    </Toolbar>
  );
}

export function Plates() {
  const { heroes } = useLatest();
  const [opened, setOpened] = useState<number>();
  const hero = useDungeon(({ view }) => (opened === undefined ? undefined : view.heroes[opened]));
  return (
    <div className={styles.plates}>
      {heroes.map((each) => (
        <Plate key={each.seat} hero={each} onOpen={() => setOpened(each.seat)} />
      ))}
      {hero && <HeroDialog hero={hero} onClose={() => setOpened(undefined)} />}
    </div>
  );
}

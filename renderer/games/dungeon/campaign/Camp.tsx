import { useLayoutEffect, useRef, useState } from 'react';
import { Toolbar } from 'react-aria-components';
import { Button } from '#renderer/hud/Button.tsx';
import { focusOn } from '#renderer/hud/focus.ts';
import { Icon } from '#renderer/hud/Icon.tsx';
import { Key } from '#renderer/hud/Key.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { notePrompt } from '#renderer/input/strays.ts';
import type { CampProps } from '#renderer/play/campaign/screen.ts';
import { type CampAction, type DungeonCampaign, packOf, stashOf } from '#shared/games/dungeon/campaign.ts';
import { nextRung } from '#shared/games/dungeon/training.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { CardChip } from '../cards/DungeonCard.tsx';
import { type CounterProps, Market, Powers, SellButton, Trade, Training } from './Counters.tsx';
import styles from './campaign.module.css';
import { LevelTrack, MemberFace, Numbers, PowerChips } from './Sheet.tsx';
import { memberAt, memberName, namesIn, tell } from './words.ts';

const COUNTERS = [
  { id: 'market', icon: 'gi:shop', key: 'B', Counter: Market },
  { id: 'training', icon: 'gi:upgrade', key: 'T', Counter: Training, trains: true },
  { id: 'powers', icon: 'gi:spell-book', key: 'C', Counter: Powers, trains: true },
  { id: 'trade', icon: 'gi:shaking-hands', key: 'I', Counter: Trade },
];

function Pack(props: CounterProps) {
  const { content, seat, act } = props;
  const { items = [] } = memberAt(props, seat);
  const most = content.growth ? packOf(content) : 0;
  return (
    <>
      <h3>{most ? tell('itemsOf', { n: items.length, most }) : tell('items')}</h3>
      {items.map((card) => {
        const stash = { type: 'stash', card } as const;
        return (
          <div key={card} className={styles.slot}>
            <CardChip id={card} named placement="left" />
            <SellButton at={props} card={card} />
            {content.growth && (
              <Button
                icon="gi:chest"
                data-deal="stash"
                label={tell('asks.stash', namesIn(props, stash))}
                onPress={() => act(stash)}
              />
            )}
          </div>
        );
      })}
      {Array.from({ length: most - items.length }, (_, index) => (
        <small key={index} className={styles.room}>
          {tell('room')}
        </small>
      ))}
    </>
  );
}

/** One hero at a time stands at the counter, beside its sheet. */
export function Camp(props: CampProps<Dungeon, DungeonCampaign>) {
  const { content, campaign, offers, actions, act } = props;
  const { party } = campaign.carried.options;
  const pupils = actions.flatMap((action) => (action.type === 'train' ? action.seat : []));
  const [seat, setSeat] = useState(pupils[0] ?? 0);
  const [opened, setOpened] = useState(pupils.length > 0 ? 'training' : 'market');
  const counters = COUNTERS.filter(({ trains }) => !trains || (offers.training && content.growth));
  const { Counter = Market } = counters.find(({ id }) => id === opened) ?? {};
  const counter = useRef<HTMLDivElement>(null);
  const rung = nextRung(content, memberAt(props, seat));
  const badges: Record<string, number> = { training: new Set(pupils).size, trade: stashOf(campaign.carried).length };

  // What is shown closes up after a deal, so the second click of a double click would make the next.
  useLayoutEffect(notePrompt, [campaign]);

  function settle(action: CampAction): void {
    // Its button is about to go, and would take the focus with it.
    focusOn(counter.current);
    act(action);
  }
  const at = { ...props, seat, act: settle };

  return (
    <div className={styles.camp} data-wide>
      {party.length > 1 && (
        <Toolbar className={styles.customers} aria-label={tell('customer')} data-repeats>
          {party.map(({ level = 1 }, each) => (
            <Button
              key={each}
              variant="bare"
              className={styles.customer}
              shortcut={String(each + 1)}
              aria-pressed={each === seat}
              onPress={() => setSeat(each)}
            >
              <MemberFace {...props} seat={each} />
              <span>
                <bdi>{memberName(props, each)}</bdi>
                <small>
                  {tell('level', { level })}{' '}
                  {pupils.includes(each) && <Icon name="gi:upgrade" colour="var(--good)" label={tell('ready')} />}
                </small>
              </span>
              <Key className={styles.key} name={String(each + 1)} />
            </Button>
          ))}
        </Toolbar>
      )}
      <div className={styles.counter}>
        <Toolbar className={styles.tabs} aria-label={tell('counters')} data-repeats>
          {counters.map(({ id, icon, key }) => (
            <Button
              key={id}
              variant="bare"
              className={styles.tab}
              icon={icon}
              shortcut={key}
              data-counter={id}
              aria-pressed={id === opened}
              onPress={() => setOpened(id)}
            >
              {tell(`tabs.${id}`)}
              {Boolean(badges[id]) && <b>{badges[id]}</b>}
              <Key className={styles.key} name={key} />
            </Button>
          ))}
        </Toolbar>
        <div ref={counter} className={styles.wares} tabIndex={-1}>
          <Counter {...at} />
        </div>
      </div>
      <section className={styles.sheet} aria-label={memberName(props, seat)}>
        <LevelTrack {...at} />
        {rung && (
          <small>
            <RichText text={tell('rung.next', { ...rung })} />
          </small>
        )}
        <Numbers {...at} />
        <PowerChips {...at} />
        <Pack {...at} />
      </section>
    </div>
  );
}

import type { CSSProperties, ReactNode } from 'react';
import { Icon } from '#renderer/hud/Icon.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import type { SideView } from '#shared/games/realm/view.ts';
import { useFigures } from '../figures.ts';
import { useRealm } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import type { Side } from './draft.ts';
import styles from './Fighter.module.css';
import { colourOf } from './Plate.tsx';
import { isBlow, say } from './wording.ts';

const GESTURES: Partial<Record<RealmEvent['type'], string>> = {
  attacked: 'lunge',
  struck: 'lunge',
  wounded: 'flinch',
  blocked: 'brace',
  guarded: 'brace',
  countered: 'brace',
  invoked: 'invoke',
  recovered: 'invoke',
};

function gestureOf(event: RealmEvent, side: Side): string | undefined {
  if (event.type === 'fightBegan') return 'enter';
  if (event.type !== 'fightEnded') return isBlow(event) && event.side === side ? GESTURES[event.type] : undefined;
  if (event.result === (side === 0 ? 'lost' : 'won')) return 'fall';
  return event.result === (side === 0 ? 'retreated' : 'foeFled') ? 'flee' : undefined;
}

/** What rises from a side as something happens to it. */
function floating(event: RealmEvent, side: Side): ReactNode {
  if (!isBlow(event) || event.side !== side) return null;
  switch (event.type) {
    case 'wounded':
      return say('lost', { count: event.damage });
    case 'recovered':
      return say('gained', { count: event.damage });
    case 'blocked':
    case 'guarded':
    case 'countered':
      return (
        <>
          <Icon name={SYMBOL_LOOKS[event.type === 'countered' ? 'surge' : 'shield'].icon} />
          {event.damage}
        </>
      );
    default:
      return null;
  }
}

/** What holds for the rest of the combat round. */
function States({ fighter }: { fighter: SideView }) {
  const { passed, guard, reflecting, silenced, extraActions, empowered } = fighter;
  const counts = Object.entries({ passed, guard, reflecting, silenced, again: extraActions }).filter(([, count]) => count);
  return (
    <div className={styles.states}>
      {counts.map(([state, count]) => {
        const label = say(`state.${state}`, { count: Number(count) });
        return (
          <Fact key={state} label={label} tip={say(`state.${state}Tip`, { count: Number(count) })} data-state={state}>
            {label}
          </Fact>
        );
      })}
      {[...new Set(empowered)].map((symbol) => (
        <Fact key={symbol} label={say('state.empoweredName')} tip={<RichText text={say('state.empoweredTip', { symbol })} />}>
          <RichText text={say('state.empowered', { symbol })} />
        </Fact>
      ))}
    </div>
  );
}

/** A side's figure, which acts out each blow. */
export function Fighter({ fighter, side }: { fighter: SideView; side: Side }) {
  const playing = useRealm((shown) => shown.playing);
  const figures = useFigures();
  const rising = playing && floating(playing.event, side);
  const colour = colourOf(fighter);
  return (
    <div
      className={styles.fighter}
      style={{ '--side': colour, '--toward': side === 0 ? 1 : -1 } as CSSProperties}
      data-portrait={side}
    >
      <div className={styles.figure} data-gesture={playing ? gestureOf(playing.event, side) : undefined}>
        <Portrait className={styles.portrait} figure={figures[fighter.card]} seat={fighter.seat} crop="full" />
      </div>
      <States fighter={fighter} />
      {rising && (
        <span key={playing.id} className={styles.floating} data-blow={playing.event.type} aria-hidden>
          {rising}
        </span>
      )}
    </div>
  );
}

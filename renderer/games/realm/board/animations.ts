import type { MotionKind } from '#renderer/table/figures/motions.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import type { RealmView } from '#shared/games/realm/view.ts';
import type { SymbolWord } from '../symbols.ts';

/** What an event has one figure do, and the number that rises from it. */
export interface PieceAnimation {
  card: CardId | undefined;
  motion?: MotionKind;
  /** R60: the heroes who move with it. */
  company?: (CardId | undefined)[];
  count?: { of: SymbolWord; change: number };
}

export function animationOf(event: RealmEvent, view: RealmView): PieceAnimation | undefined {
  if (event.type === 'villainAppeared') return { card: event.card, motion: view.villain.left > 0 ? 'land' : 'rise' };
  if (event.type === 'villainChanged') return { card: event.card, motion: 'rise' };
  if (event.type === 'villainMoved') return { card: event.card, motion: 'fly' };
  if (!('seat' in event)) return undefined;
  const card = 'by' in event ? event.by : view.heroes[event.seat]?.id;

  switch (event.type) {
    case 'placed':
    case 'changedShape':
      return { card, motion: 'appear' };
    case 'moved':
      return { card, motion: 'hop', company: event.company?.map((seat) => view.heroes[seat]?.id) };
    case 'travelled':
    case 'routed':
    case 'ferried':
      return { card, motion: 'leap' };
    case 'questDone':
    case 'learned':
    case 'tamed':
    case 'invoked':
      return { card, motion: 'cheer' };
    case 'fightBegan':
      return view.heroes.some(({ id }) => id === event.foe) || event.foe === view.villain.card
        ? { card: event.foe, motion: 'lunge' }
        : { card: event.foe, motion: 'appear' };
    case 'caught':
      return { card: event.card, motion: 'lunge' };
    case 'fightEnded':
      return event.result === 'won' ? { card, motion: 'cheer' } : undefined;
    case 'destroyed':
    case 'attacked':
    case 'struck':
      return { card, motion: 'lunge' };
    case 'blocked':
    case 'countered':
    case 'guarded':
      return { card, motion: 'brace', count: { of: 'shield', change: event.damage } };
    case 'wounded':
      return { card, motion: 'flinch', count: { of: 'damage', change: -event.damage } };
    case 'recovered':
      return { card, count: { of: 'health', change: event.damage } };
    case 'health':
      return event.change < 0
        ? { card, motion: 'flinch', count: { of: 'damage', change: event.change } }
        : { card, count: { of: 'health', change: event.change } };
    case 'gold':
    case 'lore':
    case 'allies':
    case 'flasks':
      return { card, count: { of: event.type, change: event.change } };
    case 'bought':
      return { card, count: { of: 'gold', change: -event.gold } };
    case 'sold':
      return { card, count: { of: 'gold', change: event.gold } };
    default:
      return undefined;
  }
}

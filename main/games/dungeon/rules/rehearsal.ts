// The rules tried out on a copy, to see what would follow.
import { at } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import type { DungeonEvent } from '#shared/games/dungeon/events.ts';
import type { Square } from '#shared/games/dungeon/squares.ts';
import { copyOf, determinize } from './determinize.ts';
import { type Play, type Position, squareAction } from './play.ts';
import { rules } from './rules.ts';

/** Never drawn from: a rehearsal's referee leaves nothing to chance. */
const NO_CHANCE = Random.seeded(0);

/** Every die shows its lowest face, or its highest, and nothing is shuffled. */
class FixedReferee extends Referee<DungeonEvent> {
  constructor(
    private readonly high: boolean,
    events: DungeonEvent[],
  ) {
    super(NO_CHANCE, ({ event }) => events.push(event));
  }

  override roll<Face>(faces: readonly Face[]): Face {
    this.reveal();
    return at(faces, this.high ? faces.length - 1 : 0);
  }

  override shuffle<Item>(items: Item[]): Item[] {
    this.reveal();
    return items;
  }
}

export interface Rehearsal extends Play {
  events: DungeonEvent[];
}

/** The position with no trace of what is hidden, so that no rehearsal of it can betray a secret. */
export const inPublic = (position: Position): Position => ({ ...position, state: determinize(position, Random.seeded(0)) });

export function rehearsal({ world, state, layout }: Position, dice: 'low' | 'high' = 'low'): Rehearsal {
  const events: DungeonEvent[] = [];
  return { world, state: copyOf(state), layout, events, referee: new FixedReferee(dice === 'high', events) };
}

/** After a move in the hero phase. A prompt has some fifty, so only what a move changes is copied. */
export function afterMove({ world, state, layout }: Position, square: Square): Position {
  const { heroes, turn, steps } = state;
  const moved = { ...state, heroes: heroes.with(turn.seat, { ...at(heroes, turn.seat) }), turn: { ...turn }, steps: [...steps] };
  const play: Play = { world, state: moved, layout, referee: new Referee(NO_CHANCE) };
  rules.answer(play, squareAction(square));
  return play;
}

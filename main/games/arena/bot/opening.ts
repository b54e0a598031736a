import type { ArenaAction } from '../../../../shared/games/arena/actions';
import type { Hex } from '../../../../shared/games/arena/field';
import { sum } from '../../../engine/list';
import { freeStarts } from '../effects';
import { cardOf } from '../fighter';
import { nearest } from '../ground';
import { fighterAt, playerAt } from '../play';
import { type Mind, promise } from './mind';

const rivalStarts = (mind: Mind): Hex[] =>
  mind.state.players
    .flatMap((_, seat) => (seat === mind.seat ? [] : freeStarts(mind, seat)))
    .concat(mind.enemies.map(({ hex }) => hex));

/** Of two players, fighters want a wide front, and those who hold tokens a narrower. More players keep the field compact. */
export function layWorth({ state, holding, seat }: Mind, { column, row }: ArenaAction & { type: 'lay' }): number {
  const [first, second] = state.boards;
  if (!first) return 0;
  if (second) return -sum(state.boards, (board) => Math.hypot(board.column - column, 0.87 * (board.row - row)));
  // Only the widest offset leaves room for a third board beside the second.
  const offset = state.players.length > 2 ? -Math.abs(column) : 0.02 * Math.abs(Math.abs(column) - (holding > 0.5 ? 2 : 0));
  // The earlier seat takes the south, where the camera begins.
  return Number(row > 0 === seat < first.seat) - offset;
}

/** A warband that holds tokens wants them at home; any other wants them where its rivals must come out. */
export function tokenWorths(mind: Mind): (hex: Hex) => number {
  const [own, theirs] = [freeStarts(mind, mind.seat), rivalStarts(mind)];
  return (hex) => -0.05 * nearest(hex, own) + (mind.holding > 0.3 ? 0.03 : -0.03) * nearest(hex, theirs);
}

export function lethalWorths(mind: Mind): (hex: Hex) => number {
  const [own, theirs] = [freeStarts(mind, mind.seat), rivalStarts(mind)];
  return (hex) => 1 - 0.05 * nearest(hex, theirs) - 0.03 * nearest(hex, mind.state.tokens) + (nearest(hex, own) > 2 ? 0.1 : 0);
}

export function redrawWorth(mind: Mind, { decks }: ArenaAction & { type: 'redraw' }): number {
  const { objectives, power } = playerAt(mind, mind.seat);
  const hopes = sum(objectives.hand, (card) => promise(mind, mind.world.objective(card)));
  const gambits = power.hand.filter((card) => mind.world.card(card).type === 'gambit').length;
  return sum(decks, (deck) => (deck === 'objectives' ? 0.8 - hopes : 0.5 - gambits));
}

/** The sturdy go first and to the front. */
export function startWorths(mind: Mind): (action: ArenaAction & { type: 'place' }) => number {
  const theirs = rivalStarts(mind);
  return ({ fighter, hex }) => {
    const { wounds, level } = cardOf(mind, fighterAt(mind, fighter));
    const forward = (level > 0 ? 0.3 : 1) * (1 - mind.holding);
    return 0.3 * wounds - 0.08 * (forward * nearest(hex, theirs) + mind.holding * nearest(hex, mind.state.tokens));
  };
}

import type { Match } from '#main/engine/match.ts';
import { type GameId, isOutcome } from '#shared/game.ts';
import { type Arrangement, arranged } from '../../support/arranged.ts';

/** The numbers of players that the positions take in turn. */
const PLAYERS: Record<GameId, number[]> = { realm: [4, 2, 3], dungeon: [5, 2, 3, 4], arena: [2, 4, 2, 3], battle: [2] };

interface Asked {
  prompt: { ask: string; fighter?: number; unit?: number };
  actions: { type: string }[];
}

/** Whether a figure acts at a prompt, as against a question about cards alone, or about places anywhere on the board. */
const ACTS: Record<GameId, (asked: Asked) => boolean> = {
  realm: ({ prompt, actions }) =>
    ['turn', 'move', 'freeMove'].includes(prompt.ask) || actions.every(({ type }) => type !== 'hex'),
  dungeon: () => true,
  arena: ({ prompt, actions }) =>
    (actions.some((action) => 'fighter' in action) && (prompt.ask === 'activate' || prompt.fighter !== undefined)) ||
    ['move', 'charge', 'drive'].includes(prompt.ask),
  // A unit that may rise is not on the field.
  battle: ({ prompt, actions }) =>
    (prompt.unit !== undefined && prompt.ask !== 'rise') || actions.some(({ type }) => type === 'move' || type === 'attack'),
};

/** A game of its own for each seed, stopped between a fifth and four fifths of its way, where a figure of the first seat acts. */
export function positionOf(game: GameId, seed: number): Arrangement {
  const count = PLAYERS[game][seed % PLAYERS[game].length] ?? 2;
  const players = ['person', ...Array(count - 1).fill('normal')];
  // A game that ends too soon gives way to the next seed, which must not be another position's.
  const table = { game, players, seed: seed * 100 };
  let length = 0;
  arranged({ ...table, until: ({ next }) => isOutcome(next) || ++length < 0 });
  const least = length * (0.2 + 0.6 * ((seed * 0.618) % 1));
  const moves = new Map<Match, number>();
  return {
    ...table,
    until(match) {
      moves.set(match, (moves.get(match) ?? 0) + 1);
      const { next } = match;
      return (moves.get(match) ?? 0) > least && !isOutcome(next) && next.seat === 0 && !next.window && ACTS[game](next as Asked);
    },
  };
}

import { graphsOf } from '#main/engine/campaign/begin.ts';
import { distinct, range } from '#main/engine/list.ts';
import { games } from '#main/games/registry.ts';
import type { GameId } from '#shared/game.ts';
import { idsOf } from '#shared/id.ts';
import { MOST_PLAYERS } from '#shared/ipc.ts';

/** The numbers of seats at which a game can be played, from the least. */
export const seatCounts = (game: GameId, content: unknown): number[] =>
  range(MOST_PLAYERS + 1).filter((seats) => seats > 0 && games[game].scenarios(content, seats).length > 0);

/** The ids of a game's heroes or armies, scenarios and campaigns. */
export function listIds(game: GameId, content: unknown) {
  const kit = games[game];
  const scenarios = seatCounts(game, content).flatMap((seats) => kit.scenarios(content, seats));
  return {
    sides: kit.sides(content),
    scenarios: distinct(scenarios.map(({ id }) => id)),
    campaigns: idsOf(graphsOf(content)),
  };
}

import type { Match } from '#main/engine/match.ts';
import { readSave } from '#main/storage/save.ts';
import { summaryOf } from '#main/storage/summary.ts';
import { type GameTypes, HOUSE, isOutcome } from '#shared/game.ts';
import { digestOf } from './playouts.ts';

/** Makes a move as the app does, and gives the error that it meets, if any. */
function defectOf(match: Match, move: GameTypes['action'][]): string | null {
  const { game, next } = match;
  const seat = isOutcome(next) ? HOUSE : next.seat;
  try {
    match.soundly(() => {
      match.act(seat, move, seat);
      for (let viewer = 0; viewer < game.seats; viewer++) {
        game.view(match.state, viewer);
        game.explain(match.state, viewer);
      }
    });
    return null;
  } catch (error) {
    return String((error as Error).stack);
  }
}

export async function inspect(file: string) {
  const save = await readSave(file);
  const { game, format } = save;
  if (!save.match) {
    const { scenario, round, sides, campaign } = summaryOf(save);
    return { game, format, decisions: 0, digest: digestOf(save.campaign), scenario, round, sides, campaign, defect: undefined };
  }
  const { match, failedMove } = save;
  const found = { game, format, decisions: match.decisions, digest: digestOf([digestOf(match.state)]) };
  return {
    ...found,
    ...match.game.summary(match.state),
    campaign: summaryOf(save).campaign,
    defect: failedMove && defectOf(match, failedMove),
  };
}

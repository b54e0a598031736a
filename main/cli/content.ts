import { z } from 'zod';
import { GAME_IDS, type GameId } from '../../shared/game';
import { games } from '../games/registry';

/** A path such as `skills[3].orbs`. */
const placeOf = (issue: z.core.$ZodIssue) => z.core.toDotPath(issue.path);

function counted(game: GameId): Record<string, number> {
  const kit = games[game];
  const { data, error } = kit.contentSchema.safeParse(kit.builtIn);
  const [issue] = error?.issues ?? [];
  if (issue) throw new Error(`${game}: ${[placeOf(issue), issue.message].filter(Boolean).join(': ')}`);
  return kit.count(data);
}

export const countBuiltIn = () => Object.fromEntries(GAME_IDS.map((game) => [game, counted(game)]));

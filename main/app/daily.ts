import { createHash } from 'node:crypto';
import tables from '#assets/daily.json' with { type: 'json' };
import { range } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { builtInContent, games } from '#main/games/registry.ts';
import { GAME_IDS, type GameId } from '#shared/game.ts';
import type { Request } from '#shared/ipc.ts';
import type { TwistContent } from '#shared/twists.ts';

/** The numbers of seats that a day may have, and the options that are laid over a scenario's own. */
const TABLES: Record<GameId, { seats: number[]; options: object }> = tables;
const HIGHEST_TRIAL = 2;
const DAY = 86_400_000;

/** The game of a date, such as 2027-01-31. The games take turns, and the seed deals the sides. */
export function dailyGame(date: string): Request<'start'> & { seed: number } {
  const game = GAME_IDS.at((Date.parse(date) / DAY) % GAME_IDS.length) ?? GAME_IDS[0];
  const random = Random.seeded(createHash('sha256').update(date).digest().readInt32BE());
  const seed = random.seed();
  const content = builtInContent(game);
  const seats = random.pick(TABLES[game].seats);
  const { options } = random.pick(games[game].scenarios(content, seats));
  return {
    game,
    players: range(seats).map((seat) => ({ name: '', control: seat === 0 ? 'person' : 'normal' })),
    options: Object.assign({}, options, TABLES[game].options) as Request<'start'>['options'],
    trial: random.below(Math.min(HIGHEST_TRIAL, (content as TwistContent).trials.length) + 1),
    seed,
    daily: date,
  };
}

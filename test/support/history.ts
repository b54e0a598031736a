import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { range } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { builtInContent, games } from '#main/games/registry.ts';
import { profileText } from '#main/storage/profiles/profile-file.ts';
import { recordsOf } from '#main/storage/profiles/records.ts';
import { writeWhole } from '#main/storage/write.ts';
import { deedsOf } from '#shared/deeds/lists.ts';
import { GAME_IDS, LEVELS } from '#shared/game.ts';
import type { MatchResult } from '#shared/profile.ts';

const HOUR = 3_600_000;

/** Results such as a player of all four games would have, five hours apart and up to now. */
export function inventedResults(count: number, random = Random.seeded(1)): MatchResult[] {
  const offered = GAME_IDS.map((game) => {
    const content = builtInContent(game);
    return { game, scenarios: games[game].scenarios(content, 2), sides: games[game].sides(content) };
  });
  return range(count).map((index) => {
    const { game, scenarios, sides } = random.pick(offered);
    const at = Date.now() - (count - index) * 5 * HOUR;
    const won = random.below(3) > 0;
    return {
      id: randomUUID(),
      at,
      game,
      result: won ? 'won' : 'lost',
      scenario: random.pick(scenarios).id,
      sides: [random.pick(sides)],
      rival: game === 'dungeon' ? 'none' : random.pick(LEVELS),
      score: random.below(200) + (won ? 100 : 0),
      round: 10,
      trial: random.below(4) === 0 ? 1 + random.below(5) : undefined,
      deeds: random.below(3) === 0 ? [random.pick(deedsOf(game)).id] : undefined,
      daily: random.below(8) === 0 ? new Date(at).toISOString().slice(0, 10) : undefined,
      marks: random.below(6) === 0 ? ['hints'] : undefined,
    };
  });
}

/** Puts a first profile with this history into a user-data folder, and gives its file's path. */
export async function putProfile(userData: string, history: Parameters<typeof recordsOf>[0]): Promise<string> {
  const identity = { id: randomUUID(), name: '', createdAt: Date.now(), first: true, aliases: [] };
  const path = join(userData, 'profiles', `${identity.id}.json`);
  await writeWhole(path, profileText({ identity, history }, recordsOf(history)));
  return path;
}

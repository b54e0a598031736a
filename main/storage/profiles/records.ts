// The records that are made of a profile's history.
import { tableOf } from '#main/engine/list.ts';
import { GAME_IDS, LEVELS, same } from '#shared/game.ts';
import { LANGUAGES } from '#shared/language.ts';
import type { Mark } from '#shared/marks.ts';
import type { PackMessages } from '#shared/pack.ts';
import type { GameRecords, MatchResult, Recorded, Records, RunResult, Tally } from '#shared/profile.ts';
import { type Entry, isMatch } from './history.ts';

const RECENT_GAMES = 10;
const RECENT_DAYS = 14;

const isWon = ({ result }: Entry) => result === 'won';

/** The first that has no marks, or else the first. */
const plainest = <Item extends { marks?: Mark[] }>(items: Item[]) => items.find(({ marks }) => !marks) ?? items[0];

function grouped<Item, Value>(items: Item[], keysOf: (item: Item) => string[], make: (group: Item[]) => Value) {
  const groups = new Map<string, Item[]>();
  for (const item of items)
    for (const key of new Set(keysOf(item))) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(item);
    }
  return Object.fromEntries([...groups].map(([key, group]) => [key, make(group)]));
}

function tallyOf(matches: MatchResult[]): Tally {
  const wins = matches.filter(isWon);
  const tick = plainest(wins);
  const most = matches.reduce((high, { score }) => Math.max(high, score), -Infinity);
  const best = plainest(matches.filter(({ score }) => score === most));
  return {
    played: matches.length,
    won: wins.filter(({ shared }) => !shared).length,
    tick: tick && { marks: tick.marks },
    best: best && { score: best.score, marks: best.marks },
    beaten: LEVELS.findLast((level) => wins.some(({ rival }) => rival === level)),
  };
}

/** A loss ends a streak. A draw, and a match that the profile played on both sides, leave it as it is. */
function streaksOf(matches: MatchResult[]): Pick<GameRecords, 'streak' | 'longestStreak'> {
  let [streak, longestStreak] = [0, 0];
  for (const { result, shared } of matches) {
    if (shared || result === 'drawn') continue;
    streak = result === 'won' ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  return { streak, longestStreak };
}

function endsOf(runs: RunResult[]): RunResult[] {
  const ways = grouped(runs, ({ ending, difficulty, oneLife }) => [[ending, difficulty, oneLife].join()], plainest);
  return Object.values(ways).flatMap((run) => (run ? { ...run, messages: undefined } : []));
}

function farthestOf(runs: RunResult[]): RunResult[] | undefined {
  const best = (group: RunResult[]) => {
    const most = group.reduce((high, { reached }) => Math.max(high, reached?.n ?? 0), -Infinity);
    return plainest(group.filter(({ reached }) => reached?.n === most));
  };
  const kinds = Object.values(
    grouped(runs, ({ reached, difficulty }) => (reached ? [`${reached.party} ${difficulty}`] : []), best),
  );
  return kinds.length > 0 ? kinds.flatMap((run) => (run ? { ...run, messages: undefined } : [])) : undefined;
}

function messagesOf(entries: Entry[]): PackMessages {
  const all: PackMessages = {};
  for (const { messages } of entries)
    for (const language of LANGUAGES)
      if (messages?.[language]) all[language] = Object.assign(all[language] ?? {}, messages[language]);
  return all;
}

function gameRecordsOf(entries: Entry[]): GameRecords {
  const matches = entries.filter(isMatch);
  const runs = entries.flatMap((entry) => (isMatch(entry) ? [] : entry));
  const marksOf = (group: MatchResult[]) => ({ marks: plainest(group)?.marks });
  const trials = grouped(matches.filter(isWon), ({ trial }) => (trial ? [String(trial)] : []), marksOf);
  return {
    total: tallyOf(matches),
    scenarios: grouped(matches, ({ scenario }) => [scenario], tallyOf),
    sides: grouped(matches, ({ sides }) => sides, tallyOf),
    rivals: grouped(matches, ({ rival }) => [rival], tallyOf),
    ...streaksOf(matches),
    trial: Math.max(0, ...Object.keys(trials).map(Number)),
    trials,
    deeds: grouped(
      matches,
      ({ deeds = [] }) => deeds,
      (group) => ({ at: group[0]?.at ?? 0, ...marksOf(group) }),
    ),
    campaigns: grouped(
      runs,
      ({ campaign }) => [campaign],
      (group) => ({ finished: group.length, ends: endsOf(group), farthest: farthestOf(group) }),
    ),
    guided: matches.some(({ marks }) => marks?.includes('guided')),
    recent: matches.slice(-RECENT_GAMES).reverse(),
    messages: messagesOf(entries),
  };
}

const dayOf = ({ daily, game }: MatchResult) => (daily ? [`${daily} ${game}`] : []);

/** `entries` are the oldest first. */
export function recordsOf(entries: Entry[]): Records {
  const attempts = Object.entries(grouped(entries.filter(isMatch), dayOf, (group) => group.slice(0, 1)));
  const days = attempts.sort(([a], [b]) => b.localeCompare(a)).flatMap(([, first]) => first);
  return {
    games: tableOf(GAME_IDS, (game) => gameRecordsOf(entries.filter((entry) => entry.game === game))),
    days: days.slice(0, RECENT_DAYS),
    daysTally: tallyOf(days),
  };
}

const endOf = ({ result, score, round }: MatchResult) => [result, score, round];

/** What a match added to the history before it. So it is told the same whenever its save is opened. */
export function newsOf(result: MatchResult, entries: Entry[]): Omit<Recorded, 'profile' | 'name'> {
  const matches = entries.filter(isMatch).filter(({ game }) => game === result.game);
  const counted = matches.find(({ id }) => id === result.id);
  const earlier = counted ? matches.slice(0, matches.indexOf(counted)) : matches;
  const before = gameRecordsOf(earlier);
  const scenario = before.scenarios[result.scenario];
  const countedBefore = counted !== undefined && !same(endOf(counted), endOf(result));
  const won = isWon(result) && !countedBefore;
  return {
    result,
    countedBefore,
    best: scenario?.best?.score,
    streak: won && !result.shared ? before.streak + 1 : 0,
    firstWin: won && !scenario?.tick,
    firstOfTrial: won && result.trial !== undefined && !before.trials[result.trial],
    deeds: countedBefore ? [] : ((counted ?? result).deeds?.filter((deed) => !before.deeds[deed]) ?? []),
    laterAttempt: result.daily !== undefined && earlier.some(({ daily }) => daily === result.daily),
  };
}

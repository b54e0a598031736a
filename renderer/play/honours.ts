// What a profile has won of what there is to win. Whatever it won with a pack that is now off is not counted here.
import type { GameRecords, RunResult, Tally } from '#shared/profile.ts';
import type { CampaignOutline, GameRepertoire } from '#shared/repertoire.ts';

export interface Share {
  done: number;
  of: number;
}

const shareOf = (ids: string[], isDone: (id: string) => unknown): Share => ({ done: ids.filter(isDone).length, of: ids.length });

/** A game with one scenario is ticked off by its sides instead. */
export const ticksSides = ({ scenarios }: GameRepertoire): boolean => scenarios.length === 1;

/** An id may be any word, such as `constructor`. */
export const tallyIn = (tallies: Record<string, Tally> | undefined, id: string): Tally | undefined =>
  tallies && Object.hasOwn(tallies, id) ? tallies[id] : undefined;

export const finishedRuns = (records: GameRecords | undefined, campaign: string) => records?.campaigns[campaign]?.ends ?? [];

/** In a campaign that keeps a record: each size of party that has played it, with its best runs, the farthest first. */
export function farthestRuns(
  records: GameRecords | undefined,
  campaign: string,
): { party: number; best: number; runs: RunResult[] }[] {
  const all = (records?.campaigns[campaign]?.farthest ?? []).toSorted((a, b) => (b.reached?.n ?? 0) - (a.reached?.n ?? 0));
  const sizes = [...new Set(all.flatMap(({ reached }) => reached?.party ?? []))].sort((a, b) => a - b);
  return sizes.map((party) => {
    const runs = all.filter(({ reached }) => reached?.party === party);
    return { party, best: runs[0]?.reached?.n ?? 0, runs };
  });
}

export const endingsReached = (records: GameRecords | undefined, { id, endings }: CampaignOutline): string[] =>
  endings.filter((node) => finishedRuns(records, id).some(({ ending }) => ending === node));

export function honoursOf(records: GameRecords, repertoire: GameRepertoire) {
  const ticked = ticksSides(repertoire) ? 'sides' : 'scenarios';
  return {
    ticks: shareOf(repertoire[ticked], (id) => tallyIn(records[ticked], id)?.tick),
    endings: {
      done: repertoire.campaigns.flatMap((campaign) => endingsReached(records, campaign)).length,
      of: repertoire.campaigns.flatMap(({ endings }) => endings).length,
    },
    trial: { done: Math.min(records.trial, repertoire.trials), of: repertoire.trials },
    deeds: shareOf(repertoire.deeds, (id) => Object.hasOwn(records.deeds, id)),
  };
}

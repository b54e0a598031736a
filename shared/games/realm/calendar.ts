export const LENGTHS = ['full', 'short'] as const;
export type Length = (typeof LENGTHS)[number];

export interface Calendar {
  actRounds: number;
  /** The last round of Act II. */
  lastRound: number;
  /** The rounds of each act that begin with a story card, and with spent gems turning face up. */
  story: readonly number[];
  gems: readonly number[];
}

const calendar = (actRounds: number, story: number[], gems: number[]): Calendar => ({
  actRounds,
  lastRound: 2 * actRounds,
  story,
  gems,
});

/** R4, R47 */
export const CALENDARS: Record<Length, Calendar> = {
  full: calendar(12, [2, 5, 8, 11], [6, 12]),
  short: calendar(6, [2, 4], [6]),
};

export const actIn = ({ actRounds }: Calendar, round: number): 1 | 2 => (round > actRounds ? 2 : 1);

/** What happens as a round begins. */
export function dawnOf({ actRounds, lastRound, story, gems }: Calendar, round: number): 'story' | 'gems' | 'villain' | undefined {
  if (round > lastRound) return undefined;
  if (round === actRounds + 1) return 'villain';
  const roundOfAct = ((round - 1) % actRounds) + 1;
  return story.includes(roundOfAct) ? 'story' : gems.includes(roundOfAct) ? 'gems' : undefined;
}

const SHORT = '-short';

/** One word for a scenario at a length, as the command line and a list of saves know it. */
export const outingId = (scenario: string, length: Length): string => (length === 'short' ? scenario + SHORT : scenario);

export const outingOf = (id: string): { scenario: string; length: Length } =>
  id.endsWith(SHORT) ? { scenario: id.slice(0, -SHORT.length), length: 'short' } : { scenario: id, length: 'full' };

import {
  type Conditional,
  DIFFICULTIES,
  type Difficulty,
  type Graph,
  type MatchNode,
  type MEASURES,
  type TRAITS,
} from '#shared/campaign/graph.ts';
import type { CampaignSettings, Visit } from '#shared/campaign/progress.ts';
import { scopeOf } from '#shared/cards/play.ts';
import type { Condition } from '#shared/cards/terms.ts';
import { stringsIn } from '#shared/cards/validate.ts';
import type { Seat } from '#shared/game.ts';
import { queriesOf } from '../cards/queries.ts';
import { mapValues } from '../list.ts';
import type { CampaignKit } from './kit.ts';

/** As much of a campaign as its conditions read. */
export interface Told extends CampaignSettings {
  journal: Visit[];
  flags: Record<string, number>;
  carried: unknown;
}

export const matchesOf = ({ journal }: Pick<Told, 'journal'>) => journal.flatMap(({ match }) => match ?? []);
export const countOf = (told: Pick<Told, 'journal'>, wanted: string): number =>
  matchesOf(told).filter(({ result }) => result === wanted).length;
const last = (told: Told) => matchesOf(told).at(-1);
const played = ({ journal }: Told, id: string, result: string) =>
  journal.some(({ node, match }) => node === id && match?.result === result);

const TRAIT_MEANINGS: Record<(typeof TRAITS)[number], (told: Told, argument: string) => boolean> = {
  won: (told) => last(told)?.result === 'won',
  lost: (told) => last(told)?.result === 'lost',
  drawn: (told) => last(told)?.result === 'drawn',
  'ending:': (told, id) => last(told)?.ending?.toLowerCase() === id,
  gentle: ({ difficulty }) => difficulty === 'gentle',
  standard: ({ difficulty }) => difficulty === 'standard',
  hard: ({ difficulty }) => difficulty === 'hard',
  oneLife: ({ oneLife }) => oneLife,
  'visited:': ({ journal }, id) => journal.some(({ node }) => node === id),
  'won:': (told, id) => played(told, id, 'won'),
  'lost:': (told, id) => played(told, id, 'lost'),
  'chose:': ({ journal }, id) => journal.some(({ choice }) => choice === id),
};

const MEASURE_MEANINGS: Record<(typeof MEASURES)[number], (told: Told) => number> = {
  wins: (told) => countOf(told, 'won'),
  losses: (told) => countOf(told, 'lost'),
  round: (told) => last(told)?.round ?? 0,
};

/** The campaign is the one piece, and the target of every trait. */
const SCOPE = scopeOf(0, '', 0, 0, 0);

/** Reads the card language's conditions off a campaign. */
export function conditionsOf(kit: Pick<CampaignKit, 'measures'>, content: unknown, told: Told, computers: Seat[] = []) {
  const own = () => kit.measures({ content, carried: told.carried }, computers);
  const { holds } = queriesOf({
    pieces: () => [told],
    piece: () => told,
    idOf: () => 0,
    cardOf: () => '',
    isPresent: () => true,
    distance: () => 0,
    groups: {},
    traits: mapValues(
      TRAIT_MEANINGS,
      (has) => (_position: unknown, _piece: unknown, _scope: unknown, argument: string) => has(told, argument),
    ),
    measures: {
      ...mapValues(MEASURE_MEANINGS, (measure) => () => measure(told)),
      ...Object.fromEntries(Object.keys(own()).map((name) => [name, () => own()[name] ?? 0])),
    },
  });
  const position = { state: { counters: told.flags, ongoing: [], steps: [], outcome: null } };
  const met = (each: { if?: Condition }) => holds(position, each.if, SCOPE);
  return { met, idsOf: (list: Conditional[] = []) => list.filter(met).map(({ id }) => id) };
}

/** Whether a condition, after a loss at this match, depends on more than the loss. */
export function dependsOnPlay(condition: Condition | undefined, { keeps = [] }: MatchNode): boolean {
  if (typeof condition === 'object' && condition.is === 'and' && condition.of.includes('won')) return false;
  return stringsIn(condition).some(([word, path]) =>
    path.at(-1) === 'measure' ? word !== 'wins' && word !== 'losses' : word.startsWith('ending:') || keeps.includes(word),
  );
}

function asksOnlyDifficulty(condition: Condition): boolean {
  if (typeof condition === 'string') return DIFFICULTIES.some((difficulty) => difficulty === condition);
  if (condition.is === 'not') return asksOnlyDifficulty(condition.of);
  return (condition.is === 'and' || condition.is === 'or') && condition.of.every(asksOnlyDifficulty);
}

/** The twists that this difficulty alone decides to lay on every match of a campaign. */
export function twistsOfDifficulty({ twists = [] }: Graph, difficulty: Difficulty): string[] {
  const told = { difficulty, oneLife: false, journal: [], flags: {}, carried: undefined };
  const { idsOf } = conditionsOf({ measures: () => ({}) }, undefined, told);
  return idsOf(twists.filter((twist) => twist.if && asksOnlyDifficulty(twist.if)));
}

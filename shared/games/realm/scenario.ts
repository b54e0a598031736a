import { z } from 'zod';
import { type Condition, counterShape } from '#shared/cards/terms.ts';
import { effectsIn } from '#shared/cards/validate.ts';
import { idSchema, prefixedIds } from '#shared/id.ts';
import { checkCode, MOST_CARDS } from '#shared/validate.ts';
import { commonAbilitySchema, type MarkerAbility, markerAbilitySchema } from './abilities.ts';
import { type Board, mapSchema } from './board.ts';
import type { Calendar } from './calendar.ts';
import {
  actionCardSchema,
  adventureSchema,
  type Card,
  enemySchema,
  marchSchema,
  omensSchema,
  storySchema,
  villainSchema,
} from './cards.ts';
import { BOONS, type Boon, type CardId, COLOURS, type DeckName, type Hex } from './constants.ts';
import { amount, type Effect, effectSchema, terms } from './language.ts';
import { mysterySchema } from './mystery.ts';
import { tokenSchema } from './token.ts';

export const adventuresOfDeck = z.array(adventureSchema).max(MOST_CARDS);
const story = z.array(storySchema).max(MOST_CARDS);
export const adventuresSchema = z.record(z.enum(COLOURS), adventuresOfDeck);

/** The first icon, in this colour, is a thing's symbol. */
export const emblem = {
  art: z.array(idSchema).min(1).max(3),
  colour: z.string().regex(/^#[0-9a-fA-F]{6}$/, checkCode('colour')),
};

const trackSchema = z.strictObject({ ...counterShape, ...emblem, most: z.int().min(1).max(99).optional() });
export type Track = z.infer<typeof trackSchema>;

/** R70: where a kind of marker takes the field. One does so `every` so many rounds, for one to four heroes; in Act II, by `late`. */
const musterSchema = z.strictObject({
  at: z
    .array(z.strictObject({ place: idSchema }))
    .min(1)
    .max(12),
  every: z.array(amount).length(4).optional(),
  late: z.array(amount).length(4).optional(),
});

/** R45: a kind of marker. */
const markerKindSchema = z.strictObject({
  id: idSchema,
  ...emblem,
  figure: idSchema,
  most: z.int().min(1).max(60),
  /** R70: its `destroy` action is a fight with this enemy, and it stays unless the hero wins. */
  enemy: enemySchema.omit({ lot: true }).optional(),
  muster: musterSchema.optional(),
  march: marchSchema.optional(),
  /** R64: a vine of these grows from each marker of the kind `root`, a hex in `every` so many rounds, and in every round of Act II among `crowd` heroes or more. */
  creeps: z.strictObject({ root: idSchema, every: amount, crowd: z.int().min(1).max(4).optional() }).optional(),
  abilities: z.array(markerAbilitySchema).max(4).default([]),
});
export type MarkerKind = z.infer<typeof markerKindSchema>;

/** It ends the game as soon as its condition holds or, with `when`, if it holds then. */
const goalSchema = z.strictObject({ ending: idSchema, when: z.literal('roundEnd').optional(), if: terms.condition });
export type Goal = z.infer<typeof goalSchema>;
const goals = z.array(goalSchema).min(1).max(4);

/** R61: the villain's health in per cent against two, three and four heroes, and the token that each further hero gives it. */
const partySchema = z.strictObject({
  health: z.array(z.int().min(100).max(900)).length(3),
  tokens: z.array(tokenSchema).max(3).optional(),
  /** What each of these counters begins with more, or less, for two, three and four heroes. */
  counters: z.record(idSchema, z.array(z.int().min(-20).max(20)).length(3)).optional(),
});
const USUAL_PARTY = { health: [220, 330, 440], tokens: ['skull/shield', 'skull/blank*', 'skull/shield'] };

export const scenarioSchema = z.strictObject({
  id: idSchema,
  /** In place of the content's. */
  map: mapSchema.optional(),
  /** R56: where it is played unless another land is chosen. */
  land: idSchema.optional(),
  markers: z.array(markerKindSchema).max(4).default([]),
  villain: z.strictObject({ phases: z.array(villainSchema).min(1).max(4) }),
  /** The villain appears at this place when Act I ends or, with `appearsIf`, as soon as that holds. `omens` happen then. */
  appearsAt: idSchema,
  appearsIf: terms.condition.optional(),
  /** R66: the villain appears at its suspect's place instead. */
  mystery: mysterySchema.optional(),
  omens: omensSchema,
  /** What happens once the heroes stand on the map, and the abilities that hold all game. */
  setup: z.array(effectSchema).max(4).default([]),
  abilities: z.array(commonAbilitySchema).max(4).default([]),
  /** The counters that the table keeps in sight. */
  tracks: z.array(trackSchema).max(4).default([]),
  actions: z.array(actionCardSchema).max(4).default([]),
  /** R42, R44, R46. Each hero of whom a win holds is a winner. */
  wins: goals.default([{ ending: 'slain', if: 'slayer' }]),
  losses: goals,
  /** R42: what a routed hero loses, in place of lore or an ally. */
  rout: z.array(effectSchema).max(4).optional(),
  party: partySchema.optional(),
  /** R45: each hero's, at the start. */
  allies: z.int().min(0).max(4).default(0),
  /** R47: what each hero gets after its own set-up, in a short game. */
  headStart: z.array(effectSchema).max(8),
  /** R47: more gold for the heroes that are slow to grow strong against this villain. */
  handicaps: z.record(idSchema, amount).default({}),
  adventures: adventuresSchema,
  story,
  /** By the deck that `addCard` shuffles them into. */
  setAside: z
    .strictObject({ combat: adventuresOfDeck, exploration: adventuresOfDeck, social: adventuresOfDeck, story })
    .partial()
    .default({}),
});
export type Scenario = z.infer<typeof scenarioSchema>;

export const setAsideIn = ({ setAside }: Scenario): [card: Card, deck: DeckName][] =>
  [...COLOURS, 'story' as const].flatMap((deck) => (setAside[deck] ?? []).map((card): [Card, DeckName] => [card, deck]));

export const scenarioCards = (scenario: Scenario): Card[] => [
  ...scenario.villain.phases,
  ...scenario.actions,
  ...scenario.markers.flatMap(({ enemy }) => enemy ?? []),
  ...Object.values(scenario.adventures).flat(),
  ...scenario.story,
  ...setAsideIn(scenario).map(([card]) => card),
];

type Table = { together: boolean; heroes: unknown[] };

/** R61: what the villain's health is multiplied by at this table, and the tokens that it has more. */
export function scaleOf({ party }: Scenario, { together, heroes }: Table) {
  if (!together) return { health: 1, tokens: [] };
  const { health, tokens = USUAL_PARTY.tokens } = party ?? USUAL_PARTY;
  return { health: (health[heroes.length - 2] ?? 100) / 100, tokens: tokens.slice(0, heroes.length - 1) };
}

/** R61: what follows the scenario's set-up for heroes who play together. */
export const partySetup = ({ party }: Scenario, { together, heroes }: Table): Effect[] =>
  Object.entries((together && party?.counters) || {}).flatMap(([counter, changes]): Effect[] => {
    const n = changes[heroes.length - 2];
    return n ? [{ do: 'add', counter, n }] : [];
  });

/** R47 */
export function headStartOf({ headStart, handicaps }: Scenario, hero: CardId | null): Effect[] {
  const n = new Map(Object.entries(handicaps)).get(hero ?? '');
  if (!n) return headStart;
  const [first, ...rest] = headStart;
  return first?.do === 'gold' && typeof first.n === 'number'
    ? [{ do: 'gold', n: first.n + n }, ...rest]
    : [{ do: 'gold', n }, ...headStart];
}

/** What a marker's abilities go by where a card's id is wanted, since a card may have the id of its kind. */
export const [markerCard, kindOfCard] = prefixedIds('marker');

export const abilityOf = <When extends 'met' | 'sprung' | 'destroy'>({ abilities }: MarkerKind, when: When) =>
  abilities.find((ability): ability is MarkerAbility & { when: When } => ability.when === when);

/** The sum of a verb's constant amounts in a list. */
export const totalOf = (effects: readonly Effect[] | undefined, verb: 'damage' | 'gold'): number =>
  (effects ?? []).reduce((total, effect) => total + (effect.do === verb && typeof effect.n === 'number' ? effect.n : 0), 0);

/** The path that an ability makes the villain follow. */
export const pathIn = (ability: MarkerAbility): string | undefined =>
  effectsIn('effects' in ability ? ability.effects : []).flatMap(({ effect }) => (effect.do === 'follow' ? effect.path : []))[0];

export const pathOf = ({ abilities }: Scenario): string | undefined => abilities.map(pathIn).find(Boolean);

/** Where the villain appears, and the hexes that the scenario's abilities will take it along. */
export const villainPath = ({ paths, places }: Board, scenario: Scenario): Hex[] =>
  paths.get(pathOf(scenario) ?? '') ?? (places.get(scenario.appearsAt) ?? []).slice(0, 1);

/** The measure and the number in a condition that holds one against the other in this way. */
export function boundIn(condition: Condition, is: 'atLeast' | 'atMost'): [measure: string, n: number] | [] {
  if (typeof condition === 'string' || condition.is !== is || typeof condition.n !== 'number') return [];
  const { of } = condition;
  return typeof of === 'object' && 'measure' in of && !of.times && !of.most ? [of.measure, condition.n] : [];
}

/** The round whose end brings the goal about, if time alone does. */
export function roundOf({ when, if: condition }: Goal, { lastRound }: Calendar): number | undefined {
  const [[falling, left = 0], [rising, round]] = [boundIn(condition, 'atMost'), boundIn(condition, 'atLeast')];
  if (when !== 'roundEnd') return undefined;
  return falling === 'roundsLeft' ? lastRound - left : rising === 'round' ? round : undefined;
}

/** Whether the goal waits for the end of that round, whatever else it asks. */
export function isDueIn(goal: Goal, round: number, calendar: Calendar): boolean {
  const parts = typeof goal.if === 'object' && goal.if.is === 'and' ? goal.if.of : [goal.if];
  return parts.some((part) => roundOf({ ...goal, if: part }, calendar) === round);
}

/** The first round whose end is sure to bring one of the goals about. */
export const deadlineOf = (ends: Goal[], calendar: Calendar): number | undefined =>
  ends.flatMap((goal) => roundOf(goal, calendar) ?? []).toSorted((a, b) => a - b)[0];

/** What the heroes gather against the villain. */
export function boonIn({ villain }: Scenario): Boon | undefined {
  const measures = villain.phases.flatMap(({ healthChanges }) =>
    healthChanges.map((change) => 'measure' in change && change.measure),
  );
  return BOONS.find((boon) => measures.includes(boon));
}
export const boonOf = (scenario: Scenario): Boon => boonIn(scenario) ?? 'lore';

// R49
import { z } from 'zod';
import { Fault } from '#shared/fault.ts';
import type { Seat } from '#shared/game.ts';
import { idSchema, prefixedIds } from '#shared/id.ts';
import type { TwistOptions } from '#shared/twists.ts';
import { type Ability, abilitiesSchema } from './abilities.ts';
import type { CardId } from './constants.ts';
import { effectsSchema, terms } from './language.ts';
import { type Scenario, scenarioSchema } from './scenario.ts';

const { setup, abilities, losses } = scenarioSchema.shape;

export const twistSchema = z.strictObject({
  id: idSchema,
  art: z.array(idSchema).min(1).max(3),
  /** Each of your heroes has these, as if its own card did. */
  abilities: abilitiesSchema.default([]),
  setup: effectsSchema.default([]),
  /** Each enemy, and the villain, has these in a fight with you. */
  enemies: abilitiesSchema.default([]),
  villain: abilitiesSchema.default([]),
  /** Added to the villain's health against you, after its least health has been counted. */
  villainHealth: terms.change(-9, 20).optional(),
  lastStand: z.boolean().optional(),
  /** For the whole table. Its effects and abilities join the scenario's, and its goals take the place of the scenario's. */
  scenario: z.strictObject({ setup, abilities, wins: losses.optional(), losses: losses.optional() }).optional(),
});
export type Twist = z.infer<typeof twistSchema>;

/** A twist as a card, so that the log and a fight can name it and its abilities. */
export interface TwistCard {
  type: 'twist';
  id: CardId;
  art: string[];
  abilities: Ability[];
  twist: Twist;
}

/** A card may have the id of a twist. */
export const [twistCardId, twistOfCard] = prefixedIds('twist');

/** Who has some of a twist's abilities. */
export type Bearer = 'hero' | 'enemy' | 'villain' | 'scenario';

const borne = (twist: Twist): [Bearer, Ability[]][] => [
  ['hero', twist.abilities],
  ['enemy', twist.enemies],
  ['villain', twist.villain],
  ['scenario', twist.scenario?.abilities ?? []],
];

export const twistCard = (twist: Twist): TwistCard => ({
  type: 'twist',
  id: twistCardId(twist.id),
  art: twist.art,
  abilities: borne(twist).flatMap(([, list]) => list),
  twist,
});

/** The abilities of the twist's card, each in its place, without those of other bearers. */
export const abilitiesFor = (twist: Twist, bearer: Bearer): (Ability | undefined)[] =>
  borne(twist).flatMap(([each, list]) => list.map((ability) => (each === bearer ? ability : undefined)));

/** A match's twists or, with a seat, those that call it “you”. */
export const twistsOf = (content: { twists: Twist[] }, { twists = [] }: TwistOptions, seat?: Seat): Twist[] =>
  twists
    .filter(({ seats }) => seat === undefined || seats.includes(seat))
    .map(({ id }) => {
      const twist = content.twists.find((each) => each.id === id);
      if (!twist) throw new Fault('unknownTwist', { id });
      return twist;
    });

/** R42 */
export const isLastStand = (options: { lastStand: boolean }, own: Twist[]): boolean =>
  options.lastStand || own.some(({ lastStand }) => lastStand);

/** The twist whose way to win makes the match a tale of its own, if one does. */
export const taleIn = (twists: Twist[]): Twist | undefined => twists.findLast(({ scenario }) => scenario?.wins);

/** The scenario as it is played with these twists. */
export function twisted(printed: Scenario, twists: Twist[]): Scenario {
  const parts = twists.flatMap(({ scenario }) => scenario ?? []);
  if (parts.length === 0) return printed;
  const goals = (kind: 'wins' | 'losses') => parts.findLast((part) => part[kind])?.[kind] ?? printed[kind];
  return {
    ...printed,
    abilities: [printed, ...parts].flatMap((each) => each.abilities),
    wins: goals('wins'),
    losses: goals('losses'),
  };
}

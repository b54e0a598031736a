import { z } from 'zod';
import { idSchema, prefixedIds } from '#shared/id.ts';
import { type Ability, abilitiesSchema } from './abilities.ts';
import type { Card, Enemy, Villain } from './cards.ts';
import type { CardId } from './constants.ts';
import { effectsSchema } from './language.ts';
import { emblem } from './scenario.ts';
import { tokenSchema } from './token.ts';

/** R28 */
export const enemyTokensSchema = z.strictObject({ base: z.array(tokenSchema).min(1).max(6), master: tokenSchema });

/** R55: what an elite has on top of its card. */
const eliteSchema = z.strictObject({
  health: z.int().min(0).max(10).default(0),
  abilities: abilitiesSchema.default([]),
  reward: effectsSchema.default([]),
});
export type Elite = z.infer<typeof eliteSchema>;

/** R54 */
export const familySchema = z.strictObject({
  id: idSchema,
  ...emblem,
  /** Without them, it has the content's `enemyTokens`. */
  tokens: enemyTokensSchema.optional(),
  /** Each of its enemies has these. Its villains do not. */
  tactic: abilitiesSchema.default([]),
  elite: eliteSchema.optional(),
});
export type Family = z.infer<typeof familySchema>;

interface Families {
  families: Family[];
  enemyTokens: z.infer<typeof enemyTokensSchema>;
}

/** A family as a card, so that the log and a fight can name it and its abilities: the tactic, and then the elite's. */
export interface FamilyCard {
  type: 'family';
  id: CardId;
  art: string[];
  abilities: Ability[];
  family: Family;
}

/** A card may have the id of a family. */
export const [familyCardId, familyOfCard] = prefixedIds('family');

export const familyCard = (family: Family): FamilyCard => ({
  type: 'family',
  id: familyCardId(family.id),
  art: family.art,
  abilities: [...family.tactic, ...(family.elite?.abilities ?? [])],
  family,
});

export const familyOf = ({ families }: Families, card: Card): Family | undefined =>
  card.type === 'enemy' || card.type === 'villain' ? families.find(({ id }) => id === card.family) : undefined;

export const familyTokens = ({ enemyTokens }: Families, family?: Family) => family?.tokens ?? enemyTokens;

/** R55: undefined unless the card comes as an elite in this act. */
export const eliteOf = (content: Families, card: Card, act: number): Elite | undefined =>
  act === 2 && card.type === 'enemy' && card.elite ? familyOf(content, card)?.elite : undefined;

/** R54, R55: what a foe has from its family. Each is at its place on the family's card. */
export function familyAbilities(content: Families, foe: Enemy | Villain, act: number): Ability[] {
  const tactic = foe.type === 'enemy' ? familyOf(content, foe)?.tactic : undefined;
  return [...(tactic ?? []), ...(eliteOf(content, foe, act)?.abilities ?? [])];
}

/** R55: an enemy's health and reward in an act. */
export function enemyIn(content: Families, enemy: Enemy, act: number): Pick<Enemy, 'health' | 'reward'> {
  const elite = eliteOf(content, enemy, act);
  return elite ? { health: enemy.health + elite.health, reward: [...enemy.reward, ...elite.reward] } : enemy;
}

// What sets some heroes apart, and the builds that skills and assets belong to.
import { z } from 'zod';
import { idSchema } from '#shared/id.ts';
import { checkCode } from '#shared/validate.ts';
import { type CardId, COLOURS } from './constants.ts';
import { amount } from './language.ts';
import { tokenSchema } from './token.ts';

/** A colour stands for an adventure at a gem of that colour. */
const DEEDS = ['shop', 'trade', 'train', ...COLOURS] as const;

/** A hero's second shape: the `tokens` that replace its own, and the actions that it `cannot` take. */
export const shapeSchema = z.strictObject({
  figure: idSchema,
  tokens: z.array(tokenSchema).length(3),
  cannot: z.array(z.enum(DEEDS)).max(4).default([]),
});

/** A tamed enemy brings the token of the last of the `ranks` whose `health` it reaches. */
export const packSchema = z.strictObject({
  most: z.int().min(1).max(3),
  ranks: z
    .array(z.strictObject({ health: amount, token: tokenSchema }))
    .min(1)
    .max(3),
});
export type Pack = z.infer<typeof packSchema>;

export interface Follower {
  card: CardId;
  token: string;
}

/** -1 for an enemy too weak for any. */
export const rankIn = ({ ranks }: Pack, health: number): number => ranks.findLastIndex((rank) => health >= rank.health);

export const buildSchema = z.strictObject({
  id: idSchema,
  art: z.array(idSchema).length(1),
  colour: z.string().regex(/^#[0-9a-fA-F]{6}$/, checkCode('colour')),
});
export type Build = z.infer<typeof buildSchema>;

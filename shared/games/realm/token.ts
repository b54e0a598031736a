import { z } from 'zod';
import { checkCode } from '#shared/validate.ts';
import { SYMBOLS, type TokenSymbol } from './constants.ts';

export interface Face {
  symbol: TokenSymbol;
  value: number;
  /** Gold faces decide who acts first. */
  gold: boolean;
}

const FACE = `([1-9])?(${SYMBOLS.join('|')})(\\*)?`;

export const TOKEN_PATTERN = new RegExp(`^${FACE}/${FACE}$`);

/** A combat token is written `face/face`: a number is the face's value, and `*` marks a gold face. */
export const tokenSchema = z.string().regex(TOKEN_PATTERN, checkCode('token'));

function parseFace(text = ''): Face {
  const [, value = 1, symbol, gold] = new RegExp(`^${FACE}$`).exec(text) ?? [];
  // The listed string, unlike a piece of the text, is compared at once.
  return {
    symbol: z.enum(SYMBOLS).parse(SYMBOLS.find((each) => each === symbol)),
    value: Number(value),
    gold: gold !== undefined,
  };
}

const parsed = new Map<string, readonly [Face, Face]>();

export function facesOf(token: string): readonly [Face, Face] {
  let faces = parsed.get(token);
  if (!faces) {
    const [front, back] = token.split('/');
    faces = [parseFace(front), parseFace(back)];
    parsed.set(token, faces);
  }
  return faces;
}

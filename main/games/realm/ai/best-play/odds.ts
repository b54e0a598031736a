import { z } from 'zod';
import { sum } from '#main/engine/list.ts';
import { clamp } from '#main/engine/numbers.ts';
import { DAMAGE_SYMBOLS } from '#shared/games/realm/constants.ts';
import { facesOf, TOKEN_PATTERN } from '#shared/games/realm/token.ts';
import { followGrid } from './follow.ts';
import { roundGraph } from './graph.ts';
import { axis, solveGrid } from './grid.ts';

type Combatant = z.infer<typeof combatantSchema>;

/** The edges that may be valued, over all pairs of healths: two or three seconds of work. */
const WORK = 120e6;
const FEWEST_CELLS = 144;
const MOST_CELLS = 2500;

/** The most damage that the tokens can deal in one combat round. */
function mostDealt({ tokens }: Combatant): number {
  const faces = tokens.map((token) => facesOf(token));
  const values = faces.map((token) =>
    Math.max(...token.map(({ symbol, value }) => (DAMAGE_SYMBOLS.some((each) => each === symbol) ? value : 0))),
  );
  const doubles = faces.filter((token) => token.some(({ symbol }) => symbol === 'double')).length;
  return sum([...values.sort((a, b) => b - a), ...values.slice(0, doubles)], (value) => value);
}

/**
 * The hero's chance to win when both sides play their best, with no abilities and no retreat. It is exact if there are `cells`
 * enough to solve the round at every pair of healths. If not, it is solved at some, and the choices found there are followed at all.
 */
export function bestPlayChance(hero: Combatant, enemy: Combatant, cells?: number): number {
  const graph = roundGraph(hero.tokens, enemy.tokens);
  const most = cells ?? clamp(WORK / graph.heads.length, FEWEST_CELLS, MOST_CELLS);
  const rows = Math.min(hero.health, Math.floor(Math.max(Math.sqrt(most), most / enemy.health)));
  const own = axis(hero.health, rows, mostDealt(enemy));
  const foe = axis(enemy.health, Math.floor(most / rows), mostDealt(hero));
  const grid = solveGrid(graph, own, foe);
  return grid[hero.health - 1]?.[enemy.health - 1]?.chance ?? followGrid(graph, own, foe, grid);
}

/** Each token more takes about six times the time and the memory. */
const MOST_TOKENS = 10;

const combatantSchema = z.strictObject({
  health: z.int().min(1).max(1000),
  tokens: z.array(z.string().regex(TOKEN_PATTERN, 'expected a token such as "2axe/shield*"')).default([]),
});

const questionSchema = z
  .strictObject({ hero: combatantSchema, enemy: combatantSchema })
  .refine(
    ({ hero, enemy }) => hero.tokens.length + enemy.tokens.length <= MOST_TOKENS,
    `expected at most ${MOST_TOKENS} tokens in all`,
  );

export function odds(question: unknown): { win: number } {
  const { hero, enemy } = questionSchema.parse(question);
  return { win: Number(bestPlayChance(hero, enemy).toFixed(4)) };
}

import { z } from 'zod';
import { tokenSchema } from '../../../../shared/games/realm/token';
import { CHANCE, HERO, type RoundGraph, roundGraph } from './round-graph';

type Combatant = z.infer<typeof combatantSchema>;

/** A chance this near to 0 or 1 is taken as settled, and a round's value as found. */
const NEAR = 1e-4;

/** Values every position for one pair of healths, given `again`, the chance should the round end there. */
function sweep(
  graph: RoundGraph,
  values: Float32Array,
  after: (Float32Array | undefined)[],
  middle: number,
  again: number,
): number {
  const { chooser, edgesEnd, target, damage } = graph;
  values[0] = again;
  let value = again;
  for (let node = 1, edge = 0; node < chooser.length; node++) {
    const [who, end] = [chooser[node], edgesEnd[node] ?? 0];
    const share = 1 / (end - edge);
    value = who === HERO || who === CHANCE ? 0 : 1;
    for (; edge < end; edge++) {
      const reached = after[middle + (damage[edge] ?? 0)]?.[target[edge] ?? 0] ?? 0;
      if (who === CHANCE) value += reached * share;
      else if (who === HERO ? reached > value : reached < value) value = reached;
    }
    values[node] = value;
  }
  return value;
}

/** A round may end as it began, so its value is the least that `round` gives back unchanged, from `least` up. */
function settle(round: (again: number) => number, least: number): number {
  let [guess, result] = [least, round(least)];
  for (let slope = 0, tries = 0; Math.abs(result - guess) > NEAR && tries < 30; tries++) {
    const better = Math.min(1, Math.max(least, guess + (result - guess) / (1 - slope)));
    const next = round(better);
    slope = Math.min(0.95, Math.max(0, (next - result) / (better - guess) || 0));
    [guess, result] = [better, next];
  }
  return result;
}

/** The hero's chance to win when both sides play their best, with no abilities and no retreat. */
function bestPlayChance(hero: Combatant, enemy: Combatant): number {
  const graph = roundGraph(hero.tokens, enemy.tokens);
  const size = graph.chooser.length;
  const most = graph.damage.reduce((highest, dealt) => Math.max(highest, Math.abs(dealt)), 1);
  const [lost, won] = [new Float32Array(size), new Float32Array(size).fill(1)];
  /** By the hero's health and then the enemy's; only those within one blow of the latest are kept. */
  const rows: Float32Array[][] = [];
  const valuesAt = (health: number, foe: number) => (foe < 1 ? won : (rows[health]?.[foe] ?? lost));
  const chanceAt = (health: number, foe: number) => valuesAt(health, foe)[size - 1] ?? 0;

  for (let health = 1; health <= hero.health; health++) {
    const row: Float32Array[] = [];
    rows[health] = row;
    if (health > most + 1) rows[health - most - 1] = [];
    for (let foe = 1; foe <= enemy.health; foe++) {
      // Far from an even fight, not even the best or the worst round changes the end.
      if (chanceAt(health - most, foe) > 1 - NEAR) row[foe] = won;
      else if (chanceAt(health, foe - most) < NEAR) row[foe] = lost;
      else {
        const values = new Float32Array(size);
        row[foe] = values;
        const after = Array.from({ length: 2 * most + 1 }, (_, index) =>
          valuesAt(health + Math.min(0, index - most), foe - Math.max(0, index - most)),
        );
        settle((again) => sweep(graph, values, after, most, again), chanceAt(health - 1, foe));
      }
    }
  }
  return chanceAt(hero.health, enemy.health);
}

/** Each token more takes about six times the time and the memory. */
const MOST_TOKENS = 10;

const combatantSchema = z.strictObject({ health: z.int().min(1).max(200), tokens: z.array(tokenSchema).default([]) });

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

import { range, sum } from '#main/engine/list.ts';
import { choose } from '#main/engine/numbers.ts';
import { remember } from '#main/engine/remember.ts';
import type { Seat } from '#shared/game.ts';
import type { Trial } from '#shared/games/realm/cards.ts';
import { DIE_FACES, type DieFace } from '#shared/games/realm/constants.ts';
import { cellOf } from '../rules/hero.ts';
import { serves, terrainNeeded } from '../rules/movement.ts';
import type { Position } from '../rules/play.ts';
import { exploreDice, supplies } from '../rules/quests.ts';
import type { Hero } from '../rules/state.ts';
import { successesIn, testSize } from '../rules/tests.ts';

/** The chance of each number of successes after `draws` more cards from a pile, given the chances `before`. */
function drawing(before: number[], draws: number, size: number, successes: number): number[] {
  let chances = [1];
  for (const drawn of range(Math.min(draws, size))) {
    const hit = (got: number) => (successes - got) / (size - drawn);
    const last = chances;
    chances = range(last.length + 1).map((got) => (last[got] ?? 0) * (1 - hit(got)) + (last[got - 1] ?? 0) * hit(got - 1));
  }
  return range(before.length + chances.length - 1).map((got) =>
    sum(range(before.length), (old) => (before[old] ?? 0) * (chances[got - old] ?? 0)),
  );
}

/** The chance of at least `needed` successes in `draws` cards, for a seat that cannot tell the deck from its rivals' hands. */
export function testChance(position: Position, seat: Seat, draws: number, needed: number): number {
  const { cards, discards } = position.state.decks.skill;
  const unseen = [...cards, ...position.state.heroes.flatMap((hero) => (hero.seat === seat ? [] : hero.hand))];
  const fromDeck = Math.min(draws, cards.length);
  let chances = drawing([1], fromDeck, unseen.length, successesIn(position, unseen));
  if (draws > fromDeck) chances = drawing(chances, draws - fromDeck, discards.length, successesIn(position, discards));
  return sum(chances.slice(Math.max(0, needed)), (chance) => chance);
}

/** The chance that `kept` and `count` newly rolled dice are `good`. The order of dice must not matter to `good`. */
export function rollChance(
  kept: DieFace[],
  count: number,
  good: (faces: DieFace[]) => boolean,
  faces: readonly DieFace[] = DIE_FACES,
): number {
  const [face, ...others] = faces;
  if (count === 0 || !face) return Number(count === 0 && good(kept));
  // Each die shows this face with an even share among the faces not yet counted.
  const share = 1 / faces.length;
  let total = 0;
  for (let showing = 0; showing <= count; showing++) {
    const chance = choose(count, showing) * share ** showing * (1 - share) ** (count - showing);
    if (chance > 0) total += chance * rollChance([...kept, ...Array<DieFace>(showing).fill(face)], count - showing, good, others);
  }
  return total;
}

const explored = new WeakMap<Trial, Map<number, number[]>>();

/** The chance of reaching each tier, and last that of reaching any. */
export function tierChances(position: Position, hero: Hero, trial: Trial): number[] {
  if (trial.by === 'test') {
    const chances = trial.tiers.map(({ successes }) =>
      testChance(position, hero.seat, testSize(position, hero, trial), successes),
    );
    return [...chances, Math.max(...chances)];
  }
  const dice = exploreDice(position, hero);
  const known = explored.get(trial) ?? remember(explored, trial, new Map());
  const groups = [...trial.tiers.map((tier) => [tier]), trial.tiers];
  const chanceOf = (tiers: typeof trial.tiers) =>
    rollChance([], dice, (faces) => tiers.some((tier) => supplies(faces, tier.dice)));
  return known.get(dice) ?? remember(known, dice, groups.map(chanceOf));
}

/** The chance that each tier is the one that comes. A test gives only the highest that it reaches, where an explorer chooses. */
export function tierOutcomes(position: Position, hero: Hero, trial: Trial): number[] {
  const reached = tierChances(position, hero, trial).slice(0, -1);
  return trial.by === 'test' ? reached.map((chance, tier) => chance - (reached[tier + 1] ?? 0)) : reached;
}

/** R40: whether any of these dice enters an adjacent hex. */
export function escapes(position: Position, hero: Hero, faces: DieFace[]): boolean {
  const from = cellOf(position, hero);
  return from.edges.some((edge) => faces.some((face) => serves(face, terrainNeeded(position, hero, from, edge))));
}

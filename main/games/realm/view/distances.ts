import { at, range } from '#main/engine/list.ts';
import { remember } from '#main/engine/remember.ts';
import { DIE_FACES, type Hex } from '#shared/games/realm/constants.ts';

/** How one hero may leave each hex. */
export interface Ways {
  /** By hex: where a plain step or a ferry leads. A passage that must be worked takes a `further` action. */
  steps: { to: Hex; further: number }[][];
  /** By hex and by the index of a die's face: where that die leads. */
  entries: Hex[][][];
  speed: number;
}

/** A set of unspent dice, in which order does not count. */
interface Dice {
  /** Each face among them, with the index of the set that is left when it is spent. */
  spending: { face: number; left: number }[];
  /** That a roll shows exactly these; 0 for a set of fewer dice than are rolled. */
  chance: number;
}

/** The expected actions are worked out until no hex's change by more than this. */
const PRECISION = 0.005;

const diceBySpeed = new Map<number, Dice[]>();

/** Every set of up to `speed` dice. Each comes after those that it contains, so the empty one is first. */
function diceOf(speed: number): Dice[] {
  const sets = [{ counts: DIE_FACES.map(() => 0), size: 0, chance: 1, spending: [] as Dice['spending'] }];
  const known = new Map<string, (typeof sets)[number]>();
  for (const [left, { counts: before, size, chance }] of sets.entries()) {
    for (const face of size < speed ? range(DIE_FACES.length) : []) {
      const counts = before.with(face, at(before, face) + 1);
      const larger = known.get(String(counts)) ?? { counts, size: size + 1, chance: 0, spending: [] };
      if (larger.spending.length === 0) sets.push(remember(known, String(counts), larger));
      larger.chance += chance / DIE_FACES.length;
      larger.spending.push({ face, left });
    }
  }
  return sets.map(({ spending, size, chance }) => ({ spending, chance: size === speed ? chance : 0 }));
}

/** The hexes from which some luck leads to a goal. */
function connected({ entries, steps }: Ways, goals: readonly Hex[]): Set<Hex> {
  const found = new Set(goals);
  const neighbours = entries.map((byFace, hex) => [...byFace.flat(), ...at(steps, hex).map(({ to }) => to)]);
  for (let size = 0; size < found.size; ) {
    size = found.size;
    for (const [hex, around] of neighbours.entries()) if (around.some((to) => found.has(to))) found.add(hex);
  }
  return found;
}

/** R8-R10: the actions that it takes on average to reach a goal, by the best use of steps and dice, with no rerolls. */
export class Distances {
  /** By hex; infinite where there is no way. */
  readonly actions: number[];
  private readonly dice: Dice[];
  /** By set of dice and hex: the actions that remain once those dice are spent as well as can be. */
  private readonly after: Float64Array[];

  constructor(
    private readonly ways: Ways,
    goals: readonly Hex[],
  ) {
    const { speed, steps } = ways;
    const open = connected(ways, goals);
    this.dice = diceBySpeed.get(speed) ?? remember(diceBySpeed, speed, diceOf(speed));
    this.after = this.dice.map(() => new Float64Array(steps.length));
    this.actions = steps.map((_, hex) => (open.has(hex) ? 0 : Number.POSITIVE_INFINITY));
    const others = [...open].filter((hex) => !goals.includes(hex));
    for (let change = 1; change > PRECISION; ) {
      this.spendDice();
      change = 0;
      for (const hex of others) {
        const actions = 1 + Math.min(this.afterStep(hex), this.afterRoll(hex));
        change = Math.max(change, actions - at(this.actions, hex));
        this.actions[hex] = actions;
      }
    }
    this.spendDice();
  }

  /** The plain step or ferry to take from a hex, where it is no worse than a roll. */
  stepFrom(hex: Hex): Hex | undefined {
    const nearest = this.afterStep(hex);
    if (nearest > this.afterRoll(hex)) return undefined;
    return at(this.ways.steps, hex).find(({ to, further }) => further + at(this.actions, to) === nearest)?.to;
  }

  /** The hexes that are entered on the way to a goal, if each action ends where it is likeliest to. */
  likelyPath(from: Hex): Hex[] {
    const left = at(this.actions, from);
    if (left === 0 || left === Number.POSITIVE_INFINITY) return [];
    const step = this.stepFrom(from);
    const leg = step === undefined ? this.likelyWalk(from) : [step];
    return [...leg, ...this.likelyPath(at(leg, leg.length - 1))];
  }

  private likelyWalk(from: Hex): Hex[] {
    const ends = new Map<Hex, { walk: Hex[]; chance: number }>();
    for (const [index, { chance }] of this.dice.entries()) {
      const walk = chance > 0 ? this.walk(from, index) : [];
      const end = walk.at(-1);
      if (end === undefined) continue;
      const known = ends.get(end) ?? remember(ends, end, { walk, chance: 0 });
      known.chance += chance;
      if (walk.length < known.walk.length) known.walk = walk;
    }
    return at(
      [...ends.values()].sort((a, b) => b.chance - a.chance),
      0,
    ).walk;
  }

  private walk(from: Hex, dice: number): Hex[] {
    const least = at(this.after, dice)[from];
    for (const { face, left } of least === this.actions[from] ? [] : at(this.dice, dice).spending) {
      const to = at(at(this.ways.entries, from), face).find((hex) => at(this.after, left)[hex] === least);
      if (to !== undefined) return [to, ...this.walk(to, left)];
    }
    return [];
  }

  private afterStep(hex: Hex): number {
    return Math.min(...at(this.ways.steps, hex).map(({ to, further }) => further + at(this.actions, to)));
  }

  private afterRoll(hex: Hex): number {
    let mean = 0;
    for (const [index, { chance }] of this.dice.entries()) if (chance > 0) mean += chance * (at(this.after, index)[hex] ?? 0);
    return mean;
  }

  private spendDice(): void {
    const { entries } = this.ways;
    for (const [index, { spending }] of this.dice.entries()) {
      const least = at(this.after, index);
      least.set(this.actions);
      for (const { face, left } of spending) {
        const then = at(this.after, left);
        for (let hex = 0; hex < entries.length; hex++)
          for (const to of at(at(entries, hex), face)) least[hex] = Math.min(least[hex] ?? 0, then[to] ?? 0);
      }
    }
  }
}

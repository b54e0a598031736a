import { z } from 'zod';
import { choose } from '#main/engine/numbers.ts';
import { FACES, type Face } from '#shared/games/battle/constants.ts';
import { hittingFaces } from '../rules/combat/dice.ts';
import { absorb, type Footing, fallBack, panicDamage } from '../rules/combat/retreat.ts';

export interface Defence extends Footing {
  cover: number;
  panicked: boolean;
  health: number;
}

export interface Spread {
  /** The chance of each amount of damage. */
  damage: number[];
  /** The chance that the target is driven from its hex alive. */
  pushed: number;
  /** The chance that it is alive when its retreats begin. */
  reeling: number;
  /** The chance that it is alive and in its hex when they are over. Panic comes later. */
  standing: number;
}

/** The exact outcome of a roll in which no die is committed. It goes through the same steps as a combat. Other dice may be `lying` already. */
export function spreadOf(dice: number, faces: Face[], defence: Defence, lying = { hits: 0, morale: 0 }): Spread {
  const other = FACES.length - faces.length - 1;
  const spread: Spread = { damage: [], pushed: 0, reeling: 0, standing: 0 };
  const cases = FACES.length ** dice;
  for (let hits = 0; hits <= dice; hits++) {
    const struck = absorb(hits + lying.hits, defence.cover);
    const rest = dice - hits;
    for (let morale = 0; morale <= rest; morale++) {
      const count = choose(dice, hits) * choose(rest, morale) * faces.length ** hits * other ** (rest - morale);
      const driven = fallBack(defence, morale + lying.morale, struck.cover);
      const damage = Math.min(
        defence.health,
        struck.damage + driven.damage + panicDamage(defence.panicked, morale + lying.morale),
      );
      while (spread.damage.length <= damage) spread.damage.push(0);
      spread.damage[damage] = (spread.damage[damage] as number) + count;
      if (driven.steps > 0 && damage < defence.health) spread.pushed += count;
      if (struck.damage < defence.health) spread.reeling += count;
      if (driven.steps === 0 && struck.damage + driven.damage < defence.health) spread.standing += count;
    }
  }
  return {
    damage: spread.damage.map((count) => count / cases),
    pushed: spread.pushed / cases,
    reeling: spread.reeling / cases,
    standing: spread.standing / cases,
  };
}

export const mean = (chances: number[]): number => chances.reduce((total, chance, amount) => total + amount * chance, 0);

const flag = z.boolean().default(false);
const questionSchema = z.strictObject({
  dice: z.int().min(0).max(100).default(0),
  ranged: flag,
  weak: flag,
  cornered: flag,
  panicked: flag,
});

export function odds(question: unknown): { damage: number[] } {
  const { dice, ranged, weak, cornered, panicked } = questionSchema.parse(question);
  const footing = { steady: 0, room: cornered ? 0 : dice, supported: false, shelter: 0 };
  const defence = { ...footing, cover: 0, panicked, health: Number.POSITIVE_INFINITY };
  return { damage: spreadOf(dice, hittingFaces(ranged, weak), defence).damage };
}

import type { Ability } from '../../../../../shared/games/realm/abilities';
import type { CombatEffect } from '../../../../../shared/games/realm/effects';
import { facesOf } from '../../../../../shared/games/realm/token';
import type { TokenSymbol } from '../../../../../shared/games/realm/words';
import { keep } from '../../../../engine/keep';
import { sum } from '../../../../engine/list';
import { logistic } from '../../../../engine/numbers';
import { abilitiesOf, perk, stat, tokensOf, villainHealth } from '../../hero';
import type { Reading } from '../../play';
import type { Hero } from '../../state';
import { testSize } from '../../tests';
import { enemyStrength, heroStrength, type Strength, sometimes } from '../strength';

// The weights are a logistic regression on 60,000 fights of random outfits against the villains, with `tactics` on both sides.

type Corrections = Partial<Record<CombatEffect['do'], number>>;

/** What an effect adds to the log-odds beyond its share of `heroStrength`, by how it is used. */
const FOR_SURGES: Corrections = {
  again: -0.29,
  flipAllFoe: 0.25,
  flipOwn: -0.39,
  guard: -0.84,
  overpower: -0.24,
  recastOwn: -0.33,
  reflect: -1.23,
  removeAll: 0.24,
  removeFoe: 0.7,
  silence: 0.76,
  strike: -0.48,
  testStrike: -0.95,
};
const ONCE: Corrections = { again: -0.41, guard: 0.2, heal: 0.19, recastOwn: 0.49 };
const EACH_ROUND: Corrections = { recastOwn: 0.44 };

function corrections(reading: Reading, hero: Hero, does: Ability, surges: number): number {
  if (does.when !== 'surge' && does.when !== 'combat' && does.when !== 'firstRound' && does.when !== 'eachRound') return 0;
  const once = does.when === 'firstRound' || (does.when === 'combat' && does.once === 'fight');
  const weights = does.when === 'surge' ? FOR_SURGES : once ? ONCE : EACH_ROUND;
  const size = (effect: CombatEffect) => {
    if (effect.do === 'testStrike') return testSize(reading, hero, effect) * reading.world.successRate;
    return 'n' in effect && effect.do !== 'again' ? effect.n : 1;
  };
  const often = does.when === 'surge' ? sometimes(surges / does.surges) : 1;
  return often * sum(does.effects, (effect) => (weights[effect.do] ?? 0) * size(effect));
}

function outfitOdds(reading: Reading, hero: Hero, { deals, stops }: Strength): number {
  const faces = tokensOf(reading, hero).flatMap((token) => facesOf(token));
  const mean = (symbol: TokenSymbol) => sum(faces, (face) => (face.symbol === symbol ? face.value : 0)) / 2;
  const abilities = abilitiesOf(reading, hero);
  const surgesEach = mean('surge') / Math.sqrt(sum(abilities, ({ does }) => Number(does.when === 'surge')));
  const initiative = perk(reading, hero, 'initiative') + sum(faces, ({ gold }) => Number(gold)) / 2;
  const tokens = 0.47 * mean('shield') - 0.23 * mean('double') + 0.12 * mean('surge') + 0.06 * initiative;
  const strength =
    4.06 * Math.log(Math.max(0.3, deals)) + 0.58 * deals + 0.51 * stops + 0.34 * perk(reading, hero, 'armour:physical');
  return strength + tokens + sum(abilities, ({ does }) => corrections(reading, hero, does, surgesEach));
}

const known = new WeakMap<Strength, number>();

/** The log-odds that the hero, at full health, slays the villain in one fight. */
export function slayOdds(reading: Reading, hero: Hero): number {
  const own = heroStrength(reading, hero);
  const outfit = known.get(own) ?? keep(known, own, outfitOdds(reading, hero, own));
  const villain =
    5.5 * Math.log(villainHealth(reading, hero)) + 1.06 * enemyStrength(reading, reading.world.scenario.villain).stops;
  return outfit + 3.47 * Math.log(stat(reading, hero, 'health')) - villain - 4.94;
}

export const slayChance = (reading: Reading, hero: Hero): number => logistic(slayOdds(reading, hero));

import { sum } from '#main/engine/list.ts';
import { logistic } from '#main/engine/numbers.ts';
import { remember } from '#main/engine/remember.ts';
import { type Ability, isForFights } from '#shared/games/realm/abilities.ts';
import type { CombatVerb } from '#shared/games/realm/combat-effects.ts';
import type { TokenSymbol } from '#shared/games/realm/constants.ts';
import { facesOf } from '#shared/games/realm/token.ts';
import { abilitiesOf, stat, tokensOf } from '../rules/hero.ts';
import type { Position } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';
import { villainCard, villainHealth } from '../rules/villain.ts';
import {
  enemyStrength,
  heroStrength,
  readyToFight,
  type Strength,
  sometimes,
  villainEdge,
  weighFor,
  winChance,
} from './strength.ts';
import { usualPerk } from './usual.ts';

// The weights are a logistic regression on 60,000 fights of random loadouts against the villains, with `tactics` on both sides.
// Those of `empower`, `guard` and `removeFoe` are set by what single cards add in played-out fights.

type Corrections = Partial<Record<CombatVerb['do'], number>>;

/** What an effect adds to the log-odds beyond its share of `heroStrength`, by how it is used. Others need no correction. */
const FOR_SURGES: Corrections = {
  again: -0.29,
  flipAllFoe: 0.25,
  flipOwn: -0.39,
  empower: -0.3,
  guard: 0.2,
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
const EACH_ROUND: Corrections = { guard: 0.5, recastOwn: 0.44, removeFoe: 0.9 };

function corrections(position: Position, hero: Hero, does: Ability, surges: number): number {
  if (!isForFights(does)) return 0;
  const once = does.when === 'firstRound' || (does.when === 'combat' && does.once === 'fight');
  const weights = does.when === 'surge' ? FOR_SURGES : once ? ONCE : EACH_ROUND;
  const often = does.when === 'surge' ? sometimes(surges / does.surges) : 1;
  return often * weighFor(position, hero)(does.effects, (verb) => weights[verb] ?? 0);
}

function loadoutOdds(position: Position, hero: Hero, { deals, stops }: Strength): number {
  const faces = tokensOf(position, hero).flatMap((token) => facesOf(token));
  const mean = (symbol: TokenSymbol) => sum(faces, (face) => (face.symbol === symbol ? face.value : 0)) / 2;
  const abilities = abilitiesOf(position, hero);
  const surgesEach = mean('surge') / Math.sqrt(sum(abilities, ({ does }) => Number(does.when === 'surge')));
  const initiative = usualPerk(position, hero, 'initiative') + sum(faces, ({ gold }) => Number(gold)) / 2;
  const tokens = 0.47 * mean('shield') - 0.23 * mean('double') + 0.12 * mean('surge') + 0.06 * initiative;
  const strength =
    4.06 * Math.log(Math.max(0.3, deals)) + 0.58 * deals + 0.51 * stops + 0.34 * usualPerk(position, hero, 'armour:physical');
  return strength + tokens + sum(abilities, ({ does }) => corrections(position, hero, does, surgesEach));
}

/** What those villains deal in a combat round. One that deals more counts as less health for the hero. */
const USUAL_BLOWS = 5.7;

const known = new WeakMap<Strength, number>();

/** The log-odds that the hero, at full health, slays the villain in one fight. */
export function slayOdds(position: Position, hero: Hero): number {
  const own = heroStrength(position, hero);
  const loadout = known.get(own) ?? remember(known, own, loadoutOdds(position, readyToFight(position, hero), own));
  const { deals, stops } = enemyStrength(position, villainCard(position), hero);
  const villain = 5.5 * Math.log(villainHealth(position, hero)) + 1.06 * stops;
  const health = stat(position, hero, 'health') * Math.sqrt(USUAL_BLOWS / Math.max(1, deals));
  return loadout + 3.47 * Math.log(health) - villain - 4.94;
}

/** The regression knows heroes well, and `villainEdge` knows villains unlike those that it was fitted to, so each counts for half. */
export const slayChance = (position: Position, hero: Hero): number =>
  Math.sqrt(logistic(slayOdds(position, hero)) * winChance(villainEdge(position, hero)));

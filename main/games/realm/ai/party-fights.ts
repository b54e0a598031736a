// R61
import { sum } from '#main/engine/list.ts';
import { logistic } from '#main/engine/numbers.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { TokenSymbol } from '#shared/games/realm/constants.ts';
import { facesOf } from '#shared/games/realm/token.ts';
import { reserves } from '../rules/combat/front.ts';
import { fighterOn, healthLeft } from '../rules/combat/sides.ts';
import { stat } from '../rules/hero.ts';
import { heroAt, type Position } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';
import { villainHealth } from '../rules/villain.ts';
import { cautionOf } from './readiness.ts';
import { slayOdds } from './slaying.ts';
import { enemyStrength, heroStrength } from './strength.ts';

type Score = (action: RealmAction) => number;

/** How `slayOdds` falls with the logarithm of the villain's health, and how a hero's part falls with its own. */
const STEEPNESS = 5.5;
const STAMINA = 0.63;
/** What each lent token adds to the damage that a hero deals before it falls. */
const LENT = 0.1;

const left = (position: Position, hero: Hero) => stat(position, hero, 'health') - hero.damage;

/** The villain's health at which the hero alone would have an even chance. */
const capacity = (position: Position, hero: Hero) =>
  villainHealth(position, hero) * Math.exp(slayOdds(position, hero) / STEEPNESS);

/** The chance that these heroes deal the villain so much damage, as they are or once they have `rested`. */
export function partyChance(position: Position, party: Hero[], health: number, rested = false): number {
  const fitness = (hero: Hero) => (rested ? 1 : (left(position, hero) / stat(position, hero, 'health')) ** STAMINA);
  const dealt = sum(party, (hero) => capacity(position, hero) * fitness(hero)) * (1 + LENT * (party.length - 1));
  return logistic(STEEPNESS * Math.log(dealt / health));
}

const FACE_WORTH: Record<TokenSymbol, number> = {
  axe: 1,
  magic: 1,
  skull: 1,
  shield: 0.95,
  agility: 0.65,
  double: 0.9,
  surge: 0.5,
  blank: 0,
};

export const lending: Score = (action) =>
  action.type === 'lend'
    ? sum(facesOf(action.token), ({ symbol, value, gold }) => FACE_WORTH[symbol] * value + (gold ? 0.15 : 0))
    : 0;

/** The best in front is one who can stand a round's blows, and then the one who strikes hardest. */
function fitnessInFront(position: Position, hero: Hero): number {
  const foe = position.world.card(fighterOn(position, 1).card);
  if (foe.type !== 'enemy' && foe.type !== 'villain') return 0;
  const { deals, stops } = heroStrength(position, hero);
  const blows = Math.max(1, enemyStrength(position, foe, hero).deals - stops);
  return Math.min(1.25, left(position, hero) / blows) + deals / 100;
}

export const fronting =
  (position: Position): Score =>
  (action) =>
    action.type === 'hero' ? fitnessInFront(position, heroAt(position, action.hero)) : 0;

/** A change of the front must gain this much, so that nobody is pushed there for nothing. */
const STAYING = 0.1;

/** Between the rounds of a party's fight. Undefined for a hero who stands alone. */
export function partyRound(position: Position, hero: Hero): Score | undefined {
  const behind = reserves(position);
  if (behind.length === 0) return undefined;
  const isVillain = position.world.card(fighterOn(position, 1).card).type === 'villain';
  const isLost =
    isVillain && partyChance(position, [hero, ...behind], healthLeft(position, 1)) < cautionOf(position, hero).retreat;
  return (action) => {
    if (action.type === 'retreat') return isLost ? 2 : -2;
    return action.type === 'fightOn' ? fitnessInFront(position, hero) + STAYING : fronting(position)(action);
  };
}

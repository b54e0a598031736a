// What a hero's counted amounts and conditions usually come to. It depends on the loadout and the tokens alone.
import { sum } from '#main/engine/list.ts';
import { logistic } from '#main/engine/numbers.ts';
import { isComposed } from '#shared/cards/effects.ts';
import { type Amount, type Condition, splitWord } from '#shared/cards/terms.ts';
import { type CombatEffect, type ResolvedVerb, usualAmount } from '#shared/games/realm/combat-effects.ts';
import { ATTRIBUTES, type TokenSymbol } from '#shared/games/realm/constants.ts';
import type { PerkName } from '#shared/games/realm/language.ts';
import { facesOf } from '#shared/games/realm/token.ts';
import { cardsOfBuild } from '../rules/callings.ts';
import { constantPerk, tokensOf } from '../rules/hero.ts';
import type { Position } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';

/** A measure's mean in the fights that matter most, and how far it strays from that. */
type Spread = [mean: number, spread: number];

const USUAL: Record<string, Spread> = {
  damage: [3.5, 1.6],
  ownDamage: [3.5, 1.6],
  foeDamage: [3.5, 1.8],
  combatRound: [2, 0.7],
  gold: [3, 1.8],
  cards: [2.5, 0.8],
  trophies: [1.5, 0.8],
  wins: [4, 1.2],
  hexes: [2, 1.2],
  'foeTokens:': [1, 0.5],
};
const OTHERWISE: Spread = [2, 1];
/** A build is one card from its payoff more often than it stays so. */
const GROWING = 0.4;

function spreadOf(position: Position, hero: Hero, measure: string): Spread {
  const [name, argument] = splitWord(measure);
  const attribute = ATTRIBUTES.find((each) => each === name);
  if (attribute) return [constantPerk(position, hero, attribute), 0.1];
  if (name === 'skills') return [hero.skills.length, GROWING];
  if (name === 'followers') return [hero.followers.length, 0.1];
  if (name === 'build:') return [cardsOfBuild(position, hero, argument), GROWING];
  if (name !== 'ownTokens:') return USUAL[name] ?? OTHERWISE;
  const faces = tokensOf(position, hero).flatMap((token) => facesOf(token));
  return [faces.filter(({ symbol }) => symbol === argument).length / 2, 0.45];
}

function meanOf(position: Position, hero: Hero, amount: Amount): number {
  if (typeof amount === 'number' || !('measure' in amount)) return usualAmount(amount);
  return (amount.times ?? 1) * Math.min(amount.most ?? Number.POSITIVE_INFINITY, spreadOf(position, hero, amount.measure)[0]);
}

function chanceOf(position: Position, hero: Hero, condition: Condition | undefined): number {
  if (condition === undefined) return 1;
  if (condition === 'changed' || condition === 'unchanged') return Number(hero.changed === (condition === 'changed'));
  if (typeof condition === 'string') return condition === 'hurt' ? 0.7 : 0.4;
  switch (condition.is) {
    case 'not':
      return 1 - chanceOf(position, hero, condition.of);
    case 'and':
      return condition.of.reduce((all: number, part) => all * chanceOf(position, hero, part), 1);
    case 'atLeast':
    case 'moreThan':
    case 'atMost':
    case 'lessThan': {
      const { is, of, n } = condition;
      if (typeof of === 'number' || !('measure' in of)) return 0.5;
      const border = meanOf(position, hero, n) + (is === 'atLeast' || is === 'lessThan' ? -0.5 : 0.5);
      const above = logistic((meanOf(position, hero, of) - border) / spreadOf(position, hero, of.measure)[1]);
      return is === 'atLeast' || is === 'moreThan' ? above : 1 - above;
    }
    default:
      return 0.5;
  }
}

/** Every verb that a hero's effects may come to, with its usual amount, and how often. */
export function likelyVerbs(
  position: Position,
  hero: Hero,
  effects: readonly CombatEffect[] = [],
  share = 1,
): { verb: ResolvedVerb; share: number }[] {
  return effects.flatMap((effect) => {
    if (!isComposed(effect))
      return { verb: ('n' in effect ? { ...effect, n: meanOf(position, hero, effect.n) } : effect) as ResolvedVerb, share };
    if (effect.do !== 'if') return [];
    const chance = chanceOf(position, hero, effect.if);
    return [
      ...likelyVerbs(position, hero, effect.effects, share * chance),
      ...likelyVerbs(position, hero, effect.else, share * (1 - chance)),
    ];
  });
}

export const usualPerk = (position: Position, hero: Hero, name: PerkName): number =>
  constantPerk(position, hero, name) +
  sum(position.world.loadout(hero).varying, ({ variables }) =>
    sum(variables, (each) => (each.stat === name ? meanOf(position, hero, each.n) * chanceOf(position, hero, each.while) : 0)),
  );

/** The points of a symbol that the hero's tokens show on average. */
export const shownBy = (position: Position, hero: Hero, symbol: TokenSymbol): number =>
  sum(tokensOf(position, hero), (token) => sum(facesOf(token), (face) => (face.symbol === symbol ? face.value : 0))) / 2;

/** The turns of a game that are spent on the road, and what such a turn crosses for each point of speed. */
const ROAD = { turns: 16, hexes: 1.25, terrains: 0.6 };

/** How often in a game the hero's way meets a condition on its hexes or terrains. Undefined for any other condition. */
export function timesOnTheRoad(position: Position, hero: Hero, condition: Condition | undefined): number | undefined {
  if (typeof condition !== 'object' || condition.is !== 'atLeast') return undefined;
  const { of, n } = condition;
  const measure = typeof of === 'object' && 'measure' in of && of.measure;
  if ((measure !== 'hexes' && measure !== 'terrains') || typeof n !== 'number') return undefined;
  return ROAD.turns * logistic(((ROAD[measure] * constantPerk(position, hero, 'speed') - n + 0.5) * 0.8) / ROAD[measure]);
}

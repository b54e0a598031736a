import type { CombatEffect } from '#shared/games/realm/combat-effects.ts';
import type { Effect } from '#shared/games/realm/effects.ts';
import { say, sentences, signed } from './compose.ts';
import { placeName } from './names.ts';

/** Whose card it is. A hero's speaks to its player; an enemy's tells what the enemy does to the hero. */
export type Voice = 'hero' | 'enemy';

function effectKey(effect: Effect): string {
  switch (effect.do) {
    case 'trophy':
      return `trophy.${effect.colour ?? 'any'}`;
    case 'learn':
      return effect.attribute ? 'learn.named' : 'learn.any';
    case 'takeAsset':
      return `${effect.maxCost ? 'takeCheapAsset' : 'takeAsset'}.${effect.kind ?? 'any'}`;
    case 'travel':
      return `travel.${effect.to}`;
    default:
      return effect.do;
  }
}

function combatKey(effect: CombatEffect): string {
  switch (effect.do) {
    case 'strike':
      return `${effect.pierce ? 'piercingStrike' : 'strike'}.${effect.kind}`;
    case 'testStrike':
      return `${effect.modifier ? 'modifiedTestStrike' : 'testStrike'}.${effect.kind}`;
    default:
      return effect.do;
  }
}

/** A message may name any field of its effect; `n` also picks the plural form. */
const valuesOf = (effect: Effect | CombatEffect) => ({
  ...effect,
  count: 'n' in effect ? effect.n : undefined,
  place: 'place' in effect ? placeName(effect.place) : undefined,
  modifier: 'modifier' in effect ? signed(effect.modifier) : undefined,
});

export function effectsText(effects: readonly Effect[]): string {
  return sentences(...effects.map((effect) => say(`effect.${effectKey(effect)}`, valuesOf(effect)))) || say('effect.none');
}

export function combatEffectsText(effects: readonly CombatEffect[], voice: Voice = 'hero'): string {
  return sentences(...effects.map((effect) => say(`combat.${combatKey(effect)}`, { ...valuesOf(effect), context: voice })));
}

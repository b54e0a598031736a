import { inline, withSign } from '#renderer/play/cards/prose.ts';
import { cardText } from '#renderer/play/cards/text.ts';
import type { CombatEffect, CombatVerb } from '#shared/games/realm/combat-effects.ts';
import { ATTRIBUTES } from '#shared/games/realm/constants.ts';
import type { Effect, Verb } from '#shared/games/realm/language.ts';
import { say } from './compose.ts';
import { cardName, placeName } from './names.ts';

/** Whose card it is. A hero's speaks to its player; an enemy's tells what the enemy does to the hero. */
export type Voice = 'hero' | 'enemy';

function effectKey(effect: Verb): string {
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

function combatKey(effect: CombatVerb): string {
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
const valuesOf = (effect: Verb | CombatVerb) => ({
  ...effect,
  count: 'n' in effect ? effect.n : undefined,
  place: 'place' in effect ? placeName(effect.place) : undefined,
  modifier: 'modifier' in effect ? withSign(effect.modifier) : undefined,
});

function counted(effect: Verb): string | undefined {
  const amount = effect.do === 'move' && typeof effect.n === 'object' && !effect.n.times && !effect.n.most ? effect.n : {};
  const attribute = 'measure' in amount && ATTRIBUTES.find((each) => each === amount.measure);
  return attribute ? say('effect.moveBy', { attribute }) : undefined;
}

const textIn = (context: Voice) =>
  cardText<Verb>({
    namespace: 'realm-text',
    context,
    cardName,
    counters: 'realm-cards:counters',
    addressesTarget: true,
    counted,
    verb: (verb, { count }) => say(`effect.${effectKey(verb)}`, { ...valuesOf(verb), count }),
    stat: (name, amount) => say(`stat.${name.replace(':', '.')}`, { ...amount, context }),
  });

/** The card language, in each voice. */
export const VOICES = { hero: textIn('hero'), enemy: textIn('enemy') };
export const cardLanguage = VOICES.hero;

export const effectsText = (effects: readonly Effect[]): string => inline(cardLanguage.effects(effects)) || say('effect.none');

const fightTextIn = (context: Voice) =>
  cardText<CombatVerb>({
    namespace: 'realm-text',
    context,
    cardName,
    counters: 'realm-cards:counters',
    verb: (verb, { count }) => say(`combat.${combatKey(verb)}`, { ...valuesOf(verb), count, context }),
  });
const FIGHT_VOICES = { hero: fightTextIn('hero'), enemy: fightTextIn('enemy') };

export const combatEffectsText = (effects: readonly CombatEffect[], voice: Voice = 'hero'): string =>
  inline(FIGHT_VOICES[voice].effects(effects));

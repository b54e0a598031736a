import { inline, sentences, withSign } from '#renderer/play/cards/prose.ts';
import type { Naming } from '#renderer/play/cards/terms.ts';
import { cardText } from '#renderer/play/cards/text.ts';
import type { Composed } from '#shared/cards/effects.ts';
import { filterOf, type Selector } from '#shared/cards/terms.ts';
import type { CombatEffect, CombatVerb } from '#shared/games/realm/combat-effects.ts';
import { ATTRIBUTES, SITE_KINDS } from '#shared/games/realm/constants.ts';
import type { Effect, Toward, Verb } from '#shared/games/realm/language.ts';
import { buildWord } from '../symbols.ts';
import { headed, say } from './compose.ts';
import { cardName, pieceName, placeName, tellWords } from './names.ts';
import { sayOfCounter, sayOfMarker } from './own-words.ts';
import { winningsOf } from './stakes.ts';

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
  modifier: 'modifier' in effect ? withSign(effect.modifier) : undefined,
});

function counted(effect: Verb): string | undefined {
  const amount = effect.do === 'move' && typeof effect.n === 'object' && !effect.n.times && !effect.n.most ? effect.n : {};
  const attribute = 'measure' in amount && ATTRIBUTES.find((each) => each === amount.measure);
  return attribute ? say('effect.moveBy', { attribute }) : undefined;
}

function towardText(toward: Toward): string {
  if (typeof toward === 'object' && 'place' in toward) return say('toward.place', { place: placeName(toward.place) });
  return SITE_KINDS.some((kind) => kind === toward)
    ? say(`toward.${toward}`)
    : say('toward.pieces', { who: cardLanguage.phrase(toward) });
}

function verbText(verb: Verb, count: number | string): string {
  switch (verb.do) {
    case 'place':
      return sayOfMarker(verb.marker, 'place', { place: placeName(verb.place) });
    case 'placeHere':
    case 'muster':
      return sayOfMarker(verb.marker, verb.do);
    case 'advance': {
      const values = { count, toward: towardText(verb.toward) };
      return verb.marker ? sayOfMarker(verb.marker, 'advance', values) : say('effect.advance', values);
    }
    case 'spread':
      return sayOfMarker(verb.marker, 'spread', {
        count,
        ...(verb.toward && { context: 'toward', toward: towardText(verb.toward) }),
      });
    case 'sow':
    case 'creep':
      return sayOfMarker(verb.marker, verb.do, { count });
    case 'clue':
      if (verb.within) return say('effect.clue.near', { count: verb.within });
      return verb.tell ? say('effect.clue.tell', { whether: tellWords(verb.tell, 'whether') }) : say('effect.clue.any');
    case 'follow':
      return say(verb.rolled ? 'effect.followRolled' : 'effect.follow', { count });
    case 'travel':
      return typeof verb.to === 'string'
        ? say(`effect.travel.${verb.to}`)
        : say('effect.travel.place', { place: placeName(verb.to.place) });
    case 'burn':
      return say('effect.burn', { place: placeName(verb.place) });
    case 'handOver':
      return say('effect.handOver', { counter: cardLanguage.counterName(verb.counter) });
    case 'prize':
      return say('effect.prize', { card: cardName(verb.prize) });
    case 'addCard':
      return say('effect.addCard', { card: cardName(verb.card) });
    default:
      return say(`effect.${effectKey(verb)}`, { ...valuesOf(verb), count });
  }
}

/** The kind of marker, for a selector that keeps all of one kind and nothing else. */
export function kindIn(selector: Selector): string | undefined {
  const { who, named = [], ...limits } = filterOf(selector);
  return who === 'markers' && named.length === 1 && Object.keys(limits).length === 0 ? named[0] : undefined;
}

function idiom(effect: Composed<Verb>): string | undefined {
  const winnings = winningsOf(effect);
  if (winnings) return headed([say('heading.stake')], effectsText(winnings));
  if (effect.do === 'add' || effect.do === 'set') return sayOfCounter(effect);
  if (effect.do !== 'choose' && effect.do !== 'each') return undefined;
  const { of, nearest, count = 1, effects } = effect;
  if (effects.length > 1 || effects[0]?.do !== 'remove') return undefined;
  if (of === 'self' || of === 'target') return say('effect.remove');
  const kind = effect.do === 'choose' && !nearest && count === 1 && kindIn(of);
  if (kind) return sayOfMarker(kind, 'removeAny');
  const key = effect.do === 'each' ? 'removeEach' : count > 1 ? 'removeSome' : 'removeOne';
  return sentences(say(`effect.${key}`, { who: cardLanguage.phrase(of), most: count }), nearest && cardLanguage.say('nearest'));
}

/** A kind of asset, or one asset. */
const heldName = (id: string): string =>
  cardLanguage.knows(`held.${id}`) ? say(`held.${id}`) : say('held.card', { card: cardName(id) });

const NAMING: Naming = {
  namespace: 'realm-text',
  cardName: pieceName,
  argumentName: (word, id) =>
    word === 'at:'
      ? placeName(id)
      : word === 'holds:'
        ? heldName(id)
        : word === 'most:'
          ? cardLanguage.counterName(id)
          : word === 'build:'
            ? buildWord(id)
            : id,
  counters: 'realm-cards:counters',
};

const textIn = (context: Voice | 'piece') =>
  cardText<Verb>({
    ...NAMING,
    context,
    idiom,
    addressesTarget: true,
    counted,
    verb: (verb, { count }) => verbText(verb, count),
    stat: (name, amount) => say(`stat.${name.replace(':', '.')}`, { ...amount, context }),
  });

/** The card language, in each voice. `piece` is for what a marker or the villain does on the map. */
export const VOICES = { hero: textIn('hero'), enemy: textIn('enemy'), piece: textIn('piece') };
export const cardLanguage = VOICES.hero;

export const effectsText = (effects: readonly Effect[], voice: keyof typeof VOICES = 'hero'): string =>
  inline(VOICES[voice].effects(effects)) || say('effect.none');

const fightTextIn = (context: Voice) =>
  cardText<CombatVerb>({
    ...NAMING,
    context,
    verb: (verb, { count }) => say(`combat.${combatKey(verb)}`, { ...valuesOf(verb), count, context }),
  });
const FIGHT_VOICES = { hero: fightTextIn('hero'), enemy: fightTextIn('enemy') };

export const combatEffectsText = (effects: readonly CombatEffect[], voice: Voice = 'hero'): string =>
  inline(FIGHT_VOICES[voice].effects(effects));

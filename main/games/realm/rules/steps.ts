import { z } from 'zod';
import { cardStateSchemas } from '#main/engine/cards/steps.ts';
import { count, step } from '#main/engine/schema.ts';
import { type CombatVerb, combatVerbSchemas, type ResolvedVerb } from '#shared/games/realm/combat-effects.ts';
import { TOKEN_CHOICES, type TokenAsk } from '#shared/games/realm/combat-primitives.ts';
import { ASSET_KINDS, ATTRIBUTES, DAMAGE_KINDS } from '#shared/games/realm/constants.ts';
import { destinationSchema, fightLanguage, language, type Verb } from '#shared/games/realm/language.ts';

export const sideSchema = z.literal([0, 1]);
const seat = count;
const side = sideSchema;
const card = z.string();
/** R60: the friends who come along. */
const company = z.array(seat).optional();

export const cardState = cardStateSchemas<Verb | CombatVerb>({
  ...language,
  effect: z.union([language.effect, fightLanguage.effect]),
});

/** All that can be pending. */
export const stepSchema = z.discriminatedUnion('step', [
  step('carryAsset', { seat }),
  step('carrySkill', { seat }),
  step('deal', {}),
  step('start', { seat }),
  step('round', {}),
  step('roundEnd', {}),
  step('storyDrawn', { card }),
  step('face', { seat, card }),
  step('storyTold', { card }),
  step('beginTurn', { seat }),
  step('turn', { seat }),
  step('endTurn', {}),

  ...cardState.steps,
  step('exert', { seat, count }),
  step('discard', { seat, count }),
  step('learnFree', { seat, attribute: z.enum(ATTRIBUTES).optional() }),
  step('replaceSkill', { seat, card }),
  step('forget', { seat }),
  step('gainTrophy', { seat }),
  step('loseTrophy', { seat, count }),

  step('reroll', { die: count }),
  step('move', { seat, company }),
  step('moveOn', { seat, company }),
  step('follow', { seat }),
  step('rest', { seat }),
  step('freeMove', { seat, count }),
  step('travel', { seat, to: destinationSchema }),
  step('rout', { seat }),
  step('assault', { seat }),
  step('overrun', { seat, hex: count }),
  /** `gone` is how many hexes the marchers have gone so far. */
  step('march', { gone: count }),
  step('muster', {}),
  step('hunt', {}),
  step('fare', { seat, hex: count }),

  step('market', { seat }),
  step('sell', { seat }),
  step('buy', { seat }),
  step('takeAsset', { seat, kind: z.enum(ASSET_KINDS).optional(), maxCost: count.optional() }),
  step('spareAsset', { seat }),
  step('loseAsset', { seat }),
  step('offer', {}),
  step('answer', {}),

  step('test', { enough: count }),
  step('testCard', {}),
  step('adventureDrawn', { seat, card }),
  step('event', { seat, card }),
  step('option', { seat, card, option: count }),
  step('optionTested', { seat, card, option: count }),
  step('otherQuest', { seat }),
  step('questTested', { seat, card }),
  step('explore', { seat, card }),
  step('finishCard', { seat, card, trophy: z.boolean() }),
  step('wakeGem', { seat }),

  step('front', {}),
  step('lend', { seat }),
  step('cast', {}),
  step('opening', { side, card, ability: count }),
  step('initiative', {}),
  step('combat', {}),
  step('nextAction', {}),
  /** `part` is how many of the effect's primitives have been carried out. */
  step('combatEffect', {
    side,
    effect: z.discriminatedUnion('do', combatVerbSchemas<ResolvedVerb>()),
    paid: z.array(count),
    surges: count,
    part: count.optional(),
  }),
  step('block', { side, damage: count, attack: z.boolean() }),
  step('counter', { side, surges: count }),
  step('target', { side, ask: z.enum(Object.keys(TOKEN_CHOICES) as TokenAsk[]), paid: z.array(count) }),
  step('borrow', { side, card, paid: z.array(count) }),
  step('strikeTested', { side, kind: z.enum(DAMAGE_KINDS) }),
  step('strike', { side, kind: z.enum(DAMAGE_KINDS).optional() }),
  step('nextRound', { side }),
  step('retreat', { side }),
  step('fightOver', {}),
]);

export type Step = z.infer<typeof stepSchema>;

// Realm's words in the card language.

import { z } from 'zod';
import { type Effect as AnyEffect, effectSchemas, type Grammar } from '#shared/cards/effects.ts';
import { termSchemas } from '#shared/cards/terms.ts';
import { idSchema } from '#shared/id.ts';
import { type CombatVerb, combatVerbSchemas } from './combat-effects.ts';
import { ASSET_KINDS, ATTRIBUTES, COLOURS, DAMAGE_KINDS, SITE_KINDS, STATS, SYMBOLS, TERRAINS } from './constants.ts';

export const GROUPS = ['heroes', 'rivals', 'markers', 'villain'] as const;
/** A kind of site, a terrain, a road, or `wilds`: any hex with no site. */
export const WHERES = [...SITE_KINDS, ...TERRAINS, 'road', 'wilds'] as const;
export type Where = (typeof WHERES)[number];
const RANKS = ['mostLore', 'leastLore', 'mostAllies', 'leastAllies', 'mostGold'] as const;
export const TRAITS = [
  ...WHERES,
  'at:',
  'burnt',
  'holds:',
  'most:',
  ...RANKS,
  'changed',
  'unchanged',
  'hurt',
  'defeated',
  'delayed',
  'slayer',
] as const;
// biome-ignore format: a list of words reads best filled
export const MEASURES = [
  ...ATTRIBUTES, 'gold', 'lore', 'allies', 'damage', 'cards', 'skills', 'trophies', 'round', 'roundsLeft', 'act', 'phase', 'path:',
  'build:', 'flasks', 'followers', 'hexes', 'terrains', 'wins',
  'newlyBurnt', 'suspects', 'victims',
  'burnt',
] as const;

/** `won`: a fight. `defeated`: in a fight, once it is over. `event`: succeeding at one. `quest`: finishing one. */
// biome-ignore format: a list of words reads best filled
export const MOMENTS = [
  'round', 'roundEnd', 'turn', 'turnEnd', 'entered', 'won', 'defeated', 'rested', 'trained', 'bought', 'learned', 'trophy', 'event',
  'quest', 'destroyed', 'arrived', 'facing', 'tameable', 'traded',
] as const;
export type Moment = (typeof MOMENTS)[number];

/** `exert` is a number of skill cards, and `damage` cannot be paid if it would defeat the hero. */
export const COSTS = ['gold', 'exert', 'damage', 'lore', 'allies', 'trophy', 'flasks'] as const;

const variants = <Name extends string, Kind extends string>(name: Name, kinds: readonly Kind[]) =>
  kinds.map((kind) => `${name}:${kind}` as const);

/** Those that an enemy may have too. */
export const FIGHTING_PERKS = [
  ...variants('might', DAMAGE_KINDS),
  ...variants('armour', DAMAGE_KINDS),
  ...variants('pierce', DAMAGE_KINDS),
  'initiative',
  'relentless',
] as const;
/** All that a modifier can change. docs/content/realm.md says what each gives. */
// biome-ignore format: a list of words reads best filled
export const PERKS = [
  ...STATS, ...variants('test', ATTRIBUTES), ...variants('stride', TERRAINS), ...FIGHTING_PERKS,
  'explore', 'rest', 'retreat', 'train', 'discount', 'trade', 'ward', 'ford', 'steadfast', 'reroll', 'scholar',
] as const;
export type PerkName = (typeof PERKS)[number];

/** Of the side whose card it is, and of its foe. Outside a fight they are 0. */
const FIGHT_MEASURES = [
  'combatRound',
  'ownDamage',
  'foeDamage',
  ...variants('ownTokens', SYMBOLS),
  ...variants('foeTokens', SYMBOLS),
];

export const terms = termSchemas({ groups: GROUPS, traits: TRAITS, measures: [...MEASURES, ...FIGHT_MEASURES] });

export const amount = z.int().min(1).max(20);
export const modifier = z.int().min(-3).max(3).default(0);
const n = terms.amount(20);
const attribute = z.enum(ATTRIBUTES);
const colour = z.enum(COLOURS);
export const destinationSchema = z.union([z.enum(SITE_KINDS), z.strictObject({ place: idSchema })]);
export type Destination = z.infer<typeof destinationSchema>;

/** What a card does to a hero outside a fight. An effect with no possible target does nothing. */
const heroVerbs = [
  z.strictObject({ do: z.enum(['gold', 'loseGold', 'lore', 'loseLore', 'allies', 'loseAllies', 'damage', 'heal']), n }),
  z.strictObject({ do: z.enum(['healAll', 'delay']) }),
  /** The hero chooses what it discards. */
  z.strictObject({ do: z.enum(['drawSkills', 'discardSkills']), n }),
  /** Of the hero's choice unless a colour is named. */
  z.strictObject({ do: z.literal('trophy'), colour: colour.optional() }),
  z.strictObject({ do: z.literal('loseTrophy') }),
  /** May learn a skill from the hand without trophies. */
  z.strictObject({ do: z.literal('learn'), attribute: attribute.optional() }),
  /** May take an asset from any market, free. */
  z.strictObject({ do: z.literal('takeAsset'), kind: z.enum(ASSET_KINDS).optional(), maxCost: amount.optional() }),
  /** `findAsset` gains the top card of the asset deck; `loseAsset` discards one of the hero's choice. */
  z.strictObject({ do: z.enum(['findAsset', 'loseAsset']) }),
  /** `move` is up to n hexes, whatever the terrain and rivers; `rollMove` is a move with n dice. */
  z.strictObject({ do: z.literal('move'), n: terms.amount(6) }),
  z.strictObject({ do: z.literal('rollMove'), n: amount.max(6) }),
  /** May go straight to any site of this kind, or to a place. */
  z.strictObject({ do: z.literal('travel'), to: destinationSchema }),
  /** R51, R52 */
  z.strictObject({ do: z.literal('sequel'), sequel: idSchema }),
  z.strictObject({ do: z.literal('prize'), prize: idSchema }),
  /** More actions this turn. Outside the hero's own turn it does nothing. */
  z.strictObject({ do: z.literal('actions'), n: amount.max(3) }),
  /** Resolves the top card of an adventure deck. */
  z.strictObject({ do: z.literal('adventure'), colour }),
  /**
   * `quest`: may attempt another held quest from here, free. `wakeGem`: turns a spent gem face up.
   * `shop`: shops in a market of the hero's choice, from here. `train`: trains, free.
   */
  z.strictObject({ do: z.enum(['quest', 'wakeGem', 'shop', 'train']) }),
  /** Each does nothing for a hero whose card has no `shape`, no `pack` or no `flasks`. */
  z.strictObject({ do: z.enum(['changeShape', 'tame', 'loseFollower']) }),
  z.strictObject({ do: z.literal('flasks'), n }),
  /** Takes up to n gold from the richest rival. */
  z.strictObject({ do: z.literal('steal'), n }),
  /** R68: takes over all of the own counter of the hero who plays the card. */
  z.strictObject({ do: z.literal('handOver'), counter: idSchema }),
  /** R66: whether the villain has a tell, or hides within so many hexes. With neither, a new tell by chance. */
  z.strictObject({ do: z.literal('clue'), tell: idSchema.optional(), within: amount.optional() }),
  z.strictObject({ do: z.literal('overhear') }),
  /** Fights the villain, from here. */
  z.strictObject({ do: z.literal('confront') }),
] as const;

/** `placeHere` puts a marker in the target's hex. `remove` takes off a target that is a marker. R53: `burnHere` and `rebuildHere` act on the site there. */
const pieceVerbs = [
  z.strictObject({ do: z.literal('placeHere'), marker: idSchema }),
  z.strictObject({ do: z.enum(['remove', 'burnHere', 'rebuildHere']) }),
] as const;

/** The nearest site of a kind, a place, or the nearest of some pieces. */
const toward = z.union([z.enum(SITE_KINDS), z.strictObject({ place: idSchema }), terms.group]);
export type Toward = z.infer<typeof toward>;

/** What happens to the land. These need no target. */
const landVerbs = [
  z.strictObject({ do: z.literal('place'), marker: idSchema, place: idSchema }),
  /** R70: one more of a kind takes the field, at one of the places where it musters. */
  z.strictObject({ do: z.literal('muster'), marker: idSchema }),
  /** Moves each marker of a kind or, with none named, the villain. */
  z.strictObject({ do: z.literal('advance'), marker: idSchema.optional(), n: terms.amount(6), toward }),
  z.strictObject({ do: z.literal('spread'), marker: idSchema, n: terms.amount(6), toward: toward.optional() }),
  /** The villain goes n hexes along a path of the map; if `rolled`, one for each wild on n dice. */
  z.strictObject({ do: z.literal('follow'), path: idSchema, n: amount.max(6), rolled: z.boolean().optional() }),
  /** R53 */
  z.strictObject({ do: z.literal('burn'), place: idSchema }),
  /** R64: `sow` puts n in the wilds, by chance. With `creep`, each vine of that kind grows n hexes. */
  z.strictObject({ do: z.literal('sow'), marker: idSchema, n: terms.amount(6) }),
  z.strictObject({ do: z.literal('creep'), marker: idSchema, n: terms.amount(6) }),
  /** R66 */
  z.strictObject({ do: z.literal('victim') }),
  /** Shuffles a card that the scenario has set aside into its deck. */
  z.strictObject({ do: z.literal('addCard'), card: idSchema }),
] as const;
export const LAND_VERBS = landVerbs.map(({ shape }) => shape.do.value);

const grammar: Grammar = {
  stats: PERKS,
  change: [-2, 20],
  moments: MOMENTS,
  durations: ['turn', 'round', 'fight'],
  replaceable: ['damage', 'delay'],
  costs: COSTS,
  tests: ATTRIBUTES,
};

export const language = effectSchemas(terms, grammar, [...heroVerbs, ...pieceVerbs, ...landVerbs]);
/** A fight has verbs of its own. */
export const fightLanguage = effectSchemas(terms, grammar, combatVerbSchemas<CombatVerb>(terms.amount), 3);

export type HeroVerb = z.infer<(typeof heroVerbs)[number]>;
export type PieceVerb = z.infer<(typeof pieceVerbs)[number]>;
export type LandVerb = z.infer<(typeof landVerbs)[number]>;
export type Verb = HeroVerb | PieceVerb | LandVerb;
export type Effect = AnyEffect<Verb>;
export const effectSchema = language.effect;
export const effectsSchema = z.array(effectSchema).max(4);

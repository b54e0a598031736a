// biome-ignore-all format: lists of words read best filled
import { z } from 'zod';

export const PAINTS = [
  'fair', 'tan', 'umber', 'white', 'bone', 'sand', 'ash', 'stone', 'slate', 'coal', 'black', 'steel', 'iron', 'gold', 'bronze',
  'leather', 'wood', 'bark', 'ginger', 'ochre', 'red', 'wine', 'rose', 'violet', 'plum', 'blue', 'navy', 'teal', 'ice', 'green',
  'pine', 'moss', 'sage', 'flame', 'spark', 'venom', 'aether', 'hex',
] as const;
export type Paint = (typeof PAINTS)[number];
const paint = z.enum(PAINTS);

/** A part is written as its style, its colour and, if it has one, the colour of its trim: `["hood", "pine", "gold"]`. */
const part = <const Styles extends readonly [string, ...string[]]>(...styles: Styles) =>
  z.tuple([z.enum(styles), paint, paint.optional()]);

const held = part(
  'sword', 'greatsword', 'sabre', 'dagger', 'axe', 'greataxe', 'hammer', 'mace', 'club', 'spear', 'trident', 'scythe', 'staff',
  'totem', 'bow', 'crossbow', 'banner', 'torch', 'lantern', 'spell', 'book', 'sack', 'claws', 'roundShield', 'kiteShield',
);
const wings = part('leather', 'feather');
const horns = part('bull', 'swept', 'ram', 'antlers', 'spike');

const common = {
  /** 1 is the scale of a hero. */
  size: z.number().min(0.4).max(4).optional(),
  /** Skin, fur, scales or bone. */
  skin: paint,
  /** Eyes given a colour glow. */
  eyes: paint.optional(),
};
/** `accent` colours the belly, the markings or the fire within. */
const creature = { ...common, accent: paint };

const beastSchema = z.strictObject({
  plan: z.literal('beast'),
  ...creature,
  kind: z.enum(['wolf', 'boar', 'bear', 'cat', 'horse', 'rat', 'lizard', 'toad', 'griffin']),
  mane: part('ruff', 'crest', 'spines').optional(),
  horns: horns.optional(),
  wings: wings.optional(),
  sting: paint.optional(),
});

const humanoidSchema = z.strictObject({
  plan: z.literal('humanoid'),
  ...common,
  build: z.enum(['small', 'slim', 'sturdy', 'stout', 'hulking', 'skeletal']),
  pose: z.enum(['stand', 'guard', 'raise', 'cast', 'aim', 'reach', 'loom', 'brandish']),
  head: z.enum(['human', 'elf', 'orc', 'goblin', 'troll', 'cyclops', 'ghoul', 'skull', 'shade', 'lizard', 'wolf', 'bull']),
  hair: part('short', 'long', 'ponytail', 'topknot', 'crest', 'wild', 'fringe').optional(),
  beard: part('short', 'long', 'braided', 'moustache', 'mask').optional(),
  helm: part('hood', 'cap', 'horned', 'greathelm', 'pointed', 'brimmed', 'crown', 'circlet', 'bandana', 'toadstool', 'feathers').optional(),
  horns: horns.optional(),
  torso: part('tunic', 'vest', 'plate', 'tabard', 'robe', 'bare', 'ribs'),
  legs: part('trousers', 'greaves', 'loincloth', 'robe', 'skirt', 'wisp', 'coils', 'talons'),
  cloak: part('cape', 'tattered', 'collar').optional(),
  right: held.optional(),
  left: held.optional(),
  wings: wings.optional(),
  tail: part('scaly', 'bushy', 'barbed').optional(),
  extras: z.array(part('pauldrons', 'spikes', 'fur', 'drum', 'quiver', 'pack', 'amulet', 'scarf')).max(4).optional(),
  mount: beastSchema.optional(),
});

/** A miniature, as data for the figure kit. */
export const figureSchema = z.discriminatedUnion('plan', [
  humanoidSchema,
  beastSchema,
  z.strictObject({
    plan: z.literal('dragon'),
    ...creature,
    kind: z.enum(['elder', 'wyvern', 'whelp', 'bone']),
    wings: paint,
    horns: paint.optional(),
    breath: paint.optional(),
  }),
  z.strictObject({ plan: z.literal('spider'), ...creature, kind: z.enum(['spider', 'scorpion', 'crab']) }),
  z.strictObject({ plan: z.literal('serpent'), ...creature, kind: z.enum(['cobra', 'finned', 'hydra', 'worm']) }),
  z.strictObject({ plan: z.literal('flyer'), ...creature, kind: z.enum(['bird', 'bat', 'heron']), flock: z.boolean().optional() }),
  z.strictObject({
    plan: z.literal('fungus'),
    ...creature,
    kind: z.enum(['button', 'puffball', 'funnel', 'bracket', 'inkcap', 'morel', 'snail', 'veiled']),
    /** Small caps that glow round its foot. */
    brood: paint.optional(),
  }),
  z.strictObject({ plan: z.literal('machine'), ...creature, kind: z.enum(['trap', 'wagon', 'trebuchet', 'tower']) }),
  z.strictObject({ plan: z.literal('elemental'), ...creature, kind: z.enum(['stone', 'crystal', 'fire', 'storm', 'tree', 'ooze', 'briar', 'bulb', 'heart']) }),
]);
export type Figure = z.infer<typeof figureSchema>;
export type Plan<Name extends Figure['plan']> = Extract<Figure, { plan: Name }>;
export type Humanoid = Plan<'humanoid'>;
export type Part<Slot extends keyof Humanoid> = NonNullable<Humanoid[Slot]>;

/** Stands in for whatever a content pack has not sculpted. */
export const STRANGER: Figure = {
  plan: 'humanoid',
  build: 'sturdy',
  pose: 'stand',
  head: 'shade',
  skin: 'ash',
  helm: ['hood', 'slate'],
  torso: ['robe', 'slate'],
  legs: ['robe', 'slate'],
};

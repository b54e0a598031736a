export const TERRAINS = ['plains', 'forest', 'hills', 'mountain', 'water'] as const;
export type Terrain = (typeof TERRAINS)[number];

/** R9 */
export const DIE_FACES = ['plains', 'plainsForest', 'forestHills', 'hillsPlains', 'mountainWater', 'wild'] as const;
export type DieFace = (typeof DIE_FACES)[number];

export const FACE_TERRAINS: Record<DieFace, readonly Terrain[]> = {
  plains: ['plains'],
  plainsForest: ['plains', 'forest'],
  forestHills: ['forest', 'hills'],
  hillsPlains: ['hills', 'plains'],
  mountainWater: ['mountain', 'water'],
  wild: TERRAINS,
};

export const SITE_KINDS = ['city', 'town', 'shrine', 'stronghold'] as const;
export type SiteKind = (typeof SITE_KINDS)[number];

/** The three adventure decks, their gems and their trophies. */
export const COLOURS = ['combat', 'exploration', 'social'] as const;
export type Colour = (typeof COLOURS)[number];

export const DECKS = [...COLOURS, 'story', 'skill', 'asset'] as const;
export type DeckName = (typeof DECKS)[number];

export const ATTRIBUTES = ['body', 'mind', 'spirit'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const STATS = [...ATTRIBUTES, 'health', 'speed', 'hand'] as const;
export type Stat = (typeof STATS)[number];

export const ASSET_KINDS = ['weapon', 'clothing', 'equipment', 'mount', 'goods'] as const;
/** R52: prizes of these kinds are never sold, bartered or lost to a card. */
export const PERSONAL_KINDS = ['companion', 'title', 'shortcut'] as const;
export type AssetKind = (typeof ASSET_KINDS)[number] | (typeof PERSONAL_KINDS)[number];
export const isPersonal = (kind: AssetKind): boolean => PERSONAL_KINDS.some((each) => each === kind);

export const DAMAGE_SYMBOLS = ['axe', 'magic', 'skull'] as const;
export type DamageSymbol = (typeof DAMAGE_SYMBOLS)[number];

export const SYMBOLS = [...DAMAGE_SYMBOLS, 'shield', 'agility', 'double', 'surge', 'blank'] as const;
export type TokenSymbol = (typeof SYMBOLS)[number];

/** Axes and skulls deal physical damage. */
export const DAMAGE_KINDS = ['physical', 'magic'] as const;
export type DamageKind = (typeof DAMAGE_KINDS)[number];

export const ROLL_PURPOSES = ['move', 'rest', 'explore', 'retreat', 'strike', 'path'] as const;
export type RollPurpose = (typeof ROLL_PURPOSES)[number];

/** What a hero gathers to weaken a villain. */
export const BOONS = ['lore', 'allies'] as const;
export type Boon = (typeof BOONS)[number];

/** R5 */
export const STORY_SLOTS = 6;
/** R7 */
export const TURN_ACTIONS = 3;

/** R56: the id of the land that is the content's `map`. */
export const HEARTLAND = 'heartland';
/** R58: a land's seed is below this. */
export const LAND_SEEDS = 1_000_000;

/** R48: the id of Realm's one campaign. */
export const SAGA = 'saga';

/** Limits that only a content pack's cards can reach. They keep a game, a turn and a fight finite, and the dice countable. */
export const MOST_OVERTIME = 60;
export const MOST_VILLAIN_HEALTH = 100;
export const MOST_REPEATS = 8;
export const LAST_COMBAT_ROUND = 50;
export const MOST_TOKENS = 12;
export const MOST_SPEED = 8;
export const MOST_DICE = 10;

export type CardId = string;
/** An index into `Board.cells`. */
export type Hex = number;

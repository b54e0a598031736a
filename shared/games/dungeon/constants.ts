// biome-ignore-all format: lists of words read best filled
export type CardId = string;
/** A monster, villain or breakable object on the board, numbered as it arrives. */
export type FoeId = number;

export const CONDITIONS = ['slowed', 'immobilized', 'dazed', 'poisoned'] as const;
export type Condition = (typeof CONDITIONS)[number];

/** What a card can change. `finesse` is for traps and locks. */
export const STATS = ['attack', 'defence', 'speed', 'damage', 'ranged', 'finesse', 'healing', 'surge'] as const;
export type Stat = (typeof STATS)[number];

export const DOOR_KINDS = ['unlocked', 'trapped', 'locked'] as const;
export type DoorKind = (typeof DOOR_KINDS)[number];
export const DOOR_STATES = ['none', 'closed', 'locked'] as const;

export const DECKS = ['monster', 'encounter', 'treasure'] as const;
export type DeckName = (typeof DECKS)[number];

export const PHASES = ['shop', 'hero', 'exploration', 'villain'] as const;
export type Phase = (typeof PHASES)[number];

/** What dresses a tile. Cards can ask for it, with the trait `ground:`. */
export const DECORS = [
  'bare', 'bones', 'rubble', 'stores', 'moss', 'water', 'stairs', 'runes', 'crypt', 'hoard', 'cells', 'embers', 'crystals',
  'bloom', 'roots', 'workings',
] as const;
export type Decor = (typeof DECORS)[number];

/** D38. What a region's walls, floors and lights are made of. */
export const LOOKS = ['halls', 'crypts', 'caverns'] as const;
export type Look = (typeof LOOKS)[number];

/** Only `won` is a victory. An adventure may name other ways to lose. */
export const isCommonEnding = (ending: string): boolean => ['won', 'fallen', 'late', 'captive', 'fled'].includes(ending);

/** The id under which a random delve is asked for. */
export const DELVE = 'delve';

export const MOST_HEROES = 5;
export const USUAL_SURGES = 2;
export const MOST_SURGES = 5;
/** Limits that only a content pack can reach. They keep a turn and an adventure finite. */
export const MOST_CHAINED = 20;
export const LAST_TURN = 500;
/** D20, D21. */
export const EXPERIENCE_COST = 5;
/** D48. Of one hero's. */
export const MOST_SNARES = 3;
/** D34. */
export const SHOP_SIZE = 3;
/** The roll that cures poison, picks a lock or lifts a curse. */
export const SAVE = 10;

/** D39. */
export const MOST_DANGER = 6;
export const LEVELS = [1, 2, 3, 4, 5] as const;
export type Level = (typeof LEVELS)[number];

/** D2, D21, D43. How many powers of each kind a hero picks. */
export const picksAt = (level: number) => ({
  atWill: 2,
  daily: level < 2 ? 1 : 2,
  utility: level < 4 ? 1 : 2,
  talent: level < 3 ? 0 : level < 5 ? 1 : 2,
});

/** D21, D43. What a hero's level adds to its printed numbers. */
export const hpAt = (level: number): number => 2 * (level - 1);
export const surgeAt = (level: number): number => level - 1;
export const armourAt = (level: number): number => level >> 1;

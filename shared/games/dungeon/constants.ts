// biome-ignore-all format: lists of words read best filled
export type CardId = string;
/** A monster, villain or breakable object on the board, numbered as it arrives. */
export type FoeId = number;

export const CONDITIONS = ['slowed', 'immobilized', 'dazed', 'poisoned'] as const;
export type Condition = (typeof CONDITIONS)[number];

/** Standing modifiers. `shelter` and `rally` help the other heroes on the holder's tile; `finesse` is for traps and locks. */
export const PERKS = [
  'attack', 'defence', 'speed', 'damage', 'ranged', 'finesse', 'healing', 'surge', 'shelter', 'rally', 'foeAttack', 'foeDefence',
] as const;
export type Perk = (typeof PERKS)[number];

export const DOOR_KINDS = ['unlocked', 'trapped', 'locked'] as const;
export type DoorKind = (typeof DOOR_KINDS)[number];
export const DOOR_STATES = ['none', 'closed', 'locked'] as const;

export const DECKS = ['monster', 'encounter', 'treasure'] as const;
export type DeckName = (typeof DECKS)[number];

export const PHASES = ['shop', 'hero', 'exploration', 'villain'] as const;
export type Phase = (typeof PHASES)[number];

/** What dresses a tile. It changes no rule. */
export const DECORS = [
  'bare', 'bones', 'rubble', 'stores', 'moss', 'water', 'stairs', 'runes', 'crypt', 'hoard', 'cells', 'embers', 'crystals',
] as const;
export type Decor = (typeof DECORS)[number];

/** Only `won` is a victory. */
export const ENDINGS = ['won', 'fallen', 'late', 'captive', 'fled'] as const;
export type Ending = (typeof ENDINGS)[number];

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
/** The roll that cures poison, picks a lock or lifts a curse. */
export const SAVE = 10;

/** D2, D21. How many powers of each kind a hero picks. */
export const picksAt = (level: number) => ({ atWill: 2, daily: level, utility: 1 });

// biome-ignore-all format: lists of words read best filled

/** A hex's number, counted row by row from the north-west corner. */
export type Hex = number;
/** A unit's place in the list of all units. It keeps that place after it has fallen. */
export type UnitId = number;

/** B14 */
export const FACES = ['strike', 'cleave', 'pierce', 'morale', 'lore', 'heroic'] as const;
export type Face = (typeof FACES)[number];

export const MARKERS = ['panic', 'poison', 'stun'] as const;
export type Marker = (typeof MARKERS)[number];
/** B28, B29 */
export const CURE_COSTS: Record<Marker, number> = { panic: 2, poison: 2, stun: 1 };

export const SECTIONS = ['left', 'centre', 'right'] as const;

export const TROOPS = ['infantry', 'cavalry', 'archers', 'legend'] as const;
export type Troop = (typeof TROOPS)[number];

/** The letter of each terrain, in a scenario card and on the field. */
export const GROUND = { open: '.', forest: 'f', hill: 'h', building: 'b', river: 'r', bridge: '=', ford: '~' } as const;
export type Terrain = keyof typeof GROUND;
export const TERRAINS = Object.keys(GROUND) as Terrain[];

/** What a card can raise or lower. `armour` ignores damage, `steady` ignores retreats, and `ward` takes dice from attackers. */
export const STATS = ['dice', 'move', 'range', 'armour', 'steady', 'ward', 'rerolls', 'pursue'] as const;
export type Stat = (typeof STATS)[number];

/** What a die can be committed to. `venom` is open to anyone who rolls against a poisoned unit. */
export const USES = ['mark', 'influence', 'drain', 'regenerate', 'horrify', 'cursed', 'frenzy', 'repel', 'venom'] as const;
export type Use = (typeof USES)[number];

/** When a lore card is played: in three steps of its owner's turn, or as a reaction. */
export const TIMINGS = ['order', 'move', 'attack', 'foeTurn', 'targeted', 'rolled', 'struck', 'enemyFell', 'friendFell'] as const;
export type Timing = (typeof TIMINGS)[number];
/** A card played at these times has the two units of the combat as its `self` and `other`. */
export const IN_COMBAT: readonly Timing[] = ['targeted', 'rolled', 'struck'];

export const STAGES = ['scenario', 'muster', 'prepare', 'battle'] as const;
export type Stage = (typeof STAGES)[number];

export const PHASES = ['command', 'order', 'move', 'attack', 'score', 'draw'] as const;
export type Phase = (typeof PHASES)[number];

export const ENDINGS = ['points', 'rout', 'time', 'ruin'] as const;
export type Ending = (typeof ENDINGS)[number];

export const SEATS = [0, 1] as const;
export const SCENARIOS_DRAWN = 3;
export const DEPLOYMENT_HEXES = 18;
export const MUSTER_POINTS = 50;
export const MOST_SPARE_LORE = 3;
export const GRAVEYARD_COST = 2;
export const GRAVEYARD_LORE = 1;
export const LORE_DECK = 20;
export const MOST_SWAPS = 5;
export const MOST_COPIES = 2;
export const OPENING = { command: { drawn: 6, kept: 4 }, lore: { drawn: 3, kept: 2 } } as const;
export const SECOND_PLAYER_LORE = 2;
export const LORE_HAND = 4;
export const WINNING_POINTS = 16;
export const LAST_ROUND = 30;
/** B23, B25 */
export const DICE_CAP = 2;

/** A limit on one roll, which only a content pack can reach. */
export const MOST_DICE = 12;

/** What is mustered besides units. No unit may have this id. */
export const GRAVEYARD = 'graveyard';

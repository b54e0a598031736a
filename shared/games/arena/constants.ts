// biome-ignore-all format: lists of words read best filled
export type CardId = string;
/** A fighter's place in the list of all fighters, which never changes during a match. */
export type FighterId = number;

/** A2 */
export const DICE = {
  attack: ['critical', 'smash', 'smash', 'fury', 'single', 'double'],
  defence: ['critical', 'block', 'block', 'dodge', 'single', 'double'],
  magic: ['critical', 'focus', 'focus', 'channel', 'channel', 'channel'],
} as const;
export type DieKind = keyof typeof DICE;
export type Face = (typeof DICE)[DieKind][number];

const WEAPON_SYMBOLS = ['smash', 'fury'] as const;
export const MAGIC_SYMBOLS = ['focus', 'channel'] as const;
export const ATTACK_SYMBOLS = [...WEAPON_SYMBOLS, ...MAGIC_SYMBOLS] as const;
export const DEFENCE_SYMBOLS = ['block', 'dodge'] as const;
export type AttackSymbol = (typeof ATTACK_SYMBOLS)[number];
export type DefenceSymbol = (typeof DEFENCE_SYMBOLS)[number];
export const isMagic = (symbol: AttackSymbol): boolean => symbol === 'focus' || symbol === 'channel';

export const MARKS = ['moon', 'thorn'] as const;

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 4;
export const ROUNDS = 3;
export const ACTIVATIONS = 4;
export const ROLL_OFF_DICE = 4;
/** A3: the most of the first face wins, and each later one breaks a tie. */
export const ROLL_OFF_FACES: readonly Face[] = ['critical', 'double', 'single'];
export const UPGRADE_COST = 1;

/** Limits that only a content pack's boosts can reach: on one roll's dice, and on a move. */
export const MOST_DICE = 10;
export const MOST_MOVE = 20;

export const DECKS = ['objectives', 'power'] as const;
export type DeckName = (typeof DECKS)[number];
export const HAND_SIZE: Record<DeckName, number> = { objectives: 3, power: 5 };
/** A4: exactly this many objectives, and at least this many power cards. */
export const DECK_SIZE: Record<DeckName, number> = { objectives: 12, power: 20 };

/** A7, A35 */
export const tokenCount = (seats: number): number => 2 * seats + 1;

/** What a warband does. Each is counted afresh in every round. */
export const DEEDS = [
  'charge', 'invade', 'dash', 'claim', 'guard', 'hit', 'critical', 'heavy', 'supported', 'ranged', 'drive', 'hazard', 'kill',
  'leaderKill', 'chargeKill', 'spellKill', 'defend', 'spell', 'gambit', 'upgrade', 'inspire', 'loss',
] as const;
export type Deed = (typeof DEEDS)[number];

/** Those by which a fighter may inspire itself. */
export const INSPIRING = ['charge', 'invade', 'claim', 'hit', 'kill', 'defend', 'spell'] as const satisfies Deed[];

/** What can be read off the field at any moment. */
export const STANDINGS = [
  'held', 'heldHome', 'heldAway', 'heldMore', 'token:', 'leaderHolds', 'invaders', 'leaderAway', 'between', 'homeClear', 'standing',
  'leaderStands', 'unbroken', 'inspired', 'upgrades', 'engaged', 'enemiesOut', 'enemiesWounded',
] as const;
export type Standing = (typeof STANDINGS)[number];

const deeds = new Set<string>(DEEDS);
export const isDeed = (measure: string): measure is Deed => deeds.has(measure);

/** What a weapon may have of its own. */
export const TRAITS = ['cleave', 'ensnare', 'knockback', 'criticalCleave', 'criticalDamage', 'reroll'] as const;
export type Trait = (typeof TRAITS)[number];

export const STATS = [
  'move', 'wounds', 'defence', 'armour', 'steadfast', 'surefoot', 'level', 'dice', 'damage', 'support', ...TRAITS,
] as const;
export type Stat = (typeof STATS)[number];

/** When a reaction is played, as its own fighter sees the attack. The first comes before the dice, and the rest after. */
export const TRIGGERS = ['targeted', 'hit', 'slew', 'missed', 'struck', 'defended', 'fell'] as const;
export type Trigger = (typeof TRIGGERS)[number];

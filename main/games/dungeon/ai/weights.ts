/**
 * What each sign of a position adds to the log-odds of winning, with about ten turns to go. They are a logistic regression,
 * by temporal differences, on the turns of 12,000 games of `normal` parties, each weight held to the side that sense gives it.
 */
export const WEIGHTS = {
  // The goal, and what it still asks.
  slay: 2.405,
  destroy: 2.26,
  clear: 2.293,
  race: 2.406,
  escape: 1.641,
  fetch: 1.707,
  rescue: -0.158,
  hunt: 1.373,
  hold: 1.308,
  tileToDraw: -0.152,
  unfound: -0.635,
  chamberAhead: -0.812,
  quarryAhead: -0.362,
  fixtureAhead: -0.379,
  killToMake: -0.199,
  turnToHold: -0.062,
  wayBack: -0.62,
  pursuer: -0.73,
  captive: -0.417,
  late: -1.985,
  lateHunt: -1.081,

  // The party.
  hero: -0.371,
  alone: -0.666,
  surge: 0.67,
  noSurge: -0.07,
  experience: 0.041,
  escaped: 0.712,
  gone: 0.196,
  hp: 0.06,
  frailty: -0.457,
  down: -0.013,
  dying: -0.793,
  slowed: -0.063,
  immobilized: -0.258,
  dazed: -0.123,
  poisoned: -0.071,
  curse: -0.038,
  edge: 0.02,
  damage: 0.181,

  // Its ready cards.
  might: 0.053,
  mightForQuarry: 0.19,
  ownHealing: 0.055,
  sharedHealing: 0.105,
  trick: 0.113,
  reroll: 0.14,
  parry: 0.145,
  cancel: 0.126,

  // Each step of a hero's way, and its place.
  toFrontier: -0.029,
  toQuarry: -0.011,
  toObject: -0.025,
  toFurnishing: -0.029,
  toExit: -0.018,
  toPost: -0.013,
  company: 0.124,
  trapped: -0.038,
  nearTrap: -0.019,

  // Perils.
  quarryHp: -0.391,
  fixtureHp: -0.402,
  guardHp: -0.161,
  villain: -0.954,
  villainHarm: -0.044,
  monster: -0.092,
  monsterHarm: -0.023,
  rollingTrap: -0.158,
  toll: -0.161,
};

export type Sign = keyof typeof WEIGHTS;
export type Note = (sign: Sign, amount: number) => void;

import type { Scope } from '#shared/cards/play.ts';
import type { Seat } from '#shared/game.ts';
import { DEEDS, type Deed } from '#shared/games/arena/constants.ts';
import { NOBODY } from '#shared/games/arena/field.ts';
import type { MEASURES } from '#shared/games/arena/language.ts';
import { cardOf, holds, isEngaged } from './fighter.ts';
import { isAway } from './ground.ts';
import { fighterAt, type Position, playerAt, stands, warbandOf } from './play.ts';
import type { Fighter } from './state.ts';

type Measure = (position: Position, scope: Scope, argument: string) => number;

const friends =
  (counts: (position: Position, fighter: Fighter, argument: string) => boolean): Measure =>
  (position, { seat }, argument) => {
    let count = 0;
    for (const each of position.state.fighters)
      if (each.seat === seat && stands(each) && counts(position, each, argument)) count++;
    return count;
  };

const enemies = ({ state }: Position, seat: Seat, counts: (fighter: Fighter) => boolean) =>
  state.fighters.filter((fighter) => fighter.seat !== seat && counts(fighter)).length;

export function heldBy(position: Position, seat: Seat): number {
  let count = 0;
  for (const fighter of position.state.fighters) if (fighter.seat === seat && holds(position, fighter)) count++;
  return count;
}

const deed =
  (name: Deed): Measure =>
  (position, { seat }) =>
    playerAt(position, seat).deeds[name];

export const measures: Record<(typeof MEASURES)[number], Measure> = {
  ...(Object.fromEntries(DEEDS.map((name) => [name, deed(name)])) as Record<Deed, Measure>),
  wounds: (position, { target }) => (target === null ? 0 : fighterAt(position, target).wounds),
  glory: (position, { seat }) => playerAt(position, seat).glory - playerAt(position, seat).spent,
  round: ({ state }) => state.round,
  held: (position, { seat }) => heldBy(position, seat),
  heldHome: friends((position, fighter) => holds(position, fighter) && position.field.territory[fighter.hex] === fighter.seat),
  heldAway: friends((position, fighter) => holds(position, fighter) && isAway(position, fighter)),
  heldMore: (position, { seat }) =>
    heldBy(position, seat) -
    Math.max(...position.state.players.map((_, rival) => (rival === seat ? 0 : heldBy(position, rival)))),
  'token:': friends(({ state }, { hex }, number) => state.tokens[Number(number) - 1] === hex),
  leaderHolds: friends((position, fighter) => holds(position, fighter) && cardOf(position, fighter).leader),
  invaders: friends(isAway),
  leaderAway: friends((position, fighter) => isAway(position, fighter) && cardOf(position, fighter).leader),
  between: friends(({ field }, { hex }) => field.territory[hex] === NOBODY),
  homeClear: (position, { seat }) =>
    Number(enemies(position, seat, (enemy) => stands(enemy) && position.field.territory[enemy.hex] === seat) === 0),
  standing: friends(() => true),
  leaderStands: friends((position, fighter) => cardOf(position, fighter).leader),
  unbroken: (position, { seat }) => Number(!playerAt(position, seat).deeds.loss && warbandOf(position, seat).length > 0),
  inspired: friends((_, { inspired }) => inspired),
  upgrades: (position, { seat }) => Math.max(0, ...warbandOf(position, seat).map(({ upgrades }) => upgrades.length)),
  engaged: friends(isEngaged),
  enemiesOut: (position, { seat }) => enemies(position, seat, ({ out }) => out),
  enemiesWounded: (position, { seat }) => enemies(position, seat, ({ wounds }) => wounds > 0),
};

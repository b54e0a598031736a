// R59, R60
import { sum } from '#main/engine/list.ts';
import type { Variable } from '#shared/cards/terms.ts';
import type { Seat } from '#shared/game.ts';
import type { Villain } from '#shared/games/realm/cards.ts';
import { BOONS, TURN_ACTIONS } from '#shared/games/realm/constants.ts';
import { villainScope } from './pieces.ts';
import { asks, DONE, heroAt, next, type Offering, type Play, type Position, type RealmHandlers, tell } from './play.ts';
import type { Hero } from './state.ts';

/** The other heroes on the map, where they play together. */
export const friendsOf = ({ world, state }: Position, hero: Hero): Hero[] =>
  world.options.together ? state.heroes.filter(({ seat, hex }) => seat !== hero.seat && hex !== null) : [];

export const friendsBeside = (position: Position, hero: Hero): Hero[] =>
  friendsOf(position, hero).filter(({ hex }) => hex === hero.hex);

/** What the friends' lore, allies or own counters change the villain's health by, wherever they stand. */
export function friendsShare(position: Position, hero: Hero, phase: Villain, change: Variable): number {
  if (!position.world.options.together) return 0;
  const isHeld = 'measure' in change ? BOONS.some((boon) => boon === change.measure) : 'counter' in change && change.own;
  if (!isHeld) return 0;
  return sum(friendsOf(position, hero), (each) => position.world.cards.amount(position, change, villainScope(phase.id, each)));
}

/** A hero follows only for as long as the two share a hex. */
export function leaderOf({ state }: Position, hero: Hero): Hero | undefined {
  const leader = hero.follows === null ? undefined : state.heroes[hero.follows];
  return leader?.hex === hero.hex ? leader : undefined;
}

export const callerOf = ({ state: { call, heroes } }: Position): Hero | undefined =>
  heroes.find(({ seat, out }) => seat === call && !out);

/** Each can be begun once a turn, and only while actions are left or a call is out, so that a spent turn can end by itself. */
export function offerParty(position: Position, hero: Hero, offer: Offering): void {
  if (friendsOf(position, hero).length === 0) return;
  const { turn, call } = position.state;
  const refusal = (type: string, isOn: boolean, isAnswer = false) =>
    !turn?.actions && !isAnswer ? 'actions' : !isOn && hero.used.includes(type) ? 'usedThisTurn' : undefined;
  offer({ type: 'call' }, refusal('call', call === hero.seat));
  for (const friend of friendsBeside(position, hero)) {
    if (leaderOf(position, friend) === hero && call !== friend.seat) continue;
    const isOn = leaderOf(position, hero) === friend;
    offer({ type: 'follow', leader: friend.seat }, refusal('follow', isOn, !isOn && call === friend.seat));
  }
}

function part(play: Play, hero: Hero): void {
  const leader = leaderOf(play, hero);
  hero.follows = null;
  if (leader) tell(play, hero, { type: 'parted', leader: leader.seat });
}

function beginFollowing(play: Play, hero: Hero, leader: Hero): void {
  if (leaderOf(play, leader) === hero) part(play, leader);
  hero.follows = leader.seat;
  tell(play, hero, { type: 'followed', leader: leader.seat });
}

export function toggleFollowing(play: Play, hero: Hero, leader: Hero): void {
  hero.used.push('follow');
  if (leaderOf(play, hero) === leader) part(play, hero);
  else beginFollowing(play, hero, leader);
}

export function toggleCall(play: Play, hero: Hero): void {
  const calls = play.state.call !== hero.seat;
  hero.used.push('call');
  play.state.call = calls ? hero.seat : null;
  tell(play, hero, { type: calls ? 'called' : 'callEnded' });
  const beside = friendsBeside(play, hero);
  if (calls)
    next(play, ...beside.flatMap((each) => (each.follows === hero.seat ? [] : { step: 'follow' as const, seat: each.seat })));
  else for (const friend of beside) if (friend.follows === hero.seat) part(play, friend);
}

/** The hero spends an action on moving. Returns the friends who come along, each for an action of its next turn. */
export function setOut(play: Play, hero: Hero): Seat[] | undefined {
  if (!play.world.options.together) return undefined;
  part(play, hero);
  const company: Seat[] = [];
  for (const friend of friendsOf(play, hero)) {
    if (friend.follows !== hero.seat) continue;
    if (friend.hex !== hero.hex || friend.defeated || friend.delayed || friend.owes >= TURN_ACTIONS) part(play, friend);
    else {
      friend.owes++;
      company.push(friend.seat);
      tell(play, friend, { type: 'wentAlong', leader: hero.seat });
    }
  }
  return company.length > 0 ? company : undefined;
}

/** The actions with which the hero's turn begins. */
export function settleUp(play: Play, hero: Hero): number {
  const actions = TURN_ACTIONS - hero.owes;
  hero.owes = 0;
  for (const each of play.state.heroes) if (!leaderOf(play, each)) each.follows = null;
  return actions;
}

export const partySteps = {
  follow: {
    ask: (_, { seat }) => asks(seat, 'follow', [{ type: 'accept' }, DONE]),
    answer(play, { seat }, action) {
      const caller = callerOf(play);
      if (caller && action.type === 'accept') beginFollowing(play, heroAt(play, seat), caller);
    },
  },
} satisfies Partial<RealmHandlers>;

// R61: one hero of a party stands in front, and is side 0. The others lend it tokens.
import { at, distinct, must } from '#main/engine/list.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { MOST_TOKENS } from '#shared/games/realm/constants.ts';
import { tokensOf, weighDamage } from '../hero.ts';
import { friendsBeside } from '../party.ts';
import { asks, heroAt, next, type Play, type Position, type RealmHandlers, tell } from '../play.ts';
import { isRouted } from '../rout.ts';
import type { Fight, Hero } from '../state.ts';
import type { Step } from '../steps.ts';
import { asksSide, fightOf, heroOf } from './sides.ts';

/** The friends who would join the hero in a fight. */
export const joining = (position: Position, hero: Hero, isVillain: boolean): Hero[] =>
  friendsBeside(position, hero).filter((friend) => !friend.defeated && !(isVillain && isRouted(friend)));

/** All who fight or have fought as side 0. The first began the fight. */
export function partyIn(position: Position): Hero[] {
  const { party, sides } = fightOf(position);
  return (party.length > 0 ? party : [sides[0]]).map(({ seat }) => heroAt(position, seat));
}

function placesBehind(position: Position): Fight['party'] {
  const { party, sides } = fightOf(position);
  return party.filter(({ seat }) => seat !== sides[0].seat && !heroAt(position, seat).defeated);
}

/** Those who stand behind the hero in front. */
export const reserves = (position: Position): Hero[] => placesBehind(position).map(({ seat }) => heroAt(position, seat));

export const frontActions = (position: Position): RealmAction[] =>
  placesBehind(position).map(({ seat }) => ({ type: 'hero', hero: seat }));

/** What a hero in the fight casts. */
export function poolOf(position: Position, hero: Hero): string[] {
  const own = tokensOf(position, hero);
  if (fightOf(position).party.length === 0) return own;
  return own.concat(placesBehind(position).flatMap(({ lends }) => lends ?? [])).slice(0, MOST_TOKENS);
}

export const lendSteps = (position: Position): Step[] =>
  placesBehind(position).flatMap(({ seat, lends }) => (lends === null ? { step: 'lend', seat } : []));

const placeOf = (position: Position, seat: number) =>
  must(
    fightOf(position).party.find((each) => each.seat === seat),
    'place in the party',
  );

/** The next cast gives it its tokens. */
export function stepForward(play: Play, hero: Hero): void {
  Object.assign(fightOf(play).sides[0], { seat: hero.seat, card: hero.id, tokens: [] });
  placeOf(play, hero.seat).lends = null;
  tell(play, hero, { type: 'fronted' });
  next(play, ...lendSteps(play));
}

/** The hero in front has fallen. If a friend still stands, the combat round ends and the fight goes on. */
export function closeRanks(play: Play): boolean {
  if (placesBehind(play).length === 0) return false;
  const { steps } = play.state;
  steps.length = steps.findLastIndex(({ step }) => step === 'fightOver') + 1;
  weighDamage(play, heroOf(play, 0));
  next(play, { step: 'front' }, { step: 'cast' });
  return true;
}

export const frontSteps = {
  front: {
    ask: (position) => asksSide(position, 0, 'front', frontActions(position)),
    answer(play, _, action) {
      if (action.type === 'hero') stepForward(play, at(play.state.heroes, action.hero));
    },
  },
  lend: {
    ask: (position, { seat }) =>
      asks(
        seat,
        'lend',
        distinct(tokensOf(position, heroAt(position, seat))).map((token) => ({ type: 'lend', token })),
      ),
    answer(play, { seat }, action) {
      if (action.type !== 'lend') return;
      placeOf(play, seat).lends = action.token;
      tell(play, heroAt(play, seat), { type: 'lent', token: action.token });
    },
  },
} satisfies Partial<RealmHandlers>;

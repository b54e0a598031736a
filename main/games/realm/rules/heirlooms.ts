import { remove } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { BOONS, type CardId } from '#shared/games/realm/constants.ts';
import type { Held } from '#shared/games/realm/content.ts';
import { discard, review } from './piles.ts';
import { asks, cardActions, heroAt, next, type Play, type Position, type RealmHandlers, tell } from './play.ts';
import { hasRoomFor } from './skills.ts';
import type { Hero } from './state.ts';

// R48

function takeUp(play: Play, seat: Seat, { skills, assets }: Held): Hero {
  const { decks } = play.state;
  for (const card of skills) remove(decks.skill.cards, card);
  for (const card of assets) if (!play.world.loose.has(card)) remove(decks.asset.cards, card);
  return Object.assign(heroAt(play, seat), { skills: [...skills], assets: [...assets] });
}

/** Each hero takes up what it brings from the camp. A twist may have left it no room for a skill. */
export function unpack(play: Play): void {
  for (const [seat, luggage] of (play.world.options.luggage ?? []).entries()) {
    const hero = takeUp(play, seat, luggage);
    for (const kind of ['gold', ...BOONS] as const) hero[kind] += luggage[kind];
    for (const card of [...hero.assets, ...hero.skills]) tell(play, hero, { type: 'carried', card });
    review(play, hero);
  }
}

/** In a saga of 1.0.0 each hero takes up all that it held, so that none of it is dealt before it has chosen. */
export function inherit(play: Play): void {
  const { state, world } = play;
  for (const [seat, held] of world.options.heirlooms.entries()) {
    const hero = takeUp(play, seat, held);
    keepOnly(play, hero.skills, portableSkills(play, hero));
  }
  next(
    play,
    ...state.heroes.flatMap(
      ({ seat }) =>
        [
          { step: 'carryAsset', seat },
          { step: 'carrySkill', seat },
        ] as const,
    ),
  );
}

/** R19: the skills that the hero could learn, if it knew no other. */
export const portableSkills = (position: Position, hero: Hero): CardId[] =>
  hero.skills.filter((card) => hasRoomFor(position, { ...hero, skills: [] }, card));

function keepOnly(play: Play, pile: CardId[], kept: CardId[]): void {
  for (const card of pile.filter((each) => !kept.includes(each))) discard(play, pile, card);
}

function carry(pile: 'skills' | 'assets', ask: 'carrySkill' | 'carryAsset') {
  return {
    skip: (position: Position, { seat }: { seat: Seat }) => heroAt(position, seat)[pile].length === 0,
    ask: (position: Position, { seat }: { seat: Seat }) => asks(seat, ask, cardActions(heroAt(position, seat)[pile])),
    answer(play: Play, { seat }: { seat: Seat }, action: RealmAction) {
      if (action.type !== 'card') return;
      const hero = heroAt(play, seat);
      keepOnly(play, hero[pile], [action.card]);
      keepOnly(play, hero.skills, portableSkills(play, hero));
      tell(play, hero, { type: 'carried', card: action.card });
    },
  };
}

export const heirloomSteps = {
  carryAsset: carry('assets', 'carryAsset'),
  carrySkill: carry('skills', 'carrySkill'),
} satisfies Partial<RealmHandlers>;

import { remove } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import { discard } from './piles.ts';
import { asks, cardActions, heroAt, next, type Play, type Position, type RealmHandlers, tell } from './play.ts';
import { hasRoomFor } from './skills.ts';
import type { Hero } from './state.ts';

// R48

/** Each hero takes up all that it held, so that none of it is dealt to a hand or a market before it has chosen. */
export function inherit(play: Play): void {
  const { state, world } = play;
  for (const [seat, { skills, assets }] of world.options.heirlooms.entries()) {
    for (const card of skills) remove(state.decks.skill.cards, card);
    for (const card of assets) remove(state.decks.asset.cards, card);
    const hero = Object.assign(heroAt(play, seat), { skills: [...skills], assets: [...assets] });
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
const portableSkills = (position: Position, hero: Hero): CardId[] =>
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

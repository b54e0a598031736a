import type { CardAbilities } from '#main/engine/cards/abilities.ts';
import { cardLanguage } from '#main/engine/cards/language.ts';
import { optionActions } from '#main/engine/play.ts';
import type { Seat } from '#shared/game.ts';
import { PASS } from '#shared/games/arena/actions.ts';
import type { FighterId } from '#shared/games/arena/constants.ts';
import { apart } from '#shared/games/arena/field.ts';
import { draw } from './decks.ts';
import { abilitiesOf, cardOf, holds, isEngaged } from './fighter.ts';
import { isAway } from './ground.ts';
import { gainGlory } from './harm.ts';
import { measures } from './measures.ts';
import { type ArenaCards, asks, fighterActions, type Position, playerAt, stands } from './play.ts';
import { cast } from './powers.ts';
import { verbs } from './verbs.ts';

function inPlay(position: Position) {
  const { world, state } = position;
  if (world.printsOnlyModifiers) return world.twists;
  const all: { abilities: CardAbilities; seat: Seat; self: FighterId | null }[] = [...world.twists];
  for (const fighter of state.fighters.filter(stands))
    for (const abilities of [abilitiesOf(position, fighter), ...fighter.upgrades.map(world.upgradeAbilities)])
      if (abilities) all.push({ abilities, seat: fighter.seat, self: fighter.id });
  return all;
}

export const cards = cardLanguage<ArenaCards>({
  pieces: ({ state }) => state.fighters,
  piece: ({ state }, id) => state.fighters[id],
  idOf: ({ id }) => id,
  cardOf: ({ card }) => card,
  isPresent: stands,
  distance: (_, from, to) => apart(from.hex, to.hex),
  groups: {
    friends: (_, fighter, { seat }) => fighter.seat === seat && stands(fighter),
    enemies: (_, fighter, { seat }) => fighter.seat !== seat && stands(fighter),
    fighters: (_, fighter) => stands(fighter),
    fallen: (_, fighter, { seat }) => fighter.seat === seat && fighter.out,
  },
  traits: {
    wounded: (_, { wounds }) => wounds > 0,
    holding: holds,
    engaged: isEngaged,
    leader: (position, fighter) => cardOf(position, fighter).leader,
    follower: (position, fighter) => !cardOf(position, fighter).leader,
    charged: (_, { charged }) => charged,
    melee: (_, __, { detail: range }) => range === 1,
    inspired: (_, { inspired }) => inspired,
    guarding: (_, { guard }) => guard,
    away: isAway,
  },
  measures,
  verbs,
  seatVerbs: {
    draw: (play, { n }, { seat }) => draw(play, seat, 'power', n),
    glory: (play, { n }, { seat }) => gainGlory(play, seat, n),
  },
  costs: {
    glory: {
      has: (position, scope) => measures.glory(position, scope, ''),
      pay(play, n, { seat }) {
        playerAt(play, seat).spent += n;
      },
    },
  },
  inPlay,
  testResult: cast,
  askTarget: (_, { seat, card }, fighters, mayStop) =>
    asks(seat, 'aim', [...(mayStop ? [PASS] : []), ...fighterActions(fighters)], { card }),
  askOption: (_, { seat, card }, { options, open, mayDecline }) =>
    asks(seat, 'option', [...(mayDecline ? [PASS] : []), ...optionActions(open)], { card, options }),
  chosen: (action) => (action.type === 'fighter' ? action.fighter : action.type === 'option' ? action.option : undefined),
  reportBoost: ({ referee }, { id }, _, { card }) => referee.report({ type: 'boosted', fighter: id, card }),
});

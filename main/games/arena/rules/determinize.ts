import { copyRest } from '#main/engine/copy.ts';
import { at } from '#main/engine/list.ts';
import type { Random } from '#main/engine/random.ts';
import type { Seat } from '#shared/game.ts';
import { type CardId, DECKS, type DeckName } from '#shared/games/arena/constants.ts';
import type { Player, State } from './state.ts';
import type { World } from './world.ts';

/** The cards of one of a seat's decks that everyone has seen. */
function shownCards({ players, fighters, steps }: State, seat: Seat, deck: DeckName): CardId[] {
  const player = at(players, seat);
  if (deck === 'objectives') return [...player.objectives.discards, ...player.scored];
  const shown = [...player.power.discards];
  for (const fighter of fighters) if (fighter.seat === seat) shown.push(...fighter.upgrades);
  for (const step of steps) if (step.step === 'equip' && step.seat === seat) shown.push(step.card);
  return shown;
}

/** All the cards that a seat brought, wherever they are now. */
export function cardsOf(state: State, seat: Seat): CardId[] {
  const player = at(state.players, seat);
  return DECKS.flatMap((deck) => [...player[deck].cards, ...player[deck].hand, ...shownCards(state, seat, deck)]);
}

const isGambit = (world: World, card: CardId) => world.gambit(card) !== undefined;

/** Deals a rival's hand and deck from all that A4 would allow beside the cards that it has shown. */
function guess(world: World, state: State, seat: Seat, deck: DeckName, random: Random): void {
  const player = at(state.players, seat);
  const piles = player[deck];
  const shown = shownCards(state, seat, deck);
  const hidden = piles.hand.length + piles.cards.length;
  let gambits = ((hidden + shown.length) >> 1) - shown.filter((card) => isGambit(world, card)).length;
  const dealt: CardId[] = [];
  for (const card of random.shuffle(world.pool(player.warband)[deck].filter((card) => !shown.includes(card)))) {
    if (dealt.length < hidden && (deck === 'objectives' || !isGambit(world, card) || gambits-- > 0)) dealt.push(card);
  }
  piles.hand = dealt.splice(0, piles.hand.length);
  piles.cards = dealt;
}

const copyPiles = ({ cards, discards, hand }: Player[DeckName]) => ({
  cards: cards.slice(),
  discards: discards.slice(),
  hand: hand.slice(),
});

function copyPlayer(player: Player): Player {
  const { objectives, power, scored, deeds, used, luck } = player;
  return {
    ...player,
    objectives: copyPiles(objectives),
    power: copyPiles(power),
    scored: scored.slice(),
    deeds: { ...deeds },
    used: used.slice(),
    luck: { attack: { ...luck.attack }, defence: { ...luck.defence }, magic: { ...luck.magic } },
  };
}

/** Hidden from a seat are the order of its own decks, and what its rivals have built theirs from. */
export function determinize(world: World, real: State, viewer: Seat, random: Random): State {
  const state = copyRest(real, {
    ...real,
    players: real.players.map(copyPlayer),
    fighters: real.fighters.map((fighter) => ({ ...fighter, upgrades: fighter.upgrades.slice() })),
  });
  state.players.forEach((player, seat) => {
    for (const deck of DECKS) {
      if (seat === viewer) random.shuffle(player[deck].cards.sort());
      else guess(world, state, seat, deck, random);
    }
  });
  return state;
}

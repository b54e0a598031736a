import { best, must, remove } from '#main/engine/list.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { tileOf } from '#shared/games/dungeon/squares.ts';
import { befall } from './pieces.ts';
import { type DungeonHandlers, drawCard, heroAt, layoutOf, next, type Play, type Position } from './play.ts';
import { threaten } from './reactions.ts';
import { heroesWithin, isPresent, isStanding, type Present } from './space.ts';
import type { State } from './state.ts';

export function isMarker({ world }: Position, card: CardId): boolean {
  const { type } = world.traits(card);
  return type === 'trap' || type === 'hazard';
}

const isMarked = ({ state }: Position, tile: number): boolean => state.traps.some((trap) => trap.tile === tile);

/** D20, D29. */
export function drawEncounter(play: Play, hero: Present): void {
  const { state, referee } = play;
  const { seat } = hero;
  const deck = state.decks.encounter;
  const marked = isMarked(play, tileOf(hero.square));
  const playable = (card: CardId) => !marked || !isMarker(play, card);
  while (deck.cards.some(playable) || deck.discards.some(playable)) {
    const card = must(drawCard(play, 'encounter'), 'encounter');
    if (playable(card)) {
      state.resolving.push(card);
      referee.report({ type: 'encounter', seat, card });
      next(play, { step: 'encounter', seat, card });
      threaten(play, { step: 'payCancel', seat, card }, 'cancel', hero);
      return;
    }
    deck.discards.push(card);
    referee.report({ type: 'redrawn', card });
  }
}

/** It goes a tile towards the closest hero, unless that tile is marked. */
function pursue(play: Play, marker: State['traps'][number]): void {
  const layout = layoutOf(play);
  const standing = play.state.heroes.filter(isStanding);
  const far = (tile: number) => Math.min(...standing.map(({ square }) => layout.distance(tileOf(square), tile)));
  if (standing.length === 0 || far(marker.tile) === 0) return;
  const tile = best(layout.joined(marker.tile), (each) => -far(each));
  if (isMarked(play, tile)) return;
  marker.tile = tile;
  play.referee.report({ type: 'trapMoved', card: marker.card });
}

/** D13. */
export function activateMarker(play: Play, card: CardId): void {
  const { world, state, referee } = play;
  const { within, moves, effects } = world.the(card, 'trap', 'hazard');
  const marker = must(
    state.traps.find((trap) => trap.card === card),
    'marker',
  );
  if (moves) pursue(play, marker);
  const caught = heroesWithin(play, marker.tile, within).filter(isStanding);
  if (caught.length > 0) referee.report({ type: 'trapActs', card });
  for (const { seat } of caught.reverse()) befall(play, seat, card, effects);
}

export function removeMarker({ state }: Play, card: CardId): void {
  state.traps = state.traps.filter((trap) => trap.card !== card);
  for (const { row } of state.heroes) if (row.includes(card)) remove(row, card);
  state.decks.encounter.discards.push(card);
}

export const encounterSteps: DungeonHandlers<'encounter' | 'discard'> = {
  /** D28, D29. */
  encounter: {
    run(play, { seat, card }) {
      const { world, state, referee } = play;
      const hero = heroAt(play, seat);
      const drawn = world.card(card);
      if (drawn.type === 'event' || drawn.type === 'attack') {
        next(play, { step: 'discard', card });
        return befall(play, seat, card, drawn.effects);
      }
      remove(state.resolving, card);
      if (drawn.type === 'curse') hero.curses.push(card);
      else if (drawn.type === 'environment') {
        const old = state.environment;
        state.environment = card;
        if (!old) return;
        state.decks.encounter.discards.push(old);
        referee.report({ type: 'ended', card: old });
      } else if (isPresent(hero)) {
        state.traps.push({ card, tile: tileOf(hero.square) });
        hero.row.push(card);
      }
    },
  },

  discard: {
    run({ world, state }, { card }) {
      remove(state.resolving, card);
      state.decks[world.traits(card).type === 'fortune' ? 'treasure' : 'encounter'].discards.push(card);
    },
  },
};

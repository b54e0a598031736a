import { at, best, must, range, remove } from '#main/engine/list.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import type { Omen } from '#shared/games/realm/language.ts';
import { gain, hexOf, hurt } from './hero.ts';
import { asks, heroAt, hexActions, type Play, type Position, type RealmHandlers, tell } from './play.ts';
import type { Hero } from './state.ts';

// R45

export const zombieAt = ({ state }: Position, hex: Hex) => state.zombies.find((zombie) => zombie.hex === hex);

/** The damage for entering a hex. */
export const biteAt = (position: Position, hex: Hex): number =>
  (zombieAt(position, hex) && position.world.scenario.zombies?.damage) || 0;

/** The hero has just entered its hex. */
export function bite(play: Play, hero: Hero): void {
  const zombie = zombieAt(play, hexOf(hero));
  if (!zombie) return;
  tell(play, hero, { type: 'bitten', zombie: zombie.id, at: zombie.hex });
  hurt(play, hero, biteAt(play, zombie.hex));
}

/** A hex holds one zombie, so a new one rises in the first free hex of those given, or the nearest to them. */
export function raise(play: Play, hexes: readonly Hex[]): void {
  const { state, world, referee } = play;
  const id = range(world.scenario.zombies?.most ?? 0).find((free) => state.zombies.every((zombie) => zombie.id !== free));
  if (id === undefined) return;
  const near = new Set(hexes);
  for (const hex of near) {
    if (!zombieAt(play, hex)) {
      state.zombies.push({ id, hex });
      referee.report({ type: 'zombieRose', zombie: id, hex });
      return;
    }
    for (const { to } of world.board.cell(hex).edges) near.add(to);
  }
}

/** The oldest moves first. No terrain or river stops one, but another zombie does. */
function shamble(play: Play, hexes: number): void {
  const { board, toCity } = play.world;
  const moved = play.state.zombies.filter((zombie) => {
    const from = zombie.hex;
    for (const _ of range(hexes)) {
      const free = board
        .cell(zombie.hex)
        .edges.map(({ to }) => to)
        .filter((to) => !zombieAt(play, to));
      zombie.hex = best([zombie.hex, ...free], (hex) => -at(toCity, hex));
    }
    return zombie.hex !== from;
  });
  if (moved.length > 0) play.referee.report({ type: 'zombiesMoved', hexes: moved.map(({ hex }) => hex) });
}

export function fulfil(play: Play, omens: readonly Omen[]): void {
  for (const omen of omens) {
    if (omen.do === 'raise') raise(play, must(play.world.board.places.get(omen.place), 'such place'));
    else shamble(play, omen.n);
  }
}

function layToRest(play: Play, hero: Hero, hex: Hex): void {
  const zombie = must(zombieAt(play, hex), 'zombie');
  remove(play.state.zombies, zombie);
  tell(play, hero, { type: 'destroyed', zombie: zombie.id, at: hex });
}

export function destroy(play: Play, hero: Hero): void {
  layToRest(play, hero, hexOf(hero));
  gain(play, hero, 'gold', play.world.scenario.zombies?.bounty ?? 0);
}

export const zombieSteps = {
  banish: {
    skip: ({ state }) => state.zombies.length === 0,
    ask: ({ state }, { seat }) => asks(seat, 'banish', hexActions(state.zombies.map(({ hex }) => hex))),
    answer(play, { seat }, action) {
      if (action.type === 'hex') layToRest(play, heroAt(play, seat), action.hex);
    },
  },
} satisfies Partial<RealmHandlers>;

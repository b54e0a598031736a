// R68
import { markerAt } from '#main/engine/cards/markers.ts';
import { resolveEffects } from '#main/engine/cards/steps.ts';
import { at, best, must, sum } from '#main/engine/list.ts';
import type { Scope } from '#shared/cards/play.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import type { Course } from '#shared/games/realm/view.ts';
import { hexOf, ownCount } from './hero.ts';
import { removeMarker, rulesOf } from './markers.ts';
import { isHero, markerScope, villainScope } from './pieces.ts';
import { effectSteps, heroAt, next, type Play, type Position, type RealmHandlers, tell } from './play.ts';
import type { Hero } from './state.ts';
import { moveVillain, villainCard } from './villain.ts';
import { stepsTo, wayTo } from './ways.ts';

/** The hero that the villain hunts: of two with the same count, the nearer. It leaves the defeated alone. */
function quarryOf(position: Position, from: Hex): Hero | undefined {
  const { world, state } = position;
  const { id, hunt } = villainCard(position);
  if (!hunt) return undefined;
  const scent = (hero: Hero) => ownCount(state, hero, hunt.counter);
  const game = world.cards
    .select(position, hunt.of, villainScope(id))
    .filter(isHero)
    .filter((hero) => !hero.defeated && scent(hero) > 0);
  const steps = stepsTo(world.board, from);
  return game.length > 0 ? best(game, (hero) => scent(hero) - at(steps, hexOf(hero)) / 1000) : undefined;
}

/** The ride that the villain would make if the round ended now. A snare under the quarry's own feet is no use. */
export function rideOf(position: Position): (Course & { quarry: number }) | undefined {
  const { world, state } = position;
  const [{ id, hunt }, from] = [villainCard(position), state.villain.hex];
  const quarry = from === null ? undefined : quarryOf(position, from);
  if (!hunt || !quarry || from === null) return undefined;
  const pace = Math.max(
    0,
    sum(hunt.pace, (n) => world.cards.amount(position, n, villainScope(id, quarry))),
  );
  const snares = state.markers.flatMap((each) => (rulesOf(position, each).sprung && each.cell !== quarry.hex ? each.cell : []));
  const way = wayTo(world.board, from, hexOf(quarry), snares);
  const snare = way.findIndex((hex) => snares.includes(hex));
  const hexes = snare < 0 ? way : way.slice(0, snare + 1);
  const ride = { from, hexes, pace, quarry: quarry.seat };
  const arrives = hexes.length <= pace && (hexes.length > 0 || from === quarry.hex);
  return arrives ? { ...ride, ends: snare < 0 ? 'caught' : 'sprung' } : ride;
}

/** As much as one effect may add. */
const MOST_HANDED = 99;

/** The hero takes over all of the own counter of the seat whose card it is. */
export function handOver(play: Play, hero: Hero, { counter }: { counter: string }, { seat, card }: Scope): void {
  const giver = play.state.heroes[seat];
  const n = giver && giver !== hero ? ownCount(play.state, giver, counter) : 0;
  if (!giver || n === 0) return;
  next(
    play,
    ...effectSteps(giver, card, [{ do: 'add', counter, own: true, n: { counter, own: true, times: -1 } }]),
    ...effectSteps(hero, card, [{ do: 'add', counter, own: true, n: Math.min(n, MOST_HANDED) }]),
  );
}

export const huntSteps = {
  hunt: {
    run(play) {
      const ride = rideOf(play);
      if (!ride) return;
      const [{ id, hunt }, quarry] = [villainCard(play), heroAt(play, ride.quarry)];
      const hex = ride.hexes.slice(0, ride.pace).at(-1);
      const snare = ride.ends === 'sprung' && markerAt(play.state.markers, must(hex, 'end of the ride'));
      // What the villain does as it arrives comes before these.
      if (snare) resolveEffects(play, { ...markerScope(snare, quarry), self: quarry.seat }, rulesOf(play, snare).sprung);
      else if (ride.ends) resolveEffects(play, { ...villainScope(id, quarry), self: quarry.seat }, hunt?.caught);
      if (hex !== undefined) moveVillain(play, hex);
      if (snare) removeMarker(play, snare, quarry);
      else if (ride.ends) tell(play, quarry, { type: 'caught', card: id });
    },
  },
} satisfies Partial<RealmHandlers>;

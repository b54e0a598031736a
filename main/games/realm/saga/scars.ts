// R73
import { same } from '#shared/game.ts';
import type { Scar } from '#shared/games/realm/graph.ts';
import type { Saga } from '#shared/games/realm/saga.ts';

export function rebuild(saga: Saga, { land, place }: Scar): void {
  saga.scars = saga.scars.filter((scar) => !same(scar, { land, place }));
}

export function burn(saga: Saga, { land, place }: Scar): void {
  rebuild(saga, { land, place });
  saga.scars.push({ land, place });
}

/** A land is as a game left it. */
export function leave(saga: Saga, land: string, burnt: string[]): void {
  saga.scars = [...saga.scars.filter((scar) => scar.land !== land), ...burnt.map((place) => ({ land, place }))];
}

// R42
import type { Hex } from '#shared/games/realm/constants.ts';
import type { Effect } from '#shared/games/realm/language.ts';
import { boonOf } from '#shared/games/realm/scenario.ts';
import { distance } from '#shared/hex.ts';
import { cellOf, hexOf } from './hero.ts';
import { asks, effectSteps, heroAt, hexActions, type Position, type RealmHandlers, tell } from './play.ts';
import { standing } from './sites.ts';
import type { Hero } from './state.ts';
import type { Step } from './steps.ts';

const ROUTED = 'routed';
export const isRouted = ({ used }: Hero): boolean => used.includes(ROUTED);

/** What the hero loses if it is routed now. */
export function routCost({ world: { scenario } }: Position, hero: Hero): Effect[] {
  const boon = boonOf(scenario);
  return scenario.rout ?? [hero[boon] > 0 ? { do: boon === 'lore' ? 'loseLore' : 'loseAllies', n: 1 } : { do: 'loseAsset' }];
}

export function rout(position: Position, hero: Hero, villain: string): Step[] {
  hero.used.push(ROUTED);
  return [{ step: 'rout', seat: hero.seat }, ...effectSteps(hero, villain, routCost(position, hero))];
}

/** The nearest other sites that stand. */
function refuges(position: Position, hero: Hero): Hex[] {
  const here = cellOf(position, hero);
  const sites = position.world.sites.filter((cell) => cell !== here && standing(position, cell));
  const least = Math.min(...sites.map(({ at }) => distance(here.at, at)));
  return sites.filter(({ at }) => distance(here.at, at) === least).map(({ hex }) => hex);
}

export const routSteps = {
  rout: {
    skip: (position, { seat }) => refuges(position, heroAt(position, seat)).length === 0,
    ask: (position, { seat }) => asks(seat, 'rout', hexActions(refuges(position, heroAt(position, seat)))),
    answer(play, { seat }, action) {
      if (action.type !== 'hex') return;
      const hero = heroAt(play, seat);
      const from = hexOf(hero);
      hero.hex = action.hex;
      tell(play, hero, { type: 'routed', from });
    },
  },
} satisfies Partial<RealmHandlers>;

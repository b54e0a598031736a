import { distance } from '#shared/hex.ts';
import type { RealmMap } from '../board.ts';
import { COLOURS } from '../constants.ts';
import type { Chance } from './chance.ts';

const SHUFFLES = 6;

/** How far it is, in all, from each gem to the nearest of each colour. */
function clumping(gems: RealmMap['gems']): number {
  const colours = Object.values(gems).filter((own) => own.length > 0);
  const walks = colours.flat().flatMap((from) => colours.map((own) => Math.min(...own.map((to) => distance(from, to)))));
  return walks.reduce((total, walk) => total + walk * walk, 0);
}

/** R56: the same gems, dealt anew to the same hexes. Of a few deals, the one whose colours are best spread is kept. */
export function shuffleGems<Map extends RealmMap>(map: Map, chance: Chance): Map {
  const deals = Array.from({ length: SHUFFLES }, () => {
    const spots = chance.shuffled(COLOURS.flatMap((colour) => map.gems[colour]));
    const dealt = (colour: (typeof COLOURS)[number]) => spots.splice(0, map.gems[colour].length);
    return { combat: dealt('combat'), exploration: dealt('exploration'), social: dealt('social') };
  });
  return { ...map, gems: deals.reduce((best, deal) => (clumping(deal) < clumping(best) ? deal : best)) };
}

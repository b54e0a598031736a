import { distance } from '#shared/hex.ts';
import type { RealmMap } from '../board.ts';
import { COLOURS, type Colour, type Hex } from '../constants.ts';
import type { Chance } from './chance.ts';
import { room, type Sketch } from './sketch.ts';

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
    const spots = chance.some(COLOURS.flatMap((colour) => map.gems[colour]));
    const dealt = (colour: Colour) => spots.splice(0, map.gems[colour].length);
    return { combat: dealt('combat'), exploration: dealt('exploration'), social: dealt('social') };
  });
  return { ...map, gems: deals.reduce((best, deal) => (clumping(deal) < clumping(best) ? deal : best)) };
}

/** As many gems as the model has, none next to another. Each goes where gems, and then those of its colour, are scarcest. */
export function scatterGems(sketch: Sketch, model: RealmMap, spots: Hex[]): RealmMap['gems'] {
  const gems: RealmMap['gems'] = { combat: [], exploration: [], social: [] };
  const hardship = (hex: Hex) =>
    (sketch.isOnRim(hex) ? 1 : 0) + (sketch.isWater(hex) || sketch.terrain[hex] === 'mountain' ? 0.5 : 0);
  // Where there are ferries, gems lie closer, to make up for the crossings.
  const spacing = model.ferries?.length ? 2 : 3;
  let open = spots.map((hex) => ({ hex, hardship: hardship(hex), any: spacing, combat: 6, exploration: 6, social: 6 }));
  const turns = COLOURS.flatMap((colour) => model.gems[colour].map((_, turn) => ({ colour, turn })));
  for (const { colour } of turns.sort((a, b) => a.turn - b.turn)) {
    const { hex } = room(sketch.chance.best(open, (spot) => spot.any + spot[colour] / 2 - spot.hardship, 0.6));
    gems[colour].push(sketch.at(hex));
    for (const spot of open) {
      const apart = sketch.apart(spot.hex, hex);
      spot.any = Math.min(spot.any, apart);
      spot[colour] = Math.min(spot[colour], apart);
    }
    open = open.filter(({ any }) => any > 1);
  }
  return gems;
}

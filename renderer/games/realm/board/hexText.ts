import { i18next } from '#renderer/i18n.ts';
import type { Board, Cell } from '#shared/games/realm/board.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import { centre, distance } from '#shared/hex.ts';
import { placeName } from '../text/names.ts';

const WINDS = ['east', 'southEast', 'south', 'southWest', 'west', 'northWest', 'north', 'northEast'];

/** The site's name, or else the region's, or else the terrain's. */
export function hexName({ site, region, terrain, ice }: Cell): string {
  const place = site?.id ?? region;
  return place ? placeName(place) : i18next.t(`realm-board:terrain.${ice ? 'ice' : terrain}`);
}

/** Says where a hex lies too, since many share a name. */
export function choiceName(board: Board, hex: Hex, origin: Hex | null): string {
  const cell = board.cell(hex);
  const place = hexName(cell);
  if (origin === null || origin === hex) return place;
  const from = board.cell(origin).at;
  const [[fromX, fromZ], [x, z]] = [centre(from), centre(cell.at)];
  const wind = WINDS.at(Math.round(Math.atan2(z - fromZ, x - fromX) / (Math.PI / 4)));
  return i18next.t(`realm-board:lies.${wind}`, { place, count: distance(from, cell.at) });
}

/** What the hexes on offer are called, each unlike the others. A gem that is awake is named too. */
export function choiceNames(board: Board, hexes: Hex[], origin: Hex | null, spentGems: Hex[]): Map<Hex, string> {
  const named = hexes.map((hex) => {
    const [place, { gem }] = [choiceName(board, hex, origin), board.cell(hex)];
    const awake = gem && !spentGems.includes(hex) && i18next.t(`realm:journey.gem.${gem}`);
    return { hex, place: awake ? i18next.t('realm-board:withGem', { place, gem: awake }) : place };
  });
  return new Map(
    named.map(({ hex, place }) => {
      const alike = named.filter((other) => other.place === place);
      const n = alike.filter((other) => other.hex <= hex).length;
      return [hex, alike.length > 1 ? i18next.t('realm-board:namesake', { place, n, total: alike.length }) : place];
    }),
  );
}

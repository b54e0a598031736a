import type { Builder } from '#renderer/table/terrain/builder.ts';
import { PALETTE, type Paint } from '#renderer/table/terrain/palette.ts';
import { SEASIDE } from '#renderer/table/terrain/seaside.ts';
import { beacon, SITES, townOf } from '#renderer/table/terrain/sites.ts';
import { WILDS } from '#renderer/table/terrain/wilds.ts';
import { SNOW, snowedOn, WINTER } from '#renderer/table/terrain/winter.ts';
import type { Climate, Scenery } from '#shared/games/realm/board.ts';
import type { Terrain } from '#shared/games/realm/constants.ts';

/** How a land is dressed. */
export interface Look {
  /** Each terrain's ground drifts between two paints across the map. */
  grounds: Record<Terrain, [string, string]>;
  tints: Partial<Record<Scenery, string>>;
  shallows: Paint;
  beach: Paint;
  marshBank?: Paint;
  /** The middle and the edge. */
  river?: [string, string];
  road?: [string, string];
  wilds: typeof WILDS;
  sites: typeof SITES;
  /** What the weather does to all that is built. */
  weather?(builder: Builder, draw: () => void): void;
}

const TINTS = { barrens: '#e0d9b4', moor: '#8f8068', gloom: '#3f6450', marsh: '#3f7f78', ruins: '#858c68' };

export const LOOKS: Record<Climate, Look> = {
  mild: {
    grounds: {
      plains: ['#86b256', '#b0bd60'],
      forest: [PALETTE.moss, '#4c7843'],
      hills: [PALETTE.heath, '#b89258'],
      mountain: [PALETTE.scree, '#9b9290'],
      water: [PALETTE.deep, '#3589b0'],
    },
    tints: TINTS,
    shallows: PALETTE.shallows,
    beach: PALETTE.sand,
    wilds: WILDS,
    sites: SITES,
  },
  sea: {
    grounds: {
      plains: ['#7fbf68', '#b3cc72'],
      forest: ['#4c8c55', '#3f7d50'],
      hills: ['#bba55c', '#c2a068'],
      mountain: ['#77707a', '#857a7a'],
      water: ['#15609c', '#1b76b0'],
    },
    tints: { ...TINTS, barrens: '#f2eedc' },
    shallows: '#4fc4cf',
    beach: '#f2e2b0',
    wilds: SEASIDE,
    sites: { ...SITES, town: townOf(['#2f6fb5', '#2f6fb5', PALETTE.copper, PALETTE.tile]), shrine: beacon },
  },
  snow: {
    grounds: {
      plains: ['#d9ecff', '#e8f7ff'],
      forest: ['#8fb0ac', '#7fa3a6'],
      hills: ['#b5a594', '#bdb2a8'],
      mountain: ['#8790a6', '#949bb0'],
      water: ['#6db9e2', '#84c8e8'],
    },
    tints: { moor: '#a497a8', gloom: '#6a86a0', marsh: '#8fb5b8', ruins: '#a9abc4', barrens: '#f4fbff', meadow: '#cfeef0' },
    shallows: '#b4e2f4',
    beach: SNOW,
    marshBank: '#dfe6e6',
    river: ['#27648f', '#6aaed2'],
    road: ['#c2b2a0', '#84705f'],
    wilds: WINTER,
    sites: { ...SITES, town: townOf([PALETTE.tile, PALETTE.timber]) },
    weather: snowedOn,
  },
};

import type { Color } from 'three';
import { Builder } from '#renderer/table/terrain/builder.ts';
import { deadTree } from '#renderer/table/terrain/nature.ts';
import { mix, shade } from '#renderer/table/terrain/palette.ts';
import { backness, type Plot, plotOf } from '#renderer/table/terrain/plot.ts';
import { noise, smoothNoise } from '#renderer/table/terrain/random.ts';
import { landTile, plainTile, waterTile } from '#renderer/table/terrain/tiles.ts';
import { bridge, rivers } from '#renderer/table/terrain/ways.ts';
import { centre } from '#shared/hex.ts';
import { type Chart, type Hex, MOST_FINE_HEXES } from './chart.ts';
import { COUNTRIES } from './countries.ts';
import { ashes, LANDMARK_OF, waymark } from './landmarks.ts';

/** A site is this many times as large as the same thing on one hex. */
const SITE_SIZE = 1.9;
/** The height of a site's paving. */
export const PAVED = 0.036 * SITE_SIZE;
/** The triangles that the land and its roads may have. The rest are the figures' and the table's. */
const TRIANGLES = { low: 45_000, high: 380_000 };
/** About what a hex of road takes. */
const ROAD_TRIANGLES = 30;
/** On low quality, more sites than this all look alike. */
const MOST_LANDMARKS = 44;

function ownPaint({ at, cover }: Hex): Color {
  const [x, z] = centre(at);
  return shade(mix(...cover.paints, 0.7 * smoothNoise(x / 3, z / 3) + 0.3 * noise(x, z)), 0.95 + 0.1 * noise(z, x));
}

/** Each hex takes a little of its neighbours' paint, so that one land fades into the next. */
function groundOf(hex: Hex): Color {
  const alike = hex.level > 0 ? hex.beside.filter(({ level }) => level > 0) : [];
  return alike.reduce((paint, other) => paint.lerp(ownPaint(other), 0.045), ownPaint(hex));
}

function layGround(builder: Builder, { field }: Chart, hex: Hex, fine: boolean): void {
  const { shore } = hex.cover;
  const inland = hex.beside.length === 6;
  if (!fine && inland && field.tiles.length > MOST_FINE_HEXES) plainTile(builder, field, hex, ownPaint(hex));
  else if (shore) waterTile(builder, field, hex, groundOf(hex), ...shore);
  else landTile(builder, field, hex, groundOf(hex), fine, hex.beside.find(({ cover }) => cover.shore)?.cover.shore?.[1]);
}

function raiseSites(builder: Builder, { field, sites }: Chart, fine: boolean, ruined: boolean[]): void {
  const plain = !fine && sites.length > MOST_LANDMARKS;
  for (const [rank, { hex, place }] of sites.entries()) {
    const { rock, growth } = COUNTRIES[hex.land];
    const plot = plotOf(builder, field, hex, groundOf(hex), fine, SITE_SIZE);
    (ruined[rank] ? ashes : plain ? waymark : LANDMARK_OF[place])(plot, rank, rock);
    if (plain) continue;
    const ashore = (bearing: number) => backness(bearing) < 0.6 || hex.beside.every(({ level }) => level > 0);
    plot.ring(fine ? 16 : 11, (bearing) => {
      // The front is left bare for the name.
      if (backness(bearing) < 0.12 || !ashore(bearing)) return;
      const scale = plot.random.between(0.45, 0.6) + 0.15 * backness(bearing);
      plot.put(bearing, plot.random.between(1.05, 1.22), { room: 0.16, scale }, () => (ruined[rank] ? deadTree : growth)(plot));
    });
  }
}

/** Only a `share` of each hex's scenery is put there. */
function dress(builder: Builder, { field }: Chart, hexes: Hex[], fine: boolean, share: number): void {
  for (const hex of hexes) {
    const plot = plotOf(builder, field, hex, ownPaint(hex), fine);
    const put: Plot['put'] = (bearing, reach, { room, ...placing }, draw) => {
      // These roads are wider than Realm's.
      if (noise(hex.cell, bearing) < share) plot.put(bearing, reach, { ...placing, room: room && room + 0.14 }, draw);
    };
    hex.cover.dress({ ...plot, put });
  }
}

/** The land and its sites, of which some may be `ruined`. A large one has thinner scenery, to keep within its triangles. */
export function buildLand(builder: Builder, chart: Chart, fine: boolean, ruined: boolean[] = []): void {
  const { field, roads, bridges } = chart;
  // Nearest first, so that what is hidden is never painted.
  const hexes = field.tiles.toReversed();
  raiseSites(builder, chart, fine, ruined);
  for (const hex of hexes) layGround(builder, chart, hex, fine);
  rivers(builder, field);
  for (const border of bridges) bridge(builder, field, border, '#d5ccb9');

  const wilds = hexes.filter(({ site }) => site === undefined);
  const [sample, some] = [new Builder(), wilds.filter((_, index) => index % 7 === 0)];
  dress(sample, chart, some, fine, 1);
  const paved = new Set(roads.flatMap((road) => road.hexes)).size;
  const left = TRIANGLES[fine ? 'high' : 'low'] - builder.triangles - paved * ROAD_TRIANGLES;
  if (left > 0) dress(builder, chart, wilds, fine, left / ((sample.triangles * wilds.length) / some.length));
}

import type { BufferGeometry, Material, Mesh } from 'three';
import type { Figure } from '#shared/figure.ts';
import type { Seat } from '#shared/game.ts';
import { LAYERS } from '../layers.ts';
import { seatLine } from '../seats.ts';
import { redrawShadows } from '../shadows.ts';
import { measure } from './extent.ts';
import { baseGeometryOf, boxAround, geometryOf } from './geometry.ts';
import { basePaint, ink, outlineIn, solid } from './materials.ts';

interface Drawn<Kind extends Mesh> {
  base: Kind;
  /** Its paint, its ink rim, and the outline in its side's colour that shows wherever it is hidden. */
  passes: [body: Kind, rim: Kind, outline: Kind];
  dispose(): void;
}

/** What decides a figure's meshes. */
export interface Look {
  figure: Figure;
  /** Gives the base its colour and shape: the house's for a monster, and none for what belongs to nobody. */
  seat?: Seat;
  /** The most triangles that it may have, its rim included. With a limit, it does not beat its wings. */
  triangles?: number;
}

/** The rim is only seen at its edge, so it makes do with fewer triangles. */
const RIM_SHARE = 0.3;

export function meshesOf<Kind extends Mesh>(
  meshOf: (geometry: BufferGeometry, material: Material) => Kind,
  { figure, seat, triangles }: Look,
): Drawn<Kind> {
  const geometry = geometryOf(figure, triangles && Math.floor(triangles * (1 - RIM_SHARE)));
  const coarser = triangles && triangles < Infinity ? geometryOf(figure, Math.floor(triangles * RIM_SHARE)) : geometry;
  const base = Object.assign(meshOf(baseGeometryOf(figure, seat), basePaint), { name: 'base', renderOrder: LAYERS.bases });
  const body = Object.assign(meshOf(geometry, solid), {
    name: 'figure',
    userData: { face: measure(figure).face },
    castShadow: true,
  });
  const passes: Drawn<Kind>['passes'] = [body, meshOf(coarser, ink), meshOf(boxAround(geometry), outlineIn(seatLine(seat)))];
  const dispose = () => {
    for (const mesh of [base, ...passes]) mesh.geometry.dispose();
    redrawShadows();
  };
  return { base, passes, dispose };
}

/** A figure is outlined only behind what is drawn before it, so the nearest is drawn first, and its passes stay together. */
export function orderPasses(passes: Mesh[], distance: number): void {
  const share = distance / (distance + 100);
  for (const [pass, mesh] of passes.entries())
    mesh.renderOrder = LAYERS.figures + share * (LAYERS.outlines - LAYERS.figures) + pass * 1e-12;
}

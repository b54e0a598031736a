import type { BufferGeometry, Material, Mesh } from 'three';
import type { Figure } from '#shared/figure.ts';
import type { Seat } from '#shared/game.ts';
import { LAYERS } from '../layers.ts';
import { seatLine } from '../seats.ts';
import { redrawShadows } from '../shadows.ts';
import { measure } from './extent.ts';
import { baseGeometryOf, boxAround } from './geometry.ts';
import { basePaint, ink, outlineIn, solid } from './materials.ts';

interface Drawn<Kind extends Mesh> {
  base: Kind;
  /** Its paint, its ink rim, and the outline in its side's colour that shows wherever it is hidden. */
  passes: [body: Kind, rim: Kind, outline: Kind];
  dispose(): void;
}

/** The meshes of a figure. The rim may have a `coarser` geometry than the body, since only its edge is seen. */
export function meshesOf<Kind extends Mesh>(
  meshOf: (geometry: BufferGeometry, material: Material) => Kind,
  { figure, seat }: { figure: Figure; seat: Seat | undefined },
  geometry: BufferGeometry,
  coarser = geometry,
): Drawn<Kind> {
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

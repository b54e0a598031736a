import { Box3, Group, MathUtils, Matrix4, Mesh, Vector3 } from 'three';
import type { Figure } from '#shared/figure.ts';
import { applyPosture } from './applyPosture.ts';
import { BASE_HEIGHT, baseRadius } from './base.ts';
import type { Facet } from './kit/meshBuilder.ts';
import { type Model, modelOf } from './model.ts';

/** A figure at rest on the table. */
export interface Standing {
  figure: Figure;
  at: Vector3;
  heading: number;
  scale: number;
  lying?: boolean;
}

/** The upright cylinder that a figure must keep within. */
export interface Room {
  radius: number;
  height: number;
}

/** The most that a figure is moved off the middle of its base, and the narrowest that it is made. */
const [MOST_SHIFT, NARROWEST] = [0.08, 0.75];

const STEPS = [-1, 0, 1];
const WAYS = STEPS.flatMap((x) => STEPS.flatMap((y) => STEPS.map((z) => new Vector3(x, y, z))));

const cornersIn = (facets: Facet[]) => facets.flatMap(({ corners }) => corners);
const most = (corners: Vector3[], of: (corner: Vector3) => number) => corners.reduce((far, each) => Math.max(far, of(each)), 0);
const outFromMiddle = ({ x, z }: Vector3) => Math.hypot(x, z);

/** A figure as it stands on the table: centred, and a little narrower if it is wide, so that it need not shrink as much to fit a cell. */
export function compactModelOf(figure: Figure, beat = 0): Model {
  const size = figure.size ?? 1;
  const resting = modelOf(figure);
  const corners = cornersIn(resting.facets);
  const middle = new Box3().setFromPoints(corners).getCenter(new Vector3()).setY(0);
  middle.clampLength(0, MOST_SHIFT * size);
  const reach = most(corners, (corner) => outFromMiddle(corner.clone().sub(middle)));
  const width = MathUtils.clamp(baseRadius(figure) / reach, NARROWEST, 1);
  const change = new Matrix4().makeScale(width, 1, width).multiply(new Matrix4().makeTranslation(middle.negate()));
  const { facets, focus, winged } = beat ? modelOf(figure, beat) : resting;
  for (const corner of new Set([...cornersIn(facets), focus.centre])) corner.applyMatrix4(change);
  return { facets, focus, winged };
}

/** A figure's sizes at a scale of 1. */
interface Measures {
  /** From the middle of its base to its farthest point, when it stands and when it lies. */
  reach: { standing: number; lying: number };
  /** From the ground to its highest point. */
  top: number;
  /** Its farthest corner in each of a few directions. */
  hull: Vector3[];
  /** The ball that holds its head. */
  face: Model['focus'];
}

const MEASURES = new WeakMap<Figure, Measures>();
const [place, mesh] = [new Group(), new Mesh()];
place.add(mesh);

/** From a figure's own space to the table's. The next call changes it. */
export function matrixOf({ at, heading, scale, lying }: Omit<Standing, 'figure'>, top: number): Matrix4 {
  applyPosture(place, mesh, { at, heading, scale, lying: lying ? 1 : 0, lean: 0, stretch: 1, beat: 0 }, top);
  place.updateMatrixWorld();
  return mesh.matrixWorld;
}

export function measure(figure: Figure): Measures {
  const known = MEASURES.get(figure);
  if (known) return known;
  const { facets, focus } = compactModelOf(figure);
  const corners = cornersIn(facets).map((corner) => corner.clone().setY(corner.y + BASE_HEIGHT));
  const [reach, top] = [most(corners, outFromMiddle), most(corners, ({ y }) => y)];
  const farthest = (way: Vector3) => corners.reduce((far, each) => (each.dot(way) > far.dot(way) ? each : far));
  const hull = [...new Set(WAYS.map(farthest))].map((corner) => corner.clone());
  const base = baseRadius(figure);
  const fallen = matrixOf({ at: new Vector3(), heading: 0, scale: 1, lying: true }, top);
  const lying = most(corners, (corner) => outFromMiddle(corner.applyMatrix4(fallen)));
  const face = { centre: focus.centre.clone().setY(focus.centre.y + BASE_HEIGHT), radius: focus.radius / 2 };
  const measures = { reach: { standing: Math.max(base, reach), lying: Math.max(base, lying) }, top, hull, face };
  MEASURES.set(figure, measures);
  return measures;
}

/** The `usual` scale, or the largest at which the whole figure keeps within its room, whichever way it faces. */
export function fittedScale(figure: Figure, usual: number, { radius, height }: Room, lying = false): number {
  const { reach, top } = measure(figure);
  return Math.min(usual, radius / reach[lying ? 'lying' : 'standing'], height / top);
}

/** How high a figure rises above its place and how far it reaches from it. */
export function extentOf(standing: Standing): Room {
  const { figure, scale, lying } = standing;
  const { reach, top } = measure(figure);
  return {
    height: scale * (lying ? reach.standing * 1.4 : top),
    radius: scale * reach[lying ? 'lying' : 'standing'],
  };
}

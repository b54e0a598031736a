import { Box3, Euler, Matrix4, Triangle, Vector3 } from 'three';
import type { Figure } from '#shared/figure.ts';
import type { Seat } from '#shared/game.ts';
import { CIRCLE } from '../seats.ts';
import { baseOf, sideBaseOf } from './base.ts';
import { type Facet, noise } from './kit/meshBuilder.ts';
import { modelOf } from './model.ts';

export interface PortraitSubject {
  figure: Figure;
  seat?: Seat;
  colour?: string;
  crop: 'bust' | 'full';
}

/** Samples across one pixel. */
const FINE = 2;
const SHADOW_SIZE = 768;
const KEY = new Vector3(-0.5, 0.62, 0.62).normalize();
const RIM = new Vector3(0.85, 0.35, -0.25).normalize();
const WARM = [0.86, 0.76, 0.6];
const SKY = [0.5, 0.52, 0.62];
const COOL = [0.3, 0.42, 0.58];
const INK = [22, 15, 14];

/** For each sample, the nearest facet (-1 for none) and its depth. */
function rasterise(facets: Facet[], toScreen: Matrix4, size: number) {
  const depths = new Float32Array(size * size).fill(-1e9);
  const nearest = new Int16Array(size * size).fill(-1);
  for (const [index, { corners }] of facets.entries()) {
    const [a, b, c] = corners.map((corner) => corner.clone().applyMatrix4(toScreen)).sort((p, q) => p.y - q.y);
    if (!a || !b || !c) continue;
    const area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
    if (Math.abs(area) < 1e-6) continue;
    const perX = ((b.z - a.z) * (c.y - a.y) - (c.z - a.z) * (b.y - a.y)) / area;
    const perY = ((c.z - a.z) * (b.x - a.x) - (b.z - a.z) * (c.x - a.x)) / area;
    for (let y = Math.max(0, Math.ceil(a.y)); y < Math.min(size, c.y); y++) {
      const long = crossing(a, c, y);
      const short = y < b.y ? crossing(a, b, y) : crossing(b, c, y);
      const end = Math.min(size, Math.max(long, short));
      for (let x = Math.max(0, Math.ceil(Math.min(long, short))); x < end; x++) {
        const depth = a.z + (x - a.x) * perX + (y - a.y) * perY;
        if (depth <= (depths[y * size + x] ?? 0)) continue;
        depths[y * size + x] = depth;
        nearest[y * size + x] = index;
      }
    }
  }
  return { depths, nearest };
}

const crossing = (from: Vector3, to: Vector3, y: number) => from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y);

/** Turns the model by `view`, and fits a square of `reach` around `centre` to `size` samples. */
function framing(view: Matrix4, centre: Vector3, reach: number, size: number): Matrix4 {
  const scale = size / 2 / reach;
  return new Matrix4()
    .makeScale(scale, -scale, scale)
    .setPosition(size / 2 - centre.x * scale, size / 2 + centre.y * scale, -centre.z * scale)
    .multiply(view);
}

function wholly(facets: Facet[], view: Matrix4, size: number): Matrix4 {
  const box = new Box3().setFromPoints(
    facets.flatMap(({ corners }) => corners.map((corner) => corner.clone().applyMatrix4(view))),
  );
  const extent = box.getSize(new Vector3());
  return framing(view, box.getCenter(new Vector3()), Math.max(extent.x, extent.y) * 0.52, size);
}

/** A facet's colour in shadow, then in the key light, and how steeply that light meets it. */
function light({ corners, tint }: Facet, view: Matrix4, index: number) {
  const normal = Triangle.getNormal(...corners, new Vector3()).transformDirection(view);
  if (normal.z < 0) normal.negate();
  const key = Math.max(0, normal.dot(KEY));
  const rim = Math.max(0, normal.dot(RIM)) ** 2;
  const brush = 255 * (1 + noise(index) * 0.025);
  const shade = (sun: number) =>
    tint.rgb.map((paint, channel) => {
      if (tint.glows) return paint * brush * (0.95 + key * 0.15);
      const ambient = (SKY[channel] ?? 0) * (0.92 + normal.y * 0.2 + normal.z * 0.12);
      return brush * (paint * (ambient + (WARM[channel] ?? 0) * sun * 0.82) + (COOL[channel] ?? 0) * rim * (0.35 + paint * 0.6));
    });
  return { shaded: shade(key * 0.3), lit: shade(key), bias: 3 + 2.5 / (key + 0.05) };
}

/** Paints a figure without WebGL: lit, shadowed, and outlined in ink on a clear ground. Returns RGBA rows. */
export function paintPortrait({ figure, seat, colour, crop }: PortraitSubject, pixels: number): Uint8ClampedArray<ArrayBuffer> {
  const size = pixels * FINE;
  const model = modelOf(figure);
  const base = colour ? baseOf(figure, CIRCLE, colour) : sideBaseOf(figure, seat);
  const facets = crop === 'full' ? [...model.facets, ...base] : model.facets;
  const turn = figure.plan === 'beast' || (figure.plan === 'humanoid' && figure.mount) ? 0.6 : 0.3;
  const view = new Matrix4().makeRotationFromEuler(new Euler(crop === 'full' ? 0.24 : 0.14, turn, 0));
  const toScreen =
    crop === 'full'
      ? wholly(facets, view, size)
      : framing(view, model.focus.centre.clone().applyMatrix4(view), model.focus.radius, size);
  const fromLamp = new Matrix4()
    .lookAt(KEY, new Vector3(), new Vector3(0, 1, 0))
    .invert()
    .multiply(view);
  const toShadow = wholly(facets, fromLamp, SHADOW_SIZE);
  const shadows = rasterise(facets, toShadow, SHADOW_SIZE).depths;
  const { depths, nearest } = rasterise(facets, toScreen, size);
  const screenToShadow = toShadow.multiply(toScreen.clone().invert());
  const lights = facets.map((facet, index) => light(facet, view, index));

  const pen = Math.max(1, Math.round(size / 220));
  const nib = [pen, -pen, pen * size, -pen * size];
  const sums = new Float32Array(pixels * pixels * 4);
  const spot = new Vector3();
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const at = y * size + x;
      const depth = depths[at] ?? 0;
      // Ink goes just outside whatever stands well in front of this sample.
      let inked = false;
      for (const step of nib) inked ||= (depths[at + step] ?? depth) - depth > size * 0.045;
      const facet = nearest[at] === -1 ? undefined : lights[nearest[at] ?? 0];
      if (!facet && (!inked || x < pen || x >= size - pen)) continue;
      let rgb = INK;
      if (facet) {
        spot.set(x, y, depth).applyMatrix4(screenToShadow);
        // Each sample of a pixel looks to its own side, which softens the shadow's edge.
        const [across, down] = [Math.round(spot.x + (x % 2) * 2 - 1), Math.round(spot.y + (y % 2) * 2 - 1)];
        rgb = (shadows[down * SHADOW_SIZE + across] ?? -1e9) > spot.z + facet.bias ? facet.shaded : facet.lit;
      }
      const pixel = (Math.floor(y / FINE) * pixels + Math.floor(x / FINE)) * 4;
      for (let channel = 0; channel < 4; channel++) {
        const value = channel === 3 ? 1 : (rgb[channel] ?? 0) * (facet && inked ? 0.55 : 1);
        sums[pixel + channel] = (sums[pixel + channel] ?? 0) + value;
      }
    }
  }
  const image = new Uint8ClampedArray(sums.length);
  for (let at = 0; at < sums.length; at++) {
    const samples = sums[at | 3] ?? 0;
    image[at] = at % 4 === 3 ? (samples * 255) / FINE ** 2 : (sums[at] ?? 0) / samples;
  }
  return image;
}

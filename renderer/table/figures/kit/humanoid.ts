// biome-ignore-all format: a shape reads best on one line
import type { Humanoid, Part } from '#shared/figure.ts';
import { beast, saddleHeight } from './beast.ts';
import { type Arm, BUILDS, type Build, POSES } from './builds.ts';
import { cloak, extra, torso } from './dress.ts';
import { tail, wings } from './growths.ts';
import { head } from './head.ts';
import { held } from './held.ts';
import { legs } from './legs.ts';
import { bands, between, MeshBuilder, type Point, plus } from './meshBuilder.ts';
import { type Colour, dark } from './palette.ts';

/** The colours of the upper arm, the forearm, the cuff and the hand. */
function sleeve({ torso: [style, colour, trim], skin }: Humanoid): [Colour, Colour, Colour, Colour] {
  switch (style) {
    case 'ribs':
      return [skin, skin, skin, skin];
    case 'bare':
    case 'vest':
      return [skin, skin, colour, skin];
    case 'tunic':
      return [colour, skin, 'leather', skin];
    case 'robe':
      return [colour, colour, trim ?? dark(colour), skin];
    case 'plate':
      return [dark(colour), colour, trim ?? colour, colour];
    case 'tabard':
      return ['iron', 'steel', 'steel', 'leather'];
  }
}

/** Longer arms than this are held closer to the body, to keep within the figure's cell. */
const MOST_STRETCH = 0.33;
/** How far the point of what is held may lean out from the hand. */
const MOST_LEAN = 0.17;

/** A long weapon is held more upright than a short one, so that it keeps within the figure's cell. */
function reined([forward, about, outward]: Point, item: Part<'right'>, grip: number): Point {
  const alone = new MeshBuilder();
  held(alone, item);
  const length = grip * Math.max(...alone.facets.flatMap(({ corners }) => corners.map(({ y }) => y)));
  const share = Math.min(1, MOST_LEAN / Math.abs(length * Math.hypot(forward, outward)) || 1);
  return [forward * share, about, outward * share];
}

function arm(mesh: MeshBuilder, figure: Humanoid, build: Build, { hand: offset, turn }: Arm, item: Part<'right'> | undefined): void {
  const { back, chest, limb, reach, grip } = build;
  const [upper, fore, cuff, glove] = sleeve(figure);
  const shoulder: Point = [chest * 0.95, back * 0.84, 0];
  const outstretched = Math.min(1, MOST_STRETCH / reach);
  const hand = plus(shoulder, [offset[0] * outstretched, offset[1], offset[2] * outstretched], reach);
  const elbow = plus(between(shoulder, hand, 0.5), [0.14, -0.16, -0.1], reach);
  const flare = figure.torso[0] === 'robe' ? 1.9 : 1.2;
  mesh.ball(shoulder, limb * 1.35, upper, 5);
  mesh.tube([[...shoulder, limb * 1.25], [...elbow, limb], [...between(elbow, hand, 0.5), limb * flare * 0.92], [...between(elbow, hand, 0.78), limb * flare]], bands(upper, fore, cuff));
  mesh.ball(hand, 0.026 + limb * 0.8, glove, 5);
  if (item) mesh.at({ to: hand, turn: reined(turn, item, grip), scale: grip }, () => mesh.stressed(item[0] === 'bow' ? 2.6 : 1.3, () => held(mesh, item)));
}

function body(mesh: MeshBuilder, figure: Humanoid, build: Build): void {
  const pose = POSES[figure.pose];
  const { hip, back, hunch, chest } = build;
  legs(mesh, figure, build);
  if (figure.tail) {
    const part = figure.tail;
    mesh.at({ to: [0, Math.max(hip - 0.1, 0.27), -build.waist * 0.6] }, () => tail(mesh, part));
  }
  mesh.at({ to: [0, hip, 0], turn: [hunch * 0.12, pose.twist, 0] }, () => {
    torso(mesh, figure, build);
    mesh.both((left) => arm(mesh, figure, build, left ? pose.left : pose.right, left ? figure.left : figure.right));
    if (figure.cloak) cloak(mesh, figure.cloak, build);
    for (const part of figure.extras ?? []) extra(mesh, part, build);
    const pair = figure.wings;
    if (pair) mesh.at({ to: [0, back * 0.75, -chest * 0.65], scale: 0.4 + back * 0.7 }, () => wings(mesh, pair));
    // The chin is lifted, because the table is seen from above.
    const neck: Point = [0, back + build.head * (1.05 - hunch * 0.55), build.head * hunch];
    mesh.at({ to: neck, turn: [-0.1 - hunch * 0.12, -pose.twist, 0], scale: build.head }, () => {
      head(mesh, figure);
      mesh.lookHere([0, -0.3, 0], 2.25);
    });
  });
}

export function humanoid(mesh: MeshBuilder, figure: Humanoid): void {
  const { mount } = figure;
  const build = BUILDS[figure.build];
  if (!mount) {
    body(mesh, figure, build);
    return;
  }
  const scale = mount.size ?? 1;
  mesh.at({ scale }, () => beast(mesh, mount));
  mesh.at({ to: [0, saddleHeight(mount) * scale - build.hip * 0.6, -0.06], scale: 0.75 }, () => body(mesh, figure, build));
}

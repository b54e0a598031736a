import type * as Rapier from '@dimforge/rapier3d-compat';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { Euler, Quaternion, Vector3 } from 'three';
import { type Shape, symmetry, topFace, turnTo } from './shapes.ts';

export type Physics = typeof Rapier;

export interface Pose {
  position: Vector3;
  rotation: Quaternion;
}

export interface Body {
  shape: Shape;
  /** The face that must end on top. */
  face: number;
  /** Where it belongs in the tidy row. */
  home?: { x: number; z: number };
  /** It is not thrown, but lies at home. Others may push it aside, but cannot turn it over. */
  lying?: boolean;
}

/** The tray's floor, centred on the origin. The player sits at +z. */
export interface Floor {
  width: number;
  depth: number;
}

const STEPS_A_SECOND = 60;
const MOST_STEPS = 170;
const ATTEMPTS = 12;
/** From this step on, a body that leans or lies on another is jogged, as a player would tap the tray. */
const FIRST_JOG = 30;
const GRAVITY = 60;
const WALL = 10;

const [TRAY, SOLID, FLAT, BALL, FLAT_BALL] = [1, 2, 4, 8, 16];
const groups = (member: number, meets: number) => (member << 16) | meets;

let loading: Promise<Physics> | undefined;

export function loadPhysics(): Promise<Physics> {
  loading ??= import('@dimforge/rapier3d-compat').then(async (physics) => {
    await physics.init();
    return physics;
  });
  return loading;
}

type Between = (low: number, high: number) => number;

function buildTray({ World, ColliderDesc }: Physics, { width, depth }: Floor): Rapier.World {
  const world = new World({ x: 0, y: -GRAVITY, z: 0 });
  world.timestep = 1 / STEPS_A_SECOND;
  const block = () => ColliderDesc.cuboid(WALL, WALL, WALL).setCollisionGroups(groups(TRAY, SOLID | FLAT));
  world.createCollider(block().setTranslation(0, -WALL, 0).setFriction(1).setRestitution(0.35));
  for (const sign of [1, -1]) {
    const wall = () => block().setFriction(0).setRestitution(0.6);
    world.createCollider(wall().setTranslation(sign * (width / 2 + WALL), WALL / 2, 0));
    world.createCollider(wall().setTranslation(0, WALL / 2, sign * (depth / 2 + WALL)));
  }
  return world;
}

/** A flat body meets others as the ball around it would, so that it glances off them instead of coming to lie on them. */
function collidersOf({ ColliderDesc }: Physics, { hull, rest }: Shape): Rapier.ColliderDesc[] {
  const solid = ColliderDesc.convexHull(new Float32Array(hull.flatMap((point) => point.toArray())));
  if (!solid) throw new Error('the shape has no volume');
  const radius = Math.max(...hull.map((point) => point.length()));
  const flat = rest < radius / 2;
  const ball = ColliderDesc.ball(flat ? radius : radius * 0.9);
  return [
    solid
      .setFriction(0.15)
      .setRestitution(0.3)
      .setCollisionGroups(groups(flat ? FLAT : SOLID, flat ? TRAY : TRAY | SOLID)),
    ball
      .setDensity(0)
      .setFriction(0)
      .setRestitution(0.2)
      .setCollisionGroups(flat ? groups(FLAT_BALL, FLAT_BALL | BALL) : groups(BALL, FLAT_BALL)),
  ];
}

/** The thrown bodies leave the hand in layers over the near edge, each aimed at its own part of the floor. */
function launch(desc: Rapier.RigidBodyDesc, order: number, count: number, { width, depth }: Floor, between: Between) {
  const layers = Math.ceil(count / Math.max(1, Math.floor(width / 1.2)));
  const layer = order % layers;
  const x = ((order + 0.5) / count - 0.5) * (width - (layers > 1 ? 1 : 0));
  const turn = () => between(-Math.PI, Math.PI);
  const spin = () => between(7, 15) * Math.sign(between(-1, 1));
  const reach = layer === 0 ? between(0.9, 1.5) : between(0.1, 0.9) / layer;
  return desc
    .setTranslation(x, 1.3 + layer * 1.3 + between(0, 0.2), depth / 2 - 0.62)
    .setRotation(new Quaternion().setFromEuler(new Euler(turn(), turn(), turn())))
    .setLinvel(between(-2, 2) + (count < 3 ? between(-4, 4) : 0), between(3, 5.5), -(depth - 1) * reach * 1.5)
    .setAngvel({ x: -between(10, 20), y: spin() / 2, z: spin() });
}

const poseOf = (body: Rapier.RigidBody): Pose => ({
  position: new Vector3().copy(body.translation()),
  rotation: new Quaternion().copy(body.rotation()),
});

const speedOf = (body: Rapier.RigidBody): number =>
  new Vector3().copy(body.linvel()).length() + new Vector3().copy(body.angvel()).length() / 2;

const liesFlat = (shape: Shape, { position, rotation }: Pose): boolean =>
  Math.abs(position.y - shape.rest) < 0.02 && topFace(shape, rotation).flatness > 0.9995;

/** Sends a stuck body toward the clearest spot nearby. */
function jog(body: Rapier.RigidBody, from: Vector3, others: Vector3[], { width, depth }: Floor, between: Between): void {
  const spots = Array.from({ length: 40 }, () => {
    const spot = new Vector3(between(-0.5, 0.5) * (width - 1), from.y, between(-0.5, 0.5) * (depth - 1));
    const room = Math.min(1.1, ...others.map(({ x, z }) => Math.hypot(x - spot.x, z - spot.z)));
    return { spot, worth: room - 0.08 * spot.distanceTo(from) };
  });
  const { spot } = spots.reduce((best, next) => (next.worth > best.worth ? next : best));
  const way = spot.sub(from).multiplyScalar(4).clampLength(2, 9);
  body.setLinvel({ x: way.x, y: 4.5, z: way.z }, true);
  if (from.y > 0.4) body.setAngvel({ x: way.z, y: 0, z: -way.x }, true);
}

function attempt(physics: Physics, bodies: Body[], floor: Floor, between: Between): Pose[][] | null {
  const world = buildTray(physics, floor);
  const thrown = bodies.filter(({ lying }) => !lying);
  const moving = bodies.map((body) => {
    const { shape, face, home, lying } = body;
    const desc = physics.RigidBodyDesc.dynamic().setLinearDamping(0.6).setAngularDamping(1.1);
    if (lying && home) desc.setTranslation(home.x, shape.rest, home.z).setRotation(turnTo(shape, face)).lockRotations();
    else launch(desc, thrown.indexOf(body), thrown.length, floor, between);
    const rigid = world.createRigidBody(desc);
    for (const collider of collidersOf(physics, shape)) world.createCollider(collider, rigid);
    const start = poseOf(rigid);
    return { shape, rigid, now: start, track: [start] };
  });

  let still = 0;
  for (let step = 1; step <= MOST_STEPS && still < 2; step++) {
    // Felt soon stops a body that spins like a top.
    if (step === FIRST_JOG) for (const { rigid } of moving) rigid.setAngularDamping(3.5);
    world.step();
    for (const body of moving) {
      body.now = poseOf(body.rigid);
      body.track.push(body.now);
    }
    const stuck = step < FIRST_JOG ? moving : moving.filter(({ shape, now }) => !liesFlat(shape, now));
    still = stuck.length === 0 && moving.every(({ rigid }) => speedOf(rigid) < 0.25) ? still + 1 : 0;
    if (step < FIRST_JOG || step % 4 !== 0) continue;
    for (const body of stuck.filter(({ shape, rigid, now }) => now.position.y > shape.rest + 0.03 && speedOf(rigid) < 0.7)) {
      const others = moving.filter((other) => other !== body).map(({ now }) => now.position);
      jog(body.rigid, body.now.position, others, floor, between);
    }
  }
  world.free();
  return still < 2 ? null : moving.map(({ track }) => track);
}

/** Like bodies swap paths until each has landed near its home, so that they do not cross when they are tidied. */
function dealByLanding(bodies: Body[], tracks: Pose[][]): void {
  const way = ({ home }: Body, track: Pose[]) => {
    const end = track.at(-1)?.position;
    return home && end ? (home.x - end.x) ** 2 + (home.z - end.z) ** 2 : 0;
  };
  const thrown = [...bodies.entries()].filter(([, { lying }]) => !lying);
  for (const _ of thrown)
    for (const [a, first] of thrown)
      for (const [b, second] of thrown) {
        const [one = [], other = []] = [tracks[a], tracks[b]];
        if (first.shape === second.shape && way(first, other) + way(second, one) < way(first, one) + way(second, other))
          [tracks[a], tracks[b]] = [other, one];
      }
}

/**
 * Each body's pose at every step of a throw that ends with all of them flat on the floor, on the faces asked for.
 * A throw that does not settle is thrown again; null if none does, as in a tray too small for its bodies.
 */
export function simulate(physics: Physics, bodies: Body[], floor: Floor, seed: number): Pose[][] | null {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const between: Between = (low, high) => low + ((high - low) * (uniformInt(generator, 0, 9999) + 0.5)) / 10_000;
  for (let tries = 0; tries < ATTEMPTS; tries++) {
    const tracks = attempt(physics, bodies, floor, between);
    if (!tracks) continue;
    dealByLanding(bodies, tracks);
    for (const [index, { shape, face }] of bodies.entries()) {
      const track = tracks[index] ?? [];
      const landed = topFace(shape, track.at(-1)?.rotation ?? new Quaternion()).face;
      const turn = symmetry(shape, landed, face);
      for (const { rotation } of track) rotation.multiply(turn);
    }
    return tracks;
  }
  return null;
}

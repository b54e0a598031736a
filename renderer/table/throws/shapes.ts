import { IcosahedronGeometry, Matrix4, Quaternion, Vector3 } from 'three';

/** A body that can be thrown. All its faces are alike, and it is about one unit across. */
export interface Shape {
  /** For each face, the turn that lays it on top with its picture upright. */
  turns: Quaternion[];
  /** The height of its centre when it lies flat. */
  rest: number;
  /** Half the width of the square that holds a face's picture. */
  picture: number;
  /** The corners of the solid that is drawn, and of the simpler one that collides. */
  skin: Vector3[];
  hull: Vector3[];
}

export const UP = new Vector3(0, 1, 0);

/** The turn that brings `normal` up, and `top` away from the player. */
function turnOf(normal: Vector3, top: Vector3): Quaternion {
  const y = normal.clone().normalize();
  const z = top.clone().projectOnPlane(y).normalize().negate();
  return new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(y.clone().cross(z), y, z)).invert();
}

const ring = (sides: number, radius: number, height: number, start = 0): Vector3[] =>
  Array.from({ length: sides }, (_, corner) =>
    new Vector3(0, height, -radius).applyAxisAngle(UP, ((corner + start) / sides) * 2 * Math.PI),
  );

/** Repeats on every face the points given for the top one. */
const onFaces = (turns: Quaternion[], points: Vector3[]): Vector3[] =>
  turns.flatMap((turn) => points.map((point) => point.clone().applyQuaternion(turn.clone().invert())));

function disc(): Shape {
  const turns = [1, -1].map((y) => turnOf(new Vector3(0, y, 0), new Vector3(0, 0, -1)));
  const rest = 0.1;
  const skin = [...onFaces(turns, [...ring(28, 0.46, rest), ...ring(28, 0.495, 0.065)]), ...ring(28, 0.5, 0)];
  return { turns, rest, picture: 0.52, skin, hull: [...onFaces(turns, ring(12, 0.46, rest)), ...ring(12, 0.52, 0)] };
}

function cube(): Shape {
  const axes = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];
  const turns = axes.flatMap((axis) =>
    [1, -1].map((sign) => turnOf(axis.clone().multiplyScalar(sign), new Vector3(axis.y, axis.z, axis.x))),
  );
  const rest = 0.44;
  const corner = [new Vector3(0.39, rest, 0.33), new Vector3(0.372, rest, 0.372), new Vector3(0.33, rest, 0.39)];
  const face = [0, 1, 2, 3].flatMap((quarter) =>
    corner.map((point) => point.clone().applyAxisAngle(UP, (quarter * Math.PI) / 2)),
  );
  const hull = [rest, -rest].flatMap((height) => ring(4, rest * Math.SQRT2, height, 0.5));
  return { turns, rest, picture: 0.46, skin: onFaces(turns, face), hull };
}

function icosahedron(): Shape {
  const radius = 0.58;
  const positions = new IcosahedronGeometry(radius).getAttribute('position');
  const corners = Array.from({ length: positions.count }, (_, index) => new Vector3().fromBufferAttribute(positions, index));
  const turns = Array.from({ length: 20 }, (_, face) => {
    const own = corners.slice(face * 3, face * 3 + 3);
    const normal = own.reduce((sum, point) => sum.add(point), new Vector3());
    return turnOf(normal, own[0] ?? UP);
  });
  const rest = radius * Math.sqrt((5 + 2 * Math.sqrt(5)) / 15);
  const hull = corners.filter((point, index) => corners.findIndex((other) => other.distanceTo(point) < 1e-4) === index);
  return { turns, rest, picture: 0.37, skin: onFaces(turns, ring(3, 0.32, rest)), hull };
}

export const DISC = disc();
export const CUBE = cube();
export const ICOSAHEDRON = icosahedron();

export function turnTo({ turns }: Shape, face: number): Quaternion {
  const turn = turns[face];
  if (!turn) throw new Error(`the body has no face ${face}`);
  return turn.clone();
}

/** The face that points most nearly along `direction`, given in the body's own frame; `flatness` is 1 when it does exactly. */
export function faceToward({ turns }: Shape, direction: Vector3): { face: number; flatness: number } {
  const heights = turns.map((turn) => direction.clone().applyQuaternion(turn).y);
  const flatness = Math.max(...heights);
  return { face: heights.indexOf(flatness), flatness };
}

export const topFace = (shape: Shape, rotation: Quaternion) =>
  faceToward(shape, UP.clone().applyQuaternion(rotation.clone().invert()));

/** The turn that leaves the solid as it was, but with face `wanted` where face `landed` lay. */
export const symmetry = (shape: Shape, landed: number, wanted: number): Quaternion =>
  turnTo(shape, landed).invert().multiply(turnTo(shape, wanted));

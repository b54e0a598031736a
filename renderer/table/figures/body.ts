import { Vector3 } from 'three';
import { baseRadius } from './base.ts';
import { matrixOf, measure, type Standing } from './extent.ts';

/** The room that a figure takes where it comes to rest. */
export interface Body {
  at: Vector3;
  /** Outermost points of the figure and its base. */
  hull: Vector3[];
  face: Vector3;
  faceRadius: number;
}

/** A base of any shape reaches about this far toward each side, as a share of its radius. */
const RIM = [0, 1, 2, 3].map((turn) => new Vector3().setFromCylindricalCoords(0.7, (turn * Math.PI) / 2, 0));

export function bodyOf(standing: Standing): Body {
  const { figure, at, scale } = standing;
  const { top, hull, face } = measure(figure);
  const matrix = matrixOf(standing, top);
  const onTable = (point: Vector3) => point.clone().applyMatrix4(matrix);
  return {
    at,
    hull: [...hull.map(onTable), ...RIM.map((way) => at.clone().addScaledVector(way, baseRadius(figure) * scale))],
    face: onTable(face.centre),
    faceRadius: scale * face.radius,
  };
}

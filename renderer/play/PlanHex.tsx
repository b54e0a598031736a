import type { ReactNode } from 'react';
import { iconPath } from '#renderer/icons.ts';
import { cornersOf } from '#renderer/table/terrain/field.ts';
import { type Coordinates, centre } from '#shared/hex.ts';

interface Props {
  at: Coordinates;
  /** A hex that meets its neighbours has 1. */
  radius: number;
  fill?: string;
  icon?: string;
  ink?: string;
  iconSize: number;
  /** Drawn from the hex's centre. */
  children?: ReactNode;
}

/** The side of an icon's own drawing. */
const ICON_SIDE = 512;

/** One hex of a map that is drawn in SVG. */
export function PlanHex({ at, radius, fill, icon, ink, iconSize, children }: Props) {
  const corner = -iconSize / 2;
  return (
    <g transform={`translate(${centre(at).join(' ')})`}>
      <polygon points={cornersOf([0, 0], radius).join(' ')} fill={fill} />
      {icon && <path d={iconPath(icon)} fill={ink} transform={`translate(${corner} ${corner}) scale(${iconSize / ICON_SIDE})`} />}
      {children}
    </g>
  );
}

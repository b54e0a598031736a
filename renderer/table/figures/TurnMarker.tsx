import { useMemo } from 'react';
import { CanvasTexture, SRGBColorSpace } from 'three';
import type { Figure } from '#shared/figure.ts';
import type { Seat } from '#shared/game.ts';
import { seatColour } from '../seats.ts';
import { heightOf } from './model.ts';
import { useSpriteMaterial } from './sprite.ts';

const LOOK = { depthTest: false, fog: false };

function pointerIn(colour: string): CanvasTexture<OffscreenCanvas> {
  const canvas = new OffscreenCanvas(96, 96);
  const pen = canvas.getContext('2d');
  const arrowhead = new Path2D('M16 16 48 28 80 16 48 80z');
  if (pen) {
    Object.assign(pen, { lineJoin: 'round', fillStyle: colour, strokeStyle: '#14100d', lineWidth: 26 }).stroke(arrowhead);
    Object.assign(pen, { strokeStyle: '#fff3cf', lineWidth: 15 }).stroke(arrowhead);
    pen.fill(arrowhead);
  }
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
}

/** Inside a Miniature: a pointer over its head. */
export function TurnMarker({ figure, seat }: { figure: Figure; seat: Seat }) {
  const height = useMemo(() => heightOf(figure), [figure]);
  const pointer = useMemo(() => pointerIn(seatColour(seat)), [seat]);
  const material = useSpriteMaterial(pointer, LOOK);
  return <sprite position-y={height + 0.12} center={[0.5, 0]} scale={0.52} renderOrder={10} material={material} />;
}

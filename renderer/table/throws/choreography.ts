import { Vector3 } from 'three';
import { placesOf } from './layout.ts';
import { hurl, type Look, type Move, sameLook, shift, tumble } from './moves.ts';
import { turnTo } from './shapes.ts';
import { loadPhysics, simulate } from './simulate.ts';
import type { Motion, TrayRequest } from './trays.ts';

const DIM = 0.13;

export function restingLooks({ shape, pieces, layout }: TrayRequest): Look[] {
  return placesOf(shape, pieces, layout).map((position, index) => ({
    position,
    rotation: turnTo(shape, pieces[index]?.face ?? 0),
    scale: 1,
    light: pieces[index]?.dim ? DIM : 1,
  }));
}

function middleOf(element: Element): Vector3 {
  const { x, y, width, height } = element.getBoundingClientRect();
  return new Vector3(x + width / 2, 0, y + height / 2);
}

/** For each piece, its move from how it looked `before`; null if it stays as it is. */
export function plainMoves(order: TrayRequest, { hurled }: Motion, before: Look[]): (Move | null)[] {
  const aim = hurled?.at();
  const target = aim && middleOf(aim).sub(middleOf(order.element)).divideScalar(order.layout.unit);
  return restingLooks(order).map((to, index) => {
    const from = before[index] ?? to;
    const turn = hurled?.pieces.indexOf(index) ?? -1;
    if (target && turn >= 0) return hurl(from, to, target, Math.min(0.18, turn * 0.05));
    return sameLook(from, to) ? null : shift(from, to);
  });
}

export async function throwMoves(order: TrayRequest, { id, thrown = [] }: Motion, before: Look[]): Promise<(Move | null)[]> {
  const { shape, pieces, layout } = order;
  const looks = restingLooks(order);
  // A piece that lies on another takes no part, and rides on it.
  const loose = [...pieces.entries()].filter(([index, { on }]) => on == null || thrown.includes(index));
  const bodies = loose.map(([index, { face }]) => ({
    shape,
    face,
    home: looks[index]?.position,
    lying: !thrown.includes(index),
  }));
  const tracks = simulate(await loadPhysics(), bodies, layout.floor, id);
  const trackOf = (piece: number) => tracks?.[loose.findIndex(([index]) => index === piece)];
  return looks.map((to, index) => {
    const track = trackOf(index);
    if (track) return tumble(before[index], to, track);
    const beneath = pieces[index]?.on ?? -1;
    const [base, ride] = [looks[beneath], trackOf(beneath)];
    if (!base || !ride) return shift(before[index] ?? { ...to, scale: 0 }, to);
    const offset = to.position.clone().sub(base.position);
    return tumble(
      before[index],
      to,
      ride.map(({ position }) => ({ position: position.clone().add(offset), rotation: to.rotation })),
    );
  });
}

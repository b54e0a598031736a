import { useMemo } from 'react';
import { Vector3 } from 'three';
import { useSame } from '#renderer/sharing.ts';
import { badgeRow, healthParts, pointerIn } from '#renderer/table/badges.ts';
import { useFontsReady } from '#renderer/table/lettering.ts';
import { type Sign, Signs } from '#renderer/table/Signs.tsx';
import { seatLine } from '#renderer/table/seats.ts';
import { HOUSE, type Seat } from '#shared/game.ts';
import type { RealmView } from '#shared/games/realm/view.ts';
import { useRealm, useView } from '../state.ts';
import type { Piece } from './placement.ts';
import { usePieces } from './usePieces.ts';

/** Outside a fight, the villain shows the health that it has against the viewer's hero. A marker has none. */
function healthOf({ heroes, fight, turn }: RealmView, { card, marker, seat }: Piece, viewer: Seat) {
  if (marker !== undefined) return undefined;
  const side = fight?.sides.find((each) => each.card === card);
  if (side) return { most: side.health, damage: side.damage };
  const hero = heroes[seat];
  if (hero) return { most: hero.stats.health, damage: hero.damage };
  const against = heroes[viewer] ?? heroes[turn?.seat ?? 0];
  return against && { most: against.villainHealth, damage: 0 };
}

/** Each figure's health, and a pointer over the hero whose turn it is. */
export function Health() {
  const view = useView();
  const viewer = useRealm((shown) => shown.viewer);
  const figures = useSame(
    usePieces().flatMap((piece) => {
      const { seat, at, lying } = piece;
      // A foe that is falling has no health left to show.
      const health = lying && !view.heroes[seat] ? undefined : healthOf(view, piece, viewer);
      return health ? { ...health, seat, at: at.toArray(), acts: seat === view.turn?.seat && !view.fight } : [];
    }),
  );
  const signs = useMemo(
    () =>
      figures.flatMap(({ most, damage, seat, acts, at: point }): Sign[] => {
        const [at, edge] = [new Vector3().fromArray(point), seatLine(seat)];
        const badge: Sign = {
          ...badgeRow(
            [{ edge, parts: [...(seat === HOUSE ? [] : [{ seat }]), ...healthParts(Math.max(0, most - damage), most)] }],
            'pill',
          ),
          at,
          on: 'foot',
        };
        return acts ? [badge, { ...pointerIn(edge), at, on: 'head', optional: true }] : [badge];
      }),
    [figures],
  );
  return useFontsReady() && <Signs signs={signs} />;
}

import { memo, useMemo } from 'react';
import { Miniature } from '#renderer/table/figures/Miniature.tsx';
import { type Member, MiniatureGroup } from '#renderer/table/figures/MiniatureGroup.tsx';
import type { Motion } from '#renderer/table/figures/motions.ts';
import { facing } from '#renderer/table/figures/walking.ts';
import { useQuality } from '#renderer/table/quality.ts';
import { seatColour } from '#renderer/table/seats.ts';
import type { Seat } from '#shared/game.ts';
import type { UnitCard } from '#shared/games/battle/cards.ts';
import type { Hex } from '#shared/games/battle/constants.ts';
import type { Ground } from './ground.ts';

/** A unit as it is to be seen. */
export interface ShownUnit {
  key: string;
  card: UnitCard;
  seat: Seat;
  /** Null once it has left the field. */
  hex: Hex | null;
  health: number;
  /** The figures that are falling now. */
  falling?: number;
  /** The hex that it faces; otherwise it faces the enemy's edge. */
  toward?: Hex;
  motion?: Motion;
}

/** Turned a little from straight ahead, so that the near army shows more than its backs. */
const HEADINGS = { near: 1.85, far: -0.3 };
const LEGEND_SCALE = 1.55;
/** What is left for the ranks, on low quality, when the field and two legends have been drawn. */
const LOW_TRIANGLES = 44_000;

/** East and south of the middle of the hex. The last to fall is the first. */
function spotOf(index: number, count: number): [number, number] {
  const bearing = (2 * Math.PI * index) / count;
  return count === 1 ? [0, 0] : [0.42 * Math.sin(bearing), 0.4 * Math.cos(bearing) - 0.04];
}

function scaleOf({ figure }: UnitCard): number {
  if (figure.plan !== 'humanoid') return 0.72;
  return figure.mount ? 0.68 : figure.build === 'hulking' ? 0.7 : 0.76;
}

function headingOf(ground: Ground, { hex, toward, seat }: ShownUnit): number {
  if (hex === null || toward === undefined || toward === hex) return HEADINGS[seat === ground.near ? 'near' : 'far'];
  return facing(ground.point(hex), ground.point(toward));
}

function membersOf(ground: Ground, shownUnit: ShownUnit): Member[] {
  const { key, card, hex, health, falling = 0, motion } = shownUnit;
  if (hex === null) return [];
  return Array.from({ length: health + falling }, (_, index) => ({
    key: `${key}:${index}`,
    at: ground.point(hex, ...spotOf(index, card.health)),
    heading: headingOf(ground, shownUnit),
    scale: scaleOf(card),
    lying: index >= health,
    motion: index < health ? motion : undefined,
  }));
}

/** Both armies: each kind of troop as one set of ranks, and each legend as a large miniature. */
export const UnitFigures = memo(function UnitFigures({ ground, shownUnits }: { ground: Ground; shownUnits: ShownUnit[] }) {
  const low = useQuality() === 'low';
  const ranks = useMemo(() => {
    const kinds = new Map<string, ShownUnit & { members: Member[]; room: number }>();
    for (const shownUnit of shownUnits.filter(({ card }) => card.troop !== 'legend')) {
      const key = `${shownUnit.seat}:${shownUnit.card.id}`;
      const kind = kinds.get(key) ?? { ...shownUnit, key, members: [], room: 0 };
      kind.members.push(...membersOf(ground, shownUnit));
      kind.room += shownUnit.card.health;
      kinds.set(key, kind);
    }
    return [...kinds.values()];
  }, [ground, shownUnits]);
  // In coarse steps, so that laying one more unit seldom remakes every figure.
  const figures =
    6 *
    Math.ceil(
      Math.max(
        60,
        ranks.reduce((total, { room }) => total + room, 0),
      ) / 6,
    );
  return (
    <>
      {ranks.map(({ key, card, seat, members, room }) => (
        <MiniatureGroup
          key={key}
          figure={card.figure}
          colour={seatColour(seat)}
          members={members}
          room={24 * Math.ceil(room / 24)}
          triangles={low ? LOW_TRIANGLES / figures : undefined}
        />
      ))}
      {shownUnits.map((shownUnit) => {
        const { key, card, seat, hex, health, motion } = shownUnit;
        if (card.troop !== 'legend' || hex === null) return null;
        const stance = { at: ground.point(hex), heading: headingOf(ground, shownUnit), scale: LEGEND_SCALE, lying: health === 0 };
        return <Miniature key={key} figure={card.figure} colour={seatColour(seat)} motion={motion} {...stance} />;
      })}
    </>
  );
});

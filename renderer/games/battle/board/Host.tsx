import { memo, useMemo } from 'react';
import { seatColour } from '#renderer/seats.ts';
import { Miniature } from '#renderer/table/figures/Miniature.tsx';
import type { Motion } from '#renderer/table/figures/motions.ts';
import { type Member, Ranks } from '#renderer/table/figures/Ranks.tsx';
import { useQuality } from '#renderer/table/quality.ts';
import type { Seat } from '#shared/game.ts';
import type { UnitCard } from '#shared/games/battle/cards.ts';
import type { Hex } from '#shared/games/battle/constants.ts';
import type { Ground } from './ground.ts';

/** A unit as it is to be seen. */
export interface Company {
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

function headingOf(ground: Ground, { hex, toward, seat }: Company): number {
  if (hex === null || toward === undefined || toward === hex) return HEADINGS[seat === ground.near ? 'near' : 'far'];
  const { x, z } = ground.point(toward).sub(ground.point(hex));
  return Math.atan2(x, z);
}

function membersOf(ground: Ground, company: Company): Member[] {
  const { key, card, hex, health, falling = 0, motion } = company;
  if (hex === null) return [];
  return Array.from({ length: health + falling }, (_, index) => ({
    key: `${key}:${index}`,
    at: ground.point(hex, ...spotOf(index, card.health)),
    heading: headingOf(ground, company),
    scale: scaleOf(card),
    lying: index >= health,
    motion: index < health ? motion : undefined,
  }));
}

/** Both armies: each kind of troop as one set of ranks, and each legend as a large miniature. */
export const Host = memo(function Host({ ground, companies }: { ground: Ground; companies: Company[] }) {
  const low = useQuality() === 'low';
  const ranks = useMemo(() => {
    const kinds = new Map<string, Company & { members: Member[]; room: number }>();
    for (const company of companies.filter(({ card }) => card.troop !== 'legend')) {
      const key = `${company.seat}:${company.card.id}`;
      const kind = kinds.get(key) ?? { ...company, key, members: [], room: 0 };
      kind.members.push(...membersOf(ground, company));
      kind.room += company.card.health;
      kinds.set(key, kind);
    }
    return [...kinds.values()];
  }, [ground, companies]);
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
        <Ranks
          key={key}
          figure={card.figure}
          colour={seatColour(seat)}
          members={members}
          room={24 * Math.ceil(room / 24)}
          triangles={low ? LOW_TRIANGLES / figures : undefined}
        />
      ))}
      {companies.map((company) => {
        const { key, card, seat, hex, health, motion } = company;
        if (card.troop !== 'legend' || hex === null) return null;
        const stance = { at: ground.point(hex), heading: headingOf(ground, company), scale: LEGEND_SCALE, lying: health === 0 };
        return <Miniature key={key} figure={card.figure} colour={seatColour(seat)} motion={motion} {...stance} />;
      })}
    </>
  );
});

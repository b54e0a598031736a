import { memo, useMemo } from 'react';
import { useTrianglesEach } from '#renderer/table/figures/budget.ts';
import { Miniature } from '#renderer/table/figures/Miniature.tsx';
import { type Member, MiniatureGroup } from '#renderer/table/figures/MiniatureGroup.tsx';
import type { Motion } from '#renderer/table/figures/motions.ts';
import { facing } from '#renderer/table/figures/walking.ts';
import type { Seat } from '#shared/game.ts';
import type { UnitCard } from '#shared/games/battle/cards.ts';
import type { Hex } from '#shared/games/battle/constants.ts';
import type { Ground } from './ground.ts';
import { rankOf, restingHeading } from './placement.ts';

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
  /** The hex that it faces; otherwise it shows its best side. */
  toward?: Hex;
  motion?: Motion;
}

/** What is left for the ranks, on low quality, when the field, two legends and the bases have been drawn. */
const LOW_TRIANGLES = 39_000;
/** Room is kept for so many from the start, so that laying an army seldom remakes its figures. */
const USUAL_FIGURES = 60;

/** A rider and its mount need the triangles of nearly two figures. */
const weightOf = ({ figure }: UnitCard) => (figure.plan === 'humanoid' && figure.mount ? 1.7 : 1);

function headingOf(ground: Ground, { hex, toward, seat, card }: ShownUnit): number {
  if (hex === null || toward === undefined || toward === hex) return restingHeading(card, seat === ground.near);
  return facing(ground.point(hex), ground.point(toward));
}

function membersOf(ground: Ground, shownUnit: ShownUnit): Member[] {
  const { key, card, hex, health, falling = 0, motion } = shownUnit;
  if (hex === null) return [];
  return Array.from({ length: health + falling }, (_, index) => {
    const lying = index >= health;
    const { spot, scale } = rankOf(card, index, lying);
    const stance = { at: ground.point(hex, ...spot), heading: headingOf(ground, shownUnit), scale, lying };
    return { key: `${key}:${index}`, ...stance, motion: lying ? undefined : motion };
  });
}

/** Both armies: each kind of troop as one set of ranks, and each legend as a large miniature. */
export const UnitFigures = memo(function UnitFigures({ ground, shownUnits }: { ground: Ground; shownUnits: ShownUnit[] }) {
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
  const figures = ranks.reduce((total, { card, room }) => total + room * weightOf(card), 0);
  const each = useTrianglesEach(LOW_TRIANGLES, Math.max(USUAL_FIGURES, figures));
  return (
    <>
      {ranks.map(({ key, card, seat, members, room }) => (
        <MiniatureGroup
          key={key}
          figure={card.figure}
          seat={seat}
          members={members}
          room={24 * Math.ceil(room / 24)}
          triangles={each && each * weightOf(card)}
        />
      ))}
      {shownUnits.map((shownUnit) => {
        const { key, card, seat, hex, health, motion } = shownUnit;
        if (card.troop !== 'legend' || hex === null) return null;
        const lying = health === 0;
        const stance = {
          at: ground.point(hex),
          heading: headingOf(ground, shownUnit),
          scale: rankOf(card, 0, lying).scale,
          lying,
        };
        return <Miniature key={key} figure={card.figure} seat={seat} motion={motion} {...stance} />;
      })}
    </>
  );
});

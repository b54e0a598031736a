import { useMemo } from 'react';
import { StillCamera } from '#renderer/table/CameraRig.tsx';
import type { BattleContent, Faction } from '#shared/games/battle/content.ts';
import { hexAt } from '#shared/games/battle/field.ts';
import { halfOfCard } from '#shared/games/battle/halves.ts';
import type { Coordinates } from '#shared/hex.ts';
import { Diorama } from './Diorama.tsx';
import { groundOf } from './ground.ts';
import { POLES } from './objects.ts';
import { type ShownUnit, UnitFigures } from './UnitFigures.tsx';

/** Where each army's kinds stand, its legend last. */
// biome-ignore format: a table
const LINES: Coordinates[][] = [
  [[6, 4], [5, 5], [6, 5], [5, 3], [5, 4]],
  [[7, 4], [7, 5], [8, 3], [8, 4], [7, 3]],
];

function sceneOf({ factions }: BattleContent) {
  const sides = [factions[0], factions.at(-1)] as Faction[];
  const halves = sides.map(({ scenarios }, seat) => scenarios[0] && halfOfCard(scenarios[0], seat));
  const ground = groundOf(
    halves.reduce((letters, half) => (half?.ground ?? '') + letters, ''),
    0,
  );
  const shownUnits = sides.flatMap(({ units }, seat) =>
    units.flatMap((card, index): ShownUnit[] => {
      const at = LINES[seat]?.[index];
      return at
        ? [{ key: card.id, card, seat, hex: hexAt(at), health: card.health, toward: hexAt(seat ? [3, 8] : [10, 8]) }]
        : [];
    }),
  );
  const banners = [
    { hex: hexAt([6, 4]), own: false, holder: 0, spot: POLES.beside },
    { hex: hexAt([8, 4]), own: false, holder: 1, spot: POLES.beside },
  ];
  const { x, z } = ground.point(hexAt([6, 3]), 0.3, 1);
  const pose = { x, z, yaw: -0.15, pitch: 0.46, distance: 20 };
  return { ground, shownUnits, pose, objects: { banners, graveyards: [hexAt([8, 5])], cards: [] } };
}

/** The first faction and the last meet in the middle of the field, seen from close by. */
export function Backdrop({ content }: { content: BattleContent }) {
  const { ground, shownUnits, pose, objects } = useMemo(() => sceneOf(content), [content]);
  return (
    <>
      <StillCamera pose={pose} fog={['#241a1c', 21, 40]} />
      <Diorama ground={ground} objects={objects} />
      <UnitFigures ground={ground} shownUnits={shownUnits} />
    </>
  );
}

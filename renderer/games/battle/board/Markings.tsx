import { type Grid, spotOf } from '#renderer/play/board/grid.ts';
import { MarkLayer } from '#renderer/play/board/MarkLayer.tsx';
import { band, INK, type Mark, RIM, styled, WHITE } from '#renderer/play/board/marks.ts';
import { useLog } from '#renderer/play/log/turns.ts';
import { LAYERS } from '#renderer/table/layers.ts';
import { seatColour } from '#renderer/table/seats.ts';
import { APOTHEM, curveThrough, type Spot } from '#renderer/table/terrain/field.ts';
import type { BattleEvent } from '#shared/games/battle/events.ts';
import { lastTurn } from '../log/news.ts';
import { useAsk, useView, useViewData } from '../state.ts';
import { BOUNDS, useGround } from './ground.ts';

const [BANNER, FACTION_BANNER] = [band(0, 0.62, '#f0c454', 0.15, 0.7), band(0, 0.5, '#b98cec', 0.15, 0.7)];

/** B1 */
const SECTION_LINES = [7 * APOTHEM, 15 * APOTHEM].flatMap((x) => {
  const dashes: Mark[] = [];
  const line = (...ends: number[]) => ends.map((z): Spot => [x, z]);
  for (let z = BOUNDS.north + 0.55; z < BOUNDS.south - 0.7; z += 0.5) {
    dashes.push({ line: line(z - 0.03, z + 0.33), width: 0.13, paint: INK, opacity: 0.35 });
    dashes.push({ line: line(z, z + 0.3), width: 0.07, paint: WHITE, opacity: 0.9 });
  }
  return dashes;
});

/** Where each side deploys, where the banners stand, and whose each unit is. */
function Holdings({ grid }: { grid: Grid }) {
  const banners = useView((view) => view.banners);
  const deployments = useViewData(({ sides }) => sides.map(({ deployment }) => deployment));
  const units = useViewData((view) => view.units.map(({ hex, seat }) => ({ hex, seat })));
  const marks = [
    ...deployments.flatMap((hexes, seat) => styled(hexes, band(0.45, RIM, seatColour(seat), 0, 0.6))),
    ...banners.map(({ hex, owner }) => ({ cell: hex, style: owner === null ? BANNER : FACTION_BANNER })),
    ...units.flatMap(({ hex, seat }) => styled([hex], band(0.35, 0.9, seatColour(seat), 0, 0.75))),
  ];
  return <MarkLayer grid={grid} marks={marks} layer={LAYERS.markings + 0.1} />;
}

/** The ways that units went in the rival's turn. */
function Tracks({ grid }: { grid: Grid }) {
  const marks = lastTurn(useLog<BattleEvent>().turns).flatMap((event): Mark[] => {
    if (event.type !== 'moved') return [];
    const line = curveThrough([event.from, ...event.path].map((hex) => spotOf(grid.centre(hex))));
    const paint = seatColour(event.seat);
    return [
      { line, width: 0.11, paint, opacity: 0.6 },
      { cell: event.from, style: band(0, 0.17, paint, 0.8) },
    ];
  });
  return <MarkLayer grid={grid} marks={marks} layer={LAYERS.markings + 0.2} />;
}

export function Markings() {
  const { grid } = useGround();
  const commanding = useAsk() === 'command';
  return (
    <>
      <MarkLayer grid={grid} marks={SECTION_LINES} />
      <Holdings grid={grid} />
      {commanding && <Tracks grid={grid} />}
    </>
  );
}

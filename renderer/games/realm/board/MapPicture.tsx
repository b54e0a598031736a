import { cornersOf, curveThrough, endsOf, type Spot } from '#renderer/table/terrain/field.ts';
import type { Cell, RealmMap } from '#shared/games/realm/board.ts';
import { TERRAINS, type Terrain } from '#shared/games/realm/constants.ts';
import { centre } from '#shared/hex.ts';
import { boardOf } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { LOOKS } from './climates.ts';
import { laneOf } from './lanes.ts';

/** On the table, trees and peaks hide the ground of these. */
const COVERS: Partial<Record<Terrain, string>> = { forest: '#37704a', mountain: '#74707e' };
const [INK, PAPER] = ['#2b2017', '#f8edd0'];

const trace = (lines: (readonly Spot[])[]) => lines.map((line) => `M${line.join(' ')}`).join('');

function Token({ at, site, gem }: Cell) {
  const middle = centre(at);
  if (gem) return <circle cx={middle[0]} cy={middle[1]} r={0.34} fill={SYMBOL_LOOKS[gem].colour} />;
  const size = site?.kind === 'city' ? 0.62 : 0.34;
  return <rect x={middle[0] - size} y={middle[1] - size} width={2 * size} height={2 * size} rx={0.1} fill={PAPER} />;
}

/** A whole map from above. With `lit`, those hexes stand out. */
export function MapPicture({ map, lit, className }: { map: RealmMap; lit?: Cell[]; className?: string }) {
  const { cells, cell } = boardOf(map);
  const { grounds, road = [PAPER] } = LOOKS[map.climate ?? 'mild'];
  const [width, height] = [0, 1].map((axis) => Math.max(...cells.map(({ at }) => centre(at)[axis] ?? 0)) + 2.4);
  const outline = (those: Cell[]) => trace(those.map(({ at }) => cornersOf(centre(at), 1.02)));
  const lanes = cells.flatMap(({ hex, ferries }) => ferries.flatMap(({ to }) => (to > hex ? [laneOf(cells, hex, to)] : [])));
  const paintOf = (terrain: Terrain) => COVERS[terrain] ?? grounds[terrain][0];
  return (
    <svg className={className} viewBox={`-1.2 -1.2 ${width} ${height}`} aria-hidden>
      <g opacity={lit && 0.5}>
        {TERRAINS.map((terrain) => (
          <path key={terrain} d={outline(cells.filter((each) => each.terrain === terrain))} fill={paintOf(terrain)} />
        ))}
        <g fill="none" strokeLinecap="round" strokeLinejoin="round">
          <path d={trace(map.rivers.flat().map(endsOf))} stroke="#2f7fc0" strokeWidth={0.34} />
          <path d={trace(map.roads.map((each) => curveThrough(each.map(centre))))} stroke={road[0]} strokeWidth={0.28} />
          <path
            d={trace(lanes.map((lane) => curveThrough(lane.map((hex) => centre(cell(hex).at)))))}
            stroke={PAPER}
            strokeWidth={0.16}
            strokeDasharray="0.3 0.45"
          />
        </g>
        <g stroke={INK} strokeWidth={0.12}>
          {cells.map((each) => (each.site || (each.gem && !lit)) && <Token key={each.hex} {...each} />)}
        </g>
      </g>
      {lit?.map(({ hex, at, terrain }) => (
        <polygon
          key={hex}
          points={cornersOf(centre(at), 0.92).join(' ')}
          fill={paintOf(terrain)}
          stroke="#fff"
          strokeWidth={0.3}
        />
      ))}
    </svg>
  );
}

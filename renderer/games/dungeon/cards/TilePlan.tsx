import type { Tile } from '#shared/games/dungeon/adventures.ts';

const PAINTS: Record<string, string> = { '#': '#4b4650', '+': '#a8703a' };

/** D4. A tile from above, as it is printed: with its triangle to the south. */
export function TilePlan({ rows, black, role }: Tile) {
  const squares = rows.flatMap((line, y) => [...line].map((mark, x) => ({ mark, x, y })));
  return (
    <svg viewBox="-0.2 -0.2 4.4 4.4" aria-hidden>
      <rect x={-0.08} y={-0.08} width={4.16} height={4.16} rx={0.14} fill="#14100d" />
      {squares.map(({ mark, x, y }) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
          <rect
            x={0.03}
            y={0.03}
            width={0.94}
            height={0.94}
            rx={0.08}
            fill={PAINTS[mark] ?? ((x + y) % 2 ? '#a39780' : '#afa38b')}
          />
          {mark === 'o' && <circle cx={0.5} cy={0.5} r={0.28} fill="#4a2c1c" stroke="#7d6248" strokeWidth={0.12} />}
        </g>
      ))}
      {role !== 'start' && role !== 'wing' && (
        <path d="M1.6 3.95L2 3.35L2.4 3.95Z" fill={black ? '#000' : '#fff'} stroke={black ? '#fff' : '#000'} strokeWidth={0.04} />
      )}
    </svg>
  );
}

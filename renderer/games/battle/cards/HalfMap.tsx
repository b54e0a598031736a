import { PlanHex } from '#renderer/play/PlanHex.tsx';
import type { ScenarioCard } from '#shared/games/battle/cards.ts';
import type { Terrain } from '#shared/games/battle/constants.ts';
import { COORDINATES, coordinatesOf, HEXES, terrainAt } from '#shared/games/battle/field.ts';
import { halfOfCard } from '#shared/games/battle/halves.ts';
import { centre } from '#shared/hex.ts';
import styles from './Cards.module.css';

const LOOKS: Record<Terrain, { paint: string; icon?: string }> = {
  open: { paint: '#8db35a' },
  forest: { paint: '#3f7745', icon: 'gi:pine-tree' },
  hill: { paint: '#b89a55', icon: 'gi:mountains' },
  building: { paint: '#b5654a', icon: 'gi:house' },
  river: { paint: '#4aa3c2', icon: 'gi:waves' },
  bridge: { paint: '#8a9aa6', icon: 'gi:stone-bridge' },
  ford: { paint: '#8fc7c4' },
};
const FIRST = HEXES / 2;

/** The half of the field that a scenario card sets, as its player will see it. */
export function HalfMap({ card }: { card: ScenarioCard }) {
  const { ground, deployment, banners } = halfOfCard(card, 0);
  return (
    <svg className={styles.map} viewBox="-1.3 4.4 21.7 9.2" aria-hidden>
      {COORDINATES.slice(FIRST).map((at, index) => {
        const { paint, icon } = LOOKS[terrainAt(ground, index)];
        return (
          <PlanHex key={index} at={at} radius={0.95} fill={paint} icon={icon} ink="#fff6e0" iconSize={1.1}>
            {deployment.includes(FIRST + index) && <rect x={-0.25} y={-0.35} width={0.5} height={0.7} rx={0.1} fill="#2f4423" />}
          </PlanHex>
        );
      })}
      {banners.map(({ hex, value, owner }, index) => {
        const [x, y] = centre(coordinatesOf(hex));
        const shared = owner !== null && banners.some((other) => other.hex === hex && other.owner === null);
        // Terrain under a banner must still be seen.
        const aside = terrainAt(ground, hex - FIRST) !== 'open';
        const [right, up] = aside ? [shared ? 0.6 : -0.5, 0.9] : shared ? [0.9, 0.6] : [0, 0];
        return (
          <g key={index} transform={`translate(${x + right} ${y - up}) scale(${aside ? 0.7 : 1})`}>
            {owner === null ? (
              <circle r={0.8} fill="#f6d060" stroke="#2b2017" strokeWidth={0.12} />
            ) : (
              <path d="M0-.95L.85 0L0 .95L-.85 0Z" fill="#dcb0ff" stroke="#2b2017" strokeWidth={0.12} />
            )}
            <text fontSize={1.25} fill="#2b2017">
              {value}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

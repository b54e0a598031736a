import { i18next } from '#renderer/i18n.ts';
import { iconPath } from '#renderer/icons.ts';
import { cornersOf } from '#renderer/table/terrain/field.ts';
import type { Board } from '#shared/games/arena/field.ts';
import { centre } from '#shared/hex.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';

const PLAN: Record<string, [fill: string, icon?: string, ink?: string]> = {
  '.': ['#56658a'],
  S: ['#56658a', 'gi:polar-star', '#fff2b0'],
  '#': ['#232a40', 'gi:ionic-column', '#c5cde6'],
  '!': ['#7a2a18', SYMBOL_LOOKS.lethal.icon, '#ffc04a'],
};

export function BoardPlan({ rows }: Board) {
  const hexes = rows.flatMap((line, row) => [...line].map((mark, column) => ({ mark, at: centre([column, row]) })));
  return (
    <svg viewBox="-1 -1.1 14.2 8.2" aria-hidden>
      {hexes.map(({ mark, at }) => {
        const [fill, icon, ink] = PLAN[mark] ?? [];
        return (
          <g key={at.join()}>
            <polygon points={cornersOf(at, 0.93).join(' ')} fill={fill} />
            {icon && (
              <path d={iconPath(icon)} fill={ink} transform={`translate(${at[0] - 0.6} ${at[1] - 0.6}) scale(${1.2 / 512})`} />
            )}
          </g>
        );
      })}
    </svg>
  );
}

export function countsText({ rows }: Board): string {
  const count = (mark: string) => rows.join('').split(mark).length - 1;
  return i18next.t('arena:boards.counts', { blocked: count('#'), lethal: count('!') });
}

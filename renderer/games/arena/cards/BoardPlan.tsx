import { i18next } from '#renderer/i18n.ts';
import { PlanHex } from '#renderer/play/PlanHex.tsx';
import type { Board } from '#shared/games/arena/field.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';

const PLAN: Record<string, [fill: string, icon?: string, ink?: string]> = {
  '.': ['#56658a'],
  S: ['#56658a', 'gi:polar-star', '#fff2b0'],
  '#': ['#232a40', 'gi:ionic-column', '#c5cde6'],
  '!': ['#7a2a18', SYMBOL_LOOKS.lethal.icon, SYMBOL_LOOKS.lethal.colour],
};

export function BoardPlan({ rows }: Board) {
  return (
    <svg viewBox="-1 -1.1 14.2 8.2" aria-hidden>
      {rows.flatMap((line, row) =>
        [...line].map((mark, column) => {
          const [fill, icon, ink] = PLAN[mark] ?? [];
          return (
            <PlanHex key={`${column} ${row}`} at={[column, row]} radius={0.93} fill={fill} icon={icon} ink={ink} iconSize={1.2} />
          );
        }),
      )}
    </svg>
  );
}

export function countsText({ rows }: Board): string {
  const count = (mark: string) => rows.join('').split(mark).length - 1;
  return i18next.t('arena:boards.counts', { blocked: count('#'), lethal: count('!') });
}

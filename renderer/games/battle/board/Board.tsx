import { useTranslation } from 'react-i18next';
import { useShortcut } from '#renderer/hud/shortcut.ts';
import { BoardControls } from '#renderer/play/board/BoardControls.tsx';
import { BoardScene } from '#renderer/play/board/BoardScene.tsx';
import type { BoardProps } from '#renderer/play/board/props.ts';
import { useHint } from '#renderer/play/hints.ts';
import { useAdvice, useBattle, useSelection, useView } from '../state.ts';
import { nameOf } from '../text/names.ts';
import { choose, select, useChoices } from './choices.ts';
import { useFraming } from './framing.ts';
import { useGround } from './ground.ts';
import { HexTip } from './HexTip.tsx';
import { hoverMarks, planMarks, styleOf, unitMarks } from './marks.ts';
import type { HexChoice } from './offered.ts';

function useBoard(): BoardProps<HexChoice> {
  const { t } = useTranslation('battle');
  const ground = useGround();
  const units = useView((view) => view.units);
  const combat = useView((view) => view.combat);
  const { choices, actor, acts } = useChoices();
  const advice = useAdvice();
  const pointed = useSelection((selection) => selection.pointed);
  const plans = useSelection((selection) => selection.plans);
  const viewer = useBattle((shown) => shown.viewer);
  const still = useBattle(({ playing }) => playing === null);
  const situation = { ground, units, combat, actor, acts, pointed, advice: still ? advice : null };
  return {
    ...useFraming(),
    choices,
    cellOf: ({ hex }) => hex,
    styleOf,
    labelOf({ hex, does, unit }) {
      const [column, row] = ground.at(hex);
      const kind = units[unit ?? -1]?.kind;
      const place = { column: column + 1, row: row + 1, terrain: t(`terrain.${ground.terrain(hex)}.name`) };
      return t(`hexLabel.${does}`, { ...place, name: kind && nameOf(kind) });
    },
    label: t('hexes'),
    marks: [...unitMarks(situation), ...planMarks(plans, units, viewer)],
    hoverMarks: (hovered, choice) => hoverMarks(situation, hovered, choice),
    tooltipOf: (hex, choice) => still && <HexTip hex={hex} choice={choice} />,
    hinted: Boolean(useHint()),
    onClick: choose,
  };
}

export const Board = () => <BoardScene {...useBoard()} />;

export function Controls() {
  const { choices, actor } = useChoices();
  const others = choices
    .flatMap(({ does, unit }) => (does === 'select' && unit !== undefined ? [unit] : []))
    .sort((a, b) => a - b);
  const next = others.find((unit) => actor !== null && unit > actor) ?? others[0];
  useShortcut(next === undefined ? undefined : 'U', () => next !== undefined && select(next));
  return <BoardControls {...useBoard()} />;
}

import { useEffect, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { percent } from '#renderer/hud/Odds.tsx';
import { useShortcut } from '#renderer/hud/shortcut.ts';
import { i18next } from '#renderer/i18n.ts';
import { BoardControls } from '#renderer/play/board/BoardControls.tsx';
import { BoardScene } from '#renderer/play/board/BoardScene.tsx';
import type { BoardProps } from '#renderer/play/board/props.ts';
import { focusBoard } from '#renderer/play/focus.ts';
import { useHint } from '#renderer/play/hints.ts';
import { coordinatesOf, type Field, OFF } from '#shared/games/arena/field.ts';
import type { ArenaView } from '#shared/games/arena/view.ts';
import { cardName } from '../cards/text.ts';
import { BLANK, useAdvice, useArena, useDraft, useSelection, useView } from '../state.ts';
import { type Choice, choose, stepBack, useChoices, useSelected } from './choices.ts';
import { useFloor } from './floor.ts';
import { useFraming } from './framing.ts';
import { HexTip } from './HexTip.tsx';
import { hoverMarks, pickedMarks, styleOf } from './marks.ts';

/** Rows and columns are counted from 1, at the north-western corner of the field. */
function cornerOf({ hexes }: Field): number[] {
  const places = hexes.map(coordinatesOf);
  return [0, 1].map((axis) => Math.min(0, ...places.map((place) => place[axis] ?? 0)));
}

function labelOf({ hex, kind, preview, chance = 0 }: Choice, view: ArenaView, corner: number[]): string {
  const [column, row] = coordinatesOf(hex).map((value, axis) => value + 1 - (corner[axis] ?? 0));
  const fighter = preview ? view.fighters[preview.strike.target] : view.fighters.find((each) => each.hex === hex);
  const number = view.tokens.find((token) => token.hex === hex)?.number;
  return i18next.t(`arena:choice.${kind}`, {
    column,
    row,
    number,
    context: number ? 'token' : undefined,
    name: fighter && cardName(fighter.card),
    attacker: preview && cardName(view.fighters[preview.fighter]?.card ?? ''),
    percent: percent(chance),
  });
}

function useBoard(): BoardProps<Choice> {
  const { t } = useTranslation('arena');
  const { field } = useFloor();
  const corner = useMemo(() => cornerOf(field), [field]);
  const view = useView();
  const choices = useChoices();
  const selected = useSelected();
  const target = useDraft((draft) => draft.target);
  const advice = useAdvice();
  const still = useArena(({ playing }) => playing === null);
  const situation = { view, field, choices, sight: still ? advice?.sight : undefined };
  return {
    ...useFraming(),
    choices,
    cellOf: ({ hex }) => hex,
    styleOf: (choice) => styleOf(choice, selected),
    labelOf: (choice) => labelOf(choice, view, corner),
    label: t('board.choices'),
    marks: pickedMarks(view, selected, target),
    hoverMarks: (hovered, choice) => hoverMarks(situation, hovered, choice),
    pointed: useSelection(({ pointed }) => pointed),
    tooltipOf: (hex, choice) => still && field.ground[hex] !== OFF && <HexTip hex={hex} choice={choice} field={field} />,
    hinted: Boolean(useHint()),
    onClick: choose,
  };
}

export const Board = () => <BoardScene {...useBoard()} />;

export function Controls() {
  const draft = useDraft();
  const drafting = [draft.fighter, draft.mode, draft.target].some((part) => part !== null);
  useShortcut(drafting ? 'Escape' : undefined, stepBack);
  // The hex that was picked is no longer a choice, so its button is gone, and the focus with it.
  useEffect(() => {
    if (draft !== BLANK && document.activeElement === document.body) focusBoard();
  }, [draft]);
  return <BoardControls {...useBoard()} />;
}

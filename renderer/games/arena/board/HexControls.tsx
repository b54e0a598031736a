import { useEffect, useId, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { percent } from '#renderer/hud/Odds.tsx';
import { useShortcut } from '#renderer/hud/shortcut.ts';
import { i18next } from '#renderer/i18n.ts';
import { HexButtons } from '#renderer/play/board/HexButtons.tsx';
import { focusBoard } from '#renderer/play/focus.ts';
import { coordinatesOf, type Hex, OFF } from '#shared/games/arena/field.ts';
import type { ArenaView } from '#shared/games/arena/view.ts';
import { cardName } from '../cards/text.ts';
import { BLANK, useArena, useAttention, useDraft } from '../state.ts';
import { type Choice, choose, stepBack, useChoices } from './choices.ts';
import { type Floor, pointOf, useFloor } from './floor.ts';
import { HexTip } from './HexTip.tsx';

const hover = (hovered: Hex | null) => useAttention.setState({ hovered });

/** Rows and columns are counted from 1, at the north-western corner of the field. */
function cornerOf({ field }: Floor): number[] {
  const places = field.hexes.map(coordinatesOf);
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
    percent: percent(chance),
  });
}

/** The board for the keyboard and for screen readers, and the tooltip of any hex. */
export function HexControls() {
  const { t } = useTranslation('arena');
  const view = useArena((shown) => shown.view);
  const floor = useFloor();
  const choices = useChoices();
  const draft = useDraft();
  const hovered = useAttention((attention) => attention.hovered);
  const still = useArena(({ playing }) => playing === null);
  const tip = useId();
  const drafting = [draft.fighter, draft.mode, draft.target, draft.exchange].some((part) => part !== null);
  useShortcut(drafting ? 'Escape' : undefined, stepBack);
  useEffect(() => () => hover(null), []);
  // The hex that was picked is no longer a choice, and has taken the focus away with it.
  useEffect(() => {
    if (draft !== BLANK && document.activeElement === document.body) focusBoard();
  }, [draft]);

  const buttons = useMemo(() => {
    const corner = cornerOf(floor);
    return choices.map((each) => ({ hex: each.hex, at: pointOf(each.hex), label: labelOf(each, view, corner) }));
  }, [choices, view, floor]);
  const choice = choices.find(({ hex }) => hex === hovered);
  const explained = hovered !== null && still && floor.field.ground[hovered] !== OFF;
  return (
    <>
      <HexButtons
        label={t('board.choices')}
        choices={buttons}
        tip={explained ? { hex: hovered, id: tip } : undefined}
        onHover={hover}
        onChoose={choose}
      />
      {explained && <HexTip key={hovered} id={tip} hex={hovered} choice={choice} floor={floor} />}
    </>
  );
}

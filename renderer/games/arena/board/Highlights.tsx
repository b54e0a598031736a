import { useCallback } from 'react';
import { seatColour } from '#renderer/seats.ts';
import { CREAM, DANGER, GLOW, glow, INK, POINTED, path, RIM, usePointerCursor, WHITE } from '#renderer/table/highlights.ts';
import { LAYERS } from '#renderer/table/layers.ts';
import { Overlay } from '#renderer/table/Overlay.tsx';
import { bearingOf, between } from '#renderer/table/terrain/field.ts';
import type { Marks } from '#renderer/table/terrain/marks.ts';
import { BLOCKED, buildField, coordinatesOf, type Hex, LETHAL, START } from '#shared/games/arena/field.ts';
import type { ArenaView } from '#shared/games/arena/view.ts';
import { centre } from '#shared/hex.ts';
import { arenaNow, fighterIn, useAdvice, useArena, useAttention, useDraft, useView } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { type Choice, useChoices, useSelected } from './choices.ts';
import type { Floor } from './floor.ts';

const [SUPPORT, HOSTILE] = ['#8ff08a', '#ffb0a0'];
const at = coordinatesOf;
const isStrike = ({ preview }: Choice) => preview !== undefined;

function arrow(marks: Marks, from: Hex, to: Hex, paint: string): void {
  const [a, b] = [centre(at(from)), centre(at(to))];
  const length = Math.hypot(a[0] - b[0], a[1] - b[1]);
  const [tail, head] = [between(a, b, 0.5 / length), between(b, a, 0.78 / length)];
  marks.line([tail, head], 0.22, INK, 0.7);
  marks.arrowhead(head, bearingOf(a, b), 0.36, INK, 0.7);
  marks.line([tail, head], 0.11, paint, 1);
  marks.arrowhead(head, bearingOf(a, b), 0.26, paint, 1);
}

/** The line of sight, and an arrow from each supporter of either side. */
function drawAttack(marks: Marks, view: ArenaView, preview: NonNullable<Choice['preview']>): void {
  const hexOf = (id: number) => fighterIn(view, id).hex ?? preview.hex;
  const target = hexOf(preview.strike.target);
  for (const id of preview.supporters) arrow(marks, hexOf(id), target, SUPPORT);
  for (const id of preview.defenders) arrow(marks, hexOf(id), preview.hex, POINTED);
  arrow(marks, preview.hex, target, DANGER);
}

/** The board being laid, where the pointer would put it. */
function drawGhost(marks: Marks, { actions: [action] = [] }: Choice): void {
  const { content, decision } = arenaNow();
  if (action?.type !== 'lay' || !decision?.prompt.board) return;
  const { turned, column, row } = action;
  const { hexes, ground } = buildField(content.boards, [
    { seat: decision.seat, board: decision.prompt.board, turned, column, row },
  ]);
  for (const hex of hexes) {
    marks.band(at(hex), [0, 0.93], '#8fa2cc', [0.75, 0.75]);
    if (ground[hex] === START) marks.band(at(hex), [0.25, 0.5], seatColour(decision.seat), [1, 1]);
    if (ground[hex] === LETHAL) marks.band(at(hex), [0, 0.75], SYMBOL_LOOKS.lethal.colour, [1, 0.4]);
    if (ground[hex] === BLOCKED) marks.band(at(hex), [0, 0.8], INK, [0.9, 0.9]);
  }
}

export function Highlights({ floor: { land } }: { floor: Floor }) {
  const view = useView();
  const choices = useChoices();
  const selected = useSelected();
  const target = useDraft((draft) => draft.target);
  const sight = useAdvice()?.sight;
  const still = useArena(({ playing }) => playing === null);
  const hovered = useAttention((attention) => attention.hovered ?? attention.pointed);
  const choice = choices.find(({ hex }) => hex === hovered);
  usePointerCursor(choice !== undefined);
  const watched =
    still && !choice?.preview ? sight?.[view.fighters.findIndex(({ hex }) => hex !== null && hex === hovered)] : undefined;
  const laying = choices[0]?.kind === 'lay' ? (choice ?? choices[0]) : undefined;

  const underPointer = useCallback(
    (marks: Marks) => {
      for (const hex of watched?.seen ?? []) marks.band(at(hex), [0, 0.92], DANGER, [0.12, 0.34]);
      for (const hex of watched?.unseen ?? []) marks.band(at(hex), [0, 0.92], INK, [0.6, 0.6]);
      if (laying) drawGhost(marks, laying);
    },
    [watched, laying],
  );
  const onFloor = useCallback(
    (marks: Marks) => {
      for (const { hex, inspired } of view.fighters) {
        if (inspired && hex !== null) marks.band(at(hex), [0.45, 0.95], SYMBOL_LOOKS.inspired.colour, [0.75, 0]);
      }
      for (const each of choices) {
        if (isStrike(each)) glow(marks, at(each.hex), DANGER, HOSTILE, 0.08);
        else if (each.kind === 'select' && selected !== null) marks.band(at(each.hex), [RIM - 0.04, RIM], CREAM, [0.45, 0.45]);
        else glow(marks, at(each.hex), each.route?.burns ? DANGER : GLOW, CREAM, 0.05);
      }
      for (const [id, paint] of [
        [selected, WHITE],
        [target, DANGER],
      ] as const) {
        const hex = id === null ? null : fighterIn(view, id).hex;
        if (hex !== null) glow(marks, at(hex), paint, paint, 0.12);
      }
    },
    [view, choices, selected, target],
  );
  const overFigures = useCallback(
    (marks: Marks) => {
      if (hovered !== null && (choice || land.tileAt(centre(at(hovered)))))
        marks.band(at(hovered), [RIM - 0.06, RIM + 0.02], WHITE, [0.85, 0.85]);
      const route = choice?.route ?? choice?.preview;
      if (route && route.path.length > 1) path(marks, route.path.map(at));
      if (choice?.preview) drawAttack(marks, view, choice.preview);
    },
    [view, choice, hovered, land],
  );
  return (
    <>
      <Overlay field={land} draw={underPointer} layer={LAYERS.signs - 0.5} />
      <Overlay field={land} draw={onFloor} layer={LAYERS.signs} />
      <Overlay field={land} draw={overFigures} layer={LAYERS.overFigures} />
    </>
  );
}

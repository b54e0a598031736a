import {
  band,
  CREAM,
  DANGER,
  GLOW,
  glow,
  INK,
  type Mark,
  POINTED,
  RIM,
  type Style,
  styled,
  WHITE,
} from '#renderer/play/board/marks.ts';
import type { MarkLevels } from '#renderer/play/board/props.ts';
import { seatColour } from '#renderer/table/seats.ts';
import type { ArenaAdvice, Preview } from '#shared/games/arena/advice.ts';
import type { FighterId } from '#shared/games/arena/constants.ts';
import { BLOCKED, buildField, type Field, type Hex, LETHAL, OFF, START } from '#shared/games/arena/field.ts';
import type { ArenaView } from '#shared/games/arena/view.ts';
import { arenaNow, fighterIn } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import type { Choice } from './choices.ts';

const [SUPPORT, HOSTILE] = ['#8ff08a', '#ffb0a0'];

export function styleOf({ kind, preview, route }: Choice, selected: FighterId | null): Style {
  if (preview) return glow(DANGER, 0.08, HOSTILE);
  if (kind === 'select' && selected !== null) return band(RIM - 0.04, RIM + 0.08, CREAM, 0.55);
  return glow(route?.burns ? DANGER : GLOW, 0.05, CREAM);
}

/** The fighter that is picked, and the target of its charge. */
export function pickedMarks(view: ArenaView, selected: FighterId | null, target: FighterId | null): Mark[] {
  const ring = (id: FighterId | null, paint: string) => (id === null ? [] : styled([fighterIn(view, id).hex], glow(paint, 0.12)));
  return [...ring(selected, WHITE), ...ring(target, DANGER)];
}

/** An arrow from each supporter of either side, and the attack's own. */
function attackArrows(view: ArenaView, { hex, strike, supporters, defenders }: Preview): Mark[] {
  const hexOf = (id: FighterId) => fighterIn(view, id).hex ?? hex;
  const target = hexOf(strike.target);
  return [
    ...supporters.map((id) => ({ from: hexOf(id), to: target, paint: SUPPORT })),
    ...defenders.map((id) => ({ from: hexOf(id), to: hex, paint: POINTED })),
    { from: hex, to: target, paint: DANGER },
  ];
}

/** The board being laid, where this choice would put it. */
function boardPreview(choice?: Choice): Mark[] {
  const [action] = choice?.actions ?? [];
  const { content, decision } = arenaNow();
  if (action?.type !== 'lay' || !decision?.prompt.board) return [];
  const { turned, column, row } = action;
  const { hexes, ground } = buildField(content.boards, [
    { seat: decision.seat, board: decision.prompt.board, turned, column, row },
  ]);
  const hexesOf = (kind: number) => hexes.filter((hex) => ground[hex] === kind);
  return [
    ...styled(hexes, band(0, 0.93, '#8fa2cc', 0.75)),
    ...styled(hexesOf(START), band(0.25, 0.5, seatColour(decision.seat))),
    ...styled(hexesOf(LETHAL), band(0, 0.75, SYMBOL_LOOKS.lethal.colour, 1, 0.4)),
    ...styled(hexesOf(BLOCKED), band(0, 0.8, INK, 0.9)),
  ];
}

interface Situation {
  view: ArenaView;
  field: Field;
  choices: Choice[];
  sight?: ArenaAdvice['sight'];
}

/** A fighter's line of sight, the board being laid, a path, and an attack. The glow of inspired fighters lies over the first. */
export function hoverMarks(situation: Situation, hovered: Hex | null, choice?: Choice): MarkLevels {
  const { view, field, choices, sight } = situation;
  const inspired = view.fighters.filter((fighter) => fighter.inspired).map(({ hex }) => hex);
  const inSight = choice?.preview ? undefined : sight?.[view.fighters.findIndex(({ hex }) => hex !== null && hex === hovered)];
  const route = choice?.route ?? choice?.preview;
  const outlined = hovered !== null && (choice || field.ground[hovered] !== OFF);
  return {
    under: [
      ...styled(inSight?.seen ?? [], band(0, 0.92, DANGER, 0.12, 0.34)),
      ...styled(inSight?.unseen ?? [], band(0, 0.92, INK, 0.6)),
      ...boardPreview(choice ?? choices[0]),
      ...styled(inspired, band(0.45, 0.95, SYMBOL_LOOKS.inspired.colour, 0.75, 0)),
    ],
    over: [
      outlined && { cell: hovered, style: band(RIM - 0.06, RIM + 0.02, WHITE, 0.85) },
      route && { path: route.path },
      ...(choice?.preview ? attackArrows(view, choice.preview) : []),
    ],
  };
}

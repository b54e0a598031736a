import { useCallback } from 'react';
import type { RetreatPath } from '../../../../shared/games/battle/advice';
import type { Hex } from '../../../../shared/games/battle/words';
import { around, centre } from '../../../../shared/hex';
import { CREAM, DANGER, GLOW, glow, INK, POINTED, path, RIM, usePointerCursor, WHITE } from '../../../table/highlights';
import { LAYERS } from '../../../table/layers';
import { Overlay } from '../../../table/Overlay';
import { seatColour } from '../../../table/seats';
import { APOTHEM, apart, bearingOf, between, type Spot, toward } from '../../../table/terrain/field';
import type { Marks } from '../../../table/terrain/marks';
import { useAttention, useBattle, useView } from '../state';
import { type HexChoice, reasonFor, useChoices } from './choices';
import { BOUNDS } from './Diorama';
import { type Ground, useGround } from './ground';

const [SUPPORT, RETREAT, BANNER, FACTION_BANNER] = ['#8fe39a', '#ffb454', '#f0c454', '#b98cec'];

/** B1 */
export function sectionLines(marks: Marks): void {
  for (const x of [7 * APOTHEM, 15 * APOTHEM])
    for (let z = BOUNDS.north + 0.55; z < BOUNDS.south - 0.7; z += 0.5) {
      marks.line(
        [
          [x, z - 0.03],
          [x, z + 0.33],
        ],
        0.13,
        INK,
        0.35,
      );
      marks.line(
        [
          [x, z],
          [x, z + 0.3],
        ],
        0.07,
        WHITE,
        0.9,
      );
    }
}

function aim(marks: Marks, from: Spot, to: Spot, paint: string): void {
  const length = apart(from, to);
  const tip = between(from, to, 1 - 0.6 / length);
  for (let along = 0.5; along < length - 0.85; along += 0.36) {
    const dash = [between(from, to, along / length), between(from, to, (along + 0.24) / length)];
    marks.line(dash, 0.2, INK, 0.7);
    marks.line(dash, 0.1, paint, 1);
  }
  marks.arrowhead(tip, bearingOf(from, to), 0.4, INK, 0.75);
  marks.arrowhead(tip, bearingOf(from, to), 0.29, paint, 1);
}

/** The hexes that it would take, then a bar where a friend holds it, or a cross where it is trapped. */
function retreat(marks: Marks, ground: Ground, from: Hex, { path: hexes, direction, end }: RetreatPath): void {
  const chain = [from, ...hexes].map(ground.at);
  if (hexes.length > 0) path(marks, chain, RETREAT);
  const last = chain.at(-1);
  const beyond = last && around(last)[(direction + 3 * ground.near) % 6];
  if (!beyond || end === 'open') return;
  const spot = between(centre(last), centre(beyond), 0.5);
  const across = bearingOf(centre(last), centre(beyond)) + Math.PI / 2;
  const strokes = end === 'supported' ? [0] : [-0.78, 0.78];
  for (const [width, paint] of [
    [0.28, INK],
    [0.15, end === 'supported' ? SUPPORT : DANGER],
  ] as const)
    for (const turn of strokes)
      marks.line([toward(spot, across + turn, 0.3 + width / 2), toward(spot, across + turn, -0.3 - width / 2)], width, paint, 1);
}

function offer(marks: Marks, ground: Ground, { hex, does }: HexChoice): void {
  if (does === 'attack') glow(marks, ground.at(hex), DANGER, '#ffb3a3', 0.11);
  else if (does === 'select' || does === 'lift') marks.band(ground.at(hex), [RIM - 0.08, RIM], CREAM, [1, 1]);
  else glow(marks, ground.at(hex), GLOW, CREAM, does === 'move' || does === 'place' || does === 'lay' ? 0.05 : 0.12);
}

/** Whose each hex is, what can be chosen, and for the hex under the pointer its path, line of sight and retreat. */
export function Highlights() {
  const ground = useGround();
  const { units, sides, banners, combat } = useView();
  const { choices, actor } = useChoices();
  const advice = useBattle((shown) => shown.advice);
  const hovered = useAttention((attention) => attention.hovered);
  const pointed = useAttention((attention) => attention.pointed);
  const choice = choices.find(({ hex }) => hex === hovered);
  const under = units.find(({ hex }) => hex !== null && hex === hovered);
  const shooter = choices.some(({ does }) => does === 'attack') ? actor : under?.id;
  const sight = advice?.sights.find(({ unit }) => unit === shooter)?.hexes;
  usePointerCursor(choice !== undefined);

  const onLand = useCallback(
    (marks: Marks) => {
      const ring = (id: number | null | undefined, paint: string) => {
        const hex = units[id ?? -1]?.hex;
        if (typeof hex === 'number') glow(marks, ground.at(hex), paint, paint, 0.13);
      };
      for (const [seat, { deployment }] of sides.entries())
        for (const hex of deployment) marks.band(ground.at(hex), [0.45, RIM], seatColour(seat), [0, 0.6]);
      for (const { hex, owner } of banners)
        marks.band(ground.at(hex), owner === null ? [0, 0.62] : [0, 0.5], owner === null ? BANNER : FACTION_BANNER, [0.15, 0.7]);
      for (const hex of sight ?? []) marks.band(ground.at(hex), [0.55, RIM], POINTED, [0, 0.6]);
      for (const { hex, seat } of units) if (hex !== null) marks.band(ground.at(hex), [0.6, RIM], seatColour(seat), [0.1, 0.85]);
      for (const each of choices) offer(marks, ground, each);
      for (const id of pointed) ring(id, GLOW);
      ring(combat?.attacker ?? actor, WHITE);
      ring(combat?.target, DANGER);
    },
    [ground, units, sides, banners, choices, pointed, actor, combat, sight],
  );

  const overFigures = useCallback(
    (marks: Marks) => {
      const spotOf = (id: number | null | undefined) => {
        const hex = units[id ?? -1]?.hex;
        return typeof hex === 'number' ? centre(ground.at(hex)) : undefined;
      };
      if (hovered !== null) marks.band(ground.at(hovered), [RIM - (choice ? 0.1 : 0.04), RIM], WHITE, [0.8, 0.8]);
      if (choice?.path) path(marks, choice.path.map(ground.at));
      const unseen = actor !== null && under && reasonFor(advice, { type: 'attack', unit: actor, target: under.id }) === 'sight';
      const [from, to] =
        choice?.forecast || unseen ? [spotOf(actor), spotOf(under?.id)] : [spotOf(combat?.attacker), spotOf(combat?.target)];
      if (from && to) aim(marks, from, to, unseen ? '#9a948c' : '#ff7a66');
      // At a prompt within a combat, the advice is about that combat alone.
      const forecast = choice?.forecast ?? (combat ? advice?.forecasts[0] : undefined);
      const target = units[forecast?.target ?? -1]?.hex;
      if (typeof target === 'number') for (const way of forecast?.retreats ?? []) retreat(marks, ground, target, way);
    },
    [ground, units, hovered, choice, actor, under, advice, combat],
  );

  return (
    <>
      <Overlay field={ground.field} draw={sectionLines} />
      <Overlay field={ground.field} draw={onLand} />
      <Overlay field={ground.field} draw={overFigures} layer={LAYERS.overFigures} />
    </>
  );
}

import { useCallback } from 'react';
import { useLog } from '#renderer/play/log/turns.ts';
import { seatColour } from '#renderer/seats.ts';
import { CREAM, DANGER, GLOW, glow, INK, POINTED, path, RIM, usePointerCursor, WHITE } from '#renderer/table/highlights.ts';
import { LAYERS } from '#renderer/table/layers.ts';
import { Overlay } from '#renderer/table/Overlay.tsx';
import { APOTHEM, apart, bearingOf, between, type Spot, toward, trailThrough } from '#renderer/table/terrain/field.ts';
import type { Marks } from '#renderer/table/terrain/marks.ts';
import type { RetreatPath } from '#shared/games/battle/advice.ts';
import type { Hex } from '#shared/games/battle/constants.ts';
import type { BattleEvent } from '#shared/games/battle/events.ts';
import { around, type Coordinates, centre } from '#shared/hex.ts';
import { lastTurn } from '../log/news.ts';
import { useAdvice, useAsk, useAttention, useBattle, useView, useViewData } from '../state.ts';
import { type HexChoice, reasonFor, useChoices } from './choices.ts';
import { BOUNDS } from './Diorama.tsx';
import { type Ground, MEADOW, useGround } from './ground.ts';

const IN_REACH = '#ff9a3c';
const [SUPPORT, RETREAT, BANNER, FACTION_BANNER] = ['#8fe39a', '#ffb454', '#f0c454', '#b98cec'];

/** B1 */
function sectionLines(marks: Marks): void {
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

/** Out to the hex's border, where a unit's figures do not hide it. */
function ring(marks: Marks, at: Coordinates, paint: string, line = paint): void {
  marks.band(at, [0, 0.84], paint, [0.3, 0.6]);
  marks.band(at, [0.84, 0.98], line, [1, 1]);
  marks.band(at, [0.98, 1.04], INK, [0.7, 0.3]);
}

function offer(marks: Marks, at: Coordinates, { does, targets }: HexChoice): void {
  if (does === 'attack') ring(marks, at, DANGER, '#ff7a66');
  else if (does === 'select' || does === 'lift') marks.band(at, [0.86, 0.96], GLOW, [1, 1]);
  else if (targets?.length) glow(marks, at, IN_REACH, IN_REACH, 0.13);
  else if (does === 'move' || does === 'place' || does === 'lay') glow(marks, at, GLOW, CREAM, 0.05);
  else ring(marks, at, GLOW);
}

/** The sections, whose each hex is, and where the banners stand. */
function Holdings({ ground }: { ground: Ground }) {
  const banners = useView((view) => view.banners);
  const deployments = useViewData(({ sides }) => sides.map(({ deployment }) => deployment));
  const places = useViewData(({ units }) => units.flatMap(({ hex, seat }) => (hex === null ? [] : [{ hex, seat }])));
  const draw = useCallback(
    (marks: Marks) => {
      for (const [seat, deployment] of deployments.entries())
        for (const hex of deployment) marks.band(ground.at(hex), [0.45, RIM], seatColour(seat), [0, 0.6]);
      for (const { hex, owner } of banners)
        marks.band(ground.at(hex), owner === null ? [0, 0.62] : [0, 0.5], owner === null ? BANNER : FACTION_BANNER, [0.15, 0.7]);
      for (const { hex, seat } of places) marks.band(ground.at(hex), [0.35, 0.9], seatColour(seat), [0, 0.75]);
    },
    [ground, places, deployments, banners],
  );
  return (
    <>
      <Overlay field={MEADOW} draw={sectionLines} />
      <Overlay field={MEADOW} draw={draw} layer={LAYERS.marks + 0.1} />
    </>
  );
}

/** While the viewer chooses a command card, the ways that units went in the rival's turn. */
function Tracks({ ground }: { ground: Ground }) {
  const { turns } = useLog<BattleEvent>();
  const draw = useCallback(
    (marks: Marks) => {
      for (const event of lastTurn(turns)) {
        if (event.type !== 'moved') continue;
        const [start, ...rest] = trailThrough([event.from, ...event.path].map(ground.at));
        if (!start) continue;
        marks.line([start, ...rest], 0.11, seatColour(event.seat), 0.6);
        marks.band(ground.at(event.from), [0, 0.17], seatColour(event.seat), [0.8, 0.8]);
      }
    },
    [ground, turns],
  );
  return <Overlay field={MEADOW} draw={draw} layer={LAYERS.marks + 0.2} />;
}

/** What can be chosen, and for the hex under the pointer its path, line of sight and retreat. */
export function Highlights() {
  const ground = useGround();
  const units = useView((view) => view.units);
  const combat = useView((view) => view.combat);
  const { choices, actor } = useChoices();
  const ask = useAsk();
  const held = useAdvice();
  const advice = useBattle(({ playing }) => playing !== null) ? null : held;
  const hovered = useAttention((attention) => attention.hovered);
  const pointed = useAttention((attention) => attention.pointed);
  const choice = choices.find(({ hex }) => hex === hovered);
  const under = units.find(({ hex }) => hex !== null && hex === hovered);
  const shooter = choices.some(({ does }) => does === 'attack') ? actor : under?.id;
  const sight = advice?.sights.find(({ unit }) => unit === shooter)?.hexes;
  usePointerCursor(choice !== undefined);

  const onLand = useCallback(
    (marks: Marks) => {
      const circle = (id: number | null | undefined, paint: string) => {
        const hex = units[id ?? -1]?.hex;
        if (typeof hex === 'number') ring(marks, ground.at(hex), paint);
      };
      for (const hex of sight ?? []) marks.band(ground.at(hex), [0.55, RIM], POINTED, [0, 0.6]);
      for (const each of choices) offer(marks, ground.at(each.hex), each);
      for (const id of pointed) circle(id, GLOW);
      circle(combat?.attacker ?? actor, WHITE);
      circle(combat?.target, DANGER);
    },
    [ground, units, choices, pointed, actor, combat, sight],
  );

  const overFigures = useCallback(
    (marks: Marks) => {
      const spotOf = (id: number | null | undefined) => {
        const hex = units[id ?? -1]?.hex;
        return typeof hex === 'number' ? centre(ground.at(hex)) : undefined;
      };
      if (hovered !== null) marks.band(ground.at(hovered), [RIM - (choice ? 0.1 : 0.04), RIM], WHITE, [0.8, 0.8]);
      if (choice?.path) path(marks, choice.path.map(ground.at));
      for (const to of choice?.targets?.map(spotOf) ?? [])
        if (choice && to) aim(marks, centre(ground.at(choice.hex)), to, IN_REACH);
      const unseen =
        !choice && actor !== null && under && reasonFor(advice, { type: 'attack', unit: actor, target: under.id }) === 'sight';
      const [from, to] =
        choice?.forecast || unseen
          ? [spotOf(choice?.forecast?.unit ?? actor), spotOf(under?.id)]
          : [spotOf(combat?.attacker), spotOf(combat?.target)];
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
      <Holdings ground={ground} />
      {ask === 'command' && <Tracks ground={ground} />}
      <Overlay field={MEADOW} draw={onLand} layer={LAYERS.marks + 0.3} />
      <Overlay field={MEADOW} draw={overFigures} layer={LAYERS.overFigures} />
    </>
  );
}

// R64, R66: what the table shows of a scenario's threat.
import { useMemo } from 'react';
import { MarkLayer } from '#renderer/play/board/MarkLayer.tsx';
import { band, INK, type Mark, RIM, styled } from '#renderer/play/board/marks.ts';
import { useSame } from '#renderer/sharing.ts';
import { type Badge, badgeRow } from '#renderer/table/badges.ts';
import { useFontsReady } from '#renderer/table/lettering.ts';
import { type Sign, Signs } from '#renderer/table/Signs.tsx';
import { pairs } from '#renderer/table/terrain/builder.ts';
import { between } from '#renderer/table/terrain/field.ts';
import type { Board } from '#shared/games/realm/board.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import type { MysteryView } from '#shared/games/realm/mystery.ts';
import type { MarkerKind } from '#shared/games/realm/scenario.ts';
import type { Fire, RealmView } from '#shared/games/realm/view.ts';
import { centre } from '#shared/hex.ts';
import { useCase } from '../mystery/notes.ts';
import { FIRE, firesIn } from '../panels/fires.ts';
import { useLibrary, useRealm, useScenario } from '../state.ts';
import { standingPoint, useLand } from './ground.ts';

const BLIGHTED = '#2c1233';
const STAIN = [...band(0, 0.6, BLIGHTED, 0.72), ...band(0.6, 1, BLIGHTED, 0.72, 0.3)];
const SUSPECT = '#ffd860';

const spotOf = (board: Board, hex: Hex) => centre(board.cell(hex).at);

/** A stain under each marker of a vine, and a stem from each to those beside it. */
function vineMarks(board: Board, { markers }: RealmView, { id, colour, creeps }: MarkerKind): Mark[] {
  if (!creeps) return [];
  const hexes = markers.filter(({ kind }) => kind === id || kind === creeps.root).map(({ hex }) => hex);
  const roots = markers.filter(({ kind }) => kind === creeps.root).map(({ hex }) => hex);
  const stems = hexes.flatMap((hex) =>
    hexes
      .filter((other) => other > hex && board.neighbours[hex]?.includes(other))
      .map((other): Mark => ({ line: [spotOf(board, hex), spotOf(board, other)], width: 0.13, paint: colour, opacity: 0.9 })),
  );
  return [...styled(hexes, STAIN), ...stems, ...styled(roots, band(RIM - 0.1, RIM, colour))];
}

/** Dashes along the way that a vine will grow. */
function wayMarks(board: Board, { markers }: RealmView, { kind, root, way }: Fire, paint: string): Mark[] {
  const beside = board.neighbours[way[0] ?? root] ?? [];
  const tip = markers.findLast((each) => each.kind === kind && beside.includes(each.hex))?.hex ?? root;
  return pairs([tip, ...way].map((hex) => spotOf(board, hex))).flatMap(([from, to]) =>
    [0.08, 0.41, 0.74].flatMap((share) => [
      { line: [between(from, to, share - 0.02), between(from, to, share + 0.2)], width: 0.17, paint: INK, opacity: 0.7 },
      { line: [between(from, to, share), between(from, to, share + 0.18)], width: 0.1, paint, opacity: 1 },
    ]),
  );
}

/** The round in which each threatened site will burn, and a sign over each whom the viewer still suspects. */
function badgesOf(view: RealmView, known: MysteryView | undefined): [Hex, Badge][] {
  const fires = firesIn(view).map(({ hex, round }): [Hex, Badge] => [
    hex,
    { edge: FIRE.colour, parts: [FIRE, { text: String(round), colour: '#fff3d6' }] },
  ]);
  const suspected = known?.culprit === null ? known.suspects.filter((each) => each.standing === 'suspected') : [];
  const text = suspected.length === 1 ? '!' : '?';
  const doubts = suspected.map(({ hex }): [Hex, Badge] => [hex, { edge: INK, fill: SUSPECT, parts: [{ text, colour: INK }] }]);
  return [...fires, ...doubts];
}

function Shown() {
  const { board, marker } = useLibrary();
  const { markers } = useScenario();
  const view = useRealm((shown) => shown.playing?.view ?? shown.view);
  const badges = useSame(badgesOf(view, useCase(view)));
  const signs = useMemo(
    () =>
      badges.map(([hex, badge]): Sign => {
        const at = standingPoint(board, hex);
        return { ...badgeRow([badge], 'plate'), at, of: at, offset: [-1.1, -1.5] };
      }),
    [board, badges],
  );
  const marks = [
    ...markers.flatMap((kind) => vineMarks(board, view, kind)),
    ...firesIn(view).flatMap((fire) => wayMarks(board, view, fire, marker(fire.kind).colour)),
  ];
  return (
    <>
      <MarkLayer grid={useLand().grid} marks={marks} />
      {useFontsReady() && <Signs signs={signs} />}
    </>
  );
}

export function Threats() {
  const { mystery, markers } = useScenario();
  return (mystery !== undefined || markers.some(({ creeps }) => creeps)) && <Shown />;
}

// R70
import { type Marker, markerAt } from '#main/engine/cards/markers.ts';
import { effectSteps } from '#main/engine/cards/steps.ts';
import { at, distinct } from '#main/engine/list.ts';
import type { Scope } from '#shared/cards/play.ts';
import type { March } from '#shared/games/realm/cards.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import type { Course } from '#shared/games/realm/view.ts';
import { arrived, place, removeMarker, rulesOf } from './markers.ts';
import { markerScope, villainScope } from './pieces.ts';
import { actOf, next, type Play, type Position, type RealmHandlers } from './play.ts';
import { standing } from './sites.ts';
import type { Step } from './steps.ts';
import { moveVillain, villainCard } from './villain.ts';
import { wayTo } from './ways.ts';

/** The hexes still to be entered, by the shortest way that passes the most standing sites. */
export function lineOf(position: Position, from: Hex, { place: goal, halt }: March): Hex[] {
  const { board, sites } = position.world;
  const lures = sites.flatMap((cell) => (standing(position, cell) ? cell.hex : []));
  const way = wayTo(board, from, board.places.get(goal)?.[0] ?? from, lures);
  return way.slice(0, Math.max(0, way.length - halt));
}

/** Of the villain and the markers that march. */
export function marchesOf(position: Position): Course[] {
  const { villain, markers } = position.state;
  const course = (from: Hex | null, march: March | undefined) =>
    from === null || !march ? [] : [{ from, hexes: lineOf(position, from, march), pace: march.n }];
  return [
    ...course(villain.hex, villainCard(position).march),
    ...markers.flatMap((each) => course(each.cell, rulesOf(position, each).march).map((line) => ({ ...line, kind: each.kind }))),
  ];
}

/** It steps over another that marches, and tramples any other marker. */
function stepOn(play: Play, marker: Marker, line: Hex[]): boolean {
  const { markers } = play.state;
  const marches = (other: Marker | undefined) => other && rulesOf(play, other).march;
  const hex = line.find((each) => !marches(markerAt(markers, each)));
  if (hex === undefined) return false;
  const trampled = markerAt(markers, hex);
  if (trampled) removeMarker(play, trampled, undefined);
  marker.cell = hex;
  return true;
}

/** What those that have come to the end of their lines do there. */
function besiege(play: Play): void {
  const { villain, markers } = play.state;
  const there = (from: Hex | null, going: March | undefined, scope: Scope) =>
    from !== null && going && lineOf(play, from, going).length === 0 ? effectSteps(scope, going.there) : [];
  const phase = villainCard(play);
  next(
    play,
    ...markers.flatMap((each) => there(each.cell, rulesOf(play, each).march, markerScope(each))),
    ...there(villain.hex, phase.march, villainScope(phase.id)),
  );
}

/** All go one hex at a time, the foremost first, so that each comes to every hex on its way. */
function march(play: Play, { gone }: { gone: number }): void {
  const { villain, markers } = play.state;
  const ahead = (from: Hex | null, going: March | undefined) =>
    from !== null && going && going.n > gone ? lineOf(play, from, going) : [];
  const columns = markers.map((marker) => ({ marker, line: ahead(marker.cell, rulesOf(play, marker).march) }));
  const moved = columns
    .sort((a, b) => a.line.length - b.line.length)
    .flatMap(({ marker, line }) => (stepOn(play, marker, line) ? marker : []));
  const [hex] = ahead(villain.hex, villainCard(play).march);
  if (moved.length === 0 && hex === undefined) {
    besiege(play);
    return;
  }
  next(play, { step: 'march', gone: gone + 1 });
  for (const kind of distinct(moved.map((each) => each.kind)))
    play.referee.report({ type: 'markersMoved', kind, hexes: moved.flatMap((each) => (each.kind === kind ? each.cell : [])) });
  if (hex !== undefined) moveVillain(play, hex);
  arrived(play, moved);
}

/** By chance, at one of its places that is neither burnt nor taken. */
export function muster(play: Play, kind: string): void {
  const { world, state, referee } = play;
  const hexes = (world.markers.get(kind)?.muster?.at ?? [])
    .flatMap((each) => world.board.places.get(each.place)?.[0] ?? [])
    .filter((hex) => !state.burnt.includes(hex) && !markerAt(state.markers, hex));
  if (hexes.length > 0) place(play, kind, [referee.roll(hexes)]);
}

function musterAll(play: Play): void {
  const { world, state } = play;
  for (const { id, muster: calls } of world.scenario.markers) {
    const every = (actOf(play) > 1 && calls?.late) || calls?.every;
    if (every && state.round % at(every, state.heroes.length - 1) === 0) muster(play, id);
  }
}

/** What the villain and the markers do as a round ends, after its abilities. */
export function movesOf(position: Position): Step[] {
  const { markers } = position.world.scenario;
  const villain = villainCard(position);
  const steps: Step[] = [];
  if (villain.march || markers.some((kind) => kind.march)) steps.push({ step: 'march', gone: 0 });
  if (markers.some((kind) => kind.muster)) steps.push({ step: 'muster' });
  if (villain.hunt) steps.push({ step: 'hunt' });
  return steps;
}

export const marchSteps = { march: { run: march }, muster: { run: musterAll } } satisfies Partial<RealmHandlers>;

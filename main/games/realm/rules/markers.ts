// R45
import { advanceMarkers, type Marker, markerAt, ofKind, placeMarker, spreadMarker } from '#main/engine/cards/markers.ts';
import { release, resolveEffects } from '#main/engine/cards/steps.ts';
import { must, range, remove } from '#main/engine/list.ts';
import { HOUSE } from '#shared/game.ts';
import type { Reason } from '#shared/games/realm/advice.ts';
import type { CardId, Hex } from '#shared/games/realm/constants.ts';
import { cannotPay, pay } from './costs.ts';
import { hexOf } from './hero.ts';
import { idOf, markerScope, type Piece } from './pieces.ts';
import { next, type Play, type Position, tell, triggered } from './play.ts';
import type { Hero } from './state.ts';
import type { Step } from './steps.ts';
import { cutOff, grow, seedbeds } from './vines.ts';
import type { MarkerRules } from './world.ts';

export const rulesOf = ({ world }: Position, { kind }: Marker): MarkerRules => must(world.markers.get(kind), 'such marker');

/** The damage that entering a hex is sure to deal. */
export function harmAt(position: Position, hex: Hex): number {
  const marker = markerAt(position.state.markers, hex);
  return marker ? rulesOf(position, marker).harm : 0;
}

/** The hero has just entered its hex. */
export function meetMarker(play: Play, hero: Hero): void {
  const marker = markerAt(play.state.markers, hexOf(hero));
  const met = marker && rulesOf(play, marker).met;
  if (!marker || !met) return;
  tell(play, hero, { type: 'met', marker: marker.id, kind: marker.kind, at: marker.cell });
  resolveEffects(play, markerScope(marker, hero), met);
}

/** For markers, or the villain, that have just come to a hex. */
export function arrived(play: Play, pieces: Piece[]): void {
  next(play, ...pieces.flatMap((piece) => play.world.abilities.triggered(play, 'arrived', { seat: HOUSE, target: idOf(piece) })));
}

/** Puts up to n on the map. A card may name a kind that this scenario lacks. */
function put(play: Play, kind: string, n: number, one: (supply: MarkerRules) => Marker | undefined): void {
  const supply = play.world.markers.get(kind);
  const placed: Marker[] = [];
  while (supply && placed.length < n) {
    const marker = one(supply);
    if (!marker) break;
    placed.push(marker);
    play.referee.report({ type: 'markerPlaced', marker: marker.id, kind, hex: marker.cell });
  }
  arrived(play, placed);
}

export const place = (play: Play, kind: string, hexes: readonly Hex[]): void =>
  put(play, kind, 1, (supply) => placeMarker(play.world.board.neighbours, play.state.markers, supply, hexes));

export const spread = (play: Play, kind: string, n: number, goals: Hex[]): void =>
  put(play, kind, n, (supply) =>
    spreadMarker(play.world.board.neighbours, play.state.markers, supply, goals, (hexes) => play.referee.roll(hexes)),
  );

/** R64 */
export const sow = (play: Play, kind: string, n: number): void =>
  put(play, kind, n, (supply) => {
    const beds = seedbeds(play);
    return beds.length > 0
      ? placeMarker(play.world.board.neighbours, play.state.markers, supply, [play.referee.roll(beds)])
      : undefined;
  });

function reportAll({ referee }: Play, type: 'markersGrew' | 'markersWithered', kind: string, all: Marker[]): void {
  if (all.length > 0) referee.report({ type, kind, markers: all.map(({ id }) => id), hexes: all.map(({ cell }) => cell) });
}

/** R64: each vine of the kind grows n hexes, that of the oldest root first. */
export function creep(play: Play, id: string, n: number): void {
  const { world, state } = play;
  const kind = world.creepers.find((each) => each.id === id);
  if (!kind) return;
  const roots = ofKind(state.markers, kind.creeps.root);
  const grown = range(n).flatMap(() => roots.flatMap(({ cell }) => grow(world, state.markers, state.burnt, kind, cell) ?? []));
  reportAll(play, 'markersGrew', id, grown);
  arrived(play, grown);
}

/** R65 */
function wither(play: Play): void {
  for (const kind of play.world.creepers) {
    const dead = cutOff(play.world, play.state.markers, kind);
    for (const marker of dead) takeOff(play, marker);
    reportAll(play, 'markersWithered', kind.id, dead);
  }
}

function takeOff(play: Play, marker: Marker): void {
  remove(play.state.markers, marker);
  release(play, idOf(marker));
}

/** No terrain or river stops a marker. */
export function advance(play: Play, kind: string, n: number, goals: Hex[]): void {
  const moved = advanceMarkers(play.world.board.neighbours, play.state.markers, kind, goals, n);
  if (moved.length > 0) play.referee.report({ type: 'markersMoved', kind, hexes: moved.map(({ cell }) => cell) });
  arrived(play, moved);
}

export function removeMarker(play: Play, marker: Marker, by: Hero | undefined): void {
  const { id, kind, cell } = marker;
  takeOff(play, marker);
  if (by) tell(play, by, { type: 'destroyed', marker: id, kind, at: cell });
  else play.referee.report({ type: 'markerRemoved', marker: id, kind, hex: cell });
  wither(play);
}

/** The marker in the hero's hex, if an action can destroy it, with that action. */
export function destroyable(position: Position, hero: Hero) {
  const marker = markerAt(position.state.markers, hexOf(hero));
  const action = marker && rulesOf(position, marker).destroy;
  return marker && action && { marker, action };
}

export function cannotDestroy(position: Position, hero: Hero): Reason | undefined {
  const found = destroyable(position, hero);
  if (!found) return 'noMarker';
  if (found.action.actions === 0 && hero.used.includes('destroy')) return 'usedThisTurn';
  const holds = position.world.cards.holds(position, found.action.if, markerScope(found.marker, hero));
  return holds ? cannotPay(position, hero, found.action.cost) : 'condition';
}

/** It is removed, and pays its bounty. */
export function clear(play: Play, hero: Hero, marker: Marker): void {
  removeMarker(play, marker, hero);
  next(play, ...triggered(play, hero, 'destroyed'));
  resolveEffects(play, { ...markerScope(marker, hero), self: hero.seat }, rulesOf(play, marker).destroy?.effects);
}

export function destroy(play: Play, hero: Hero): void {
  const { marker, action } = must(destroyable(play, hero), 'marker to destroy');
  // One that is free, and puts another in its place, could be destroyed for ever.
  if (action.actions === 0) hero.used.push('destroy');
  if (rulesOf(play, marker).enemy) next(play, { step: 'assault', seat: hero.seat });
  else clear(play, hero, marker);
  pay(play, hero, action.cost);
}

/** R70: what follows a fight with a marker's enemy, which is in no deck. Undefined for any other enemy. */
export function afterAssault({ world }: Position, { seat }: Hero, enemy: CardId, hex: Hex, won: boolean): Step[] | undefined {
  if (!world.scenario.markers.some((kind) => kind.enemy?.id === enemy)) return undefined;
  return won ? [{ step: 'overrun', seat, hex }] : [];
}

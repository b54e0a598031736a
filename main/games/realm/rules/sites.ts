// R53
import { remove } from '#main/engine/list.ts';
import type { Cell } from '#shared/games/realm/board.ts';
import type { Hex, SiteKind } from '#shared/games/realm/constants.ts';
import type { Destination, Where } from '#shared/games/realm/language.ts';
import type { Play, Position } from './play.ts';

/** A hex's site, unless it is burnt. */
export const standing = ({ state }: Position, { site, hex }: Cell): Cell['site'] =>
  site && state.burnt.includes(hex) ? undefined : site;

export function isAt(position: Position, cell: Cell, where: Where): boolean {
  if (where === 'road') return cell.road;
  if (where === 'wilds') return !standing(position, cell);
  return where === cell.terrain || where === standing(position, cell)?.kind;
}

export const sitesOf = (position: Position, kind: SiteKind): Hex[] =>
  position.world.sites.filter((cell) => standing(position, cell)?.kind === kind).map(({ hex }) => hex);

export const hexesAt = (position: Position, to: Destination): Hex[] =>
  typeof to === 'string' ? sitesOf(position, to) : (position.world.board.places.get(to.place) ?? []);

export function burn(play: Play, hex: Hex): void {
  const site = standing(play, play.world.board.cell(hex));
  if (!site) return;
  play.state.burnt.push(hex);
  play.referee.report({ type: 'burnt', place: site.id, hex });
}

export function rebuild({ world, state, referee }: Play, hex: Hex): void {
  const { site } = world.board.cell(hex);
  if (!site || !state.burnt.includes(hex)) return;
  remove(state.burnt, hex);
  referee.report({ type: 'rebuilt', place: site.id, hex });
}

/** R64: how many lie burnt that stood as the game began. */
export function newlyBurnt({ world: { board, options }, state }: Position): number {
  const scars = options.burnt;
  return scars ? state.burnt.filter((hex) => !scars.includes(board.cell(hex).site?.id ?? '')).length : state.burnt.length;
}

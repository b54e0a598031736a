import { useEffect, useState } from 'react';
import { reveal, revealAll } from '#renderer/table/camera.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import { standingPoint } from '../board/ground.ts';
import { libraryOf, realmNow, useSelection } from '../state.ts';

/** Brings the last of the hexes into view. */
export function lookAt(hexes: Hex[]): void {
  const hex = hexes.at(-1);
  if (hex !== undefined) reveal(standingPoint(libraryOf(realmNow()).board, hex));
}

/** Brings the viewer's hero and all these hexes into view. */
export function showWay(way: Hex[]): void {
  const shown = realmNow();
  const hexes = [shown.view.heroes[shown.viewer]?.hex ?? [], way].flat();
  revealAll(hexes.map((hex) => standingPoint(libraryOf(shown).board, hex)));
}

/** Highlights the hexes on the map, until the function that it returns is called. */
export function pointAt(pointed: Hex[]): () => void {
  useSelection.setState({ pointed });
  return () => useSelection.setState((now) => (now.pointed === pointed ? { pointed: [] } : now));
}

/** Returns a switch that points at the hexes on the map. It lets go when its owner is taken off the screen. */
export function usePointing(hexes: Hex[]): (pointing: boolean) => void {
  const [pointing, setPointing] = useState(false);
  const list = pointing ? hexes.join() : '';
  useEffect(() => (list ? pointAt(list.split(',').map(Number)) : undefined), [list]);
  return setPointing;
}

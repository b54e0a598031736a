import { ofKind } from '#main/engine/cards/markers.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import type { Fire } from '#shared/games/realm/view.ts';
import type { Position } from '../rules/play.ts';
import { grow, growsIn } from '../rules/vines.ts';

/** R64: the next site that each vine will take if nothing changes, up to the end of Act II. The soonest is first. */
export function firesOf({ world, state }: Position): Fire[] {
  const fires: Fire[] = [];
  for (const kind of world.creepers) {
    const markers = [...state.markers];
    const ways = new Map(ofKind(markers, kind.creeps.root).map(({ cell }): [Hex, Hex[]] => [cell, []]));
    const roots = [...ways.keys()];
    for (let round = Math.max(1, state.round); round <= world.calendar.lastRound && ways.size > 0; round++) {
      for (const root of growsIn(world, kind, round) ? roots : []) {
        const [hex, way] = [grow(world, markers, state.burnt, kind, root)?.cell, ways.get(root)];
        if (hex === undefined || !way) continue;
        way.push(hex);
        if (!world.board.cell(hex).site || state.burnt.includes(hex)) continue;
        fires.push({ kind: kind.id, root, way, hex, round });
        ways.delete(root);
      }
    }
  }
  return fires;
}

import { listFormat } from '#renderer/hud/formats.ts';
import { i18next } from '#renderer/i18n.ts';
import type { Seat } from '#shared/game.ts';
import type { UnitId } from '#shared/games/battle/constants.ts';
import type { UnitView } from '#shared/games/battle/view.ts';
import { battleNow } from '../state.ts';
import { nameOf, sideName } from '../text/names.ts';

export type Name =
  | { seat: Seat }
  | { unit: UnitId }
  | { units: UnitId[] }
  | { command: string }
  | { lore: string }
  | { ids: string[]; either?: boolean };

/** Cards or kinds of unit as a list, in which those alike are counted. */
export function listOf(ids: string[], either = false): string {
  const names = [...new Set(ids)].map((id) => {
    const copies = ids.filter((each) => each === id).length;
    return copies > 1 ? i18next.t('battle:several', { name: nameOf(id), copies }) : nameOf(id);
  });
  return listFormat(either ? 'disjunction' : 'conjunction').format(names);
}

const NUMERALS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];

/** What tells a unit from the others of its kind in its army, the fallen too. It is empty where there are none. */
export function numeralOf(units: UnitView[], { id, seat, kind }: UnitView): string {
  const alike = units.filter((unit) => unit.seat === seat && unit.kind === kind);
  const number = alike.length > 1 ? 1 + alike.findIndex((unit) => unit.id === id) : 0;
  return 'X'.repeat(number / 10) + NUMERALS[number % 10];
}

export function unitName(id: UnitId): string {
  const { view, playing } = battleNow();
  const { units } = playing?.view ?? view;
  const unit = units[id];
  const [name, number] = [nameOf(unit?.kind ?? ''), unit && numeralOf(units, unit)];
  return number ? i18next.t('battle-text:numbered', { name, number }) : name;
}

export function seatName(seat: Seat): string {
  const { players, view } = battleNow();
  return sideName(players, view.sides, seat);
}

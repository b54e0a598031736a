import type { Line } from '#renderer/hud/Sentence.tsx';
import type { Turn } from '#renderer/play/log/turns.ts';
import type { BattleEvent } from '#shared/games/battle/events.ts';
import type { UnitView } from '#shared/games/battle/view.ts';
import { lineOf } from './lines.ts';
import type { Name } from './names.ts';

/** The events of the turn before the one under way; none in the first turn. */
export function lastTurn(turns: Turn<BattleEvent>[]): BattleEvent[] {
  const turn = turns.at(-2);
  return turn && turn.seat !== null ? turn.events : [];
}

/** A rival's turn in a few lines: its cards, the damage on each side, the fallen and the score. */
export function newsOf(turn: BattleEvent[], units: UnitView[]): Line<Name>[] {
  const rival = turn[0]?.seat;
  const told = (...types: BattleEvent['type'][]) => turn.filter(({ type }) => types.includes(type)).map(lineOf);
  const sides = (['own', 'rival'] as const).flatMap((side): Line<Name>[] => {
    const events = turn.filter(({ seat }) => (seat === rival) === (side === 'rival'));
    const count = events.reduce((total, event) => total + (event.type === 'damaged' ? event.n : 0), 0);
    const ids = events.flatMap((event) => (event.type === 'destroyed' ? (units[event.unit]?.kind ?? []) : []));
    const key = `battle:news.${side}${ids.length > 0 ? 'Lost' : 'Hurt'}`;
    return count > 0 ? [{ key, values: { count }, names: { fallen: { ids } } }] : [];
  });
  return [...told('commanded', 'played'), ...sides, ...told('risen', 'scored')];
}

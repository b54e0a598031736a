import type { Decision, Seat } from '#shared/game.ts';
import type { ArenaAction } from '#shared/games/arena/actions.ts';
import type { FighterId } from '#shared/games/arena/constants.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { selectedIn } from '../board/choices.ts';
import { cardName } from '../cards/text.ts';
import type { ArenaLine, Name } from '../log/names.ts';
import type { Draft } from '../state.ts';

/** What a click on the board can have the fighter do. */
function openTo({ actions }: Decision<Arena>, fighter: FighterId): string {
  const can = (type: ArenaAction['type']) =>
    actions.some((action) => action.type === type && 'fighter' in action && action.fighter === fighter);
  if (can('attack') || can('charge')) return can('move') ? 'any' : 'attack';
  return can('move') ? 'move' : 'neither';
}

/** A prompt in words, as far as its answer has been drafted. */
export function askLine(decision: Decision<Arena>, draft: Draft, active: Seat | null): ArenaLine {
  const { ask, card, board, count, foe, trigger } = decision.prompt;
  if (decision.actions.length === 0) return { key: `arena:waits.${ask}`, names: { name: { seat: decision.seat } } };
  const fighter = selectedIn(decision, draft);
  const target = draft.target ?? foe;
  const names: Record<string, Name> = {};
  if (fighter !== null) names.fighter = { fighter };
  if (target !== undefined) names.target = { fighter: target };
  if (card) names.card = { cards: [card] };
  const values = { count, board: board && cardName(board) };
  const line = (key: string) => ({ key: `arena:asks.${key}`, values, names });
  if (draft.target !== null) return line(fighter === null ? 'chargeAt' : 'chargeFrom');
  if (fighter === null && draft.mode) return line(`${draft.mode}Any`);
  if (trigger) return line(`react.${trigger}`);
  if (ask === 'activate' && fighter !== null) return line(`activated.${draft.mode ?? openTo(decision, fighter)}`);
  if (ask === 'activate' && !decision.actions.some((action) => 'fighter' in action)) return line('nobody');
  if (ask === 'activate' && decision.late) return line('activateOrPlay');
  if (ask === 'activate' && !decision.actions.some(({ type }) => type === 'attack' || type === 'charge'))
    return line('activatePeace');
  const idle = decision.window && decision.actions.length === 1;
  if (idle) return line('idle');
  return line(ask === 'power' && active !== decision.seat ? 'rivalsPower' : ask);
}

import type { Decision, Seat } from '#shared/game.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { selectedIn } from '../board/choices.ts';
import { cardName } from '../cards/text.ts';
import type { ArenaLine, Name } from '../log/names.ts';
import type { Draft } from '../state.ts';

/** A prompt in words, as far as its answer has been drafted. */
export function askLine(decision: Decision<Arena>, draft: Draft, active: Seat | null): ArenaLine {
  const { ask, card, board, count, foe, trigger } = decision.prompt;
  if (decision.actions.length === 0) return { key: `arena:waits.${ask}`, names: { name: { seat: decision.seat } } };
  if (draft.exchange) return { key: 'arena:asks.exchange', names: { card: { cards: [draft.exchange] } } };
  const fighter = selectedIn(decision, draft);
  const target = draft.target ?? foe;
  const names: Record<string, Name> = {};
  if (fighter !== null) names.fighter = { fighter };
  if (target !== undefined) names.target = { fighter: target };
  if (card) names.card = { cards: [card] };
  const values = { count, board: board && cardName(board) };
  const line = (key: string) => ({ key: `arena:asks.${key}`, values, names });
  if (draft.target !== null) return line('chargeFrom');
  if (trigger) return line(`react.${trigger}`);
  if (ask === 'activate' && fighter !== null) return line(`activated.${draft.mode ?? 'any'}`);
  if (ask === 'activate' && !decision.actions.some((action) => 'fighter' in action)) return line('nobody');
  const idle = decision.window && decision.actions.length === 1;
  if (idle) return line('idle');
  return line(ask === 'power' && active !== decision.seat ? 'rivalsPower' : ask);
}

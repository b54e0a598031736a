import { best } from '#main/engine/list.ts';
import type { Decision } from '#shared/game.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { hardBot } from '../ai/hard/judgement.ts';
import { loadoutWorth } from '../ai/loadout.ts';
import { handWorth } from '../ai/turn.ts';
import { heroAt, type Position } from '../rules/play.ts';

/** The cards of the hand that the prompt costs or may cost: those that `hard` values least, the worst first. */
export function spareCards(position: Position, { seat, prompt: { ask, count = 0 }, actions }: Decision<Realm>): CardId[] {
  const mayExert = actions.some(({ type }) => type === 'exert' || type === 'reroll');
  const wanted = ask === 'discard' || ask === 'exert' ? count : Number(mayExert);
  if (wanted === 0) return [];
  const [bot, hero] = [hardBot(position), heroAt(position, seat)];
  const spare: CardId[] = [];
  for (let hand = hero.hand; spare.length < wanted && hand.length > 0; hand = hand.filter((card) => !spare.includes(card))) {
    const holder = { ...hero, hand };
    const now = loadoutWorth(bot, holder);
    spare.push(best(hand, (card) => -handWorth(bot, holder, card, now)));
  }
  return spare;
}

import { highest, sum } from '#main/engine/list.ts';
import type { Effect } from '#shared/games/arena/cards.ts';
import type { CardId } from '#shared/games/arena/constants.ts';
import { replaceable } from '../rules/prizes.ts';
import { type Bot, HOLDING } from './bot.ts';
import { upgradeWorth } from './cards.ts';

/** For each point of an effect. Any other is worth `MINOR`. */
const EFFECTS: Partial<Record<Effect['do'], number>> = { glory: 0.8, damage: 0.6, attack: 0.6, recall: 0.6, inspire: 0.5 };
const MINOR = 0.25;

/** What a card is worth to a deck, with no field to judge by. It compares only cards of one type. */
export function deckWorth(bot: Bot, id: CardId): number {
  const card = bot.world.card(id);
  switch (card.type) {
    case 'objective': {
      const fit = HOLDING.has(card.goal.measure) ? 0.4 + bot.holding : 1;
      return (fit * Math.sqrt(card.glory) * (card.when === 'final' ? 0.5 : 1)) / card.goal.n;
    }
    case 'gambit': {
      const { effects, spell } = card.power;
      return sum(effects, (effect) => (EFFECTS[effect.do] ?? MINOR) * ('n' in effect ? effect.n : 1)) / (spell?.n ?? 1);
    }
    case 'upgrade': {
      const own = bot.state.fighters.filter(({ seat }) => seat === bot.seat);
      return highest(own, (fighter) => upgradeWorth(bot, card, fighter));
    }
    default:
      return 0;
  }
}

/** A37: the gain over the worst card that it could replace. */
export const prizeWorth = (bot: Bot, prize: CardId): number =>
  deckWorth(bot, prize) + highest(replaceable(bot, bot.seat, prize), (old) => -deckWorth(bot, old));

import { highest, sum } from '#main/engine/list.ts';
import { isComposed } from '#shared/cards/effects.ts';
import { effectsIn } from '#shared/cards/validate.ts';
import type { CardId } from '#shared/games/arena/constants.ts';
import { goalOf } from '#shared/games/arena/goals.ts';
import type { Effect } from '#shared/games/arena/language.ts';
import { replaceable } from '../rules/prizes.ts';
import { type Bot, needsHolding } from './bot.ts';
import { upgradeWorth } from './cards.ts';

/** For each point of an effect. One that only arranges others is worth what they are. */
// biome-ignore format: a table of words reads best filled
const EFFECTS: Record<Effect['do'], number> = {
  glory: 0.8, damage: 0.6, attack: 0.6, recall: 0.6, inspire: 0.5,
  heal: 0.25, push: 0.25, draw: 0.25, guard: 0.25, tire: 0.25, refresh: 0.25, boost: 0.25, grant: 0.25, set: 0.1, add: 0.1,
  each: 0, choose: 0, if: 0, either: 0, pay: 0, test: 0, later: 0,
};

const pointsIn = (effect: Effect) => (isComposed(effect) || !('n' in effect) ? 1 : typeof effect.n === 'number' ? effect.n : 1.5);

/** What a card is worth to a deck, with no field to judge by. It compares only cards of one type. */
export function deckWorth(bot: Bot, id: CardId): number {
  const card = bot.world.card(id);
  switch (card.type) {
    case 'objective': {
      const fit = needsHolding(card.goal) ? 0.4 + bot.holding : 1;
      return (fit * Math.sqrt(card.glory) * (card.when === 'final' ? 0.5 : 1)) / sum(goalOf(card.goal).milestones, ({ n }) => n);
    }
    case 'gambit': {
      const { effects, spell } = card.power;
      return sum(effectsIn(effects), ({ effect }) => EFFECTS[effect.do] * pointsIn(effect)) / (spell?.n ?? 1);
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

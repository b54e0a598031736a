import type { Effect } from '../../../../shared/games/arena/cards';
import type { CardId } from '../../../../shared/games/arena/words';
import { highest, sum } from '../../../engine/list';
import { replaceable } from '../prizes';
import { upgradeWorth } from './cards';
import { HOLDING, type Mind } from './mind';

/** For each point of an effect. Any other is worth `MINOR`. */
const EFFECTS: Partial<Record<Effect['do'], number>> = { glory: 0.8, damage: 0.6, attack: 0.6, recall: 0.6, inspire: 0.5 };
const MINOR = 0.25;

/** What a card is worth to a deck, with no field to judge by. It compares only cards of one type. */
export function deckWorth(mind: Mind, id: CardId): number {
  const card = mind.world.card(id);
  switch (card.type) {
    case 'objective': {
      const fit = HOLDING.has(card.goal.measure) ? 0.4 + mind.holding : 1;
      return (fit * Math.sqrt(card.glory) * (card.when === 'final' ? 0.5 : 1)) / card.goal.n;
    }
    case 'gambit': {
      const { effects, spell } = card.power;
      return sum(effects, (effect) => (EFFECTS[effect.do] ?? MINOR) * ('n' in effect ? effect.n : 1)) / (spell?.n ?? 1);
    }
    case 'upgrade': {
      const own = mind.state.fighters.filter(({ seat }) => seat === mind.seat);
      return highest(own, (fighter) => upgradeWorth(mind, card, fighter));
    }
    default:
      return 0;
  }
}

/** A37: the gain over the worst card that it could replace. */
export const prizeWorth = (mind: Mind, prize: CardId): number =>
  deckWorth(mind, prize) + highest(replaceable(mind, mind.seat, prize), (old) => -deckWorth(mind, old));

import { at } from '#main/engine/list.ts';
import { aimedAt } from '#shared/cards/play.ts';
import type { Aimed } from '#shared/games/arena/advice.ts';
import type { CardId } from '#shared/games/arena/constants.ts';
import type { Bot } from '../ai/bot.ts';
import { cardWorth, scopesOf, upgradeWorth } from '../ai/cards.ts';
import { bearersOf } from '../rules/hand.ts';
import { fighterActions, fighterAt } from '../rules/play.ts';
import { powerOf, withRoll } from '../rules/powers.ts';
import type { Fighter } from '../rules/state.ts';

interface Weighed {
  /** The wizard of a spell, and then the target. */
  chosen: Fighter[];
  target: Fighter;
  worth: number;
}

function choicesFor(bot: Bot, id: CardId): Weighed[] {
  const card = bot.world.card(id);
  if (card.type === 'upgrade')
    return bearersOf(bot, bot.seat, id).map((target) => ({ chosen: [target], target, worth: upgradeWorth(bot, card, target) }));
  const first = at(withRoll(powerOf(bot, id)), 0);
  if (first.do !== 'choose' || (first.count ?? 1) > 1) return [];
  return scopesOf(bot, id, null, null).flatMap((scope) =>
    bot.world.cards.targets(bot, first, scope).map((target) => ({
      chosen: scope.self === null ? [target] : [fighterAt(bot, scope.self), target],
      target,
      worth: cardWorth.effects(bot, first.effects, aimedAt(scope, target.id)),
    })),
  );
}

/** For a card that can be played in a power step. A spell is cast by the wizard that does most for each target. */
export function aimedPlays(bot: Bot, card: CardId): Aimed[] {
  const all = choicesFor(bot, card).sort((a, b) => b.worth - a.worth);
  if (all.length < 2) return [];
  return all
    .filter(({ target }, index) => all.findIndex((other) => other.target === target) === index)
    .map(({ chosen, target }) => ({ card, fighter: target.id, actions: [{ type: 'play', card }, ...fighterActions(chosen)] }));
}

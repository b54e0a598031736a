import { at, sum } from '#main/engine/list.ts';
import type { Asking } from '#shared/asking.ts';
import type { Decision } from '#shared/game.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { AskingTopic } from '#shared/games/realm/advice.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { hardBot } from '../ai/hard/judgement.ts';
import { pressing } from '../ai/turn.ts';
import { openMarket, priceOf } from '../rules/market.ts';
import { DONE, heroAt, type Position } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';
import { spareCards } from './spare.ts';

/** R12, R13: whether a card on view could be bought only after a sale, or would push out an asset that could be sold. */
function saleMatters(position: Position, hero: Hero): boolean {
  const held = hero.assets.map((card) => position.world.the('asset', card));
  const means = hero.gold + sum(held, ({ cost }) => cost);
  return openMarket(position).some((card) => {
    const price = priceOf(position, hero, card);
    const { kind } = position.world.the('asset', card);
    return price <= means && (price > hero.gold || held.some((asset) => asset.kind === kind));
  });
}

/** R11: whether the exertion buys a reroll or a test's card, for which the window has said what it would cost. */
function isPlainExertion({ state }: Position): boolean {
  const bought = state.steps.at(-2)?.step;
  return bought === 'reroll' || bought === 'testCard';
}

/** These cost no action, and seldom matter now: a skill that is not worth its trophies can wait for the next turn (R18). */
const IDLE: RealmAction['type'][] = ['learn', 'barter', 'stow', 'call', 'follow', 'contest', 'end'];

/** The one thing left to do in a turn: to rest when defeated (R39), or to end it when the actions are spent. */
function onlyCourse(position: Position, hero: Hero, { prompt, actions }: Decision<Realm>): RealmAction | undefined {
  const course = prompt.count === 0 ? 'end' : hero.defeated ? 'rest' : undefined;
  const isOnly = course && actions.every(({ type }) => type === course || IDLE.includes(type));
  return isOnly && !pressing(hardBot(position), hero, actions) ? actions.find(({ type }) => type === course) : undefined;
}

/** The answer to a prompt that does not matter enough to be asked. */
export function unasked(
  position: Position,
  decision: Decision<Realm>,
  askingOf: (topic: AskingTopic) => Asking,
  watched = false,
): RealmAction | undefined {
  const { seat, prompt } = decision;
  const hero = heroAt(position, seat);
  const spares = (topic: AskingTopic) => askingOf(topic) !== 'always';
  switch (prompt.ask) {
    case 'sell':
      return spares('selling') && !saleMatters(position, hero) ? DONE : undefined;
    case 'exert':
      return spares('exerting') && isPlainExertion(position)
        ? { type: 'card', card: at(spareCards(position, decision), 0) }
        : undefined;
    case 'turn':
      return spares('idleTurn') && !watched ? onlyCourse(position, hero, decision) : undefined;
    default:
      return undefined;
  }
}

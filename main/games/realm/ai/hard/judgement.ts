import { sum } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import { TURN_ACTIONS } from '#shared/games/realm/constants.ts';
import { perk, trophyCount } from '../../rules/hero.ts';
import { heroAt, type Position } from '../../rules/play.ts';
import type { Bot, Judgement } from '../bot.ts';
import { roundsLeft } from '../clock.ts';
import { loadoutWorth } from '../loadout.ts';
import { slayOdds } from '../slaying.ts';
import { actionsBetween, buyersOf } from '../travel.ts';
import { effectsWorth } from '../worth.ts';
import { HABITS, PRICES } from './habits.ts';
import { plan } from './plan.ts';

/** The log-odds that an edge of 1 gives. */
const ODDS = 4.5;
/** What winning adds to a hero's standing, and what losing or being put out takes from it. */
const STAKE = 15;

const JUDGEMENT: Judgement = {
  sellsUp: true,
  roundsToGrow(position) {
    const left = roundsLeft(position);
    return Math.min(left, Math.max(HABITS.leastGrowth, left - HABITS.early * position.world.calendar.actRounds));
  },
  villainEdge: (position, hero) => slayOdds(position, hero) / ODDS,
  delivery(bot, hero, trade) {
    const { board } = bot.world;
    const way = Math.min(...buyersOf(board, trade).map((hex) => actionsBetween(board, hero.hex ?? hex, hex, 3)));
    const fetched = trade.gold + perk(bot, hero, 'trade') + effectsWorth(bot, hero, trade.effects);
    return fetched - bot.prices.action * (trade.actions + HABITS.wayToBuyer * way);
  },
  plan,
};

export const hardBot = ({ world, state }: Position): Bot => ({ world, state, prices: PRICES, judgement: JUDGEMENT });

/** The actions of the game that are behind a seat. */
function actionsGone({ state: { round, turn } }: Position, seat: Seat): number {
  const ofRound = !turn || turn.seat < seat ? 0 : turn.seat > seat ? TURN_ACTIONS : TURN_ACTIONS - turn.actions;
  return TURN_ACTIONS * round + ofRound;
}

/** How a hero stands, in gold: all that it holds and what its hex promises, less its damage and the time that it has used. */
export function evaluate(position: Position, seat: Seat): number {
  const bot = hardBot(position);
  const { outcome } = position.state;
  const hero = heroAt(position, seat);
  const holdings =
    loadoutWorth(bot, hero) + hero.gold + PRICES.trophy * (trophyCount(hero) + hero.kept.length) + PRICES.card * hero.hand.length;
  const lost = actionsGone(position, seat) + sum([hero.delayed, hero.defeated], Number);
  const standing = holdings - PRICES.damage * hero.damage - PRICES.action * lost;
  if (outcome || hero.out) return standing + (outcome?.winners.includes(seat) ? STAKE : -STAKE);
  return standing + (hero.hex === null ? 0 : plan(bot, hero).promise(hero.hex));
}

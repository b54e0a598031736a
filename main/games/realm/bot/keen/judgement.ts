import type { Seat } from '../../../../../shared/game';
import { TURN_ACTIONS } from '../../../../../shared/games/realm/words';
import { sum } from '../../../../engine/list';
import { perk } from '../../hero';
import { heroAt, type Reading } from '../../play';
import { trophyCount } from '../../triggers';
import { roundsLeft } from '../clock';
import type { Judgement, Mind } from '../mind';
import { actionsBetween, buyersOf } from '../travel';
import { effectsWorth, outfitWorth } from '../worth';
import { HABITS, PRICES } from './habits';
import { plan } from './plan';
import { slayOdds } from './villain';

/** The log-odds that an edge of 1 gives. */
const ODDS = 4.5;
/** What winning adds to a hero's standing, and what losing or being put out takes from it. */
const STAKE = 15;

const JUDGEMENT: Judgement = {
  sellsUp: true,
  roundsToGrow(reading) {
    const left = roundsLeft(reading);
    return Math.min(left, Math.max(HABITS.leastGrowth, left - HABITS.early * reading.world.calendar.actRounds));
  },
  villainEdge: (reading, hero) => slayOdds(reading, hero) / ODDS,
  delivery(mind, hero, trade) {
    const { board } = mind.world;
    const way = Math.min(...buyersOf(board, trade).map((hex) => actionsBetween(board, hero.hex ?? hex, hex, 3)));
    const fetched = trade.gold + perk(mind, hero, 'trade') + effectsWorth(mind, hero, trade.effects);
    return fetched - mind.prices.action * (trade.actions + HABITS.wayToBuyer * way);
  },
  plan,
};

export const keenMind = ({ world, state }: Reading): Mind => ({ world, state, prices: PRICES, judgement: JUDGEMENT });

/** The actions of the game that are behind a seat. */
function actionsGone({ state: { round, turn } }: Reading, seat: Seat): number {
  const ofRound = !turn || turn.seat < seat ? 0 : turn.seat > seat ? TURN_ACTIONS : TURN_ACTIONS - turn.actions;
  return TURN_ACTIONS * round + ofRound;
}

/** How a hero stands, in gold: all that it holds and what its hex promises, less its damage and the time that it has used. */
export function evaluate(reading: Reading, seat: Seat): number {
  const mind = keenMind(reading);
  const { outcome } = reading.state;
  const hero = heroAt(reading, seat);
  const holdings =
    outfitWorth(mind, hero) + hero.gold + PRICES.trophy * (trophyCount(hero) + hero.kept.length) + PRICES.card * hero.hand.length;
  const lost = actionsGone(reading, seat) + sum([hero.delayed, hero.defeated], Number);
  const standing = holdings - PRICES.damage * hero.damage - PRICES.action * lost;
  if (outcome || hero.out) return standing + (outcome?.winners.includes(seat) ? STAKE : -STAKE);
  return standing + (hero.hex === null ? 0 : plan(mind, hero).promise(hero.hex));
}

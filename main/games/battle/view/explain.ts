import { distinct, range } from '#main/engine/list.ts';
import type { Decision, Seat } from '#shared/game.ts';
import type { BattleAdvice } from '#shared/games/battle/advice.ts';
import { pointsOf } from '#shared/games/battle/army.ts';
import { CURE_COSTS, MARKERS, SEATS } from '#shared/games/battle/constants.ts';
import { between, HEXES } from '#shared/games/battle/field.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { formation } from '../ai/prepare.ts';
import { mattering } from '../ai/unasked.ts';
import { loreRefusal } from '../rules/lore.ts';
import { cardInPlay, mayOrder, playedAs } from '../rules/orders.ts';
import { combatOf, DONE, factionOf, type Position, pointsToMuster, rivalOf, sideOf, turnOf } from '../rules/play.ts';
import { rules } from '../rules/rules.ts';
import { planOf, recruitFault, recruits } from '../rules/setup/muster.ts';
import { rangeOf, sees } from '../rules/sight.ts';
import { armyOf, kindOf, stands, unitOf } from '../rules/units.ts';
import { actorsOf } from './actors.ts';
import { commitAdvice } from './dice.ts';
import { forecast } from './forecast.ts';
import { ordersLeft } from './orders.ts';
import { routesOf } from './routes.ts';
import { stakesOf } from './stakes.ts';

type Refusals = BattleAdvice['refusals'];

function setupRefusals(position: Position, { seat, prompt, actions }: Decision<Battle>): Refusals {
  const unfinished = actions[0]?.type !== 'done';
  if (prompt.ask === 'deploy') return unfinished ? [{ action: DONE, reason: 'unlaid' }] : [];
  const faction = factionOf(position, seat);
  // An army that is carried over from the last battle may cost more than the seat now has.
  const over = pointsOf(faction, planOf(position, seat).army) > pointsToMuster(position, seat);
  const refusals: Refusals = unfinished ? [{ action: DONE, reason: over ? 'overspent' : 'noUnits' }] : [];
  for (const kind of recruits(faction)) {
    const reason = recruitFault(faction, planOf(position, seat).army, kind, pointsToMuster(position, seat));
    if (reason && reason !== 'unknownUnit') refusals.push({ action: { type: 'recruit', kind }, reason });
  }
  return refusals;
}

function orderRefusals(position: Position, seat: Seat): Refusals {
  const { named, ordered } = turnOf(position);
  const card = cardInPlay(position);
  return armyOf(position, seat).flatMap((unit): Refusals => {
    if (ordered.includes(unit.id))
      return MARKERS.filter((marker) => unit[marker] && CURE_COSTS[marker] > sideOf(position, seat).lore).map((marker) => ({
        action: { type: 'cure', unit: unit.id, marker },
        reason: 'lore',
      }));
    if (mayOrder(position, card, named, unit)) return [];
    return [
      { action: { type: 'order', unit: unit.id }, reason: mayOrder(position, card, [], unit) ? 'ordersSpent' : 'notNamed' },
    ];
  });
}

function attackRefusals(position: Position, { seat, prompt }: Decision<Battle>): Refusals {
  const attackers = prompt.unit === undefined ? turnOf(position).armed : [prompt.unit];
  return attackers.flatMap((id) =>
    armyOf(position, rivalOf(seat)).flatMap((target): Refusals => {
      const unit = unitOf(position, id);
      const action = { type: 'attack', unit: id, target: target.id } as const;
      if (between(unit.hex, target.hex) > rangeOf(position, unit)) return [{ action, reason: 'range' }];
      return sees(position, unit, target.hex) ? [] : [{ action, reason: 'sight' }];
    }),
  );
}

export function explain(position: Position, seat: Seat): BattleAdvice {
  const { state } = position;
  const advice: BattleAdvice = {
    actors: [],
    routes: [],
    approaches: [],
    forecasts: [],
    stakes: [],
    timely: [],
    free: [],
    lastCommits: [],
    orderable: {},
    ordersLeft: 0,
    sights: [],
    refusals: [],
    suggestion: [],
  };
  for (const unit of state.units) {
    if (!stands(unit) || !kindOf(position, unit).range) continue;
    const inSight = (hex: number) =>
      hex !== unit.hex && between(unit.hex, hex) <= rangeOf(position, unit) && sees(position, unit, hex);
    advice.sights.push({ unit: unit.id, hexes: range(HEXES).filter(inSight) });
  }
  if (state.outcome || !(seat in SEATS)) return advice;

  const { commandHand, loreHand } = sideOf(position, seat);
  const decision = rules.ask(position);
  const ask = decision.seat === seat ? decision.prompt.ask : 'wait';
  const step = state.steps.at(-1);
  for (const id of commandHand) {
    const card = playedAs(position, seat, id);
    advice.orderable[id] = card
      ? armyOf(position, seat).flatMap((unit) => (mayOrder(position, card, [], unit) ? [unit.id] : []))
      : [];
    if (!card) advice.refusals.push({ action: { type: 'command', card: id }, reason: 'nothingToCopy' });
  }
  for (const card of distinct(loreHand)) {
    const reason = loreRefusal(position, seat, card, ask, step?.step === 'window' ? step.hex : null);
    if (reason) advice.refusals.push({ action: { type: 'lore', card }, reason });
  }
  if (ask === 'wait') return advice;

  Object.assign(advice, routesOf(position, decision));
  advice.actors = actorsOf(position, decision);
  advice.stakes = stakesOf(position, decision);
  const lore = decision.actions.filter((action) => action.type === 'lore');
  advice.timely = lore.filter(mattering(position, decision)).map(({ card }) => card);
  for (const action of decision.actions)
    if (action.type === 'attack')
      advice.forecasts.push(forecast(position, unitOf(position, action.unit), unitOf(position, action.target)));
  if (ask === 'counter' || ask === 'side' || ask === 'targeted') {
    const [attacker, target] = [unitOf(position, combatOf(position).attacker), unitOf(position, combatOf(position).target)];
    const told = ask === 'counter' ? forecast(position, target, attacker) : forecast(position, attacker, target);
    advice.forecasts.push(ask === 'counter' || combatOf(position).counter ? { ...told, counter: 0 } : told);
  }
  if (ask === 'muster' || ask === 'deploy') advice.refusals.push(...setupRefusals(position, decision));
  if (ask === 'order') advice.refusals.push(...orderRefusals(position, seat));
  if (ask === 'attack' || ask === 'strike') advice.refusals.push(...attackRefusals(position, decision));
  if (ask === 'order') {
    const { count, forAll } = ordersLeft(position, decision);
    advice.ordersLeft = count;
    if (forAll) advice.suggestion = decision.actions.filter(({ type }) => type === 'order');
  }
  if (ask === 'commit') Object.assign(advice, commitAdvice(position));
  if (ask === 'muster' || ask === 'deploy') advice.suggestion = formation(position, seat);
  return advice;
}

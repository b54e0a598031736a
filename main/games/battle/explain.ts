import type { Decision, Seat } from '../../../shared/game';
import type { BattleAdvice } from '../../../shared/games/battle/advice';
import { between, HEXES } from '../../../shared/games/battle/field';
import type { Battle } from '../../../shared/games/battle/terms';
import { CURE_COSTS, type Hex, MARKERS, SEATS } from '../../../shared/games/battle/words';
import { distinct, range } from '../../engine/list';
import { formation } from './bot/prepare';
import { forecast } from './combat/forecast';
import { loreRefusal } from './lore';
import { pathTo } from './movement';
import { cardInPlay, mayOrder, playedAs } from './orders';
import { combatOf, DONE, factionOf, pointsToMuster, type Reading, rivalOf, sideOf, turnOf } from './play';
import { rules } from './rules';
import { planOf, recruitFault, recruits } from './setup/muster';
import { rangeOf, sees } from './sight';
import type { Unit } from './state';
import { armyOf, kindOf, stands, unitOf } from './units';

type Refusals = BattleAdvice['refusals'];

function setupRefusals(reading: Reading, { seat, prompt, actions }: Decision<Battle>): Refusals {
  const unfinished = actions[0]?.type !== 'done';
  if (prompt.ask === 'deploy') return unfinished ? [{ action: DONE, reason: 'unlaid' }] : [];
  const faction = factionOf(reading, seat);
  const refusals: Refusals = unfinished ? [{ action: DONE, reason: 'noUnits' }] : [];
  for (const kind of recruits(faction)) {
    const reason = recruitFault(faction, planOf(reading, seat).army, kind, pointsToMuster(reading, seat));
    if (reason && reason !== 'unknownUnit') refusals.push({ action: { type: 'recruit', kind }, reason });
  }
  return refusals;
}

function orderRefusals(reading: Reading, seat: Seat): Refusals {
  const { named, ordered } = turnOf(reading);
  const card = cardInPlay(reading);
  return armyOf(reading, seat).flatMap((unit): Refusals => {
    if (ordered.includes(unit.id))
      return MARKERS.filter((marker) => unit[marker] && CURE_COSTS[marker] > sideOf(reading, seat).lore).map((marker) => ({
        action: { type: 'cure', unit: unit.id, marker },
        reason: 'lore',
      }));
    if (mayOrder(reading, card, named, unit)) return [];
    return [{ action: { type: 'order', unit: unit.id }, reason: mayOrder(reading, card, [], unit) ? 'ordersSpent' : 'notNamed' }];
  });
}

function orderAdvice(reading: Reading, { actions }: Decision<Battle>): Pick<BattleAdvice, 'ordersLeft' | 'suggestion'> {
  const orders = actions.filter((action) => action.type === 'order');
  const { named } = turnOf(reading);
  const more: number[] = [];
  for (const { unit } of orders)
    if (mayOrder(reading, cardInPlay(reading), [...named, ...more], unitOf(reading, unit))) more.push(unit);
  return { ordersLeft: more.length, suggestion: more.length === orders.length ? orders : [] };
}

function attackRefusals(reading: Reading, { seat, prompt }: Decision<Battle>): Refusals {
  const attackers = prompt.unit === undefined ? turnOf(reading).armed : [prompt.unit];
  return attackers.flatMap((id) =>
    armyOf(reading, rivalOf(seat)).flatMap((target): Refusals => {
      const unit = unitOf(reading, id);
      const action = { type: 'attack', unit: id, target: target.id } as const;
      if (between(unit.hex, target.hex) > rangeOf(reading, unit)) return [{ action, reason: 'range' }];
      return sees(reading, unit, target.hex) ? [] : [{ action, reason: 'sight' }];
    }),
  );
}

function routeOf(reading: Reading, unit: Unit, hex: Hex): BattleAdvice['routes'][number] {
  const strikes = reading.state.steps.some((step) => step.step === 'strike' && step.unit === unit.id);
  const reach = strikes || turnOf(reading).armed.includes(unit.id) ? rangeOf(reading, unit, hex) : 0;
  const targets = armyOf(reading, rivalOf(unit.seat)).flatMap((target) =>
    between(hex, target.hex) <= reach && sees(reading, unit, target.hex, hex) ? [target.id] : [],
  );
  return { unit: unit.id, hex, path: pathTo(reading, unit, hex), targets };
}

export function explain(reading: Reading, seat: Seat): BattleAdvice {
  const { state } = reading;
  const advice: BattleAdvice = {
    routes: [],
    forecasts: [],
    orderable: {},
    ordersLeft: 0,
    sights: [],
    refusals: [],
    suggestion: [],
  };
  for (const unit of state.units) {
    if (!stands(unit) || !kindOf(reading, unit).range) continue;
    const inSight = (hex: number) =>
      hex !== unit.hex && between(unit.hex, hex) <= rangeOf(reading, unit) && sees(reading, unit, hex);
    advice.sights.push({ unit: unit.id, hexes: range(HEXES).filter(inSight) });
  }
  if (state.outcome || !(seat in SEATS)) return advice;

  const { commandHand, loreHand } = sideOf(reading, seat);
  const decision = rules.ask(reading);
  const ask = decision.seat === seat ? decision.prompt.ask : 'wait';
  const step = state.steps.at(-1);
  for (const id of commandHand) {
    const card = playedAs(reading, seat, id);
    advice.orderable[id] = card
      ? armyOf(reading, seat).flatMap((unit) => (mayOrder(reading, card, [], unit) ? [unit.id] : []))
      : [];
    if (!card) advice.refusals.push({ action: { type: 'command', card: id }, reason: 'nothingToCopy' });
  }
  for (const card of distinct(loreHand)) {
    const reason = loreRefusal(reading, seat, card, ask, step?.step === 'window' ? step.hex : null);
    if (reason) advice.refusals.push({ action: { type: 'lore', card }, reason });
  }
  if (ask === 'wait') return advice;

  for (const action of decision.actions) {
    if (action.type === 'move') advice.routes.push(routeOf(reading, unitOf(reading, action.unit), action.hex));
    if (action.type === 'attack')
      advice.forecasts.push(forecast(reading, unitOf(reading, action.unit), unitOf(reading, action.target)));
  }
  if (ask === 'counter' || ask === 'side' || ask === 'targeted') {
    const [attacker, target] = [unitOf(reading, combatOf(reading).attacker), unitOf(reading, combatOf(reading).target)];
    const told = ask === 'counter' ? forecast(reading, target, attacker) : forecast(reading, attacker, target);
    advice.forecasts.push(ask === 'counter' || combatOf(reading).counter ? { ...told, counter: 0 } : told);
  }
  if (ask === 'muster' || ask === 'deploy') advice.refusals.push(...setupRefusals(reading, decision));
  if (ask === 'order') advice.refusals.push(...orderRefusals(reading, seat));
  if (ask === 'attack' || ask === 'strike') advice.refusals.push(...attackRefusals(reading, decision));
  if (ask === 'order') Object.assign(advice, orderAdvice(reading, decision));
  if (ask === 'deploy') advice.suggestion = formation(reading, seat);
  return advice;
}

import { distinct } from '#main/engine/list.ts';
import type { Decision } from '#shared/game.ts';
import type { BattleAction } from '#shared/games/battle/actions.ts';
import type { Approach, BattleAdvice, Route } from '#shared/games/battle/advice.ts';
import type { Hex, UnitId } from '#shared/games/battle/constants.ts';
import { between } from '#shared/games/battle/field.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { outlook } from '../ai/outlook.ts';
import { attackWorth } from '../ai/worth.ts';
import { pursuitOf } from '../rules/combat/resolve.ts';
import { pathTo, reach } from '../rules/movement.ts';
import { combatOf, DONE, type Position, rivalOf, turnOf } from '../rules/play.ts';
import { rules } from '../rules/rules.ts';
import { rangeOf, sees } from '../rules/sight.ts';
import type { Unit } from '../rules/state.ts';
import { armyOf, put, unitOf } from '../rules/units.ts';
import { forecast } from './forecast.ts';
import { trialOf } from './trial.ts';

/** A unit as it will be when it comes to move, in a copy of the position. */
interface Mover {
  trial: Position;
  unit: Unit;
  hexes: Hex[];
  /** It will have an attack afterwards. */
  armed: boolean;
  first?: BattleAction;
}

interface Weighed {
  moves: boolean;
  worth: number;
}

/** The hexes offered for one attack, in case other units are sent to the best. */
const SPARE_HEXES = 3;

const hexesIn = (actions: BattleAction[], unit: UnitId): Hex[] =>
  actions.flatMap((action) => (action.type === 'move' && action.unit === unit ? action.hex : []));

/** The orders' own effects count, so they are played out up to the move step. */
function onceOrdered(position: Position, id: UnitId, first?: BattleAction): Mover[] {
  const trial = trialOf(position);
  for (const action of first ? [first, DONE] : [DONE]) {
    if (trial.referee.sealed || rules.ask(trial).prompt.ask !== 'order') return [];
    rules.answer(trial, action);
  }
  const hexes = hexesIn(rules.ask(trial).actions, id);
  return [{ trial, unit: unitOf(trial, id), hexes, armed: turnOf(trial).armed.includes(id), first }];
}

function moversOf(position: Position, { prompt, actions }: Decision<Battle>): Mover[] {
  if (actions.some(({ type }) => type === 'order'))
    return [
      ...turnOf(position).ordered.flatMap((id) => onceOrdered(position, id)),
      ...actions.flatMap((action) => (action.type === 'order' ? onceOrdered(position, action.unit, action) : [])),
    ];
  const moving = actions.flatMap((action) => (action.type === 'move' ? action.unit : []));
  if (moving.length === 0) return [];
  const trial = trialOf(position);
  const pursue = actions.find(({ type }) => type === 'pursue');
  if (pursue) {
    const unit = unitOf(trial, combatOf(trial).attacker);
    return [{ trial, unit, hexes: reach(trial, unit, pursuitOf(trial, unit)), armed: true, first: pursue }];
  }
  const { armed } = turnOf(trial);
  const following = trial.state.steps.at(-2);
  return distinct([...moving, ...(prompt.ask === 'move' ? armed : [])]).map((id) => ({
    trial,
    unit: unitOf(trial, id),
    hexes: hexesIn(actions, id),
    armed: armed.includes(id) || (following?.step === 'strike' && following.unit === id),
  }));
}

function targetsFrom({ trial, unit, armed }: Mover, hex: Hex): Unit[] {
  const range = armed && !unit.stun ? rangeOf(trial, unit, hex) : 0;
  return armyOf(trial, rivalOf(unit.seat)).filter((foe) => between(hex, foe.hex) <= range && sees(trial, unit, foe.hex, hex));
}

function forecastFrom({ trial, unit }: Mover, hex: Hex, target: Unit) {
  const home = unit.hex;
  put(trial, unit, hex);
  const told = forecast(trial, unit, target);
  put(trial, unit, home);
  return told;
}

/** An attack that needs no move comes before any that does. */
const byPromise = (a: Weighed, b: Weighed): number => Number(a.moves) - Number(b.moves) || b.worth - a.worth;

function waysOf(mover: Mover): { routes: Route[]; approaches: (Weighed & { approach: Approach })[] } {
  const { trial, unit, hexes, first } = mover;
  const { post } = outlook(trial, unit.seat);
  const held = post(unit, unit.hex);
  const wayTo = (hex: Hex) => ({
    unit: unit.id,
    hex,
    path: hex === unit.hex ? [] : pathTo(trial, unit, hex),
    ...(first && { first }),
  });
  const places = [unit.hex, ...hexes].map((hex) => ({ hex, targets: targetsFrom(mover, hex) }));
  const routes = places.slice(1).map(({ hex, targets }) => ({ ...wayTo(hex), targets: targets.map(({ id }) => id) }));
  const approaches = distinct(places.flatMap(({ targets }) => targets)).flatMap((target) =>
    places
      .filter(({ targets }) => targets.includes(target))
      .map(({ hex }) => ({ hex, moves: hex !== unit.hex, worth: post(unit, hex) - held + attackWorth(trial, unit, target, hex) }))
      .sort(byPromise)
      .slice(0, SPARE_HEXES)
      .map(({ hex, ...weighed }) => ({ ...weighed, approach: { ...wayTo(hex), forecast: forecastFrom(mover, hex, target) } })),
  );
  return { routes, approaches };
}

/** The prompts after which the unit's attack is asked for. */
function leadsToAttack({ state }: Position, { prompt, actions }: Decision<Battle>): boolean {
  if (prompt.ask === 'shift') return state.steps.at(-2)?.step === 'strike';
  return prompt.ask === 'order' || prompt.ask === 'move' || actions.some(({ type }) => type === 'pursue');
}

/** Where each unit could go, and whom it could walk up to and attack, now or once it has its order. */
export function routesOf(position: Position, decision: Decision<Battle>): Pick<BattleAdvice, 'routes' | 'approaches'> {
  const ways = moversOf(position, decision).map(waysOf);
  const approaches = leadsToAttack(position, decision) ? ways.flatMap((each) => each.approaches) : [];
  return { routes: ways.flatMap(({ routes }) => routes), approaches: approaches.sort(byPromise).map(({ approach }) => approach) };
}

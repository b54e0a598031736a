import { at } from '#main/engine/list.ts';
import type { Decision } from '#shared/game.ts';
import type { Ask, RealmAction } from '#shared/games/realm/actions.ts';
import { isTokenAsk } from '#shared/games/realm/combat-primitives.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import type { Position } from '../../rules/play.ts';
import { tacticalScore, tactics } from '../tactics.ts';
import { type Model, modelOf, outcomes } from './model.ts';
import { Search } from './search.ts';

/** The positions that one choice may look at. A count, unlike a clock, gives the same choice on every machine. */
const NODES = 4000;
/** The most actions that are searched, of those that `tactics` likes best. */
const WIDTH = 24;
/** An action must be better by this much to pass one that `tactics` prefers, so that nobody dawdles for nothing. */
const MARGIN = 1e-4;

/** Searches that build on what earlier ones found. They see further for the same nodes, but their choices depend on the past. */
export type Memory = Map<Model, Search>;

export const isAboutTokens = (ask: Ask): boolean =>
  ask === 'combat' || ask === 'block' || ask === 'counter' || ask === 'borrow' || isTokenAsk(ask);

/**
 * The actions at a prompt about tokens, of which the first `places` are the best in order. It looks one combat action further
 * each time, until it sees the round's end or has spent its nodes, and reads only what lies open on the table.
 */
export function solve(
  position: Position,
  decision: Decision<Realm>,
  places: number,
  nodes = NODES,
  memory?: Memory,
): RealmAction[] {
  const model = modelOf(position);
  const score = tacticalScore(position, decision);
  const outcome = outcomes(position, model, decision.prompt);
  const sign = decision.prompt.side ? -1 : 1;
  const actions = decision.actions
    .map((action) => ({ action, score: score(action) }))
    .sort((a, b) => b.score - a.score)
    .map(({ action }) => action);
  let ranking = actions.slice(0, WIDTH).map((action, place) => {
    const { node, price } = outcome(action);
    return { action, node, handicap: price + place * MARGIN, value: 0 };
  });

  const search = memory?.get(model) ?? new Search(model.evaluator);
  memory?.set(model, search);
  search.nodesLeft = nodes;
  for (let depth = 0, estimates = -1; search.estimates > estimates && search.nodesLeft > 0; depth++) {
    estimates = search.estimates;
    const done: typeof ranking = [];
    for (const each of ranking) {
      const bar = (done[places - 1]?.value ?? Number.NEGATIVE_INFINITY) + each.handicap;
      const found = sign > 0 ? search.value(each.node, depth, bar) : -search.value(each.node, depth, undefined, -bar);
      if (search.nodesLeft <= 0) break;
      each.value = found - each.handicap;
      done.splice(done.findLastIndex(({ value }) => value >= each.value - 1e-9) + 1, 0, each);
    }
    // A look that was cut short still counts for the actions that it reached, since it began with the best.
    ranking = [...done, ...ranking.slice(done.length)];
  }
  return [...ranking.map(({ action }) => action), ...actions.slice(WIDTH)];
}

/** R30: the choice of an enemy that no player holds. */
export const enemyChoice = (position: Position, decision: Decision<Realm>, nodes?: number, memory?: Memory): RealmAction =>
  position.world.options.ruthless ? at(solve(position, decision, 1, nodes, memory), 0) : tactics(position, decision);

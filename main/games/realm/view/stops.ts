import { copy } from '#main/engine/copy.ts';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import { type Decision, same } from '#shared/game.ts';
import type { Route } from '#shared/games/realm/advice.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import type { Position } from '../rules/play.ts';
import { rules } from '../rules/rules.ts';

/** Walks a route on a copy, since a marker or a card may end the move or ask something else on the way. */
export function withStop({ world, state }: Position, { seat, prompt: { ask } }: Decision<Realm>, route: Route): Route {
  if (ask !== 'move' && ask !== 'freeMove') return route;
  const play = { world, state: copy(state), referee: new Referee<RealmEvent>(Random.seeded(0)) };
  let { actions } = rules.ask(play);
  for (const action of route.actions) {
    if (!actions.some((legal) => same(legal, action))) return route;
    rules.answer(play, action);
    if (play.referee.sealed || play.state.outcome) return route;
    const next = rules.ask(play);
    if (next.seat !== seat || next.prompt.ask !== ask) return route;
    actions = next.actions;
  }
  return actions.length > 1 ? { ...route, canStop: true } : route;
}

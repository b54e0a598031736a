import { endGame, heroScope, type Play } from './play.ts';
import type { World } from './world.ts';

/** R42, R44, R46, R59: ends the game if one of these goals is reached. A win comes before a loss. */
export function endIfReached(play: Play, { wins, losses }: World['goals']['atOnce']): void {
  const { scenario, scope } = play.world;
  for (const goal of wins) {
    const winners = play.state.heroes.filter((hero) => !hero.out && goal.holds(play, heroScope(hero, scenario.id)));
    if (winners.length === 0) continue;
    endGame(
      play,
      goal.ending,
      (play.world.options.together ? play.state.heroes : winners).map(({ seat }) => seat),
    );
    return;
  }
  for (const goal of losses) {
    if (!goal.holds(play, scope)) continue;
    endGame(play, goal.ending);
    return;
  }
}

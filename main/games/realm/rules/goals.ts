import type { Goal } from '#shared/games/realm/scenario.ts';
import { endGame, heroScope, type Play } from './play.ts';

/** R42, R44, R46: ends the game if one of these goals is reached. A win comes before a loss. */
export function endIfReached(play: Play, { wins, losses }: { wins: Goal[]; losses: Goal[] }): void {
  const { cards, scenario, scope } = play.world;
  for (const goal of wins) {
    const winners = play.state.heroes.filter((hero) => !hero.out && cards.holds(play, goal.if, heroScope(hero, scenario.id)));
    if (winners.length === 0) continue;
    endGame(
      play,
      goal.ending,
      winners.map(({ seat }) => seat),
    );
    return;
  }
  for (const goal of losses) {
    if (!cards.holds(play, goal.if, scope)) continue;
    endGame(play, goal.ending);
    return;
  }
}

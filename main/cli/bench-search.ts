import { TurnClock, turnOf } from '#main/ai/clock.ts';
import { search } from '#main/ai/search.ts';
import type { Game } from '#main/engine/game.ts';
import { at, sum } from '#main/engine/list.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { isOutcome } from '#shared/game.ts';

/** Milliseconds of thought that are measured. */
const SAMPLE = 20_000;

/** Each of `hard`'s thoughts as it plays the first seat against `normal` by the app's clock, in game after game. */
function* thoughts(game: Game) {
  for (let seed = 1; ; seed++) {
    const match = Match.start(game, seed);
    const random = Random.seeded(seed);
    const clock = new TurnClock();
    let turn = 0;
    for (let { next } = match; !isOutcome(next); { next } = match) {
      const determinized = game.determinize(match.state, next.seat, random);
      const name = turnOf(match);
      const budget = clock.budget(name);
      if (next.seat === 0) {
        const began = performance.now();
        const { moves, iterations } = search(game, determinized, next, random, budget);
        const took = performance.now() - began;
        clock.spend(took);
        turn += took;
        yield { took, turn, iterations, cut: took >= (budget.milliseconds ?? 0) };
        match.playMove(at(moves, 0));
      } else match.play(game.normal(determinized, next, random));
      if (turnOf(match) !== name) turn = 0;
    }
  }
}

export function benchSearch(game: Game) {
  const all = [];
  let spent = 0;
  for (const thought of thoughts(game)) {
    all.push(thought);
    spent += thought.took;
    if (spent > SAMPLE) break;
  }
  const searched = all.filter(({ iterations }) => iterations > 0);
  const cut = all.flatMap(({ cut, iterations }) => (cut ? iterations : [])).sort((a, b) => a - b);
  return {
    iterationsPerSecond: Math.round((1000 * sum(searched, ({ iterations }) => iterations)) / sum(searched, ({ took }) => took)),
    /** Of the searches that the clock ended: nine in ten reached this many iterations. */
    iterationsReached: cut[Math.floor(cut.length / 10)] ?? null,
    percentSearched: Math.round((100 * searched.length) / all.length),
    longestDecisionMilliseconds: Math.round(Math.max(...all.map(({ took }) => took))),
    longestTurnMilliseconds: Math.round(Math.max(...all.map(({ turn }) => turn))),
  };
}

import { fork } from 'node:child_process';
import { on } from 'node:events';
import { distinct, highest, range, sum } from '#main/engine/list.ts';
import { playoutsOf } from './campaign-playouts.ts';
import { digestOf, means, type Plan, type Playout } from './playouts.ts';

async function playInJobs(plan: Plan, jobs: number, played: (playout: Playout) => void): Promise<void> {
  const children = range(jobs).map(() => fork(new URL('./job.js', import.meta.url), { serialization: 'advanced' }));
  try {
    await Promise.all(
      children.map(async (child, first) => {
        child.send({ plan, first, stride: jobs });
        for await (const [{ playout, error }] of on(child, 'message', { close: ['disconnect'] })) {
          if (error) throw error;
          played(playout);
        }
      }),
    );
  } finally {
    for (const child of children) child.kill();
  }
}

function tally(keys: (string | number)[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const key of keys.toSorted()) counts[key] = (counts[key] ?? 0) + 1;
  return counts;
}

/** A chapter is a match node. */
function campaignFigures(runs: NonNullable<Playout['run']>[]) {
  const firstTries = runs.map(({ matches }) => matches.filter((each) => matches.find(({ node }) => node === each.node) === each));
  const routes = firstTries.map((tries) => tries.map(({ node }) => node));
  const won = tally(firstTries.flat().flatMap(({ node, won }) => (won ? node : [])));
  return {
    matches: sum(runs, ({ matches }) => matches.length),
    longest: highest(routes, ({ length }) => length),
    routes: new Set(routes.map(String)).size,
    nodes: tally(runs.flatMap(({ nodes }) => distinct(nodes))),
    chapters: Object.fromEntries(
      Object.entries(tally(routes.flat())).map(([node, reached]) => [node, { reached, wonAtFirstTry: won[node] ?? 0 }]),
    ),
  };
}

export async function simulate(plan: Plan, jobs = 1, progress?: (played: number) => void) {
  const all: Playout[] = [];
  const played = (playout: Playout) => {
    all.push(playout);
    progress?.(all.length);
  };
  if (jobs > 1) await playInJobs(plan, Math.min(jobs, plan.games), played);
  else for await (const playout of playoutsOf(plan)) played(playout);
  if (all.length < plan.games) throw new Error(`a job stopped after ${all.length} of ${plan.games} games`);
  all.sort((a, b) => a.index - b.index);

  const decided = all.filter(({ outcome }) => outcome?.winners.length);
  const results = (key: (playout: Playout) => string[], winning: (playout: Playout) => string[]) => {
    const [inDecided, wins] = [tally(decided.flatMap(key)), tally(decided.flatMap(winning))];
    const games = Object.entries(tally(all.flatMap(key)));
    return Object.fromEntries(games.map(([id, games]) => [id, { games, decided: inDecided[id] ?? 0, wins: wins[id] ?? 0 }]));
  };
  return {
    games: all.length,
    finished: all.filter(({ outcome }) => outcome).length,
    wins: plan.seats.map((_, seat) => all.filter(({ outcome }) => outcome?.winners.includes(seat)).length),
    decisions: sum(all, ({ decisions }) => decisions),
    seconds: sum(all, ({ seconds }) => seconds),
    digest: digestOf(all.map(({ digest }) => digest)),
    measures: means(all.map(({ measures }) => measures)),
    endings: tally(all.flatMap(({ outcome }) => outcome?.ending ?? [])),
    /** For each round, the games won in it. */
    wonInRound: tally(decided.map(({ round }) => round)),
    sides: results(
      ({ sides }) => sides,
      ({ sides, outcome }) => sides.filter((_, seat) => outcome?.winners.includes(seat)),
    ),
    scenarios: results(
      ({ scenario }) => [scenario],
      ({ scenario }) => [scenario],
    ),
    ...(plan.campaign !== undefined && campaignFigures(all.flatMap(({ run }) => run ?? []))),
  };
}

export type Simulation = Awaited<ReturnType<typeof simulate>>;

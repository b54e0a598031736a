import { sum } from '#main/engine/list.ts';
import type { MatchRecord } from '#main/engine/match.ts';
import { games } from '#main/games/registry.ts';
import { type GameId, type GameTypes, isOutcome, same } from '#shared/game.ts';
import type { Driver } from './driver.ts';
import { Hints } from './hints.ts';
import type { Table } from './table.ts';

/** The person's seat in every game's default set-up. */
const SEAT = 0;
/** A game with more prompts than this is going round in circles. */
const MOST_PROMPTS = 3000;

/** By the prompt at which each move began. */
type ByAsk = Record<string, { moves: number; inputs: number }>;

export interface GameCount {
  seed: number;
  rounds: number;
  won: boolean;
  inputs: number;
  /** Those of the inputs that moved the camera or scrolled. */
  camera: number;
  byAsk: ByAsk;
}

function add(byAsk: ByAsk, ask: string, { moves, inputs }: ByAsk[string]): void {
  byAsk[ask] = { moves: (byAsk[ask]?.moves ?? 0) + moves, inputs: (byAsk[ask]?.inputs ?? 0) + inputs };
}

export function totalsOf(counts: GameCount[]) {
  const byAsk: ByAsk = {};
  for (const count of counts) for (const [ask, tally] of Object.entries(count.byAsk)) add(byAsk, ask, tally);
  return {
    inputs: sum(counts, ({ inputs }) => inputs),
    camera: sum(counts, ({ camera }) => camera),
    rounds: sum(counts, ({ rounds }) => rounds),
    won: sum(counts, ({ won }) => Number(won)),
    byAsk: Object.fromEntries(Object.entries(byAsk).sort(([, a], [, b]) => b.inputs - a.inputs)),
  };
}

/** Whether the game took these actions next. Those that it answers for itself may lie between them. */
function took(taken: GameTypes['action'][], wanted: GameTypes['action'][]): boolean {
  if (wanted.length === 0) return true;
  let found = 0;
  for (const action of taken) if (same(action, wanted[found])) found++;
  return same(taken[0], wanted[0]) && found === wanted.length;
}

/** As in the window, a hint first weighs the cards of a window that was passed unasked, which can still be played. */
function hintedPosition({ state, actions, passedOver }: MatchRecord, hints: Hints): { state: unknown; taken: number } {
  const [early] = passedOver ? hints.from(passedOver.state, SEAT, passedOver.actions) : [];
  const plays = passedOver && early && !same(early.action, early.decision.actions[0]);
  return plays ? { state: passedOver.state, taken: passedOver.actions } : { state, taken: actions.length };
}

/** Plays one game to its end. */
export async function countGame(
  table: Table,
  id: GameId,
  driver: Driver,
  seed: number,
  trace?: (line: string) => void,
): Promise<GameCount> {
  await table.begin(id, seed);
  const { content, options, record: first } = await table.saved();
  const game = games[id].create(content, options);
  const hints = new Hints(game, seed);
  const byAsk: ByAsk = {};
  for (let record = first, prompts = 0; prompts < MOST_PROMPTS; prompts++) {
    const { state, taken: already } = hintedPosition(record, hints);
    const next = game.decision(state);
    if (isOutcome(next)) {
      await table.leave();
      const { inputs, camera } = table;
      return { seed, rounds: game.summary(state).round, won: next.winners.includes(SEAT), inputs, camera, byAsk };
    }
    const { ask } = next.prompt;
    const [step] = hints.from(state, SEAT, already);
    const before = table.inputs;
    const moment = `${id}, seed ${seed}, action ${already}, "${ask}": ${JSON.stringify(step?.action)}`;
    try {
      if (!step) throw new Error('the window waits, and the game asks another seat');
      const wanted = (await driver.answer({
        ...step,
        ...table.controls,
        content,
        view: game.view(state, SEAT),
        advice: game.explain(state, SEAT),
        forecast: () => hints.forecast(state, SEAT),
        *ahead() {
          const steps = hints.from(state, SEAT, already);
          steps.next();
          yield* steps;
        },
      })) ?? [step.action];
      ({ record } = await table.saved());
      const taken = record.actions.slice(already);
      if (!took(taken, wanted)) throw new Error(`the game took ${JSON.stringify(taken.slice(0, wanted.length + 2))}`);
    } catch (cause) {
      throw new Error(`${moment} was not played. The panels are in ${await table.picture()}`, { cause });
    }
    add(byAsk, ask, { moves: 1, inputs: table.inputs - before });
    trace?.(`${moment}: ${table.inputs - before}`);
  }
  throw new Error(`${id}, seed ${seed} did not end`);
}

import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { choose } from '#main/ai/choose.ts';
import { TurnClock, turnOf } from '#main/ai/clock.ts';
import { at, range, sum } from '#main/engine/list.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { games } from '#main/games/registry.ts';
import { sorted } from '#main/storage/bytes.ts';
import { writeSave } from '#main/storage/save.ts';
import type { Difficulty } from '#shared/campaign/graph.ts';
import { type BotLevel, type Decision, type GameId, type GameTypes, isOutcome, type Outcome } from '#shared/game.ts';
import { type TwistContent, withTrial } from '#shared/twists.ts';
import { contentWithPacks } from './content.ts';
import { readPlayerList } from './player-list.ts';

export interface Plan {
  game: GameId;
  seats: BotLevel[];
  games: number;
  seed: number;
  scenario?: string;
  campaign?: string;
  difficulty?: Difficulty;
  oneLife?: boolean;
  trial?: number;
  together?: boolean;
  /** The id of a land. With `newLands`, each game has a new one that takes after it. */
  land?: string;
  newLands?: boolean;
  /** The folders of content packs. */
  pack?: string[];
  /** The file of a deck or an army, which the first seat named plays. */
  list?: string;
  check?: boolean;
  iterations?: number;
  stopAfter?: number;
  saveDir?: string;
}

/** One simulated game. Seats are counted as the plan names them, wherever they sat. */
export interface Playout {
  index: number;
  scenario: string;
  round: number;
  sides: string[];
  outcome: Outcome | null;
  decisions: number;
  seconds: number;
  digest: string;
  measures: Record<string, number>;
  /** For a campaign: each node at which it stood, and each match that it played, in order. */
  run?: { nodes: string[]; matches: { node: string; won: boolean }[] };
}

/** No honest game comes near this many choices, so one that does is reported as unfinished. */
const ENDLESS = 200_000;

export const digestOf = (data: unknown): string => createHash('sha256').update(sorted.text(data)).digest('hex');

interface PlayOptions extends Pick<Plan, 'check' | 'stopAfter' | 'iterations'> {
  /** A move to make in place of the bot's, at some prompts. */
  fixedMove?(decision: Decision): GameTypes['action'][] | undefined;
}

/** Bots play every seat until the game ends or `stopAfter` decisions have been made. `hard` goes by the clock unless given `iterations`. */
export function playOut(
  match: Match,
  levels: BotLevel[],
  random: Random,
  { check = false, stopAfter = ENDLESS, iterations, fixedMove }: PlayOptions = {},
): void {
  const { game } = match;
  const afterEach = check ? () => game.check(match.state) : undefined;
  const clock = new TurnClock();
  const fixed = { iterations };
  const timed = iterations === undefined && levels.includes('hard');
  for (let { next } = match; !isOutcome(next) && match.decisions < stopAfter; { next } = match) {
    const { seat } = next;
    const budget = timed ? clock.budget(turnOf(match)) : fixed;
    const began = timed ? performance.now() : 0;
    const move =
      fixedMove?.(next) ??
      at(
        choose(game, at(levels, seat), next, () => game.determinize(match.state, seat, random), random, budget),
        0,
      );
    if (timed) clock.spend(performance.now() - began);
    match.playMove(move, afterEach);
  }
}

export function seedsOf({ seed, games }: Plan) {
  const source = Random.seeded(seed);
  return range(games).map(() => ({ table: source.seed(), bots: source.seed() }));
}

/** The scenarios for the plan's seats, as it would have them played. */
export function scenariosOf({ game, seats, together }: Plan, content: unknown) {
  const kit = games[game];
  if (together && !kit.together) throw new Error(`${game} has no choice of playing together`);
  return kit
    .scenarios(content, seats.length)
    .map(({ id, options }) => ({ id, options: together ? kit.together?.(options) : options }));
}

export const savePathOf = ({ game, seed }: Plan, folder: string, index: number): string =>
  join(folder, `${game}-${seed}-${index + 1}.hexhall`);

export function measuresOf({ game, state, log }: Match): Record<string, number> {
  const events = log.map(({ event }) => event);
  return { rounds: game.summary(state).round, ...game.measures?.(state, events) };
}

/** Plays each `stride`-th game of the plan from `first`. A game depends only on the plan and its own number. */
export async function* playouts(plan: Plan, first = 0, stride = 1): AsyncGenerator<Playout> {
  const kit = games[plan.game];
  const { content, packed } = await contentWithPacks(plan.game, plan.pack);
  const count = plan.seats.length;
  const suitable = scenariosOf(plan, content);
  const scenarios = suitable.filter(({ id }) => id === (plan.scenario ?? id));
  if (suitable.length === 0) throw new Error(`${plan.game} cannot be played with ${count} seats`);
  if (scenarios.length === 0)
    throw new Error(`there is no scenario "${plan.scenario}"; choose from ${suitable.map(({ id }) => id).join(', ')}`);
  const own = plan.list === undefined ? undefined : await readPlayerList(plan.list, plan.game, content);
  const { trial = 0 } = plan;
  const { trials } = content as TwistContent;
  if (trial > trials.length) throw new Error(`${plan.game} has ${trials.length} trials`);
  const favoured = own !== undefined || trial > 0;
  const { lands } = kit;
  if (!lands && (plan.land !== undefined || plan.newLands)) throw new Error(`${plan.game} has no choice of lands`);
  const tableOf = (options: unknown) => ({ options, rules: kit.create(content, options) });
  /** For each scenario, and for each seat that the first one named may take in it, where that matters. */
  const tables = scenarios.map((scenario) =>
    range(favoured ? count : 1).map((seat) => {
      const options = withTrial(trials, own ? own.kit.seat(scenario.options, seat, own.list) : scenario.options, trial, [seat]);
      return tableOf(plan.land === undefined ? options : lands?.choose(options, plan.land));
    }),
  );
  const seeds = seedsOf(plan);

  for (let index = first; index < plan.games; index += stride) {
    // The library that writes saves listens for signals, and a listener runs only when the event loop turns.
    await nextTurn();
    const shift = Math.floor(index / tables.length) % count;
    const named = (seat: number) => (seat + shift) % count;
    const seatOf = (name: number) => (name - shift + count) % count;
    const usual = at(at(tables, index % tables.length), favoured ? seatOf(0) : 0);
    const { table } = at(seeds, index);
    const { options, rules } = plan.newLands
      ? tableOf(lands?.lay(content, lands.choose(usual.options, plan.land, table), table))
      : usual;
    const levels = range(count).map((seat) => at(plan.seats, named(seat)));
    const began = performance.now();
    const match = Match.start(rules, table, undefined, undefined, plan.saveDir !== undefined);
    const fixedMove = (decision: Decision) =>
      decision.seat === seatOf(0) ? own?.kit.build?.(match.state, decision, own.list) : undefined;
    try {
      playOut(match, levels, Random.seeded(at(seeds, index).bots), own ? { ...plan, fixedMove } : plan);
    } catch (cause) {
      throw new Error(`game ${index + 1} failed at decision ${match.decisions}: ${(cause as Error).message}`, { cause });
    }
    const seconds = (performance.now() - began) / 1000;
    if (plan.saveDir) {
      const players = levels.map((control) => ({ name: '', control }));
      await writeSave(savePathOf(plan, plan.saveDir, index), {
        game: plan.game,
        players,
        content,
        packed,
        options,
        match,
      });
    }
    const { scenario, round, sides } = rules.summary(match.state);
    yield {
      index,
      scenario,
      round,
      seconds,
      sides: range(count).map((name) => at(sides, seatOf(name))),
      outcome: isOutcome(match.next) ? { ...match.next, winners: match.next.winners.map(named) } : null,
      decisions: match.decisions,
      digest: digestOf(match.state),
      measures: measuresOf(match),
    };
  }
}

export function means(figures: Record<string, number>[]): Record<string, number> {
  const names = Object.keys(figures[0] ?? {});
  return Object.fromEntries(names.map((name) => [name, sum(figures, (each) => each[name] ?? 0) / figures.length]));
}

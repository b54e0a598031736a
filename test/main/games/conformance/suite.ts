import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { choose } from '#main/ai/choose.ts';
import { legalMove } from '#main/ai/legal.ts';
import { asRivalsSeeIt } from '#main/app/open-game.ts';
import { copy } from '#main/engine/copy.ts';
import type { Game } from '#main/engine/game.ts';
import { at, range } from '#main/engine/list.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { Referee, seenBy, turnStartsIn } from '#main/engine/referee.ts';
import { remember } from '#main/engine/remember.ts';
import { games } from '#main/games/registry.ts';
import { decodeSave, encodeSave } from '#main/storage/save.ts';
import {
  BOT_LEVELS,
  type Decision,
  type GameTypes,
  HOUSE,
  isOutcome,
  type Passing,
  type Seat,
  same,
  type TurnStamp,
} from '#shared/game.ts';
import { withOtherSecrets } from './secrets.ts';
import { someAction, type TableSetup } from './tables.ts';

/** A prompt of a seeded game, with the action that was taken there. */
interface Position {
  kind: string;
  state: unknown;
  next: Decision;
  action: GameTypes['action'];
  /** Seeds all chance in the checks of this position. */
  seed: number;
}

export interface Effort {
  /** How many prompts of each kind are checked in each game. */
  eachKind: number;
  /** How many of those the slower checks take: the bots', and saving. */
  slow: number;
  /** A kind that has been checked at this many of a game's tables is then checked only among each table's first prompts. */
  tablesOfKind?: number;
}

const MOST_DECISIONS = 20_000;
const FIRST_PROMPTS = 12;
const json = (data: unknown) => JSON.stringify(data);

/** As on a shared screen, where every window is asked. */
const neverPassed = ({ seats }: Game) => Array<Passing>(seats).fill('never');

const matchAt = (game: Game, state: unknown, seed: number) =>
  new Match(
    game,
    { seed, state: copy(state), random: Random.seeded(seed).state, log: [], actions: [], decisions: 0 },
    neverPassed(game),
  );

const promptFor = ({ next }: Pick<Match, 'next'>, seat: Seat) =>
  isOutcome(next) || next.seat === seat ? next : asRivalsSeeIt(next);

/** Plays a whole game, checking every prompt, and keeps an even sample of each kind of prompt, the house's too. */
function playThrough(game: Game, seed: number, eachKind: number): Position[] {
  const random = Random.seeded(seed);
  let stamp: TurnStamp | undefined;
  const referee = new Referee(Random.seeded(seed + 1), ({ turn = stamp }) => {
    stamp = turn;
  });
  const state = game.setup(referee);
  const kinds = new Map<string, { met: number; kept: Position[] }>();
  for (let count = 0, next = game.decision(state); !isOutcome(next); count++, next = game.decision(state)) {
    const { seat, prompt, actions } = next;
    const chosen = seat === HOUSE ? game.house?.(state, next) : actions.length > 1 && someAction(game, state, next, random);
    const action = chosen || at(actions, 0);
    const listed = new Set(actions.map(json));
    if (listed.size < actions.length) expect.fail(`"${prompt.ask}" lists an action twice`);
    if (!actions.some((each) => same(each, action))) expect.fail(`${json(action)} is not legal at "${prompt.ask}"`);
    if (stamp && stamp.round !== game.summary(state).round) expect.fail(`the log is stamped ${json(stamp)} in another round`);
    if (count > MOST_DECISIONS) expect.fail('the game does not end');
    if (actions.length > 1 || next.window) {
      // In the set-up, a later seat looks at what an earlier one has hidden.
      const name = `${prompt.ask} ${action.type} ${game.summary(state).round === 0 ? seat : seat === HOUSE}`;
      const kind = kinds.get(name) ?? { met: 0, kept: [] };
      const place = kind.met < eachKind ? kind.met : random.below(kind.met + 1);
      if (place < eachKind) kind.kept[place] = { kind: name, state: copy(state), next, action, seed: seed + count };
      kinds.set(name, { ...kind, met: kind.met + 1 });
    }
    game.apply(state, action, referee);
    game.check(state);
  }
  if (!stamp) expect.fail('the log has no stamps');
  return random.shuffle([...kinds.values()].flatMap(({ kept }) => kept));
}

/** What every game must hold to, at each of these tables. */
export function conformance(tables: TableSetup[], { eachKind, slow, tablesOfKind = Infinity }: Effort): void {
  const met = new Map<string, number>();
  function isWanted(id: string, { kind }: Position, index: number): boolean {
    const times = remember(met, `${id} ${kind}`, (met.get(`${id} ${kind}`) ?? 0) + 1);
    return index < FIRST_PROMPTS || times <= tablesOfKind * eachKind;
  }

  describe.each(tables)('$id, $mode, $seats seats', ({ id, mode, seats, content, options: makeOptions }) => {
    let options: unknown;
    let game: Game;
    let prompts: Position[] = [];
    let houses: Position[] = [];

    // Every prompt has distinct legal actions, the bot takes one, the invariants hold, and the game ends.
    beforeAll(() => {
      options = makeOptions();
      game = games[id].create(content, options);
      const seed = [...mode].reduce((total, letter) => total + letter.charCodeAt(0), 1000 * seats);
      const positions = playThrough(game, seed, eachKind);
      prompts = positions.filter(({ next }) => next.seat !== HOUSE).filter((each, index) => isWanted(id, each, index));
      houses = positions.filter(({ next }) => next.seat === HOUSE);
      expect(prompts.length).toBeGreaterThan(0);
    }, 600_000);

    afterAll(() => {
      [prompts, houses] = [[], []];
    });

    const choices = () => prompts.filter(({ next }) => next.actions.length > 1).slice(0, slow);
    const varied = ({ state, seed }: Position, seat: Seat) =>
      withOtherSecrets(id, { game, content, state, seat, random: Random.seeded(seed) });
    /** The seat that chooses, and one who looks on. */
    const lookers = ({ next, seed }: Position): Seat[] => [
      next.seat,
      Random.seeded(seed).pick([HOUSE, ...range(seats).filter((seat) => seat !== next.seat)]),
    ];
    const where = ({ next, action }: Position, seat = next.seat) =>
      `seat ${seat}, as seat ${next.seat} answers "${next.prompt.ask}" with ${json(action)}`;

    test('states, actions and views are plain data, and looking changes nothing', () => {
      for (const { state, next } of choices()) {
        const before = json(state);
        const seen = [next, game.view(state, next.seat), game.view(state, HOUSE), game.explain(state, next.seat)];
        expect(JSON.parse(json(seen))).toEqual(seen);
        expect(game.schema.parse(JSON.parse(before))).toStrictEqual(state);
        expect(json(state)).toBe(before);
      }
    });

    test('an illegal action changes nothing', () => {
      for (const { state, next, action, seed } of choices()) {
        const match = matchAt(game, state, seed);
        const before = json(match.record);
        const illegal = { ...action, extra: 1 };
        expect(() => match.act(next.seat, [illegal])).toThrow('illegalAction');
        expect(() => match.act(next.seat + 1, [action])).toThrow('outOfTurn');
        expect(json(match.record)).toBe(before);
      }
    });

    test('saving and loading at a prompt changes nothing that follows', () => {
      const players = range(seats).map(() => ({ name: '', control: 'random' as const, passing: 'never' as const }));
      for (const { state, seed } of choices().slice(0, Math.ceil(slow / 4))) {
        const match = matchAt(game, state, seed);
        const loaded = decodeSave(encodeSave({ game: id, players, content, options, match })).match;
        const random = Random.seeded(seed);
        for (let count = 0; count < 70 && !isOutcome(match.next); count++) {
          const action = random.pick(match.next.actions);
          match.play(action);
          loaded.play(action);
        }
        expect([loaded.state, loaded.next, loaded.record.random]).toEqual([match.state, match.next, match.record.random]);
      }
    });

    test('copies are independent, and a view is not changed by later play', () => {
      for (const { state, next, action } of choices()) {
        const before = json(state);
        for (const other of [copy(state), game.determinize(state, next.seat, Random.seeded(1))]) {
          const view = game.view(other, next.seat);
          const seen = json(view);
          game.apply(other, action, new Referee(Random.seeded(1)));
          expect(json(view)).toBe(seen);
        }
        expect(json(state)).toBe(before);
      }
    });

    test("the shortlist holds legal moves, best first, and begins with normal's choice", () => {
      for (const { state, next } of choices()) {
        const determinized = game.determinize(state, next.seat, Random.seeded(1));
        const before = json(determinized);
        const { candidates } = game.heuristics.shortlist(determinized, next, Random.seeded(2));
        expect(json(determinized)).toBe(before);
        expect(at(candidates, 0).move[0]).toEqual(game.normal(determinized, next, Random.seeded(2)));
        expect(new Set(candidates.map(({ move }) => json(move))).size).toBe(Math.max(2, candidates.length));
        const worths = candidates.map(({ worth }) => worth);
        expect(worths).toEqual(worths.toSorted((a, b) => b - a));
        for (const { move } of candidates.slice(0, 6)) expect(legalMove(game, copy(state), next, move)).toEqual(move);
      }
    });

    test('what a seat cannot know changes neither its view, its advice, the prompt that it sees nor what it imagines', () => {
      let changed = 0;
      for (const position of prompts) {
        for (const seat of lookers(position)) {
          const other = varied(position, seat);
          const [real, otherwise] = [position.state, other].map((state) => ({
            view: game.view(state, seat),
            advice: game.explain(state, seat),
            prompt: promptFor({ next: game.decision(state) }, seat),
            determinized: game.determinize(state, seat, Random.seeded(7)),
          }));
          expect(otherwise, where(position, seat)).toEqual(real);
          game.check(real?.determinized);
          expect(game.view(real?.determinized, seat), where(position, seat)).toEqual(real?.view);
          changed += Number(json(other) !== json(position.state));
        }
      }
      expect(changed).toBeGreaterThan(0);
    });

    test('the events of a move, and who is asked what after it, tell a seat no more than its views do', () => {
      for (const position of prompts) {
        const { next, action, seed } = position;
        for (const seat of lookers(position)) {
          const matches = [position.state, varied(position, seat)].map((state) => matchAt(game, state, seed));
          const [real, other] = matches.map((match) => promptFor(match, seat));
          expect(other, where(position, seat)).toEqual(real);
          // A card that is played is no secret, and may not be in the other hand.
          if (!matches.every((match) => !isOutcome(match.next) && match.next.actions.some((each) => same(each, action))))
            continue;
          const [first, second] = matches.map((match) => {
            const beats = match.act(next.seat, [action], seat);
            return {
              views: json([beats.map(({ view }) => view), game.view(match.state, seat)]),
              told: {
                events: match.log.map((entry) => seenBy(entry, seat)),
                turns: turnStartsIn(match.log),
                prompt: promptFor(match, seat),
              },
            };
          });
          if (first?.views === second?.views) expect(second?.told, where(position, seat)).toEqual(first?.told);
        }
      }
    });

    test('a choice that is made in the open betrays no hand, not even that of the seat that makes it', () => {
      for (const position of prompts.filter(({ state, next }) => game.inTheOpen?.(state, next))) {
        const shown = (state: unknown) => [game.decision(state), game.explain(state, position.next.seat)];
        expect(shown(varied(position, HOUSE)), where(position)).toEqual(shown(position.state));
      }
    });

    test("what a seat cannot know never changes its bot's moves, at any level", () => {
      for (const position of prompts.slice(0, slow)) {
        const { state, next } = position;
        const other = varied(position, next.seat);
        for (const level of BOT_LEVELS) {
          const moves = (each: unknown) => {
            const random = Random.seeded(7);
            return choose(game, level, next, () => game.determinize(each, next.seat, random), random, { iterations: 6 });
          };
          expect(moves(other), `${level}, ${where(position)}`).toEqual(moves(state));
        }
      }
    });

    test('the house chooses from public facts alone', () => {
      for (const position of houses) expect(game.house?.(varied(position, HOUSE), position.next)).toEqual(position.action);
    });

    test('undo restores the prompt, and never crosses a roll, a draw or a reveal', () => {
      for (const position of prompts) {
        const { state, next, action, seed } = position;
        const trial = matchAt(game, state, seed);
        const before = json(trial.record);
        const beats = trial.act(next.seat, [action], next.seat);
        if (!trial.canUndo) continue;
        // What can be taken back must have shown nothing: it goes the same however the secrets and the generator lie.
        const other = matchAt(game, varied(position, next.seat), seed + 1);
        expect(
          [other.act(next.seat, [action], next.seat), other.next, game.view(other.state, next.seat)],
          where(position),
        ).toEqual([beats, trial.next, game.view(trial.state, next.seat)]);
        const after = json(trial.record);
        trial.undo();
        expect(json(trial.record)).toBe(before);
        trial.redo();
        expect(json(trial.record)).toBe(after);
      }
    });
  });
}

import { describe, expect, test } from 'vitest';
import { choose } from '../../../main/ai/choose';
import { legalMove } from '../../../main/ai/legal';
import { copy } from '../../../main/engine/copy';
import { Match } from '../../../main/engine/match';
import { Random } from '../../../main/engine/random';
import { seenBy, Table } from '../../../main/engine/table';
import { builtInContent, games } from '../../../main/games/registry';
import { decodeSave, encodeSave } from '../../../main/storage/save';
import { BOT_LEVELS, GAME_IDS, HOUSE, isOutcome } from '../../../shared/game';

const TABLES = GAME_IDS.flatMap((id) => {
  const content = builtInContent(id);
  return [1, 2, 3, 4, 5].flatMap((seats) =>
    games[id]
      .scenarios(content, seats)
      .slice(0, 1)
      .map(({ options }) => ({ id, seats, content, options })),
  );
});

const json = (data) => JSON.stringify(data);

describe.each(TABLES)('$id with $seats seats', ({ id, seats, content, options }) => {
  const game = games[id].create(content, options);

  /** Each prompt of a seeded game, or each `stride`-th. Half the choices are the bot's, so that play gets somewhere. */
  function* prompts(seed, stride = 1) {
    const match = Match.start(game, seed + seats);
    const random = Random.seeded(seed);
    while (!isOutcome(match.next)) {
      const { next, state } = match;
      const action = random.below(2)
        ? random.pick(next.actions)
        : game.normal(game.imagine(state, next.seat, random), next, random);
      if (match.decisions % stride === 0) yield { match, state, next, action };
      match.play(action, () => game.check(match.state));
      expect(match.decisions).toBeLessThan(20_000);
    }
  }

  test('every prompt has distinct legal actions, the bot takes one, the invariants hold, and the game ends', () => {
    for (const { next, action } of prompts(1)) {
      expect(new Set(next.actions.map(json)).size).toBe(next.actions.length);
      expect(next.actions.length).toBeGreaterThan(1);
      expect(next.actions).toContainEqual(action);
    }
  });

  test('states, actions and views are plain data, and looking changes nothing', () => {
    for (const { state, next } of prompts(2, 15)) {
      const before = json(state);
      const seen = [next, game.view(state, next.seat), game.view(state, HOUSE), game.explain(state, next.seat)];
      expect(JSON.parse(json(seen))).toEqual(seen);
      expect(game.schema.parse(JSON.parse(before))).toStrictEqual(state);
      expect(json(state)).toBe(before);
    }
  });

  test('an illegal action changes nothing', () => {
    for (const { match, next, action } of prompts(3, 40)) {
      const before = json(match.record);
      expect(() => match.act(next.seat, [{ ...action, extra: 1 }])).toThrow('illegalAction');
      expect(() => match.act(next.seat + 1, [action])).toThrow('outOfTurn');
      expect(json(match.record)).toBe(before);
    }
  });

  test('saving and loading at any prompt changes nothing that follows', () => {
    const players = Array(seats).fill({ name: '', control: 'random' });
    let loaded = null;
    for (const { match, action } of prompts(4)) {
      if (loaded)
        expect(json([loaded.state, loaded.next, loaded.record.random])).toBe(
          json([match.state, match.next, match.record.random]),
        );
      if (match.decisions % 70 === 0) loaded = decodeSave(encodeSave({ game: id, players, content, options, match })).match;
      loaded.play(action);
    }
  });

  test('copies are independent, and a view is not changed by later play', () => {
    for (const { state, next, action } of prompts(5, 10)) {
      const before = json(state);
      for (const other of [copy(state), game.imagine(state, next.seat, Random.seeded(1))]) {
        const view = game.view(other, next.seat);
        const seen = json(view);
        game.apply(other, action, new Table(Random.seeded(1)));
        expect(json(view)).toBe(seen);
      }
      expect(json(state)).toBe(before);
    }
  });

  test("changing what a seat cannot see changes neither its view, its advice, its events nor its bot's choice", () => {
    let changed = 0;
    for (const { match, state, next, action } of prompts(6, 12)) {
      const { seat } = next;
      const other = game.imagine(state, seat, Random.seeded(match.decisions));
      const known = (each) => {
        const imagined = game.imagine(each, seat, Random.seeded(7));
        const events = [];
        const table = new Table(Random.seeded(8), (entry) => table.sealed || events.push(seenBy(entry, seat)));
        game.apply(copy(each), action, table);
        return [
          game.decision(each),
          game.view(each, seat),
          game.explain(each, seat),
          events,
          imagined,
          game.normal(imagined, next, Random.seeded(9)),
        ];
      };
      game.check(other);
      expect(known(other)).toEqual(known(state));
      for (const watcher of [HOUSE, (seat + 1) % seats]) {
        expect(game.view(game.imagine(state, watcher, Random.seeded(1)), watcher)).toEqual(game.view(state, watcher));
      }
      changed += Number(json(other) !== json(state));
    }
    expect(changed).toBeGreaterThan(0);
  });

  test("the shortlist holds legal moves, best first, and begins with normal's choice", () => {
    for (const { state, next } of prompts(8, 5)) {
      const imagined = game.imagine(state, next.seat, Random.seeded(1));
      const before = json(imagined);
      const { candidates } = game.wits.shortlist(imagined, next, Random.seeded(2));
      expect(json(imagined)).toBe(before);
      expect(candidates[0].move[0]).toEqual(game.normal(imagined, next, Random.seeded(2)));
      expect(new Set(candidates.map(({ move }) => json(move))).size).toBe(Math.max(2, candidates.length));
      const worths = candidates.map(({ worth }) => worth);
      expect(worths).toEqual(worths.toSorted((a, b) => b - a));
      for (const { move } of candidates.slice(0, 6)) expect(legalMove(game, copy(state), next, move)).toEqual(move);
    }
  });

  test.for(BOT_LEVELS)("changing what a seat cannot see never changes the %s bot's moves", (level) => {
    for (const { match, state, next } of prompts(9, 25)) {
      const moves = (each) => {
        const random = Random.seeded(7);
        return choose(game, level, next, () => game.imagine(each, next.seat, random), random, { iterations: 6 });
      };
      expect(moves(game.imagine(state, next.seat, Random.seeded(match.decisions)))).toEqual(moves(state));
    }
  });

  test('the house chooses from public facts alone', () => {
    const random = Random.seeded(seats);
    const table = new Table(random);
    const state = game.setup(table);
    for (let next = game.decision(state); !isOutcome(next); next = game.decision(state)) {
      const action = next.seat === HOUSE ? game.house(state, next) : random.pick(next.actions);
      if (next.seat === HOUSE) expect(game.house(game.imagine(state, HOUSE, random), next)).toEqual(action);
      game.apply(state, action, table);
    }
  });

  test('undo restores the prompt, and never crosses a roll, a draw or a reveal', () => {
    for (const { match, state, next, action } of prompts(7, 9)) {
      const record = () => ({ ...copy(match.record), log: [], actions: [] });
      const trial = new Match(game, record());
      trial.act(next.seat, [action]);
      if (!trial.canUndo) continue;
      // What can be taken back must have shown nothing: it ends the same however the hidden things lie.
      const other = new Match(game, {
        ...record(),
        state: game.imagine(state, next.seat, Random.seeded(2)),
        random: Random.seeded(3).state,
      });
      other.act(next.seat, [action]);
      expect(game.view(other.state, next.seat)).toEqual(game.view(trial.state, next.seat));
      const after = json(trial.record);
      trial.undo();
      expect(trial.record).toEqual(record());
      trial.redo();
      expect(json(trial.record)).toBe(after);
    }
  });
});

import { describe, expect, test } from 'vitest';
import { Replays } from '#main/app/replay.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { seenBy } from '#main/engine/referee.ts';
import { decodeSave, encodeSave } from '#main/storage/save.ts';
import { GAME_IDS } from '#shared/game.ts';
import { arranged } from '#test/support/arranged.ts';
import { releasedFiles } from '#test/support/released.ts';
import { playOn } from '#test/support/stored.ts';

describe.for(GAME_IDS)('a finished game of %s', (game) => {
  const text = encodeSave(playOn(arranged({ game, players: ['normal', 'person'] })));

  test('is watched step by step, and shows a seat just what it saw', () => {
    const save = decodeSave(text);
    const { state, log, next } = save.match;
    const replays = new Replays();
    let { update } = replays.begin('id', save);
    expect(update).toMatchObject({ viewer: 1, replay: { step: 0 }, outcome: null });
    const events = [...update.log.events];
    for (let step = 1; step <= (update.replay?.steps ?? 0); step++) {
      expect(update.decision?.actions).toEqual([]);
      update = replays.seek(step, 1);
      expect(update.beats.length).toBeGreaterThan(0);
      events.push(...update.beats.map(({ event }) => event));
    }
    expect(events).toEqual(log.map((entry) => seenBy(entry, 1)));
    expect(update.view).toEqual(save.match.game.view(state, 1));
    expect(update.outcome).toEqual(next);
  });

  test('is the same at a step however it is reached, from any seat', () => {
    const replays = new Replays();
    const steps = replays.begin('id', decodeSave(text)).update.replay?.steps ?? 0;
    const first = structuredClone(replays.seek(steps >> 1, 0));
    expect(first).toMatchObject({ viewer: 0, beats: [], log: { from: 0 } });
    replays.seek(steps, 1);
    expect(replays.seek(steps >> 1, 0)).toEqual(first);
    expect(() => replays.seek(steps + 1, 0)).toThrow('badRequest');
    expect(() => replays.seek(0, 2)).toThrow('badRequest');
  });

  /** Watches to the end, a step at a time, and gives the log as the window would hold it. */
  function watch(save) {
    const replays = new Replays();
    let { update, warning } = replays.begin('id', save);
    let log = update.log.events;
    const { steps } = update.replay;
    for (let step = 1; step <= steps; step++) {
      update = replays.seek(step, update.viewer);
      log = [...log.slice(0, update.log.from), ...update.log.events];
    }
    expect(log).toEqual(save.match.log.map((entry) => seenBy(entry, update.viewer)));
    expect(update.view).toEqual(save.match.game.view(save.match.state, update.viewer));
    return { steps, warning: warning?.code };
  }
  const all = watch(decodeSave(text)).steps;

  test('is watched from the next round on when the rules no longer allow a move', () => {
    const save = decodeSave(text);
    const { actions, checkpoints } = save.match.record;
    const [broken, next] = checkpoints.slice(1);
    actions[broken.actions] = { type: 'abolished' };
    const { steps, warning } = watch(save);
    expect(warning).toBe('replayDiffers');
    expect(steps).toBeLessThan(all);
    expect(steps).toBeGreaterThan(all - (next.actions - broken.actions));
  });

  test('shows what was played, and not what the dice would do under other rules', () => {
    const save = decodeSave(text);
    const { checkpoints } = save.match.record;
    for (const checkpoint of checkpoints) checkpoint.random = Random.seeded(checkpoint.actions).state;
    const { steps, warning } = watch(save);
    expect(warning).toBe('replayDiffers');
    expect(steps).toBeGreaterThanOrEqual(checkpoints.length - 1);
  });

  test('is watched whole past a checkpoint that is damaged', () => {
    const save = decodeSave(text);
    save.match.record.checkpoints[1].state = { abolished: 1 };
    expect(watch(save)).toEqual({ steps: all, warning: undefined });
  });

  test('with no checkpoints is watched as far as it replays, and shows its whole log', () => {
    const save = decodeSave(text);
    const { actions, checkpoints } = save.match.record;
    checkpoints.length = 0;
    actions[actions.length >> 1] = { type: 'abolished' };
    const { steps, warning } = watch(save);
    expect(warning).toBe('replayDiffers');
    expect(steps).toBeGreaterThan(all / 4);
  });

  test('whose set-up no longer replays still shows its end and its whole log', () => {
    const { match, ...table } = decodeSave(text);
    const record = { ...match.record, seed: 99, checkpoints: [] };
    expect(watch({ ...table, match: new Match(match.game, record) }).warning).toBe('replayDiffers');
  });

  test.for(['finished', 'tutorial/finished'])('that 1.0.0 stored as %s is watched to its end', (name) => {
    const save = decodeSave(releasedFiles(1, game)[`${name}.hexhall`]);
    const replays = new Replays();
    const { viewer, replay } = replays.begin('id', save).update;
    const { log, outcome } = replays.seek(replay.steps, viewer);
    expect(outcome).toEqual(save.match.next);
    expect(log.from + log.events.length).toBeGreaterThanOrEqual(save.match.log.length);
  });
});

test('a game that is still going cannot be watched, since that would show the hands', () => {
  expect(() => new Replays().begin('id', arranged())).toThrow('replayUnfinished');
});

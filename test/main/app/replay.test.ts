import { describe, expect, test } from 'vitest';
import { Replays } from '../../../main/app/replay';
import { seenBy } from '../../../main/engine/table';
import { decodeSave, encodeSave } from '../../../main/storage/save';
import { GAME_IDS } from '../../../shared/game';
import { arranged } from '../../support/arranged';
import { playOn } from '../../support/stored';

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

  test('is refused when the rules no longer allow its moves, or take them elsewhere', () => {
    const illegal = decodeSave(text);
    illegal.match.record.actions[5] = { type: 'abolished' };
    expect(() => new Replays().begin('id', illegal)).toThrow('replayDiffers');
    const elsewhere = decodeSave(text);
    Object.assign(elsewhere.match.state as object, { abolished: 1 });
    expect(() => new Replays().begin('id', elsewhere)).toThrow('replayDiffers');
  });
});

test('a game that is still going cannot be watched, since that would show the hands', () => {
  expect(() => new Replays().begin('id', arranged())).toThrow('replayUnfinished');
});

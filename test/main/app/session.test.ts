import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DECISION } from '#main/ai/clock.ts';
import { Session } from '#main/app/session.ts';
import { Match } from '#main/engine/match.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import { HOUSE } from '#shared/game.ts';
import type { Player, Update } from '#shared/ipc.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { scriptedBots } from '#test/support/scripted.ts';
import type { Move } from '#test/support/toy.ts';

vi.mock('#main/games/registry.ts', async () => (await import('#test/support/toy.ts')).registry);

const DRAWS_AND_PASSES = "return { type: asked % 2 ? 'pass' : 'draw' };";
const HANGS = 'for (;;);';

/** Plays the window's part: it quotes the last serial, and keeps the log that the updates describe. */
function table(controls: Player['control'][], bot = DRAWS_AND_PASSES) {
  const folder = temporaryFolder();
  const saveStore = new SaveStore(folder);
  const bots = scriptedBots(bot);
  const session = new Session(saveStore, bots, () => 1);
  onTestFinished(() => saveStore.flush());
  const players = controls.map((control) => ({ name: '', control }));
  const start = () => session.start({ game: 'realm', players, options: { seats: players.length } }).update;
  const window = { last: start(), log: [] as unknown[] };
  const receive = (update: Update) => {
    window.log = [...window.log.slice(0, update.log.from), ...update.log.events];
    window.last = update;
    return update;
  };
  return {
    folder,
    saveStore,
    bots,
    session,
    window,
    start,
    act: (...moves: Move[]) =>
      receive(
        session.act(
          window.last.serial,
          moves.map((type) => ({ type })),
        ),
      ),
    undo: () => receive(session.undo(window.last.serial)),
    redo: () => receive(session.redo(window.last.serial)),
    proceed: async () => receive(await session.proceed(window.last.serial)),
    saved: async () => (await saveStore.load(window.last.id)).save.match.record,
  };
}

describe('a person', () => {
  test('has standing passes that are saved with the game, and sets none for the computer', async () => {
    const { session, saveStore, window } = table(['person', 'normal']);
    session.setPassing({ seat: 0, passing: 'reactions' });
    expect((await saveStore.load(window.last.id)).save.match.passing).toEqual(['reactions', 'never']);
    expect(() => session.setPassing({ seat: 1, passing: 'idle' })).toThrow('badRequest');
  });

  test('gets each event with the view just after it, and every prompt is saved', async () => {
    const { act, saved } = table(['person', 'normal']);
    expect(await saved()).toMatchObject({ state: { steps: 0 } });
    expect(act('step', 'step').beats).toMatchObject([{ view: { steps: 1 } }, { view: { steps: 2 } }]);
    expect(await saved()).toMatchObject({ state: { steps: 2 } });
    expect(act('step').log).toEqual({ from: 2, events: [{ type: 'step' }] });
  });

  test('is refused a stale, illegal or untimely request, and nothing changes', async () => {
    const { session, window, act, undo, redo, proceed, saved } = table(['person', 'normal']);
    const old = window.last.serial;
    act('roll');
    const before = await saved();
    expect(() => session.act(old, [{ type: 'step' }])).toThrow('stale');
    expect(() => act('step', 'cheat' as Move)).toThrow('illegalAction');
    expect(() => act('pass', 'step')).toThrow('outOfTurn');
    expect(redo).toThrow('nothingToRedo');
    await expect(proceed()).rejects.toThrow('personToMove');
    expect(await saved()).toEqual(before);
    expect(act('pass')).toMatchObject({ view: { steps: (before.state as { steps: number }).steps }, log: { from: 1 } });
    expect(() => act('step')).toThrow('outOfTurn');
    expect(undo).toThrow('outOfTurn');
  });

  test('undoes and redoes, and the log and the save follow', async () => {
    const { window, act, undo, redo, saved } = table(['person']);
    act('step');
    act('step');
    expect(undo()).toMatchObject({ view: { steps: 1 }, canUndo: true, canRedo: true });
    expect(window.log).toHaveLength(1);
    expect(await saved()).toMatchObject({ state: { steps: 1 } });
    expect(redo()).toMatchObject({ view: { steps: 2 }, beats: [{ event: { type: 'step' } }], canRedo: false });
    expect(window.log).toHaveLength(2);
  });

  test.for(['roll', 'draw'] as const)('never undoes across a %s', (chance) => {
    const { act, undo } = table(['person']);
    act('step');
    expect(act(chance).canUndo).toBe(false);
    expect(undo).toThrow('nothingToUndo');
    act('step');
    expect(undo().canUndo).toBe(false);
  });

  test('can do nothing once the game is over, or has been left', () => {
    const { session, act } = table(['person']);
    expect(act('win')).toMatchObject({ decision: null, outcome: { winners: [0] }, canUndo: false });
    expect(() => act('step')).toThrow('gameOver');
    session.leave();
    expect(() => act('step')).toThrow('noGame');
    expect(session.resume()).toBeNull();
  });

  test('cannot move in one game with a request meant for the one before', () => {
    const { act, start } = table(['person']);
    start();
    expect(() => act('step')).toThrow('stale');
  });

  test('keeps the game on the table when another cannot start', () => {
    const { session, act } = table(['person']);
    const players: Player[] = [{ name: '', control: 'person' }];
    expect(() => session.start({ game: 'realm', players, options: { seats: 2 } })).toThrow('wrongSeats');
    expect(() => session.start({ game: 'realm', players, options: 'many' })).toThrow('badOptions');
    expect(act('step').view).toMatchObject({ steps: 1 });
  });

  test('is told when the game goes on from a copy of its damaged autosave', async () => {
    const { folder, saveStore, session, window, act } = table(['person']);
    await saveStore.flush();
    act('step');
    session.leave();
    await saveStore.flush();
    truncateSync(join(folder, `${window.last.id}.json`), 50);
    expect(await session.load(window.last.id)).toMatchObject({
      warning: { code: 'saveRecovered' },
      update: { view: { steps: 1 } },
    });
  });
});

describe('the viewer', () => {
  test('is the first person until one decides, and the house when there is none', () => {
    expect(table(['normal', 'person', 'person']).window.last.viewer).toBe(1);
    expect(table(['normal', 'random']).window.last.viewer).toBe(HOUSE);
  });

  test('is the last person who decided while the computer plays', () => {
    const { act } = table(['person', 'person', 'normal']);
    act('pass');
    expect(act('pass')).toMatchObject({ viewer: 1, decision: { seat: 2, actions: [] } });
  });

  test('changes after the beats, and is then sent the whole log as that seat sees it', () => {
    const { window, act } = table(['person', 'person']);
    act('draw');
    expect(JSON.stringify(window.log)).toContain('secret-0');
    const { beats, ...rest } = act('pass');
    expect(JSON.stringify(beats)).not.toContain('secret-1');
    expect(rest).toMatchObject({ viewer: 1, log: { from: 0 } });
    expect(JSON.stringify([rest, window.log])).not.toContain('secret-0');
    act('pass');
    expect(JSON.stringify(window.log)).toContain('secret-0');
  });

  test("learns nothing hidden from a rival's prompt or turn", async () => {
    const { act, proceed } = table(['person', 'normal']);
    const updates = [act('pass'), await proceed()];
    expect(updates[0]?.decision).toEqual({ seat: 1, prompt: { ask: 'turn', rule: 'T1' }, actions: [] });
    expect(JSON.stringify(updates)).not.toContain('secret-1');
  });
});

describe('the computer', () => {
  test('does no work until the window asks, and plays one seat at a time', async () => {
    const { bots, act, proceed, saved } = table(['person', 'normal', 'random']);
    act('pass');
    await saved();
    expect(bots.workers).toEqual([]);
    expect(await proceed()).toMatchObject({
      beats: [{ event: { type: 'draw' } }, { event: { type: 'pass' } }],
      decision: { seat: 2 },
    });
    expect(await saved()).toMatchObject({ state: { turn: 2 } });
    expect(bots.questions).toHaveLength(2);
  });

  test('pauses in a long turn, none of which a person may undo', async () => {
    const { act, undo, proceed } = table(['person', 'normal'], "return { type: 'step' };");
    act('pass');
    expect(await proceed()).toMatchObject({ decision: { seat: 1 }, canUndo: false });
    expect(undo).toThrow('outOfTurn');
  });

  test('is logged and moves at random when it goes round in circles', async () => {
    const { bots, window, proceed } = table(
      ['normal', 'person'],
      "return { type: question.level === 'random' ? 'pass' : 'step' };",
    );
    for (let asked = 0; asked < 20 && window.last.decision?.seat === 0; asked++) await proceed();
    expect(window.last.decision?.seat).toBe(1);
    expect(bots.log).toHaveBeenCalledOnce();
  });

  test('is not set going twice', async () => {
    const { proceed } = table(['normal', 'person']);
    const first = proceed();
    await expect(proceed()).rejects.toThrow('stale');
    expect((await first).beats).toHaveLength(2);
  });

  test.for(['leave', 'resume', 'start', 'load'] as const)('stops thinking on %s, and its move is dropped', async (request) => {
    const { bots, session, window, start, proceed, saved } = table(['normal', 'person'], HANGS);
    const thinking = expect(proceed()).rejects.toThrow('stale');
    if (request === 'start') start();
    else if (request === 'load') await session.load(window.last.id);
    else session[request]();
    await thinking;
    await expect.poll(bots.running, { timeout: 30_000 }).toBe(0);
    expect((await saved()).actions).toEqual([]);
    expect(bots.log).not.toHaveBeenCalled();
  });

  test('plays on for a window that was reloaded while it thought', async () => {
    const { session, proceed } = table(['normal', 'person']);
    const dropped = expect(proceed()).rejects.toThrow('stale');
    const again = session.proceed(session.resume()?.update.serial ?? -1);
    await dropped;
    expect((await again).log.events).toEqual([{ type: 'draw' }, { type: 'pass' }]);
  });
});

describe('a hint', () => {
  test("is hard's move, thought from what the seat knows, and only marks the game", async () => {
    const { session, window, bots, saved, act } = table(['person', 'normal'], "return { type: 'roll' };");
    const before = await saved();
    expect(await session.hint(window.last.serial)).toEqual([[{ type: 'roll' }]]);
    expect(bots.questions).toMatchObject([{ level: 'hard', determinized: { hands: ['secret-0', 'guess'] } }]);
    expect(await saved()).toEqual(before);
    expect(act('step').view).toMatchObject({ steps: 1 });
  });

  test('takes no longer when it also weighs a window that was passed unasked', async () => {
    const { session, window, bots } = table(['person', 'normal'], "return { type: 'roll' };");
    const spy = vi.spyOn(Match.prototype, 'lateWindow', 'get').mockImplementation(function () {
      return { state: this.state, decision: this.next };
    });
    onTestFinished(() => spy.mockRestore());
    await session.hint(window.last.serial);
    expect(bots.questions.map(({ budget }) => budget.milliseconds)).toEqual([DECISION / 2, DECISION / 2]);
  });

  test("is refused for the computer's seat, and dropped once the player has moved on", async () => {
    const { session, window, bots, act } = table(['person', 'normal']);
    const late = session.hint(window.last.serial);
    act('pass');
    await expect(late).rejects.toThrow('stale');
    await expect(session.hint(window.last.serial)).rejects.toThrow('outOfTurn');
    expect(bots.questions).toEqual([]);
  });

  test.for(["throw new Error('lost');", "return { type: 'cheat' };"])(
    'that fails is logged, and play goes on: %s',
    async (bot) => {
      const { session, window, bots, act } = table(['person', 'normal'], bot);
      await expect(session.hint(window.last.serial)).rejects.toThrow('noCounsel');
      expect(bots.log).toHaveBeenCalledOnce();
      expect(act('step').view).toMatchObject({ steps: 1 });
    },
  );
});

describe('a seat', () => {
  test('is handed to the computer, watched without its secrets, and taken back', async () => {
    const { session, saveStore, window, proceed, act } = table(['person', 'normal']);
    window.last = session.handOver(['easy', 'normal']).update;
    expect(window.last).toMatchObject({ viewer: HOUSE, decision: { seat: 0, actions: [] } });
    expect((await saveStore.load(window.last.id)).save.players).toMatchObject([{ control: 'easy' }, { control: 'normal' }]);
    expect(JSON.stringify(await proceed())).not.toContain('secret');
    window.last = session.handOver(['easy', 'person']).update;
    expect(act('step').view).toEqual({ steps: 1, hand: 'secret-1' });
  });

  test('is taken from a bot in the middle of its thought', async () => {
    const { session, window, proceed, act } = table(['normal', 'normal'], HANGS);
    const thinking = proceed();
    window.last = session.handOver(['person', 'normal']).update;
    await expect(thinking).rejects.toThrow('stale');
    expect(act('step').view).toMatchObject({ steps: 1 });
    expect(() => session.handOver(['person'])).toThrow('wrongSeats');
  });
});

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  act,
  deputise,
  dismissDeputies,
  isPublic,
  openCurtain,
  pause,
  redo,
  type Shown,
  skip,
  startPlayback,
  stopPlayback,
  undo,
  usePlayback,
} from '#renderer/play/playback.ts';
import { useSettings } from '#renderer/settings.ts';
import { HOUSE } from '#shared/game.ts';
import type { Channel, Player, Update } from '#shared/ipc.ts';

const BEAT = 100;
const MOVE = { type: 'move' };

/** What the window has asked and the main process has not yet answered. */
let asked: { channel: Channel; argument: unknown; answer(reply: unknown): void }[];
let serial: number;

const shown = () => usePlayback.getState().shown as Shown;
const told = () => shown().log.map(({ type }) => type);
const channels = () => asked.map(({ channel }) => channel);
const pass = (time = 0) => vi.advanceTimersByTimeAsync(time);

/** `seat` is asked after `events`, each of which leaves a view named after it. */
function update(
  seat: number,
  events: string[] = [],
  { from = 0, viewer = 0, ...rest }: Partial<Update> & { from?: number } = {},
): Update {
  return {
    id: 'game',
    serial: ++serial,
    beats: events.map((type) => ({ event: { type }, view: `after ${type}` })),
    viewer,
    view: `view ${serial} of seat ${viewer}`,
    publicView: `public view ${serial}`,
    advice: 'advice',
    log: { from, events: events.map((type) => ({ type })) },
    turns: [],
    decision: { seat, prompt: { ask: 'turn', rule: 'R7' }, actions: seat === viewer ? [MOVE] : [] },
    outcome: null,
    canUndo: false,
    canRedo: false,
    ...rest,
  };
}

async function answer(value: Update | null): Promise<void> {
  const request = asked.shift();
  if (!request) throw new Error('nothing was asked');
  request.answer({ value });
  await pass();
}

async function sit(seats: (Player | Player['control'])[], first = update(0)): Promise<void> {
  const players = seats.map((seat) => (typeof seat === 'string' ? { name: '', control: seat } : seat));
  startPlayback({ game: 'realm', content: null, options: null, players, update: first }, ({ event }) =>
    event.type === 'quiet' ? 0 : BEAT,
  );
  await pass();
}

beforeEach(() => {
  asked = [];
  serial = 0;
  vi.useFakeTimers();
  const request = (channel: Channel, argument: unknown) => new Promise((answer) => asked.push({ channel, argument, answer }));
  vi.stubGlobal('window', { hexhall: { request } });
  useSettings.setState({ speed: 'brisk' });
  usePlayback.setState({ shown: null, fault: null });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a loaded game shows its prompt and its whole log at once', async () => {
  await sit(['person', 'normal'], update(0, ['a', 'b']));
  expect(shown()).toMatchObject({ playing: null, curtain: null, advice: 'advice', decision: { actions: [MOVE] } });
  expect(told()).toEqual(['a', 'b']);
  expect(asked).toEqual([]);
});

test('each beat plays over the view before it, and the prompt waits for the last', async () => {
  await sit(['person']);
  act(MOVE);
  expect(asked).toMatchObject([{ channel: 'act', argument: { serial: 1, actions: [MOVE] } }]);
  await answer(update(0, ['a', 'quiet', 'b']));
  expect(shown()).toMatchObject({ view: 'view 1 of seat 0', playing: { view: 'after a', duration: BEAT }, decision: null });
  expect(told()).toEqual(['a']);
  await pass(BEAT);
  expect(shown()).toMatchObject({ view: 'after quiet', playing: { view: 'after b' }, decision: null });
  await pass(BEAT);
  expect(shown()).toMatchObject({ view: 'view 2 of seat 0', playing: null, decision: { seat: 0 } });
  expect(told()).toEqual(['a', 'quiet', 'b']);
});

test('instant speed plays nothing', async () => {
  useSettings.setState({ speed: 'instant' });
  await sit(['person']);
  act(MOVE);
  await answer(update(0, ['a', 'b']));
  expect(shown()).toMatchObject({ view: 'view 2 of seat 0', playing: null });
});

test('a second click finds no prompt', async () => {
  await sit(['person']);
  act(MOVE);
  act(MOVE);
  expect(channels()).toEqual(['act']);
});

test('the computer moves once all is shown, and its prompt is gone while its moves play', async () => {
  await sit(['person', 'normal']);
  act(MOVE);
  await answer(update(1, ['a']));
  expect(asked).toEqual([]);
  await pass(BEAT);
  expect(asked).toMatchObject([{ channel: 'proceed', argument: 2 }]);
  act(MOVE);
  expect(channels()).toEqual(['proceed']);
  await answer(update(0, ['b'], { from: 1 }));
  expect(shown()).toMatchObject({ playing: { view: 'after b' }, decision: null, advice: null });
});

test("skipping one's own move does not skip the computer's turn", async () => {
  await sit(['person', 'normal']);
  act(MOVE);
  await answer(update(1, ['a', 'b']));
  skip();
  await pass();
  expect(told()).toEqual(['a', 'b']);
  await answer(update(0, ['c'], { from: 2 }));
  expect(shown().playing?.view).toBe('after c');
});

test("a skip covers the whole of one computer's turn, and not the next one's", async () => {
  await sit(['person', 'normal', 'normal'], update(1));
  await answer(update(1, ['a', 'b']));
  skip();
  await pass();
  await answer(update(2, ['c'], { from: 2 }));
  expect(shown().playing).toBeNull();
  await answer(update(0, ['d'], { from: 3 }));
  expect(shown().playing?.view).toBe('after d');
});

test('the timer of a skipped beat does not cut a later one short', async () => {
  await sit(['person']);
  act(MOVE);
  await answer(update(0, ['a']));
  skip();
  await pass(BEAT / 2);
  act(MOVE);
  await answer(update(0, ['b'], { from: 1 }));
  await pass(BEAT / 2);
  expect(shown().playing?.view).toBe('after b');
});

test("the curtain falls after the beats, and holds back the next person's view and log", async () => {
  await sit(['person', 'person']);
  expect(shown()).toMatchObject({ curtain: 0, decision: null });
  openCurtain();
  await pass();
  act(MOVE);
  await answer(update(1, ['a'], { viewer: 1, log: { from: 0, events: [{ type: 'secret' }] } }));
  expect(shown().curtain).toBeNull();
  await pass(BEAT);
  skip();
  await pass(10 * BEAT);
  expect(shown()).toMatchObject({ curtain: 1, view: 'public view 2', decision: null, playing: null });
  expect(told()).toEqual(['a']);
  openCurtain();
  await pass();
  expect(shown()).toMatchObject({ curtain: null, viewer: 1, view: 'view 2 of seat 1', decision: { actions: [MOVE] } });
  expect(told()).toEqual(['secret']);
});

test('no curtain falls while no hand is shown, and one falls before a hand is shown again', async () => {
  await sit(['person', 'person']);
  openCurtain();
  await pass();
  act(MOVE);
  await answer(update(1, [], { viewer: 1, veiled: true }));
  expect(shown()).toMatchObject({ curtain: null, viewer: 1, decision: { actions: [MOVE] } });
  act(MOVE);
  await answer(update(1, [], { viewer: 1 }));
  expect(shown()).toMatchObject({ curtain: 1, view: 'public view 3', decision: null });
});

test('a game opens behind a curtain, on the public view alone, though one of its people has left the seat', async () => {
  const views: unknown[] = [];
  const stop = usePlayback.subscribe(({ shown }) => views.push(shown?.view));
  await sit([{ name: '', control: 'normal', wasPerson: true }, 'person'], update(0, [], { viewer: 1 }));
  stop();
  expect(shown().curtain).toBe(1);
  expect(new Set(views)).toEqual(new Set(['public view 1']));
  expect(asked).toEqual([]);
});

test('nothing is played, undone or redone at the curtain', async () => {
  await sit(['person', 'person'], update(0, [], { canUndo: true, canRedo: true }));
  for (const command of [() => act(MOVE), undo, redo, skip]) command();
  await pass();
  expect(shown().curtain).toBe(0);
  expect(asked).toEqual([]);
});

test('the table may be pictured only while it holds nothing that one person hides from another', async () => {
  await sit(['person', 'normal']);
  expect(isPublic(shown())).toBe(true);
  await sit(['person', 'person']);
  expect(isPublic(shown())).toBe(true);
  openCurtain();
  await pass();
  expect(isPublic(shown())).toBe(false);
  act(MOVE);
  await answer(update(1, [], { viewer: 1, veiled: true }));
  expect(isPublic(shown())).toBe(true);
});

test('a finished game opens with no curtain, not even for a moment', async () => {
  const curtains: unknown[] = [];
  const stop = usePlayback.subscribe(({ shown }) => curtains.push(shown?.curtain));
  await sit(['person', 'person'], update(0, [], { decision: null, outcome: { winners: [1], ending: 'slain' } }));
  stop();
  expect(new Set(curtains)).toEqual(new Set([null]));
  expect(shown().outcome?.winners).toEqual([1]);
});

test('computers alone play to the end', async () => {
  await sit(['normal', 'random'], update(0, [], { viewer: HOUSE }));
  await answer(update(1, [], { viewer: HOUSE }));
  await answer(update(0, [], { viewer: HOUSE, decision: null, outcome: { winners: [], ending: 'razed' } }));
  expect(shown()).toMatchObject({ curtain: null, outcome: { ending: 'razed' } });
  expect(asked).toEqual([]);
});

test('undo takes its events out of the log, and redo plays them again', async () => {
  await sit(['person'], update(0, ['a']));
  undo();
  redo();
  expect(asked).toEqual([]);
  act(MOVE);
  await answer(update(0, ['b'], { from: 1, canUndo: true }));
  await pass(BEAT);
  undo();
  expect(asked).toMatchObject([{ channel: 'undo', argument: 2 }]);
  await answer(update(0, [], { from: 1, canRedo: true }));
  expect(told()).toEqual(['a']);
  redo();
  await answer(update(0, ['b'], { from: 1 }));
  expect(shown().playing?.view).toBe('after b');
  await pass(BEAT);
  expect(told()).toEqual(['a', 'b']);
});

test('a refused move brings the prompt back, with the cause', async () => {
  await sit(['person'], update(0, [], { canUndo: true }));
  const before = shown();
  act(MOVE);
  asked.shift()?.answer({ fault: { code: 'illegalAction', values: {} } });
  await pass();
  expect(shown()).toEqual(before);
  expect(usePlayback.getState().fault?.code).toBe('illegalAction');
  act(MOVE);
  expect(asked).toMatchObject([{ argument: { serial: 1 } }]);
});

test('a pause holds back the next beat and the computer, until every pause has ended', async () => {
  await sit(['person', 'normal'], update(1));
  await answer(update(1, ['a', 'b']));
  const [first, second] = [pause(), pause()];
  await pass(10 * BEAT);
  first();
  await pass(10 * BEAT);
  expect(shown()).toMatchObject({ view: 'after a', playing: null, decision: null });
  second();
  await pass();
  expect(shown().playing?.view).toBe('after b');
  const third = pause();
  await pass(10 * BEAT);
  expect(asked).toEqual([]);
  third();
  await pass();
  expect(channels()).toEqual(['proceed']);
});

test("a pause does not hold back a person's own move", async () => {
  await sit(['person']);
  const resume = pause();
  act(MOVE);
  await answer(update(0, ['a', 'b']));
  await pass(2 * BEAT);
  const { decision } = shown();
  resume();
  expect(decision?.actions).toEqual([MOVE]);
});

test('leaving in the middle of a beat stops the playback and the computer', async () => {
  await sit(['person', 'normal']);
  act(MOVE);
  await answer(update(1, ['a', 'b']));
  void stopPlayback();
  await pass(10 * BEAT);
  expect(shown()).toBeNull();
  expect(channels()).toEqual(['leave']);
});

test('leaving from a dialog does not set the computer going', async () => {
  const resume = pause();
  await sit(['person', 'normal'], update(1));
  resume();
  void stopPlayback();
  await pass();
  expect(channels()).toEqual(['leave']);
});

test.each([{ value: 'update' }, { fault: { code: 'stale', values: {} } }])(
  'a late reply for a game that was left is dropped: %j',
  async (reply) => {
    await sit(['person', 'normal'], update(1));
    await sit(['person']);
    const before = shown();
    asked.shift()?.answer('value' in reply ? { value: update(1, ['late']) } : reply);
    await pass(10 * BEAT);
    expect(usePlayback.getState()).toEqual({ shown: before, fault: null });
    expect(asked).toEqual([]);
  },
);

const deputy = (moves: number) => ({
  choose: async () => (moves-- > 0 ? [MOVE] : undefined),
  isDone: ({ log }) => log.events.some(({ type }) => type === 'done'),
});

test("a deputy answers the viewer's prompts unseen, across a computer's moves, until it has no move", async () => {
  await sit(['person', 'normal']);
  deputise(deputy(2));
  await pass();
  expect(asked).toMatchObject([{ channel: 'act', argument: { actions: [MOVE] } }]);
  await answer(update(1));
  await answer(update(0));
  expect(channels()).toEqual(['act']);
  expect(shown()).toMatchObject({ decision: null, deputised: true });
  await answer(update(0));
  expect(asked).toEqual([]);
  expect(shown()).toMatchObject({ decision: { actions: [MOVE] }, deputised: false });
});

test.for([
  ['its work is done', 'done', () => {}],
  ['it is dismissed, though it has chosen its move', 'blow', dismissDeputies],
])('the viewer is asked again once %s', async ([, event, meanwhile]) => {
  await sit(['person']);
  deputise(deputy(9));
  await pass();
  await answer(update(0, [event]));
  meanwhile();
  await pass(BEAT);
  expect(asked).toEqual([]);
  expect(shown()).toMatchObject({ decision: { actions: [MOVE] }, deputised: false });
});

test("one person's deputy does not answer for another, and goes on after that one has", async () => {
  await sit(['person', 'person'], update(0, [], { veiled: true }));
  openCurtain();
  await pass();
  deputise(deputy(9));
  await pass();
  await answer(update(1, [], { viewer: 1, veiled: true }));
  expect(asked).toEqual([]);
  act(MOVE);
  await answer(update(0, [], { veiled: true }));
  expect(channels()).toEqual(['act']);
});

test('what playback passes over is kept to be announced, until the next choice', async () => {
  useSettings.setState({ speed: 'instant' });
  await sit(['person', 'normal'], update(0, ['prologue']));
  expect(shown().unseen).toEqual([0]);
  act(MOVE);
  await answer(update(1, ['drew'], { from: 1 }));
  await answer(update(0, ['act'], { from: 2 }));
  expect(shown().unseen).toEqual([1, 2]);

  useSettings.setState({ speed: 'brisk' });
  act(MOVE);
  await answer(update(0, ['drew'], { from: 3 }));
  await pass(BEAT);
  expect(shown().unseen).toEqual([]);
});

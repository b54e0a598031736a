import { expect, test } from 'vitest';
import { BUTTONS, KEYS, keyName, makeOf, type PadButton } from '#renderer/input/gamepad/buttons.ts';
import { PadReader } from '#renderer/input/gamepad/reader.ts';
import { isStray, notePrompt } from '#renderer/input/strays.ts';

/** A pad that has been read once, with `held` down. */
function pad(...held: PadButton[]) {
  const reader = new PadReader();
  const read = (time: number, down: PadButton[], axes = [0, 0, 0, 0]) =>
    reader.read({ buttons: BUTTONS.map((button) => ({ pressed: down.includes(button) })), axes, timestamp: time }, time);
  read(Number.NEGATIVE_INFINITY, held);
  const chords = (...given: Parameters<typeof read>) => read(...given).presses.map(({ chord }) => chord);
  return { read, chords };
}

test('a held button is one press, unless it moves the focus', () => {
  const { chords } = pad();
  expect([0, 300, 500, 550, 700].map((time) => chords(time, ['A', '↓']))).toEqual([['A', '↓'], [], ['↓'], [], ['↓']]);
});

test('what is down as the window comes to the front is no press', () => {
  const { chords } = pad('A', '↓');
  expect([chords(5000, ['A', '↓']), chords(5100, []), chords(5200, ['A'])]).toEqual([[], [], ['A']]);
});

test('the second of a double press does not answer a prompt that came between, and a later press does', () => {
  const { read } = pad();
  notePrompt();
  const now = performance.now();
  const strays = [-50, 150, 700].map((after) => {
    const { presses } = read(now + after, ['A']);
    read(now + after + 80, []);
    return presses.map(isStray);
  });
  expect(strays.slice(1)).toEqual([[true], [false]]);
});

test('a chord never repeats, nor turns into its plain button when the trigger is let go', () => {
  const { chords } = pad();
  expect([chords(0, ['LT', '←']), chords(900, ['LT', '←']), chords(1000, ['←'])]).toEqual([['LT+←'], [], []]);
});

test('a stick that drifts does nothing, and one that wavers round a diagonal points one way', () => {
  const { read, chords } = pad();
  expect(read(0, [], [0.15, -0.15, 0.2, 0.1])).toMatchObject({ presses: [], left: null, right: null });
  expect([chords(20, [], [0.7, 0.65]), chords(40, [], [0.55, 0.75]), chords(60, [], [0, 1])]).toEqual([['→'], [], ['↓']]);
});

test('a key is shown as the button that is printed on the pad in use', () => {
  const sony = makeOf('DualSense Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)');
  const shown = (key: string) =>
    [null, makeOf('Xbox 360 Controller (XInput STANDARD GAMEPAD)'), sony].map((make) => keyName(key, make));
  expect(shown('N')).toEqual(['N', 'X', '□']);
  expect(shown('5')).toEqual(['5', 'LT+LB', 'L2+L1']);
  expect(shown('9')).toEqual(['9', undefined, undefined]);
  expect(shown('Undo')).toEqual([undefined, 'View', 'Share']);
});

test('no key has two buttons', () => {
  const keys = Object.values(KEYS).flat();
  expect(new Set(keys).size).toBe(keys.length);
});

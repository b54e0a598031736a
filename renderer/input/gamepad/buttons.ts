/** The buttons of the standard mapping, in its order, by their names on an Xbox pad. */
export const BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Menu', 'LS', 'RS', '↑', '↓', '←', '→'] as const;
export type PadButton = (typeof BUTTONS)[number];

/** While this is held, the other buttons and the sticks have their second meaning. */
export const SHIFT = 'LT';
export type Chord = PadButton | `${typeof SHIFT}+${PadButton}`;

/** The keys that each button stands for. Of several, which are never on the screen together, it is the first that is heeded. */
export const KEYS: Partial<Record<Chord, string[]>> = {
  A: ['Enter'],
  B: ['Escape'],
  X: ['N'],
  Y: ['P', 'H'],
  LB: ['Shift+Tab'],
  RB: ['Tab'],
  RT: ['J', ']'],
  View: ['Undo'],
  Menu: ['ContextMenu'],
  LS: ['V'],
  RS: ['Z'],
  '↑': ['ArrowUp'],
  '↓': ['ArrowDown'],
  '←': ['ArrowLeft'],
  '→': ['ArrowRight'],
  'LT+A': ['Y', 'A'],
  'LT+B': ['U', 'R', 'F'],
  'LT+X': ['M', 'G', 'I'],
  'LT+Y': ['L'],
  'LT+RT': ['K', '['],
  'LT+View': ['Redo'],
  'LT+←': ['1'],
  'LT+↑': ['2'],
  'LT+→': ['3'],
  'LT+↓': ['4'],
  'LT+LB': ['5'],
  'LT+RB': ['6'],
};

/** Few keyboards have these, so they are shown only as a gamepad's buttons. */
const RARE_KEYS = ['Undo', 'Redo', 'ContextMenu'];

/** What is printed on each make's buttons, where that differs. */
const PRINTED = {
  xbox: {},
  playStation: {
    A: '×',
    B: '○',
    X: '□',
    Y: '△',
    LB: 'L1',
    RB: 'R1',
    LT: 'L2',
    RT: 'R2',
    View: 'Share',
    Menu: 'Options',
    LS: 'L3',
    RS: 'R3',
  },
  nintendo: { A: 'B', B: 'A', X: 'Y', Y: 'X', LB: 'L', RB: 'R', LT: 'ZL', RT: 'ZR', View: '−', Menu: '＋' },
} satisfies Record<string, Partial<Record<PadButton, string>>>;
export type Make = keyof typeof PRINTED;

/** Chromium puts the USB vendor's number in a pad's id. */
export const makeOf = (id: string): Make =>
  /Vendor: 054c/i.test(id) ? 'playStation' : /Vendor: 057e/i.test(id) ? 'nintendo' : 'xbox';

export function printed(chord: Chord, make: Make): string {
  const names: Partial<Record<string, string>> = PRINTED[make];
  return chord.replace(/[^+]+/g, (button) => names[button] ?? button);
}

/** What to show for a key: itself, or its button on the gamepad that is in use. Undefined where there is nothing to show. */
export function keyName(key: string, make: Make | null): string | undefined {
  if (!make) return RARE_KEYS.includes(key) ? undefined : key;
  const chord = (Object.keys(KEYS) as Chord[]).find((each) => KEYS[each]?.includes(key));
  return chord && printed(chord, make);
}

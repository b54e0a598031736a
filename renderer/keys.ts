// The one place where a key press is read, whatever the keyboard's layout and input method.

type Stroke = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey' | 'isComposing'> & {
  getModifierState(name: 'AltGraph'): boolean;
};

/** The signs that are used as keys, by their place on an American keyboard. */
const SIGNS: Record<string, string> = {
  Comma: ',',
  Period: '.',
  BracketLeft: '[',
  BracketRight: ']',
  Minus: '-',
  Equal: '=',
  NumpadAdd: '+',
  Space: ' ',
};
/** A Japanese keyboard has these on its brackets, which lie elsewhere than the American ones. */
const CORNERS: Record<string, string> = { '「': '[', '」': ']' };
/** Such as Escape. The three that are left out stand for a character that is not yet known. */
const NAMED = /^(?!Dead|Process|Unidentified)[A-Z][A-Za-z\d]+$/;

/**
 * The key that a press means: a capital letter, a digit, a sign, or a name such as `Escape`. A key that types one of those means it.
 * Any other goes by its place: Russian б is the comma, and French é is 2. Null for the menu's keys, and while text is composed.
 */
export function keyOf(stroke: Stroke): string | null {
  const { key, code, shiftKey, ctrlKey, altKey } = stroke;
  if (stroke.isComposing || stroke.metaKey || (ctrlKey && !altKey)) return null;
  // Many layouts type brackets with AltGr, which Windows reports as Ctrl and Alt, and macOS as Alt.
  if (altKey || stroke.getModifierState('AltGraph')) return /^[[\]]$/.test(key) && key !== SIGNS[code] ? key : null;
  if (NAMED.test(key)) return key;

  // Full-width forms become ASCII.
  const typed = CORNERS[key] ?? (/^[\u3000！-～]$/.test(key) ? key.normalize('NFKC') : key).toUpperCase();
  if (/^[A-Z\d]$/.test(typed) || Object.values(SIGNS).includes(typed)) return typed;
  if (!code.startsWith('Key')) return shiftKey ? null : (SIGNS[code] ?? /^Digit(\d)$/.exec(code)?.[1] ?? null);
  if (/^\p{ASCII}$/u.test(typed)) return null;
  // After a dead key, a letter comes with an accent.
  return /^[A-Z](?=\p{M})/u.exec(typed.normalize('NFD'))?.[0] ?? code.slice('Key'.length);
}

/** Whether the focus is in a field that takes text. A slider, a switch or a radio button is none. */
export const isTyping = (): boolean => document.activeElement?.matches(':read-write, select') ?? false;

/** The dialog in front of all others. A toast is an alert dialog too, but covers nothing. */
export const frontDialog = (): Element | undefined =>
  [...document.querySelectorAll('[role="dialog"], [role="alertdialog"]:not([aria-modal="false"])')].at(-1);

/** The key that is meant for `owner`, or with none for the table: no text is being typed, and no dialog stands in front of it. */
export function keyFor(event: KeyboardEvent, owner: Element | null = null): string | null {
  return isTyping() || frontDialog()?.contains(owner) === false ? null : keyOf(event);
}

/** Keeps the keys of an input method from every other listener, so that ending a word submits, clears and closes nothing. */
export function guardComposition(): void {
  const guard = (event: KeyboardEvent) => {
    // The key that begins or ends a composition may come outside it, and is then known only by this code.
    if (!event.isComposing && !(event.keyCode === 229 && isTyping())) return;
    event.stopImmediatePropagation();
    if (event.key === 'Enter' || event.key === 'Escape') event.preventDefault();
  };
  addEventListener('keydown', guard, true);
}

import { expect, test } from 'vitest';
import { keyOf } from '#renderer/keys.ts';

/** `stroke` is the key's character, its place, and any modifiers, as Chromium reports them. */
function read(stroke: string) {
  const [key = '', code = '', ...held] = stroke.split(' ');
  const has = (name: string) => held.includes(name);
  const modifiers = { shiftKey: has('Shift'), ctrlKey: has('Ctrl'), altKey: has('Alt'), metaKey: has('Meta') };
  return keyOf({ key, code, ...modifiers, isComposing: has('composing'), getModifierState: has });
}

const LAYOUTS: Record<string, Record<string, string | null>> = {
  American: {
    'h KeyH': 'H',
    'H KeyH Shift': 'H',
    '1 Numpad1': '1',
    '+ Equal Shift': '+',
    '! Digit1 Shift': null,
    '< Comma Shift': null,
    'ArrowLeft ArrowLeft Shift': 'ArrowLeft',
    'Escape Escape': 'Escape',
    'h KeyH Ctrl': null,
    'h KeyH Alt': null,
    'h KeyH Ctrl Alt': null,
    ', Comma Meta': null,
    '[ BracketLeft Alt': null,
    '1 Digit1 Ctrl Alt': null,
  },
  Russian: {
    'р KeyH': 'H',
    'Р KeyH Shift': 'H',
    'й KeyQ': 'Q',
    'б Comma': ',',
    'ю Period': '.',
    'х BracketLeft': '[',
    'ъ BracketRight': ']',
    '. Slash': '.',
    ', Slash Shift': ',',
    '№ Digit3 Shift': null,
    'я KeyZ Ctrl': null,
  },
  French: {
    'a KeyQ': 'A',
    'm Semicolon': 'M',
    '& Digit1': '1',
    'é Digit2': '2',
    'É Digit2': '2',
    '" Digit3': '3',
    "' Digit4": '4',
    '( Digit5': '5',
    '6 Digit6 Shift': '6',
    '§ Digit6': '6',
    'è Digit7': '7',
    '_ Digit8': '8',
    'ç Digit9': '9',
    '² Backquote': null,
    '- Digit6': '-',
    ') Minus': '-',
    ', KeyM': ',',
    '. Comma Shift': '.',
    ': Period': '.',
    '? KeyM Shift': null,
    'Dead BracketLeft': '[',
    '$ BracketRight': ']',
    'â KeyQ': 'A',
    '[ Digit5 AltGraph': '[',
    '[ Digit5 AltGraph Ctrl Alt': '[',
    '] Minus Ctrl Alt': ']',
    '[ Digit5 Alt Shift': '[',
    '# Digit3 AltGraph': null,
    'Dead Digit2 AltGraph': null,
    '€ KeyE AltGraph Ctrl Alt': null,
  },
  Japanese: {
    '[ BracketRight': '[',
    '] Backslash': ']',
    '「 BracketRight': '[',
    '」 Backslash': ']',
    'ｈ KeyH': 'H',
    '１ Digit1': '1',
    '、 Comma': ',',
    '。 Period': '.',
    'く KeyH': 'H',
    '\u3000 Space': ' ',
    'Process KeyH': 'H',
    'Process KeyH composing': null,
    'Enter Enter composing': null,
    'Escape Escape composing': null,
  },
  Dvorak: { 'h KeyJ': 'H', ', KeyW': ',', 'w Comma': 'W', "' KeyQ": null },
};

test.for(Object.entries(LAYOUTS))('the keys of a %s keyboard are read', ([, strokes]) => {
  expect(Object.fromEntries(Object.keys(strokes).map((stroke) => [stroke, read(stroke)]))).toEqual(strokes);
});

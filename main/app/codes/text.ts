// A code as people see it: Crockford's base 32 in groups of four, ending in a check.
import { Fault } from '#shared/fault.ts';
import { fixed } from './bits.ts';

const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const DIGIT_BITS = 5;
const CHECK_DIGITS = 4;
/** The largest prime that four digits hold. A remainder by it changes with any slip among three neighbouring digits. */
const MODULUS = 1_048_573;
/** Shorter than any code. */
const FEWEST_DIGITS = 14;

/** What a hand or a Russian keyboard may put for a digit. */
const LOOK_ALIKES = new Map([...'OILUАВЕЗКМНОРСТУХ'].map((letter, index) => [letter, '011VABE3KMH0PCTYX'[index]]));

const bitsOf = (digits: string) => [...digits].map((digit) => fixed(DIGITS.indexOf(digit), DIGIT_BITS)).join('');

const digitsOf = (bits: string) =>
  (bits.match(/.{1,5}/g) ?? []).map((each) => DIGITS[Number.parseInt(each.padEnd(DIGIT_BITS, '0'), 2)]).join('');

/** It begins at 1, so that a zero in front counts. */
const FIRST_REMAINDER = 1;
const withDigit = (remainder: number, digit: string) => (remainder * DIGITS.length + DIGITS.indexOf(digit)) % MODULUS;

/** The check brings the remainder of the whole code to 0. */
function checkOf(digits: string): string {
  const remainder = [...digits, ...'0'.repeat(CHECK_DIGITS)].reduce(withDigit, FIRST_REMAINDER);
  return digitsOf(fixed((MODULUS - remainder) % MODULUS, CHECK_DIGITS * DIGIT_BITS));
}

/** The `letter` stands first, as itself. */
export function codeText(letter: string, bits: string): string {
  const digits = letter + digitsOf(bits);
  return (digits + checkOf(digits)).replace(/.{4}(?=..)/g, '$&-');
}

/** The runs of digits in a text, whatever their case and width. */
function wordsIn(text: string): string[] {
  const plain = [...text.normalize('NFKC').toUpperCase()].map((letter) => LOOK_ALIKES.get(letter) ?? letter);
  return plain.join('').match(/[0-9A-Z]+/g) ?? [];
}

/** Every run of whole words in a text that passes the check. Words around a code may do so by chance, one time in a million. */
export function codesIn(text: string): { letter: string; bits: string }[] {
  const words = wordsIn(text);
  const found = words.flatMap((_, first) => {
    const runs: string[] = [];
    let [digits, remainder] = ['', FIRST_REMAINDER];
    for (const word of words.slice(first)) {
      digits += word;
      for (const digit of word) remainder = withDigit(remainder, digit);
      if (remainder === 0 && digits.length >= FEWEST_DIGITS) runs.push(digits);
    }
    return runs;
  });
  if (found.length === 0) throw new Fault('codeMistyped');
  return found.map((digits) => ({ letter: digits.charAt(0), bits: bitsOf(digits.slice(1, -CHECK_DIGITS)) }));
}

import { createScanner } from 'jsonc-parser';

/** Non-breaking, ideographic, zero-width and other spaces, which web pages and input methods put in and JSON does not know. */
const ODD_SPACES = /[\u00a0\u1680\u2000-\u200b\u202f\u205f\u2060\u3000\ufeff]/g;

/** Makes each odd space a plain one, so no line or column moves. */
export const plainSpaces = (text: string): string => text.replace(ODD_SPACES, ' ');

/** As `plainSpaces`, but text in quotes keeps its own. */
export function plainSpacesOutsideText(text: string): string {
  const plain = plainSpaces(text);
  if (plain === text) return text;
  const scanner = createScanner(plain, true);
  let result = '';
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const offset = scanner.getTokenOffset();
    if (text[offset] === '"') result += plain.slice(result.length, offset) + text.slice(offset, scanner.getPosition());
  }
  return result + plain.slice(result.length);
}

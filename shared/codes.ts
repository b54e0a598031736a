// Codes for a set-up and its seed, and the game of the day: what the window may ask, and the replies.
import { z } from 'zod';
import type { Request, SaveSummary } from './ipc.ts';

/** In characters. A code may be entered with as much text again around it. */
export const LONGEST_CODE = 3000;
export const LONGEST_ENTRY = 2 * LONGEST_CODE;

/** A day of the player's own calendar, as YYYY-MM-DD. */
export const dateSchema = z.iso.date();

export const localDate = (now: Date): string =>
  new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 'YYYY-MM-DD'.length);

/** A game that has not begun. */
export interface Preview {
  /** The request that begins it. */
  wanted: Request<'start'>;
  summary: SaveSummary;
  trial: number;
  /** Its code was made with other content, so the deal may differ. */
  otherCards?: boolean;
}

export const codeRequestSchemas = {
  /** The code of the save with this id. */
  code: z.uuid(),
  /** Puts that code on the clipboard, which the page itself can neither read nor write. */
  copyCode: z.uuid(),
  /** Any text with a code in it. */
  previewCode: z.string().max(LONGEST_ENTRY),
  previewDaily: dateSchema,
};

export interface CodeReplies {
  code: string;
  copyCode: null;
  previewCode: Preview;
  previewDaily: Preview;
}

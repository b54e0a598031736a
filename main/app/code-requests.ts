import type { Packs } from '#main/storage/packs/library.ts';
import type { Preference } from '#main/storage/preference.ts';
import type { CodeReplies } from '#shared/codes.ts';
import type { Handlers } from '#shared/ipc.ts';
import type { Settings } from '#shared/settings.ts';
import { codeOf, previewCode } from './codes/sharing.ts';
import { dailyGame } from './daily.ts';
import { previewOf } from './preview.ts';
import type { Session } from './session.ts';

export interface CodeServices {
  session: Session;
  packs: Packs;
  settings: Preference<Settings>;
  copyText(text: string): void | Promise<void>;
}

export const codeHandlers: Handlers<keyof CodeReplies, CodeServices> = {
  code: async (id, { session }) => codeOf(await session.read(id)),
  async copyCode(id, { session, copyText }) {
    await copyText(codeOf(await session.read(id)));
    return null;
  },
  previewCode: (text, { packs, settings }) => previewCode(text, packs, settings.value.packs),
  previewDaily(date) {
    const wanted = dailyGame(date);
    return previewOf(wanted, wanted.seed);
  },
};

import { create } from 'zustand';
import { request } from '#renderer/bridge.ts';
import { useSettings } from '#renderer/settings.ts';
import type { Repertoire } from '#shared/repertoire.ts';

/** What there is to play of each game. It is empty until the hall has been painted, which does not wait for it. */
export const useRepertoire = create<Partial<Repertoire>>(() => ({}));

let asked: Promise<Repertoire> | undefined;

/** Asks again, since the packs or the choice of them have changed. */
export async function renewRepertoire(): Promise<void> {
  const own = request('repertoire', useSettings.getState().packs);
  asked = own;
  const repertoire = await own;
  if (asked === own) useRepertoire.setState(repertoire);
}

export async function needRepertoire(): Promise<void> {
  await (asked ?? renewRepertoire());
}

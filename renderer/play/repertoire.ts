import { create } from 'zustand';
import { request } from '#renderer/bridge.ts';
import { useSettings } from '#renderer/settings.ts';
import type { Repertoire } from '#shared/repertoire.ts';

/** What there is to play of each game. It is empty until the hall has been painted, which does not wait for it. */
export const useRepertoire = create<Partial<Repertoire>>(() => ({}));

let latest: Promise<Repertoire> | undefined;

async function take(asked: Promise<Repertoire>): Promise<void> {
  latest = asked;
  try {
    const repertoire = await asked;
    if (latest === asked) useRepertoire.setState(repertoire);
  } catch (error) {
    if (latest === asked) latest = undefined;
    throw error;
  }
}

const ask = () => request('repertoire', useSettings.getState().packs);

export const needRepertoire = (): Promise<void> => take(latest ?? ask());

/** Asks again, since the packs or the choice of them have changed. */
export const renewRepertoire = (): Promise<void> => take(ask());

import { useCallback, useEffect, useState } from 'react';
import { request } from '#renderer/bridge.ts';
import { i18next } from '#renderer/i18n.ts';
import type { FaultData } from '#shared/fault.ts';
import type { GameId } from '#shared/game.ts';
import type { Request } from '#shared/ipc.ts';
import type { Draft, KeptLists, NamedList } from '#shared/lists.ts';
import { attempt, toasts } from '../notices.ts';

export type CheckedList<List> = NamedList<List> & { faults: FaultData[] };

export interface Kept<List> extends KeptLists<List> {
  lists: CheckedList<List>[];
  drafts: Draft<List>[];
}

/**
 * A game's saved decks or armies and their drafts, once they are read, and a way to read them again. A lists folder that cannot be
 * read is reported, and counts as empty. `check` must be the same function at each call.
 */
export function useKept<List>(game: GameId, check: (list: List) => Promise<FaultData[]>) {
  const [kept, setKept] = useState<Kept<List>>();
  const reload = useCallback(async () => {
    const reading = request('lists', game) as Promise<KeptLists<List>>;
    attempt(reading);
    const found = await reading.catch(() => ({ lists: [], damaged: 0, newer: [] }));
    const lists = await Promise.all(found.lists.map(async (each) => ({ ...each, faults: await check(each.list) })));
    const read: Kept<List> = { ...found, lists, drafts: (await request('drafts', game)) as Draft<List>[] };
    setKept(read);
    return read;
  }, [game, check]);
  useEffect(() => {
    // A sync tool may have changed the folder while the player was elsewhere.
    const read = () => attempt(reload());
    read();
    window.addEventListener('focus', read);
    return () => window.removeEventListener('focus', read);
  }, [reload]);
  return { kept, reload };
}

/** A list's name, with a number and a time where a sync tool has left others of that name. */
export function labelOf({ id, name, savedAt }: NamedList, all: NamedList[]): string {
  const namesakes = all.filter((other) => other.name === name);
  if (namesakes.length < 2) return name;
  const time = new Date(savedAt).toLocaleString(i18next.language, { dateStyle: 'medium', timeStyle: 'short' });
  return i18next.t('lists:copy', { name, number: namesakes.findIndex((other) => other.id === id) + 1, time });
}

/** It stays until it is closed. */
export const warn = (text: string) => toasts.add({ text, tone: 'bad' });

/** Saves a list, and tells the player if it had to be kept beside one that something else changed. */
export async function keepList(wanted: Request<'keepList'>, formerName = wanted.name): Promise<NamedList> {
  const kept = await request('keepList', wanted);
  if (kept.conflict) warn(i18next.t('lists:conflict', { name: formerName, saved: kept.name }));
  return kept;
}

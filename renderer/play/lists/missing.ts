import { useEffect, useState } from 'react';
import { request } from '#renderer/bridge.ts';
import { i18next } from '#renderer/i18n.ts';
import { withMessages } from '#renderer/packAssets.ts';
import type { GameId } from '#shared/game.ts';
import type { PackMessages } from '#shared/pack.ts';
import { attempt } from '../notices.ts';

type PackWords = { pack: string; messages: PackMessages };

async function readPacks(game: GameId): Promise<PackWords[]> {
  const found: PackWords[] = [];
  for (const { id, name, holds } of await request('packs', undefined)) {
    const combined = holds[game] && (await request('combinePacks', { game, packs: [id] }));
    if (combined && 'packed' in combined && combined.packed) found.push({ pack: name, messages: combined.packed.messages });
  }
  return found;
}

/**
 * Names a part of a list that the game may lack: by the message `key` of the game, or else of a pack that is switched off, or
 * else by its id. The packs are read only when that is `needed`.
 */
export function useMissingNames(game: GameId, needed: boolean, keyOf: (id: string) => string): (id: string) => string {
  const [packs, setPacks] = useState<PackWords[]>([]);
  useEffect(() => {
    if (needed) attempt(readPacks(game).then(setPacks));
  }, [game, needed]);
  return (id) => {
    const word = () => i18next.t(keyOf(id), { defaultValue: '' });
    const inPacks = packs.flatMap(({ pack, messages }) => {
      const name = withMessages(messages, word);
      return name ? i18next.t('lists:fromPack', { name, pack }) : [];
    });
    return word() || (inPacks[0] ?? id);
  };
}

import { useState } from 'react';
import { request } from '#renderer/bridge.ts';
import { i18next } from '#renderer/i18n.ts';
import { Fault } from '#shared/fault.ts';
import type { GameId } from '#shared/game.ts';
import type { Request } from '#shared/ipc.ts';

/** An editor's draft, which is `restored` or else new. `failure` says why it is not on the disk, while it is not. */
export function useDraft(game: GameId, restored: { id: string } | undefined) {
  const [id] = useState(() => restored?.id ?? crypto.randomUUID());
  const [reason, setReason] = useState<string | number>();
  const report = (work: Promise<unknown>) =>
    work.then(
      () => setReason(undefined),
      (error: unknown) => {
        if (!(error instanceof Fault)) throw error;
        setReason(error.values.reason ?? error.code);
      },
    );
  return {
    keep: (work: Omit<Request<'keepDraft'>, 'game' | 'id'>) => report(request('keepDraft', { game, id, ...work })),
    discard: () => report(request('discardDraft', { game, id })),
    failure: reason === undefined ? undefined : i18next.t('lists:draftFailed', { reason }),
  };
}

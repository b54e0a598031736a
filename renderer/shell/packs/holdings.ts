import { i18next } from '#renderer/i18n.ts';
import type { GameId } from '#shared/game.ts';
import type { PackEntry } from '#shared/pack.ts';

const KINDS = ['added', 'replaced', 'removed', 'messages'] as const;

/** One line on what a pack holds for a game. */
export function holdings({ holds }: PackEntry, game: GameId): string {
  const own = holds[game];
  if (!own) return '';
  const counts = KINDS.flatMap((kind) => (own[kind] ? i18next.t(`packs:changes.${kind}`, { number: own[kind] }) : []));
  const names = own.names.join(', ') + (own.added > own.names.length ? '…' : '');
  return [...(own.names.length > 0 ? [names] : []), ...counts].join(' · ');
}

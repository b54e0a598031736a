import { i18next } from '#renderer/i18n.ts';
import type { SaveSummary } from '#shared/ipc.ts';

export function describeSave({ round, outcome, players, sides }: SaveSummary): { line: string; seats: string[] } {
  return {
    line: i18next.t(`arena-setup:save.${outcome ? 'ended' : round === 0 ? 'setup' : 'round'}`, { round }),
    // A save keeps its own content, which today's catalogue may no longer name.
    seats: players.map(
      ({ name }, seat) => name || i18next.t([`arena-cards:cards.${sides[seat]}.name`, 'arena-setup:save.warband']),
    ),
  };
}

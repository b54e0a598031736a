import { i18next } from '#renderer/i18n.ts';
import type { SaveSummary } from '#shared/ipc.ts';

/** A save keeps its own content, which today's catalogue may no longer name. */
const sideName = (id: string): string => i18next.t([`arena-cards:cards.${id}.name`, 'arena-setup:save.warband']);
const scenarioName = (): string => i18next.t('records:scenario.arena');

function describeSave({ round, outcome, players, sides }: SaveSummary): { line: string; seats: string[] } {
  return {
    line: i18next.t(`arena-setup:save.${outcome ? 'ended' : round === 0 ? 'setup' : 'round'}`, { round }),
    seats: players.map(({ name }, seat) => name || sideName(sides[seat] ?? '')),
  };
}

export const naming = { describeSave, scenarioName, sideName };

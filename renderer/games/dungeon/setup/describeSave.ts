import { i18next } from '#renderer/i18n.ts';
import type { SaveSummary } from '#shared/ipc.ts';
import { cardName, tale } from '../text/names.ts';

const sideName = cardName;
const scenarioName = (id: string): string => tale(id, 'name');

function describeSave({ scenario, round, outcome, players, sides }: SaveSummary): { line: string; seats: string[] } {
  const stage = outcome ? (outcome.winners.length > 0 ? 'won' : 'lost') : 'round';
  return {
    line: i18next.t(`dungeon-setup:save.${stage}`, { scenario: tale(scenario, 'name'), round }),
    seats: players.map(({ name }, seat) => name || cardName(sides[seat] ?? '')),
  };
}

export const naming = { describeSave, scenarioName, sideName };

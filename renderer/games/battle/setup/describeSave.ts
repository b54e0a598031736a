import { i18next } from '#renderer/i18n.ts';
import type { SaveSummary } from '#shared/ipc.ts';
import { nameOf } from '../text/names.ts';

const sideName = nameOf;
const scenarioName = (): string => i18next.t('records:scenario.battle');

function describeSave({ round, outcome, sides, players }: SaveSummary): { line: string; seats: string[] } {
  const [first, second] = sides.map(nameOf);
  return {
    line: i18next.t(`battle-setup:save.${outcome ? 'ended' : round === 0 ? 'setup' : 'round'}`, { first, second, round }),
    seats: players.map(({ name }, seat) => name || nameOf(sides[seat] ?? '')),
  };
}

export const naming = { describeSave, scenarioName, sideName };

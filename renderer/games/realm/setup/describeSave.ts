import { i18next } from '#renderer/i18n.ts';
import { CALENDARS, type Length, outingOf } from '#shared/games/realm/calendar.ts';
import type { SaveSummary } from '#shared/ipc.ts';
import { sayOfScenario } from '../text/own-words.ts';

function stageOf({ round, outcome }: SaveSummary, length: Length): string {
  if (outcome) return 'ended';
  if (round === 0) return 'setup';
  return round > CALENDARS[length].lastRound ? 'overtime' : 'round';
}

/** A save keeps its own content, which today's catalogue may no longer name. */
const nameOf = (id: string | undefined, unknown: string) => i18next.t([`realm-cards:${id}.name`, `realm-setup:save.${unknown}`]);

const sideName = (id: string): string => nameOf(id, 'hero');

function scenarioName(id: string): string {
  const { scenario, length } = outingOf(id);
  return i18next.t(`records:scenario.${length}`, { scenario: nameOf(scenario, 'scenario') });
}

function describeSave(save: SaveSummary): { line: string; seats: string[] } {
  const { scenario, length } = outingOf(save.scenario);
  return {
    line: i18next.t(`realm-setup:save.${stageOf(save, length)}`, {
      context: length,
      scenario: nameOf(scenario, 'scenario'),
      round: save.round,
      stage: sayOfScenario(scenario, 'overtime'),
    }),
    seats: save.players.map(({ name }, seat) => name || nameOf(save.sides[seat], 'hero')),
  };
}

export const naming = { describeSave, scenarioName, sideName };

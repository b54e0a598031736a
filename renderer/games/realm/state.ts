import { create } from 'zustand';
import { perContent } from '#renderer/play/lookUp.ts';
import type { Shown } from '#renderer/play/playback.ts';
import { typedPlayback } from '#renderer/play/typedPlayback.ts';
import { finder } from '#shared/finder.ts';
import { buildBoard } from '#shared/games/realm/board.ts';
import { CALENDARS, type Calendar } from '#shared/games/realm/calendar.ts';
import type { Boon, DieFace, Hex } from '#shared/games/realm/constants.ts';
import { allCards, type RealmContent, type Scenario } from '#shared/games/realm/content.ts';
import type { Realm } from '#shared/games/realm/types.ts';

export const { use: useRealm, now: realmNow, useContent, useView, useDecision, useAdvice, act } = typedPlayback<Realm>('realm');

export const libraryOf = perContent((content: RealmContent) => ({
  board: buildBoard(content.map),
  card: finder(allCards(content)),
}));

export type Library = ReturnType<typeof libraryOf>;
export const useLibrary = (): Library => libraryOf(useContent());

function scenarioOf({ content, options }: Pick<Shown<Realm>, 'content' | 'options'>): Scenario {
  const scenario = content.scenarios.find(({ id }) => id === options.scenario);
  if (!scenario) throw new Error(`there is no scenario ${options.scenario}`);
  return scenario;
}

export const useScenario = (): Scenario => useRealm(scenarioOf);
export const useCalendar = (): Calendar => useRealm(({ options }) => CALENDARS[options.length]);
/** What the heroes gather against this game's villain. */
export const useBoon = (): Boon => useScenario().villain.weakness.to;

/** What the player has picked or points at, which the board and the panels both show. */
export const useSelection = create<{
  /** Hexes that a card or a log entry points at. */
  pointed: Hex[];
  /** The index and face of a die picked by hand: the board then offers only the hexes that it enters. */
  die: { index: number; face: DieFace } | null;
}>(() => ({ pointed: [], die: null }));

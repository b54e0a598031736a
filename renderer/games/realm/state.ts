import { create } from 'zustand';
import { perContent } from '#renderer/play/lookUp.ts';
import { type Shown, usePlayback } from '#renderer/play/playback.ts';
import { typedPlayback } from '#renderer/play/typedPlayback.ts';
import { finder } from '#shared/finder.ts';
import { type Seat, same } from '#shared/game.ts';
import { buildBoard, type Laid } from '#shared/games/realm/board.ts';
import { CALENDARS, type Calendar } from '#shared/games/realm/calendar.ts';
import type { Villain } from '#shared/games/realm/cards.ts';
import type { Boon, DieFace, Hex } from '#shared/games/realm/constants.ts';
import { allCards, type RealmContent, type RealmOptions } from '#shared/games/realm/content.ts';
import { familyCard } from '#shared/games/realm/families.ts';
import { mapOf } from '#shared/games/realm/lands.ts';
import type { Effect } from '#shared/games/realm/language.ts';
import { boonIn, boonOf, type Scenario } from '#shared/games/realm/scenario.ts';
import { isLastStand, type Twist, taleIn, twistCard, twisted, twistsOf } from '#shared/games/realm/twists.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import type { HeroView } from '#shared/games/realm/view.ts';
import { idsOf } from '#shared/id.ts';
import { namePlacesAs } from './text/names.ts';

export const { use: useRealm, now: realmNow, useContent, useView, useDecision, useAdvice, act } = typedPlayback<Realm>('realm');

type Table = Pick<Shown<Realm>, 'content' | 'options'>;

/** Each snapshot brings its options anew, and a scenario must stay the same object. */
const scenariosOf = perContent((_: RealmContent) => new Map<string, Scenario>());

/** With the abilities and goals of the match's twists. */
export function scenarioOf({ content, options }: Table): Scenario {
  const printed = content.scenarios.find(({ id }) => id === options.scenario);
  if (!printed) throw new Error(`there is no scenario ${options.scenario}`);
  if (!options.twists) return printed;
  const [known, key] = [scenariosOf(content), [printed.id, ...idsOf(options.twists)].join()];
  const scenario = known.get(key) ?? twisted(printed, twistsOf(content, options));
  known.set(key, scenario);
  return scenario;
}

/** R49: the twist that makes the match a tale of its own. */
export const taleOf = ({ content, options }: Table): Twist | undefined => taleIn(twistsOf(content, options));

/** A tale has its own goal, so its villain is of no account unless it is on the map. */
export const useVillainMatters = (): boolean => useRealm((shown) => !taleOf(shown) || shown.view.villain.hex !== null);

/** R42 */
export function useDownfall(seat: Seat): Downfall {
  const lastStand = useRealm(({ content, options }) => isLastStand(options, twistsOf(content, options, seat)));
  const routCost = useRealm(({ view }) => view.heroes[seat]?.routCost ?? null);
  return lastStand ? 'lastStand' : routCost;
}

/** R42: what losing to the villain would do to a hero: put it out, rout it at this cost, or nothing. */
export type Downfall = 'lastStand' | Effect[] | null;

export const boardOf = perContent(buildBoard);

const librariesOf = perContent((content: RealmContent) => {
  const cards = [...allCards(content), ...content.twists.map(twistCard), ...content.families.map(familyCard)];
  const ids = new Set(idsOf(cards));
  return perContent((scenario: Scenario) =>
    perContent((map: Laid) => ({
      map,
      board: boardOf(map),
      card: finder(cards),
      /** A scenario and its markers have abilities too, but no card to show. */
      isCard: (id: string) => ids.has(id),
      marker: finder(scenario.markers),
    })),
  );
});

let lastMap: Laid | undefined;

/** A map that the options hold must stay the same object too, or the land would be built again. */
const mapsOf = perContent((content: RealmContent) =>
  perContent((options: RealmOptions) => {
    const map = mapOf(content, scenarioOf({ content, options }), options);
    if (!lastMap || !options.laid || !same(map, lastMap)) lastMap = map;
    return lastMap;
  }),
);

export const libraryOf = (table: Table) => librariesOf(table.content)(scenarioOf(table))(mapsOf(table.content)(table.options));
const mapOnTable = () => (usePlayback.getState().shown?.game === 'realm' ? libraryOf(realmNow()).map : undefined);
namePlacesAs(mapOnTable());
usePlayback.subscribe(() => namePlacesAs(mapOnTable()));

/** R58: the land of the match, if it is from a seed. */
export const newLandOnTable = (): Laid[] => [mapOnTable()].flatMap((map) => (map?.seed === undefined ? [] : map));

export type Library = ReturnType<typeof libraryOf>;
export const useLibrary = (): Library => useRealm(libraryOf);

export const useScenario = (): Scenario => useRealm(scenarioOf);
/** The villain's present phase. */
export const useVillain = (): Villain => useRealm((shown) => finder(scenarioOf(shown).villain.phases)(shown.view.villain.card));
export const useCalendar = (): Calendar => useRealm(({ options }) => CALENDARS[options.length]);
/** What the heroes gather against this game's villain. */
export const useBoon = (): Boon => boonOf(useScenario());

/** What the player has picked or points at, which the board and the panels both show. */
export const useSelection = create<{
  /** Hexes that a card or a log entry points at. */
  pointed: Hex[];
  /** The index and face of a die picked by hand: the board then offers only the hexes that it enters. */
  die: { index: number; face: DieFace } | null;
}>(() => ({ pointed: [], die: null }));

/** Whether the boon is worth showing: it weakens the villain, or this hero has some all the same. */
export const useShowsBoon = ({ lore, allies }: HeroView): boolean => boonIn(useScenario()) !== undefined || lore + allies > 0;

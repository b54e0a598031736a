import type { Pace } from '#renderer/play/playback.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { paceThrows } from './fight/pace.ts';
import { libraryOf, realmNow } from './state.ts';

/** In milliseconds at brisk speed: when it happens to a person, and to a computer. What a person has just chosen needs no telling. */
const BEATS: Partial<Record<RealmEvent['type'], [person: number, computer: number]>> = {
  turn: [0, 500],
  placed: [300, 600],
  moved: [280, 240],
  travelled: [700, 700],
  trained: [0, 650],
  rested: [500, 650],
  delayed: [1200, 600],
  stood: [1100, 500],
  defeated: [1600, 800],
  out: [2000, 1500],
  walkedAway: [0, 500],
  gold: [700, 300],
  lore: [1000, 600],
  allies: [1000, 600],
  carried: [700, 900],
  met: [700, 500],
  destroyed: [900, 700],
  health: [800, 300],
  actions: [800, 0],
  drewSkills: [450, 0],
  learned: [600, 800],
  gainedAsset: [700, 400],
  lostAsset: [700, 0],
  traded: [600, 700],
  bought: [600, 900],
  sold: [0, 400],
  gainedTrophy: [800, 0],
  adventured: [1500, 1200],
  kept: [2400, 400],
  faced: [700, 0],
  attempted: [800, 900],
  questStays: [1400, 500],
  eventEnded: [1300, 600],
  questDone: [1800, 800],
  tested: [2100, 1300],
  used: [500, 600],
  cardActed: [900, 600],
  offered: [0, 700],
  bartered: [1400, 1000],
  declined: [1400, 700],
  round: [600, 600],
  story: [3600, 3600],
  storyQuest: [1500, 1500],
  gemsWoke: [1100, 1100],
  markerPlaced: [1100, 1100],
  markersMoved: [1100, 1100],
  villainAppeared: [3600, 3600],
  markerRemoved: [900, 900],
  cardAdded: [2400, 2400],
  villainChanged: [3600, 3600],
  villainMoved: [1200, 1200],
};
const FIGHT_RESULT = 1200;
const TO_READ = 3400;
const TO_DEAL = 700;
const LEISURE = { person: 1.3, computer: 2 };

/** A drawn event that offers a choice waits for it; one that does not must be read before it is resolved. */
function drawnEventTime(id: string): number | undefined {
  const card = libraryOf(realmNow()).card(id);
  if (card.type !== 'event') return undefined;
  return card.options.length > 1 || card.options[0]?.cost ? TO_DEAL : TO_READ;
}

export const pace: Pace<Realm> = (beat, scene) => {
  const { event, view } = beat;
  const person = !('seat' in event) || scene.players[event.seat]?.control === 'person';
  const thrown = paceThrows(beat, scene);
  if (thrown !== undefined) return thrown || (event.type === 'fightEnded' ? FIGHT_RESULT : 0);
  // A fight tells its own story; only a test's cards need time within it.
  if (view.fight && !(event.type === 'tested' && (person || scene.speed === 'full'))) return 0;
  const drawn = person && event.type === 'adventured' ? drawnEventTime(event.card) : undefined;
  const time = drawn ?? BEATS[event.type]?.[person ? 0 : 1] ?? 0;
  return scene.speed === 'full' ? time * LEISURE[person ? 'person' : 'computer'] : time;
};

import type { Beats } from '#renderer/play/pace.ts';
import type { Pace } from '#renderer/play/playback.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { paceThrows } from './fight/pace.ts';
import { libraryOf, realmNow } from './state.ts';
import { outcomeOf } from './text/tales.ts';

/** The first time is a person's, and the second a computer's. What a person has just chosen needs no telling. */
const BEATS: Beats<RealmEvent> = {
  turn: [0, 500],
  placed: [300, 600, 'step'],
  moved: [280, 240, 'step'],
  travelled: [700, 700, 'step'],
  caught: [1600, 1400, 'roar'],
  ferried: [1000, 900, 'step'],
  chilled: [1100, 600],
  routed: [1600, 900, 'step'],
  foreshadowed: [1500, 0, 'card'],
  burnt: [1800, 1800, 'roar'],
  rebuilt: [1200, 1200, 'heal'],
  trained: [0, 650],
  rested: [500, 650],
  delayed: [1200, 600],
  stood: [1100, 500, 'step'],
  defeated: [1600, 800],
  out: [2000, 1500],
  walkedAway: [0, 500],
  gold: [700, 300, 'coin'],
  lore: [1000, 600, 'heal'],
  allies: [1000, 600, 'heal'],
  flasks: [500, 0, 'heal'],
  changedShape: [900, 700, 'roar'],
  tamed: [1300, 800, 'heal'],
  lostFollower: [1100, 500],
  carried: [700, 900, 'card'],
  met: [700, 500],
  destroyed: [900, 700, 'hit'],
  health: [800, 300],
  actions: [800, 0],
  drewSkills: [450, 0, 'card'],
  learned: [600, 800, 'heal'],
  gainedAsset: [700, 400, 'card'],
  lostAsset: [700, 0],
  traded: [600, 700, 'coin'],
  bought: [600, 900, 'coin'],
  sold: [0, 400, 'coin'],
  gainedTrophy: [800, 0, 'card'],
  adventured: [1500, 1200, 'card'],
  kept: [2400, 400],
  faced: [700, 0],
  attempted: [800, 900],
  questStays: [1400, 500],
  eventEnded: [1300, 600],
  questDone: [1800, 800],
  tested: [2100, 1300, 'card'],
  used: [500, 600],
  cardActed: [900, 600],
  called: [700, 900],
  followed: [400, 600],
  contested: [900, 2000, 'card'],
  challenged: [600, 1800],
  tookQuest: [1400, 1400, 'card'],
  offered: [0, 700],
  bartered: [1400, 1000, 'coin'],
  declined: [1400, 700],
  round: [600, 600],
  story: [3600, 3600, 'card'],
  storyQuest: [1500, 1500],
  gemsWoke: [1100, 1100, 'heal'],
  markerPlaced: [1100, 1100, 'roar'],
  markersGrew: [1100, 1100, 'step'],
  markersWithered: [1200, 900],
  clue: [3000, 900, 'card'],
  accused: [2600, 2200, 'roar'],
  victim: [2400, 2400, 'roar'],
  markersMoved: [1100, 1100, 'step'],
  villainAppeared: [3600, 3600, 'roar'],
  markerRemoved: [900, 900],
  cardAdded: [2400, 2400, 'card'],
  villainChanged: [3600, 3600, 'roar'],
  villainMoved: [1200, 1200, 'roar'],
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
  const told = person && outcomeOf(event) ? TO_READ : undefined;
  const time = drawn ?? told ?? BEATS[event.type]?.[person ? 0 : 1] ?? 0;
  return scene.speed === 'full' ? time * LEISURE[person ? 'person' : 'computer'] : time;
};

export const soundOf = (event: RealmEvent) =>
  event.type === 'health' ? (event.change > 0 ? 'heal' : 'hit') : BEATS[event.type]?.[2];

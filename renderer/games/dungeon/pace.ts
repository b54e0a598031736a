import type { Pace } from '#renderer/play/playback.ts';
import type { SoundName } from '#renderer/table/sound.ts';
import type { DungeonEvent } from '#shared/games/dungeon/events.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';

/** How long each event is shown at brisk speed, in milliseconds, and how it sounds. */
const BEATS: Partial<Record<DungeonEvent['type'], [time: number, sound?: SoundName]>> = {
  turn: [350, 'turn'],
  moved: [120, 'step'],
  foeMoved: [220, 'step'],
  flung: [800, 'step'],
  roll: [1000, 'throw'],
  hurt: [450, 'hit'],
  foeHurt: [400, 'hit'],
  captiveHurt: [900],
  slain: [550],
  destroyed: [900, 'block'],
  down: [900],
  surged: [1100, 'heal'],
  healed: [500, 'heal'],
  levelled: [1200, 'heal'],
  parried: [600, 'block'],
  afflicted: [600],
  stunned: [500],
  marked: [400],
  snareSet: [400],
  snared: [600, 'block'],
  used: [300, 'card'],
  tile: [650, 'flip'],
  site: [1600, 'turn'],
  passage: [1400, 'flip'],
  flooded: [800, 'flip'],
  drained: [800, 'flip'],
  door: [800, 'flip'],
  spawned: [550],
  enraged: [1400, 'roar'],
  tactic: [700],
  idle: [400],
  trapActs: [900],
  trapMoved: [600, 'step'],
  encounter: [2200, 'card'],
  treasure: [2200, 'card'],
  cancelled: [700, 'block'],
  gained: [800],
  lost: [900],
  tired: [700],
  gold: [600, 'coin'],
  bought: [600, 'coin'],
  operated: [1600, 'card'],
  furnished: [500],
  banished: [600],
  pickedUp: [600, 'coin'],
  escaped: [900, 'heal'],
  cardActed: [600],
  twistActs: [900],
  surgesPaid: [600],
  told: [3000],
};
const LEISURE = 1.7;
/** Companions' turns are told more briefly than a person's own. */
const HASTE = 0.5;

export const pace: Pace<Dungeon> = ({ event, view }, { players, speed }) => {
  const own = players[view.active]?.control === 'person';
  if (own && event.type === 'used') return 0;
  const steps = event.type === 'moved' || event.type === 'foeMoved' ? event.path.length : 1;
  return (BEATS[event.type]?.[0] ?? 0) * steps * (speed === 'full' ? LEISURE : own ? 1 : HASTE);
};

export const soundOf = ({ type }: DungeonEvent) => BEATS[type]?.[1];

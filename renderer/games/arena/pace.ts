import type { Beats } from '#renderer/play/pace.ts';
import type { Pace } from '#renderer/play/playback.ts';
import type { ArenaEvent } from '#shared/games/arena/events.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { seatOf } from './log/passages.ts';

/** A move is timed by the hex. */
const BEATS: Beats<ArenaEvent> = {
  swapped: [0, 1700],
  rollOff: [1900, 1900],
  laid: [0, 900, 'step'],
  tokenPlaced: [0, 550, 'step'],
  lethalPlaced: [0, 700, 'step'],
  tokensRevealed: [900, 900, 'flip'],
  placed: [250, 450, 'step'],
  recalled: [650, 900, 'step'],
  round: [1100, 1100],
  activation: [0, 350],
  passed: [0, 700],
  endPhase: [600, 600],
  moved: [220, 240],
  guarded: [450, 800, 'block'],
  inspired: [650, 650, 'heal'],
  tired: [700, 700],
  refreshed: [400, 600],
  attacked: [2000, 1900],
  cast: [1800, 1700],
  hurt: [650, 650, 'hit'],
  healed: [550, 650, 'heal'],
  fell: [900, 900],
  played: [0, 1700, 'card'],
  used: [0, 1400, 'card'],
  upgraded: [450, 1500, 'card'],
  scored: [1400, 1600, 'coin'],
  cardActed: [600, 900],
  boosted: [250, 350],
  glory: [350, 350, 'coin'],
};
const LEISURE = 1.6;

export const pace: Pace<Arena> = ({ event, view }, { viewer, speed }) => {
  const seat = seatOf(event, view) ?? viewer;
  const time = (BEATS[event.type]?.[seat === viewer ? 0 : 1] ?? 0) * (event.type === 'moved' ? event.path.length - 1 : 1);
  return speed === 'full' ? time * LEISURE : time;
};

export const soundOf = ({ type }: ArenaEvent) => BEATS[type]?.[2];

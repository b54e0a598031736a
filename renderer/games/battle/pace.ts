import type { Beats } from '#renderer/play/pace.ts';
import type { Pace } from '#renderer/play/playback.ts';
import type { BattleEvent } from '#shared/games/battle/events.ts';
import type { Battle } from '#shared/games/battle/types.ts';

const BEATS: Beats<BattleEvent> = {
  fieldLaid: [1100, 1100, 'card'],
  deployed: [0, 600, 'card'],
  revealed: [1200, 1200, 'roar'],
  placed: [300, 600, 'step'],
  turn: [400, 0, 'turn'],
  commanded: [0, 950, 'card'],
  cured: [250, 450, 'heal'],
  moved: [170, 150, 'step'],
  attacked: [350, 400],
  rolled: [1250, 750, 'throw'],
  blasted: [1250, 1250, 'throw'],
  tested: [1250, 1250, 'throw'],
  cardActed: [600, 900],
  committed: [250, 450, 'flip'],
  missed: [400, 300, 'block'],
  damaged: [650, 550, 'hit'],
  shielded: [450, 400, 'block'],
  held: [450, 400, 'block'],
  healed: [450, 450, 'heal'],
  marked: [500, 500, 'hit'],
  boon: [150, 150],
  destroyed: [450, 450],
  risen: [750, 750, 'heal'],
  played: [300, 1500, 'card'],
  scored: [700, 650, 'coin'],
};
const FULL_SPEED = 1.6;
const LEAP = 4;

export const pace: Pace<Battle> = ({ event }, { viewer, speed }) => {
  const [own = 0, other = 0] = BEATS[event.type] ?? [];
  const steps = event.type !== 'moved' ? 1 : event.gait === 'shadow' ? LEAP : Math.max(1.6, event.path.length);
  return (event.seat === viewer ? own : other) * steps * (speed === 'full' ? FULL_SPEED : 1);
};

export const soundOf = ({ type }: BattleEvent) => BEATS[type]?.[2];

import type { Pace } from '#renderer/play/playback.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import type { FightView } from '#shared/games/realm/view.ts';
import type { Player } from '#shared/ipc.ts';

/** In milliseconds, at brisk speed. */
const FIGHT_BEATS: Partial<Record<RealmEvent['type'], number>> = {
  fightBegan: 700,
  fronted: 900,
  lent: 500,
  cast: 1600,
  initiative: 900,
  attacked: 800,
  struck: 650,
  blocked: 700,
  countered: 700,
  guarded: 650,
  wounded: 700,
  recovered: 700,
  invoked: 1100,
  flipped: 850,
  recast: 1200,
  removed: 800,
  doubled: 750,
  passed: 450,
  retreatFailed: 900,
  fightEnded: 1500,
};
const OWN_ROLL = 1400;
const COMPUTERS_ROLL = 450;
const PATH_ROLL = 2000;
const FULL_SPEED = 1.4;

export const personFights = (fight: FightView, players: Player[]): boolean =>
  fight.sides.some(({ controller }) => players[controller]?.control === 'person') ||
  fight.party.some(({ seat }) => players[seat]?.control === 'person');

/** How long a fight's event or a roll is shown; undefined for any other event. */
export const paceThrows = (...[{ event, view }, { before, players, speed }]: Parameters<Pace<Realm>>): number | undefined => {
  const fight = view.fight ?? before.fight;
  const unwatched = speed === 'brisk' && fight !== null && !personFights(fight, players);
  const stretch = speed === 'full' ? FULL_SPEED : 1;
  if (event.type === 'pathRolled') return PATH_ROLL * stretch;
  if (event.type === 'rolled') {
    if (unwatched) return 0;
    return speed === 'full' || fight || players[event.seat]?.control === 'person' ? OWN_ROLL * stretch : COMPUTERS_ROLL;
  }
  const duration = FIGHT_BEATS[event.type];
  return duration && (unwatched || !fight ? 0 : duration * stretch);
};

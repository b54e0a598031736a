import type { MotionKind } from '#renderer/table/figures/motions.ts';
import type { DungeonEvent } from '#shared/games/dungeon/events.ts';
import type { Square } from '#shared/games/dungeon/squares.ts';
import { SYMBOLS } from '../symbols.ts';

export const heroKey = (seat: number) => `hero ${seat}`;
export const foeKey = (id: number) => `foe ${id}`;

/** What an event has one figure do, and the number that rises from it. */
export interface PieceAnimation {
  of: string;
  motion?: MotionKind;
  path?: Square[];
  /** The figure that it turns to. */
  facing?: string;
  count?: { change: number; icon: string; colour: string; healing?: boolean };
}

export function animationOf(event: DungeonEvent): PieceAnimation | undefined {
  const hero = 'seat' in event ? heroKey(event.seat) : '';
  const foe = 'foe' in event && event.foe !== undefined ? foeKey(event.foe) : '';
  const of = hero || foe;
  switch (event.type) {
    case 'moved':
    case 'foeMoved':
      return { of, motion: 'hop', path: event.path };
    case 'flung':
      return { of, motion: 'leap' };
    case 'spawned':
      return { of, motion: 'appear' };
    case 'roll':
      if (!foe) return undefined;
      return event.purpose === 'blow' ? { of: foe, motion: 'lunge', facing: hero } : { of: hero, motion: 'lunge', facing: foe };
    case 'hurt':
    case 'foeHurt':
      return { of, motion: 'flinch', count: { ...SYMBOLS.damage, change: -event.n } };
    case 'healed':
    case 'surged':
      return { of, count: { ...SYMBOLS.hp, healing: true, change: event.n } };
    case 'gold':
      return { of, count: { ...SYMBOLS.gold, change: event.n } };
    case 'parried':
    case 'guarded':
    case 'tactic':
      return { of, motion: 'brace' };
    case 'levelled':
    case 'enraged':
    case 'escaped':
      return { of, motion: 'cheer' };
    default:
      return of ? { of } : undefined;
  }
}

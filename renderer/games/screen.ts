import type { ComponentType } from 'react';
import type { Terms } from '../../shared/game';
import type { Player } from '../../shared/ipc';
import type { Pace } from '../table/sitting';

export interface SetupProps<T extends Terms = Terms> {
  content: T['content'];
  onStart(players: Player[], options: T['options']): void;
  onBack(): void;
}

/** All that the shell needs of one game. It is loaded when first needed. */
export interface GameScreen<T extends Terms = Terms> {
  /** Inside the canvas, while the game is played. */
  Scene: ComponentType;
  /** Inside the canvas, behind the hall and the set-up screen. */
  Backdrop: ComponentType<{ content: T['content'] }>;
  /** The panels over the canvas. */
  Hud: ComponentType;
  Setup: ComponentType<SetupProps<T>>;
  /** The body of the end screen: how the story ended, and how each seat fared. */
  Summary: ComponentType;
  /** A seat's hero or army, filling a square. */
  SeatPicture: ComponentType<{ seat: number }>;
  pace: Pace<T>;
  /** Set by a game whose decisions include windows, so that its menu offers standing passes. */
  hasWindows?: true;
  /** What a seat is called: its player's name, or else its hero's. */
  seatName(seat: number): string;
}

import type { ComponentType, ReactNode } from 'react';
import type { SymbolMap } from '#renderer/hud/RichText.tsx';
import type { Asking } from '#shared/asking.ts';
import type { CampaignTypes } from '#shared/campaign/progress.ts';
import type { GameTypes, Outcome, Seat } from '#shared/game.ts';
import type { Player } from '#shared/ipc.ts';
import type { CampaignScreen } from './campaign/screen.ts';
import type { Section } from './compendium.ts';
import type { Pace } from './playback.ts';

export interface SetupProps<T extends GameTypes = GameTypes> {
  content: T['content'];
  /** A campaign is being set up, and the options are those that it begins from. It chooses the scenarios itself. */
  campaign: boolean;
  onStart(players: Player[], options: T['options']): void;
  onBack(): void;
}

/** Something other than a card that a game may answer for the player, with the settings that it has, in words. */
export interface Topic {
  topic: string;
  label: string;
  options: Partial<Record<Asking, { label: string; about: string }>>;
}

/** All that the window needs of one game. It is loaded when first needed. */
export interface GameScreen<T extends GameTypes = GameTypes, C extends CampaignTypes = CampaignTypes> {
  /** Inside the canvas, while the game is played. */
  Scene: ComponentType;
  /** Inside the canvas, behind the hall and the set-up screen. */
  Backdrop: ComponentType<{ content: T['content'] }>;
  /** The panels over the canvas. */
  Hud: ComponentType;
  Setup: ComponentType<SetupProps<T>>;
  /** The body of the end screen: how the story ended, and how each seat fared. */
  Summary: ComponentType<{ outcome: Outcome }>;
  /** A seat's hero or army, filling a square. */
  SeatPicture: ComponentType<{ seat: number }>;
  /** What each `[word]` in its messages is drawn as. It must be the same object for the same content. */
  symbolsOf(content: T['content']): SymbolMap;
  pace: Pace<T>;
  /** Its entries in the compendium. They are made from the content alone, and need no game on the table. */
  compendium(content: T['content']): Section[];
  /** What the player should read of an event, such as an opening or a drawn card, if playback has passed over it. */
  announce?(event: T['event'], viewer: Seat): ReactNode;
  /** For the game menu. */
  topics?(): Topic[];
  /** Set by a game whose decisions include windows, so that its menu offers standing passes. */
  hasWindows?: true;
  /** Set by such a game if none of its windows is a reaction. */
  noReactions?: true;
  /** Set by a game in which an ending with no winner is a draw, and not a loss for all. */
  canDraw?: true;
  /** Set by a game that hides nothing from one seat that another sees, so that no curtain falls between two people. */
  noSecrets?: true;
  /** For a game that draws secrets on the table: whether it does now. No picture is taken then, since a second person may join. */
  showsSecret?(): boolean;
  campaign: CampaignScreen<T, C>;
  /** What a twist does, written from its data. It needs only the content. */
  TwistRules: ComponentType<{ id: string }>;
  /** What a seat is called: its player's name, or else its hero's. */
  seatName(seat: number): string;
}

/** The ways from a match to the hall, or to another match. The shell gives them, and tells the player if one fails. */
export interface Navigation {
  toHall(): void;
  playAgain(): void;
  restart(): Promise<void>;
  concede(seat: Seat): Promise<void>;
  /** The computer plays every seat to the end. */
  finish(): Promise<void>;
  /** From a campaign's finished match. */
  toMap(): void;
  watch(save: string): void;
  watchPast(save: string, match: string): void;
  load(save: string): void;
  /** Opens the match again, with these players at its seats. */
  handOver(controls: Player['control'][]): void;
}

/** For the screens and dialogs of the match in play. */
export interface MatchProps {
  screen: GameScreen;
  navigation: Navigation;
}

import type { ComponentType, ReactNode } from 'react';
import type { CampaignTypes, CampaignView } from '#shared/campaign/progress.ts';
import type { Figure } from '#shared/figure.ts';
import type { GameTypes } from '#shared/game.ts';
import type { Player } from '#shared/ipc.ts';

/** All that a game is given of its campaign. There may be no match on the table, so nothing here may read the playback. */
export interface CampaignProps<T extends GameTypes = GameTypes, C extends CampaignTypes = CampaignTypes> {
  content: T['content'];
  players: Player[];
  campaign: CampaignView<C>;
}

export interface CampProps<T extends GameTypes = GameTypes, C extends CampaignTypes = CampaignTypes> extends CampaignProps<T, C> {
  offers: C['offers'];
  stock: C['stock'];
  /** Every legal one. */
  actions: C['action'][];
  act(action: C['action']): void;
}

/** A match before it is played. A node's own name, text and picture take the place of these. */
export interface MatchBrief {
  name: string;
  opening: string;
  /** What is told after a win. */
  told?: string;
  /** What must be done, in a line or two. */
  goal?: ReactNode;
  /** The foe. */
  figures: Figure[];
  art?: readonly string[];
}

/** A game's part of the campaign's screen. Its components are inside a `GameProvider`. */
export interface CampaignScreen<T extends GameTypes = GameTypes, C extends CampaignTypes = CampaignTypes> {
  /** Those who travel, the leader first. */
  party(props: CampaignProps<T, C>): Figure[];
  /** The party has one figure for each seat, in their order. Otherwise all of it is the first seat's. */
  figurePerSeat?: boolean;
  /** One that a node's picture names. */
  figure(props: CampaignProps<T, C>, id: string): Figure | undefined;
  brief(props: CampaignProps<T, C>, play: C['play']): MatchBrief;
  /** What the story's messages may name, such as `leader`. */
  values(props: CampaignProps<T, C>): Record<string, string>;
  /** What one of the game's own effects gives or costs, in a few words. */
  effectText(props: CampaignProps<T, C>, effect: C['verb']): string;
  /** For an effect of the game's own that gives a twist: which, and a few words on whose it is and for how long. */
  effectTwist?(props: CampaignProps<T, C>, effect: C['verb']): { id: string; note: string } | undefined;
  /** Whether what a node's `site` names lies in ruins. */
  isRuined?(props: CampaignProps<T, C>, site: string): boolean;
  /** The journal's line for something done in a camp. */
  actionText(props: CampaignProps<T, C>, action: C['action']): string;
  /** A few figures for the top bar, such as the purse or the score. */
  Tally?: ComponentType<CampaignProps<T, C>>;
  /** The page of the party or army, and its title. */
  Party: ComponentType<CampaignProps<T, C>>;
  partyTitle(): string;
  /** What a camp offers. The frame gives its name, its text and the way on. */
  Camp: ComponentType<CampProps<T, C>>;
}

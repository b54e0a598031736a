import type { Difficulty } from './campaign/graph.ts';
import type { GameId } from './game.ts';
import type { PackAssets } from './pack.ts';

export interface CampaignOutline {
  id: string;
  art: string[];
  /** The ids of its ending nodes. */
  endings: string[];
  /** The twists that each difficulty lays on every match. */
  twists: Record<Difficulty, string[]>;
}

/** What there is to play of one game, with the packs chosen for it: as much as the hall needs, without the content. */
export interface GameRepertoire {
  /** As saves name them. */
  scenarios: string[];
  sides: string[];
  campaigns: CampaignOutline[];
  /** How high its ladder of trials is. */
  trials: number;
  deeds: string[];
  /** The names and pictures that packs give these. */
  packed?: PackAssets;
}

export type Repertoire = Record<GameId, GameRepertoire>;

import { create } from 'zustand';
import { withMessages } from '#renderer/packAssets.ts';
import { campaignName, placeName, reachedText } from '#renderer/play/campaignWords.ts';
import type { GameScreen } from '#renderer/play/screen.ts';
import type { GameId } from '#shared/game.ts';
import type { SaveSummary } from '#shared/ipc.ts';
import { naming as arena } from './arena/setup/describeSave.ts';
import { naming as battle } from './battle/setup/describeSave.ts';
import { naming as dungeon } from './dungeon/setup/describeSave.ts';
import { naming as realm } from './realm/setup/describeSave.ts';

/** What the hall needs of a game before its code is loaded. Its title and tagline are in the namespace `<id>-setup`. */
interface GameEntry {
  icon: `gi:${string}`;
  /** One line on a saved game's scenario and progress, and the name of each seat. */
  describeSave(save: SaveSummary): { line: string; seats: string[] };
  /** Of the ids that saves and records have. */
  scenarioName(id: string): string;
  sideName(id: string): string;
  load(): Promise<{ default: unknown }>;
}

const GAMES: Record<GameId, GameEntry> = {
  realm: { icon: 'gi:spiked-dragon-head', ...realm, load: () => import('./realm/index.ts') },
  dungeon: { icon: 'gi:dungeon-gate', ...dungeon, load: () => import('./dungeon/index.ts') },
  arena: { icon: 'gi:crossed-swords', ...arena, load: () => import('./arena/index.ts') },
  battle: { icon: 'gi:knight-banner', ...battle, load: () => import('./battle/index.ts') },
};

export const gameEntry = (game: GameId): GameEntry => GAMES[game];

interface SaveWords {
  /** A campaign's name, or else the game's line. */
  line: string;
  /** Where a campaign stands: the name of its node, and the line of the match on the table. */
  stands: string;
  seats: string[];
}

function wordsOf(save: SaveSummary): SaveWords {
  const { game, campaign, scenario, sides, players } = save;
  // Between matches, only the party is at the table.
  const { line, seats } = GAMES[game].describeSave(scenario ? save : { ...save, players: players.slice(0, sides.length) });
  if (!campaign) return { line, stands: '', seats };
  const place = placeName(game, campaign.id, campaign.node);
  // A finished match has been counted, and the party has gone on from it.
  const match = scenario && !save.outcome ? line : '';
  return {
    line: campaignName(game, campaign.id),
    stands: [reachedText(game, campaign), !match.includes(place) && place, match].filter(Boolean).join(' · '),
    seats,
  };
}

/** A save is told of in the words of its own packs, whichever are chosen now. */
export const describeSave = (save: SaveSummary): SaveWords => withMessages(save.messages ?? {}, () => wordsOf(save));

/** The screens that have been loaded. */
export const useScreens = create<Partial<Record<GameId, GameScreen>>>(() => ({}));

export async function loadScreen(game: GameId): Promise<GameScreen> {
  // The shell hands a screen only what came from that same game, so it may forget the game's own types.
  const screen = (await gameEntry(game).load()).default as GameScreen;
  useScreens.setState({ [game]: screen });
  return screen;
}

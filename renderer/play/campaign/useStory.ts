import type { GameId } from '#shared/game.ts';
import { useScreen } from '../context.tsx';
import type { CampaignProps } from './screen.ts';
import { storyOf } from './words.ts';

/** A campaign, whether its map or one of its matches is on the table. `id` is that of its save. */
export interface ShownCampaign extends CampaignProps {
  id: string;
  game: GameId;
}

/** The game's part of the campaign's screen, and the story's words. */
export function useStory(shown: ShownCampaign) {
  const screen = useScreen().campaign;
  return { screen, story: storyOf(shown.game, screen, shown) };
}

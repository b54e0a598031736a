import { useScreens } from '#renderer/games/registry.ts';
import { useCampaign } from '#renderer/play/campaign/store.ts';
import { usePlayback } from '#renderer/play/playback.ts';
import type { MatchProps } from '#renderer/play/screen.ts';
import { navigation } from './navigation.ts';

/** What the shell gives to the screens of the match or the campaign in play; nothing while no game is open. */
export function useMatchProps(): MatchProps | undefined {
  const onMap = useCampaign(({ shown }) => shown?.game);
  const game = usePlayback(({ shown }) => shown?.game) ?? onMap;
  const screen = useScreens((screens) => game && screens[game]);
  return screen && { screen, navigation };
}

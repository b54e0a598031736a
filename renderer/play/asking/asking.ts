import { changeSettings, useSettings } from '#renderer/settings.ts';
import { type Asking, askingIn } from '#shared/asking.ts';
import { attempt } from '../notices.ts';
import { usePlayback } from '../playback.ts';

/** When the player is asked about a topic of the game on the table, and the way to change that. */
export function useAsking(topic: string): [Asking, (asking: Asking) => void] {
  const game = usePlayback(({ shown }) => shown?.game);
  const chosen = useSettings(({ asking }) => askingIn(game && asking[game], topic));
  function choose(value: Asking): void {
    const { asking } = useSettings.getState();
    if (game) attempt(changeSettings({ asking: { ...asking, [game]: { ...asking[game], [topic]: value } } }));
  }
  return [chosen, choose];
}

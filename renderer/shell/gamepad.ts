import { focusOn } from '#renderer/hud/focus.ts';
import type { PadScreen } from '#renderer/input/gamepad/index.ts';
import { tabStops } from '#renderer/input/stops.ts';
import { frontDialog } from '#renderer/keys.ts';
import { useCampaign } from '#renderer/play/campaign/store.ts';
import { likelyChoice } from '#renderer/play/focus.ts';
import { closeOverlays, openControls, openGameMenu, useOverlays } from '#renderer/play/overlays.ts';
import { usePlayback } from '#renderer/play/playback.ts';

/** In a second at full tilt: pixels, radians, and the logarithm of the change in distance. */
const SPEED = { pan: 900, turn: 1.8, tilt: 0.9, zoom: 1.4 };

const atTable = () => Boolean(usePlayback.getState().shown ?? useCampaign.getState().shown);

function toggleMenu(): void {
  const { menu, top } = useOverlays.getState();
  if (!frontDialog()) (atTable() ? openGameMenu : openControls)();
  else if (menu || top === 'controls') closeOverlays();
}

/** What a gamepad does on Hexhall's screens, beyond what its keys do. */
export const padScreen: PadScreen = {
  home: likelyChoice,
  unheeded(key) {
    if (key === 'ContextMenu') toggleMenu();
    // A set-up screen's first control leads back. It is not pressed, which would drop what has been set.
    if (key === 'Escape' && !frontDialog()) focusOn(likelyChoice() ?? tabStops()[0]);
  },
  async steer({ shifted, left, right }, seconds) {
    if (!atTable()) return;
    // The camera brings three.js with it, which the hall does not wait for.
    const { orbit, pan, zoom } = await import('#renderer/table/camera.ts');
    const { x = 0, y = 0 } = right ?? {};
    if (!shifted) return pan(x * SPEED.pan * seconds, y * SPEED.pan * seconds);
    orbit(x * SPEED.turn * seconds, -(left?.y ?? 0) * SPEED.tilt * seconds);
    if (y) zoom(Math.exp(y * SPEED.zoom * seconds));
  },
};

// When the party walks, and by which hexes.
import { create } from 'zustand';
import { usePlayback } from '#renderer/play/playback.ts';
import { reducedMotion, useSettings } from '#renderer/settings.ts';
import type { CampaignSnapshot } from '#shared/ipc.ts';
import { useCampaign } from '../store.ts';
import { chartOf, type Hex } from './chart.ts';
import { hexesSince } from './progress.ts';

export interface Walk {
  id: number;
  /** From the site that is left to the one that is reached. */
  hexes: Hex[];
}

export const useWalk = create<{ walk: Walk | null }>(() => ({ walk: null }));

/** In milliseconds. The party's figures end a walk sooner, unless the canvas never draws them. */
const LONGEST_WAIT = 9000;

let walks = 0;
let waiting: ReturnType<typeof setTimeout> | undefined;

function setWalk(hexes: Hex[]): void {
  const travelling = hexes.length > 1;
  clearTimeout(waiting);
  if (travelling) waiting = setTimeout(arrive, LONGEST_WAIT);
  useWalk.setState({ walk: travelling ? { id: ++walks, hexes } : null });
  useCampaign.setState({ travelling });
}

/** Ends the walk at once. */
export const arrive = (): void => setWalk([]);

/** Sets the party walking whenever the journal has grown, until the function that it returns is called. */
export function watchJournal(): () => void {
  let seen = useCampaign.getState().shown;
  const lengthSeen = ({ campaign: { run, journal } }: CampaignSnapshot, before: CampaignSnapshot | null) => {
    // A campaign that is opened from the hall is shown as it stands.
    if (!before && !usePlayback.getState().shown) return journal.length;
    if (seen?.campaign.run === run) return seen.campaign.journal.length;
    return journal.at(-2)?.match ? journal.length - 1 : journal.length;
  };
  const stop = useCampaign.subscribe(({ shown }, before) => {
    if (shown === before.shown) return;
    const sudden = reducedMotion() || useSettings.getState().speed === 'instant';
    const hexes =
      shown && !sudden ? hexesSince(chartOf(shown.campaign.graph), shown.campaign.journal, lengthSeen(shown, before.shown)) : [];
    seen = shown ?? seen;
    setWalk(hexes);
  });
  return () => {
    stop();
    arrive();
  };
}

import { create } from 'zustand';
import type { Seat } from '#shared/game.ts';
import { seek, skip, usePlayback } from '../playback.ts';

/** Where the watcher has asked to be. The table may still be on its way there. */
export const useWanted = create<{ place: { step: number; seat: Seat } | null }>(() => ({ place: null }));

async function catchUp(): Promise<void> {
  const playbackId = usePlayback.getState().shown?.playbackId;
  try {
    for (let sought = null, { place } = useWanted.getState(); place && place !== sought; { place } = useWanted.getState()) {
      if (usePlayback.getState().shown?.playbackId !== playbackId) return;
      sought = place;
      await seek(place.step, place.seat);
    }
  } finally {
    useWanted.setState({ place: null });
  }
}

/** Cuts short whatever is playing, so that quick presses are all heeded. */
export async function goTo(step: number, seat: Seat): Promise<void> {
  const moving = useWanted.getState().place !== null;
  useWanted.setState({ place: { step, seat } });
  if (moving) skip();
  else await catchUp();
}

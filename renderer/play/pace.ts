import { type SoundName, useSound } from '#renderer/table/sound.ts';
import { usePlayback } from './playback.ts';

/** How long each type of event is shown at brisk speed, in milliseconds, to the one who did it and to another; and its sound. */
export type Beats<Event extends { type: string }> = Partial<
  Record<Event['type'], [own: number, other: number, sound?: SoundName]>
>;

/** Plays each event's sound as the event begins to be shown. */
export function useEventSounds<Event>(soundOf: (event: Event) => SoundName | undefined): void {
  const event = usePlayback(({ shown }) => shown?.playing?.event as Event | undefined);
  useSound(event && soundOf(event), event);
}

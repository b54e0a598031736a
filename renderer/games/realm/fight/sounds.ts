import { type SoundName, useSound } from '#renderer/table/sound.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import { useRealm } from '../state.ts';

const SOUNDS: Partial<Record<RealmEvent['type'], SoundName>> = {
  cast: 'throw',
  recast: 'throw',
  attacked: 'flip',
  flipped: 'flip',
  doubled: 'flip',
  removed: 'flip',
  invoked: 'flip',
  wounded: 'hit',
  blocked: 'block',
  guarded: 'block',
  countered: 'block',
};

export function useFightSounds(): void {
  const event = useRealm(({ playing }) => playing?.event);
  useSound(event && SOUNDS[event.type], event);
}

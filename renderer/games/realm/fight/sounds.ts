import { useEffect } from 'react';
import type { RealmEvent } from '../../../../shared/games/realm/events';
import { playSound, type SoundName } from '../../../table/sound';
import { useRealm } from '../state';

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
  const playing = useRealm((shown) => shown.playing);
  useEffect(() => {
    const sound = playing && SOUNDS[playing.event.type];
    if (sound) playSound(sound);
  }, [playing]);
}

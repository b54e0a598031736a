import { useEffect } from 'react';
import type { ArenaEvent } from '../../../../shared/games/arena/events';
import { playSound, type SoundName } from '../../../table/sound';
import { useArena } from '../state';

const SOUNDS: Partial<Record<ArenaEvent['type'], SoundName>> = {
  laid: 'step',
  tokenPlaced: 'step',
  lethalPlaced: 'step',
  tokensRevealed: 'flip',
  placed: 'step',
  recalled: 'step',
  guarded: 'block',
  hurt: 'hit',
  healed: 'heal',
  inspired: 'heal',
  played: 'card',
  used: 'card',
  upgraded: 'card',
  scored: 'coin',
  glory: 'coin',
};

export function useSounds(): void {
  const event = useArena(({ playing }) => playing?.event);
  useEffect(() => {
    const sound = event && SOUNDS[event.type];
    if (sound) playSound(sound);
  }, [event]);

  const activating = useArena(({ decision, viewer }) => decision?.seat === viewer && decision.prompt.ask === 'activate');
  useEffect(() => {
    if (activating) playSound('turn');
  }, [activating]);
}

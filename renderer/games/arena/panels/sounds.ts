import { type SoundName, useSound } from '#renderer/table/sound.ts';
import type { ArenaEvent } from '#shared/games/arena/events.ts';
import { useArena } from '../state.ts';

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
  useSound(event && SOUNDS[event.type], event);
  const activating = useArena(({ decision, viewer }) => decision?.seat === viewer && decision.prompt.ask === 'activate');
  useSound('turn', activating);
}

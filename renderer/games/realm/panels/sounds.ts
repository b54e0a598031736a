import { type SoundName, useSound } from '#renderer/table/sound.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import { useRealm, useView } from '../state.ts';

const SOUNDS: Partial<Record<RealmEvent['type'], SoundName>> = {
  placed: 'step',
  moved: 'step',
  travelled: 'step',
  stood: 'step',
  gold: 'coin',
  bought: 'coin',
  sold: 'coin',
  traded: 'coin',
  bartered: 'coin',
  adventured: 'card',
  story: 'card',
  tested: 'card',
  drewSkills: 'card',
  gainedAsset: 'card',
  gainedTrophy: 'card',
  learned: 'heal',
  lore: 'heal',
  allies: 'heal',
  carried: 'card',
  destroyed: 'hit',
  markerPlaced: 'roar',
  markersMoved: 'step',
  gemsWoke: 'heal',
  villainAppeared: 'roar',
  cardAdded: 'card',
  villainChanged: 'roar',
  villainMoved: 'roar',
};

export function useSounds(): void {
  const event = useRealm(({ playing }) => playing?.event);
  useSound(event && (event.type === 'health' ? (event.change > 0 ? 'heal' : 'hit') : SOUNDS[event.type]), event);
  const viewer = useRealm((shown) => shown.viewer);
  const ownRound = useView(({ turn, round }) => turn?.seat === viewer && round);
  useSound('turn', ownRound);
}

import type { RealmEvent } from '#shared/games/realm/events.ts';
import type { Position } from '../rules/play.ts';

export function measures({ world, state }: Position, events: RealmEvent[]) {
  const villainFights = events.filter((event) => event.type === 'fightBegan' && world.card(event.foe).type === 'villain');
  const adventures = events.filter(({ type }) => type === 'adventured');
  const count = (wanted: RealmEvent['type']) => events.filter(({ type }) => type === wanted).length;
  return {
    villainFights: villainFights.length,
    adventuresPerHero: adventures.length / state.heroes.length,
    contests: count('contested'),
    challenges: count('challenged'),
    barters: count('bartered'),
  };
}

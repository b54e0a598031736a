// Whom and what an effect could reach.
import type { Effect } from '../../../shared/games/dungeon/effects';
import { tileOf } from '../../../shared/games/dungeon/squares';
import type { CardId } from '../../../shared/games/dungeon/words';
import { FAR } from './layout';
import type { Reading } from './play';
import { heroesWithin, type Present, tilesTo } from './space';
import type { Foe, Hero } from './state';
import { isMonster, maxHp } from './stats';
import type { StepOf } from './steps';

const WHO_WITHIN = { tile: 0, near: 1, one: 1, all: FAR };

export const monstersWithin = (reading: Reading, { square }: Present, tiles: number): Foe[] =>
  reading.state.foes.filter((foe) => isMonster(reading, foe) && tilesTo(reading, foe, tileOf(square)) <= tiles);

export const affected = (reading: Reading, { square }: Present, who: keyof typeof WHO_WITHIN): Present[] =>
  heroesWithin(reading, tileOf(square), WHO_WITHIN[who]);

/** The cards among which a hero picks. A card never turns itself back over. */
export function pickable({ world }: Reading, hero: Hero, ask: StepOf<'pick'>['ask'], source?: CardId): CardId[] {
  if (ask === 'recharge') return hero.spent.filter((card) => card !== source);
  if (ask === 'loseItem') return hero.cards.filter((card) => world.traits(card).type === 'item');
  const powers = world.content.powers.filter((power) => power.hero === hero.id && power.kind !== 'atWill');
  const wanted = (id: CardId, kind: string) =>
    ask === 'learn' ? kind === 'daily' && !hero.cards.includes(id) : hero.cards.includes(id) && !hero.spent.includes(id);
  return powers.filter(({ id, kind }) => wanted(id, kind)).map(({ id }) => id);
}

/** False when an effect would do nothing, so that no card is wasted on it. */
function isUseful(reading: Reading, hero: Present, effect: Effect): boolean {
  switch (effect.do) {
    case 'heal':
      return hero.hp < maxHp(reading, hero);
    case 'cure':
      return hero.conditions.length > 0;
    case 'recharge':
      return hero.spent.length > 0;
    case 'blast':
    case 'smite':
      return monstersWithin(reading, hero, effect.do === 'blast' ? 0 : 1).length > 0;
    case 'aim':
    case 'again':
      return reading.state.foes.length > 0;
    case 'each':
      for (const each of affected(reading, hero, effect.who)) if (anyUseful(reading, each, effect.effects)) return true;
      return false;
    default:
      return true;
  }
}

export function anyUseful(reading: Reading, hero: Present, effects: readonly Effect[]): boolean {
  for (const effect of effects) if (isUseful(reading, hero, effect)) return true;
  return false;
}

// Whom and what an effect could reach.

import type { CardId } from '#shared/games/dungeon/constants.ts';
import type { Effect } from '#shared/games/dungeon/effects.ts';
import { tileOf } from '#shared/games/dungeon/squares.ts';
import { FAR } from './layout.ts';
import type { Position } from './play.ts';
import { heroesWithin, type Present, tilesTo } from './space.ts';
import type { Foe, Hero } from './state.ts';
import { isMonster, maxHp } from './stats.ts';
import type { StepOf } from './steps.ts';

const WHO_WITHIN = { tile: 0, near: 1, one: 1, all: FAR };

export const monstersWithin = (position: Position, { square }: Present, tiles: number): Foe[] =>
  position.state.foes.filter((foe) => isMonster(position, foe) && tilesTo(position, foe, tileOf(square)) <= tiles);

export const affected = (position: Position, { square }: Present, who: keyof typeof WHO_WITHIN): Present[] =>
  heroesWithin(position, tileOf(square), WHO_WITHIN[who]);

/** The cards among which a hero picks. A card never turns itself back over. */
export function pickable({ world }: Position, hero: Hero, ask: StepOf<'pick'>['ask'], source?: CardId): CardId[] {
  if (ask === 'recharge') return hero.spent.filter((card) => card !== source);
  if (ask === 'loseItem') return hero.cards.filter((card) => world.traits(card).type === 'item');
  const powers = world.content.powers.filter((power) => power.hero === hero.id && power.kind !== 'atWill');
  const wanted = (id: CardId, kind: string) =>
    ask === 'learn' ? kind === 'daily' && !hero.cards.includes(id) : hero.cards.includes(id) && !hero.spent.includes(id);
  return powers.filter(({ id, kind }) => wanted(id, kind)).map(({ id }) => id);
}

/** False when an effect would do nothing, so that no card is wasted on it. */
function isUseful(position: Position, hero: Present, effect: Effect): boolean {
  switch (effect.do) {
    case 'heal':
      return hero.hp < maxHp(position, hero);
    case 'cure':
      return hero.conditions.length > 0;
    case 'recharge':
      return hero.spent.length > 0;
    case 'blast':
    case 'smite':
      return monstersWithin(position, hero, effect.do === 'blast' ? 0 : 1).length > 0;
    case 'aim':
    case 'again':
      return position.state.foes.length > 0;
    case 'each':
      for (const each of affected(position, hero, effect.who)) if (anyUseful(position, each, effect.effects)) return true;
      return false;
    default:
      return true;
  }
}

export function anyUseful(position: Position, hero: Present, effects: readonly Effect[]): boolean {
  for (const effect of effects) if (isUseful(position, hero, effect)) return true;
  return false;
}

import { describe, expect, test } from 'vitest';
import { choose } from '#main/ai/choose.ts';
import { Random } from '#main/engine/random.ts';
import { asset, event, gold, hex, scene } from './scene.ts';

function chosen(it, level, seed = 1) {
  const random = Random.seeded(seed);
  const determinized = () => it.game.determinize(it.state, it.next.seat, random);
  return choose(it.game, level, it.next, determinized, random, { iterations: 60 })[0];
}

describe('hard', () => {
  test('sells a mount to afford a far better weapon', () => {
    const cards = [
      asset('nag', { kind: 'mount', cost: 5 }),
      asset('greatsword', { kind: 'weapon', cost: 9, token: '3axe/2axe' }),
    ];
    const it = scene({ cards }).gives('assets', ['nag']).stocks('greatsword').at('city');
    it.hero.gold = 4;
    it.do('shop');
    expect(chosen(it, 'normal')).toEqual([{ type: 'done' }]);
    expect(chosen(it, 'hard')).toEqual([{ type: 'sell', card: 'nag' }]);
  });

  test('walks past a gem whose deck has nothing left for it, to one that pays', () => {
    const it = scene({ cards: [event('hoard', { reward: gold(9) }), event('trove', { reward: gold(9) })] }).at('exploration');
    it.gives('hand', ['miss-0', 'miss-1', 'miss-2']).state.spentGems.push(hex.combat);
    expect(chosen(it, 'normal')).toEqual([{ type: 'adventure' }]);
    expect(chosen(it, 'hard')).toEqual([{ type: 'hex', hex: hex.social }]);
  });

  test('and normal grow strong while there is time, and face the villain once they are, or when time is up', () => {
    const facing = (token, round = 13) => {
      const it = scene({ scenario: 'corpse-king', cards: [asset('sword', { kind: 'weapon', token })] });
      it.gives('assets', ['sword']).until(round).at('water').state.markers.length = 0;
      return it;
    };
    for (const level of ['normal', 'hard']) {
      expect(chosen(facing('blank/blank'), level)).not.toEqual([{ type: 'fightVillain' }]);
      expect(chosen(facing('9axe/9axe'), level)).toEqual([{ type: 'fightVillain' }]);
      expect(chosen(facing('blank/blank', 24), level)).toEqual([{ type: 'fightVillain' }]);
    }
  });

  test('looks ahead at an event, and sees that no market has the weapon that it offers', () => {
    const fair = event('fair', { reward: [{ do: 'takeAsset', kind: 'weapon', maxCost: 5 }] }, { reward: gold(3) });
    const it = scene({ cards: [fair] }).meets('fair');
    expect(chosen(it, 'normal')).toEqual([{ type: 'option', option: 0 }]);
    expect(chosen(it, 'hard')).toEqual([{ type: 'option', option: 1 }]);
  });

  test('gives a whole route as one move', () => {
    const it = scene().at('town').rolls('wild', 'wild', 'wild').do('roll');
    const route = chosen(it, 'hard');
    expect(route.length).toBeGreaterThan(1);
    expect([hex.combat, hex.exploration, hex.social]).toContain(route.at(-1).hex);
  });
});

test('easy varies its turn, but never stows a weapon, barters or throws its actions away', () => {
  const it = scene({ heroes: ['mok', 'lissa'], cards: [asset('sword', { kind: 'weapon', token: 'axe/axe' })] });
  it.gives('assets', ['sword']).at('social').at('social', it.rival);
  expect(['stow', 'barter', 'end'].every((type) => it.can(type))).toBe(true);
  const types = new Set(Array.from({ length: 60 }, (_, seed) => chosen(it, 'easy', seed)[0].type));
  expect([...types].sort()).toEqual(['adventure', 'roll', 'train']);
});

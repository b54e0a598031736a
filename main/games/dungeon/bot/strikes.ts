import type { Attack } from '../../../../shared/games/dungeon/effects';
import { bitOf, type Square, tileOf } from '../../../../shared/games/dungeon/squares';
import type { CardId } from '../../../../shared/games/dungeon/words';
import { must } from '../../../engine/list';
import { inReach, targetsOf } from '../attacks';
import { chanceOf, layoutOf, type Reading } from '../play';
import { baseOf, type Present } from '../space';
import type { Foe } from '../state';
import { attackBonus, attackDamage, foeArmour } from '../stats';
import { damageWorth, effectsWorth, reserve } from './worth';

/** One of a hero's ready attacks. Nothing is worked out until a foe is in its reach. */
class Weapon {
  private figures: { bonus: number; damage: number; extra: number; after: number; reserve: number } | undefined;
  private readonly swings: (number | undefined)[];

  constructor(
    private readonly reading: Reading,
    private readonly hero: Present,
    readonly card: CardId,
    readonly attack: Attack,
  ) {
    this.swings = new Array(reading.state.foes.length);
  }

  worth(from: Square, target: Foe): number {
    const { reading, hero, attack, swings } = this;
    this.figures ??= {
      bonus: attackBonus(reading, hero, attack),
      damage: attackDamage(reading, hero, attack),
      extra: effectsWorth(reading, hero, attack.hit),
      after: effectsWorth(reading, hero, attack.after),
      reserve: reserve(reading, this.card),
    };
    const { bonus, damage, extra, after } = this.figures;
    let total = 0;
    for (const foe of targetsOf(reading, attack, from, target)) {
      const index = reading.state.foes.indexOf(foe);
      if (swings[index] === undefined) {
        const chance = chanceOf(bonus, foeArmour(reading, foe));
        swings[index] =
          chance * (damageWorth(reading, foe, damage) + extra) +
          (attack.miss ? (1 - chance) * damageWorth(reading, foe, attack.miss) : 0);
      }
      total += swings[index];
    }
    return total + after - this.figures.reserve;
  }
}

/** What a hero's attacks are worth, from any square. */
export class Strikes {
  private readonly weapons: Weapon[] = [];
  /** For each tile: the squares beside a foe, and the best ranged attack, which depends on nothing finer. */
  private readonly melee: number[];
  private readonly ranged: (number | undefined)[];

  constructor(
    private readonly reading: Reading,
    hero: Present,
  ) {
    const layout = layoutOf(reading);
    for (const { card, attack } of reading.world.kit(hero).deeds)
      if (attack && !hero.spent.includes(card)) this.weapons.push(new Weapon(reading, hero, card, attack));
    this.ranged = new Array(layout.count);
    this.melee = new Array(layout.count);
    for (const foe of reading.state.foes)
      for (const under of baseOf(reading, foe))
        for (const square of layout.neighbours(under))
          this.melee[tileOf(square)] = (this.melee[tileOf(square)] ?? 0) | bitOf(square);
  }

  with(card: CardId, from: Square, foe: Foe): number {
    return must(
      this.weapons.find((weapon) => weapon.card === card),
      'such attack',
    ).worth(from, foe);
  }

  bestFrom(square: Square): number {
    const tile = tileOf(square);
    this.ranged[tile] ??= this.bestOf(square, false);
    return Math.max(this.ranged[tile], (this.melee[tile] ?? 0) & bitOf(square) ? this.bestOf(square, true) : 0);
  }

  private bestOf(square: Square, adjacent: boolean): number {
    let most = 0;
    for (const weapon of this.weapons) {
      if ((weapon.attack.reach === 'adjacent') !== adjacent) continue;
      for (const foe of this.reading.state.foes)
        if (inReach(this.reading, weapon.attack, square, foe)) most = Math.max(most, weapon.worth(square, foe));
    }
    return most;
  }
}

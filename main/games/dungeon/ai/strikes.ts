import { must } from '#main/engine/list.ts';
import type { Attack } from '#shared/games/dungeon/cards.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { bitOf, type Square, tileOf } from '#shared/games/dungeon/squares.ts';
import { inReach, targetsOf } from '../rules/attacks.ts';
import { chanceOf, layoutOf, type Position } from '../rules/play.ts';
import { baseOf, type Present } from '../rules/space.ts';
import type { Foe } from '../rules/state.ts';
import { attackBonus, attackDamage, foeArmour } from '../rules/stats.ts';
import { deservesMight, reserve } from './reserve.ts';
import { damageWorth, effectsWorth } from './worth.ts';

/** One of a hero's ready attacks. Nothing is worked out until a foe is in its reach. */
class Weapon {
  private figures: { bonus: number; damage: number; after: number } | undefined;
  /** Against any foe, and against one that deserves it. */
  private readonly reserves: (number | undefined)[] = [];
  private readonly swings: (number | undefined)[];

  constructor(
    private readonly position: Position,
    private readonly hero: Present,
    readonly card: CardId,
    readonly attack: Attack,
  ) {
    this.swings = new Array(position.state.foes.length);
  }

  worth(from: Square, target: Foe): number {
    const { position, hero, attack, swings } = this;
    this.figures ??= {
      bonus: attackBonus(position, hero, attack),
      damage: attackDamage(position, hero, attack),
      after: effectsWorth(position, hero, this.card, attack.after),
    };
    const { bonus, damage, after } = this.figures;
    let total = 0;
    for (const foe of targetsOf(position, attack, from, target)) {
      const index = position.state.foes.indexOf(foe);
      if (swings[index] === undefined) {
        const chance = chanceOf(bonus, foeArmour(position, foe));
        swings[index] =
          chance * (damageWorth(position, foe, damage) + this.hitWorth(foe, damage)) +
          (attack.miss ? (1 - chance) * damageWorth(position, foe, attack.miss) : 0);
      }
      total += swings[index];
    }
    return total + after - this.reserveFor(target);
  }

  /** D15. What else a hit does comes after its damage, which the foe may not outlive. */
  private hitWorth(foe: Foe, damage: number): number {
    const { position, hero, card, attack } = this;
    if (!attack.hit?.length) return 0;
    const foes = position.state.foes.flatMap((each) =>
      each !== foe ? each : foe.hp > damage ? { ...foe, hp: foe.hp - damage } : [],
    );
    return effectsWorth({ ...position, state: { ...position.state, foes } }, hero, card, attack.hit, foe);
  }

  private reserveFor(target: Foe): number {
    const { position, hero, card, reserves } = this;
    reserves[0] ??= reserve(position, hero, card);
    if (reserves[0] === 0 || !deservesMight(position, target)) return reserves[0];
    reserves[1] ??= reserve(position, hero, card, true);
    return reserves[1];
  }
}

/** What a hero's attacks are worth, from any square. */
export class Strikes {
  private readonly weapons: Weapon[] = [];
  /** For each tile: the squares beside a foe, and the best ranged attack, which depends on nothing finer. */
  private readonly melee: number[];
  private readonly ranged: (number | undefined)[];

  constructor(
    private readonly position: Position,
    hero: Present,
  ) {
    const layout = layoutOf(position);
    for (const { card, attack } of position.world.kit(hero).deeds)
      if (attack && !hero.spent.includes(card)) this.weapons.push(new Weapon(position, hero, card, attack));
    this.ranged = new Array(layout.count);
    this.melee = new Array(layout.count);
    for (const foe of position.state.foes)
      for (const under of baseOf(position, foe))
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
      for (const foe of this.position.state.foes)
        if (inReach(this.position, weapon.attack, square, foe)) most = Math.max(most, weapon.worth(square, foe));
    }
    return most;
  }
}

import type { DungeonAction } from '../../../../shared/games/dungeon/actions';
import type { Attack, Effect } from '../../../../shared/games/dungeon/effects';
import { type Square, tileOf } from '../../../../shared/games/dungeon/squares';
import { type CardId, SAVE } from '../../../../shared/games/dungeon/words';
import { must, sum } from '../../../engine/list';
import { inReach, targetsOf } from '../attacks';
import { allFound } from '../goal';
import { actionsLeft, attacksLeft } from '../hero-phase';
import { chanceOf, foeWith, layoutOf, type Reading } from '../play';
import { baseOf, type Present, walkEnds, walks } from '../space';
import type { Foe } from '../state';
import { attackBonus, attackDamage, foeArmour, perk, speedOf } from '../stats';
import { bearings } from './errand';
import { damageWorth, effectsWorth, encounterCost } from './worth';

/** Higher than any plan: for what is free and should be done first. */
const AT_ONCE = 100;
const NEVER = -100;

/** What it costs to use up a card: little once the goal is in sight, or the party is near its end. */
export function reserve(reading: Reading, card: CardId): number {
  const used = reading.world.the(card, 'power', 'item');
  if (used.type === 'power' && used.kind === 'atWill') return 0;
  const finale = allFound(reading) && reading.state.found > 0;
  return finale ? 0.4 : reading.state.surges === 0 ? 0.8 : 1.6;
}

function attackWorth(reading: Reading, hero: Present, card: CardId, attack: Attack, targets: Foe[]): number {
  const bonus = attackBonus(reading, hero, attack);
  const damage = attackDamage(reading, hero, attack);
  const extra = effectsWorth(reading, hero, attack.hit);
  const each = (foe: Foe) => {
    const chance = chanceOf(bonus, foeArmour(reading, foe));
    return (
      chance * (damageWorth(reading, foe, damage) + extra) +
      (attack.miss ? (1 - chance) * damageWorth(reading, foe, attack.miss) : 0)
    );
  };
  return sum(targets, each) + effectsWorth(reading, hero, attack.after) - reserve(reading, card);
}

/** The worth of the hero's best attack from any square. A ranged one depends only on the tile. */
function attacksFrom(reading: Reading, hero: Present): (square: Square) => number {
  const { world, state } = reading;
  const layout = layoutOf(reading);
  const melee = new Set(state.foes.flatMap((foe) => baseOf(reading, foe).flatMap((square) => layout.neighbours(square))));
  const bestOf = (square: Square, adjacent: boolean) => {
    let most = 0;
    for (const card of hero.cards) {
      const { ability } = world.traits(card);
      if (ability?.use !== 'attack' || (ability.reach === 'adjacent') !== adjacent || hero.spent.includes(card)) continue;
      for (const foe of state.foes) {
        if (inReach(reading, ability, square, foe))
          most = Math.max(most, attackWorth(reading, hero, card, ability, targetsOf(reading, ability, square, foe)));
      }
    }
    return most;
  };
  const ranged: number[] = [];
  return (square) => {
    ranged[tileOf(square)] ??= bestOf(square, false);
    return Math.max(ranged[tileOf(square)] ?? 0, melee.has(square) ? bestOf(square, true) : 0);
  };
}

const movement = (effects: readonly Effect[]): number =>
  sum(effects, (effect) => (effect.do === 'shift' ? effect.n : effect.do === 'each' ? movement(effect.effects) : 0));

/** Scores each action of a hero phase, or of a move by an effect, as the worth of the best phase that begins with it. */
export function phaseScorer(reading: Reading, hero: Present, shifting: boolean): (action: DungeonAction) => number {
  const { world, state } = reading;
  const { turn } = state;
  const own = turn.seat === hero.seat && turn.phase === 'hero';
  const left = own ? actionsLeft(reading, hero) : 0;
  const speed = speedOf(reading, hero);
  const { worth } = bearings(reading, hero);
  const strike = attacksFrom(reading, hero);
  const here = worth(hero.square);
  const bestWithin = (squares: number) => Math.max(here, ...walkEnds(reading, hero, squares).map((square) => worth(square)));
  const afterAttack = left > (turn.extra > 0 ? 0 : 1) ? bestWithin(speed) : here;
  const paused = turn.paused > 0 && !shifting ? walks(reading, hero, turn.paused).steps : [];

  function move(square: Square): number {
    const rest = shifting || (paused[square] ?? Number.POSITIVE_INFINITY) <= turn.paused ? left : left - 1;
    const armed = own && (turn.extra > 0 || (rest > 0 && !turn.attacked));
    const stay = worth(square) + (armed ? strike(square) : 0);
    // Standing still is simpler, when nothing is gained.
    return Math.max(stay, rest > 0 && speed > 0 ? worth(square, speed) : NEVER) - 0.01;
  }

  function use(card: CardId): number {
    const { ability } = world.traits(card);
    const effects = ability?.use === 'action' ? ability.effects : [];
    const idle = left === 0 && attacksLeft(reading, hero) === 0;
    const squares = movement(effects);
    let gain = effectsWorth(reading, hero, effects);
    if (idle && squares > 0) gain += bestWithin(squares) - here;
    if (turn.attacked && turn.extra === 0 && effects.some((effect) => effect.do === 'again')) gain += strike(hero.square);
    if (effects.some((effect) => effect.do === 'guard')) gain += 0.4 * state.foes.length;
    return gain > Math.max(1.2, reserve(reading, card) - 0.1) ? AT_ONCE + gain : NEVER;
  }

  return (action) => {
    switch (action.type) {
      case 'square':
        return move(action.square);
      case 'attack': {
        const { ability } = world.traits(action.card);
        const foe = must(foeWith(reading, action.foe), 'target');
        if (ability?.use !== 'attack') return NEVER;
        return afterAttack + attackWorth(reading, hero, action.card, ability, targetsOf(reading, ability, hero.square, foe));
      }
      case 'use':
        return use(action.card);
      case 'disable': {
        const trap = world.the(action.card, 'trap');
        return afterAttack + chanceOf(perk(reading, hero, 'finesse'), trap.difficulty) * 0.7 * encounterCost(reading, hero, trap);
      }
      case 'unlock':
        return allFound(reading) ? NEVER : afterAttack + 0.6 * chanceOf(perk(reading, hero, 'finesse'), SAVE);
      case 'open':
        return allFound(reading) ? NEVER : AT_ONCE;
      case 'pickUp':
        return AT_ONCE;
      case 'escape': {
        const last = state.heroes.filter(({ square }) => square !== null).length === 1;
        const lying = state.burdens.some(({ square }) => square !== null);
        return lying && (last || hero.hp > 2) ? NEVER : AT_ONCE - 1;
      }
      case 'done':
        return shifting ? move(hero.square) + 0.02 : here;
      default:
        return NEVER;
    }
  };
}

import type { Decision } from '../../../../shared/game';
import type { DungeonAction } from '../../../../shared/games/dungeon/actions';
import type { Dungeon } from '../../../../shared/games/dungeon/terms';
import { best, must, sum } from '../../../engine/list';
import { attackOn } from '../attacks';
import { experienceOf } from '../experience';
import { chanceOf, foeWith, heroAt, type Reading } from '../play';
import { threatened } from '../reactions';
import { isPresent } from '../space';
import type { Hero } from '../state';
import { armourClass, attackBonus, attackDamage, foeArmour } from '../stats';
import { phaseScorer } from './phase';
import { cardWorth, damageWorth, effectsWorth, encounterCost, reserve, woundCost } from './worth';

/** What is saved by preventing the step that is about to happen. */
function stake(reading: Reading): number {
  const step = threatened(reading);
  const hero = 'seat' in step ? heroAt(reading, step.seat) : undefined;
  if (!hero || !isPresent(hero)) return 0;
  if (step.step === 'wound') {
    const escorting = reading.state.burdens.some(({ bearer, wounds }) => bearer === hero.seat && wounds > 0);
    return woundCost(reading, hero, step.blow) + (escorting ? 2 : 0);
  }
  if (step.step === 'encounter') return encounterCost(reading, hero, reading.world.card(step.card));
  if (step.step !== 'missed') return 0;
  const attack = attackOn(reading, step.card);
  const foe = must(foeWith(reading, step.foe), 'target');
  const gain =
    damageWorth(reading, foe, attackDamage(reading, hero, attack)) - (attack.miss ? damageWorth(reading, foe, attack.miss) : 0);
  return chanceOf(attackBonus(reading, hero, attack, step.aim), foeArmour(reading, foe)) * gain;
}

function giftWorth(reading: Reading, hero: Hero, card: string): number {
  const gift = reading.world.card(card);
  const step = reading.state.steps.at(-1);
  const effects = step?.step === 'ally' ? step.effects : gift.type === 'fortune' ? gift.effects : undefined;
  if (effects) return isPresent(hero) ? effectsWorth(reading, hero, effects) - 0.01 * hero.hp : 0;
  return cardWorth(reading, card, hero) - 0.1 * hero.cards.length;
}

/** How good each action of a decision looks. */
export function scorer(
  reading: Reading,
  { seat, prompt: { ask, card = '' } }: Decision<Dungeon>,
): (action: DungeonAction) => number {
  const hero = heroAt(reading, seat);
  if ((ask === 'hero' || ask === 'shift') && isPresent(hero)) return phaseScorer(reading, hero, ask === 'shift');
  return (action) => {
    switch (action.type) {
      case 'use':
        return stake(reading) - 0.75 * reserve(reading, action.card) - 0.3;
      case 'pay': {
        const gain = ask === 'payLevel' ? 6 : stake(reading) + 0.08 * experienceOf(reading);
        return gain - 0.3 * sum(action.values, (value) => value);
      }
      case 'hero': {
        const other = heroAt(reading, action.seat);
        return ask === 'victim' ? other.hp + armourClass(reading, other) / 2 : giftWorth(reading, other, card);
      }
      case 'foe':
        return damageWorth(reading, must(foeWith(reading, action.foe), 'target'), 1);
      case 'card':
        return (
          (ask === 'tire' || ask === 'loseItem' ? -1 : 1) * cardWorth(reading, action.card, ask === 'shop' ? undefined : hero)
        );
      default:
        return 0;
    }
  };
}

export const normal = (reading: Reading, decision: Decision<Dungeon>): DungeonAction =>
  best(decision.actions, scorer(reading, decision));

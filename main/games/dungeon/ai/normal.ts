import { best, must, sum } from '#main/engine/list.ts';
import type { Decision } from '#shared/game.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { attackOn } from '../rules/attacks.ts';
import { experienceOf } from '../rules/experience.ts';
import { chanceOf, foeWith, heroAt, type Position } from '../rules/play.ts';
import { threatened } from '../rules/reactions.ts';
import { isPresent } from '../rules/space.ts';
import type { Hero } from '../rules/state.ts';
import { armourClass, attackBonus, attackDamage, foeArmour } from '../rules/stats.ts';
import { captiveCost } from './caution.ts';
import { phaseScorer } from './phase.ts';
import { reserve } from './reserve.ts';
import { cardWorth, damageWorth, effectsWorth, encounterCost, heldWorth, woundCost } from './worth.ts';

/** What is saved by preventing the step that is about to happen. */
export function stake(position: Position): number {
  const step = threatened(position);
  const hero = 'seat' in step ? heroAt(position, step.seat) : undefined;
  if (!hero || !isPresent(hero)) return 0;
  if (step.step === 'wound') return woundCost(position, hero, step.blow) + (step.byMonster ? captiveCost(position, hero) : 0);
  if (step.step === 'encounter') return encounterCost(position, hero, position.world.card(step.card));
  if (step.step !== 'missed') return 0;
  const attack = attackOn(position, step.card);
  const foe = must(foeWith(position, step.foe), 'target');
  const gain =
    damageWorth(position, foe, attackDamage(position, hero, attack)) -
    (attack.miss ? damageWorth(position, foe, attack.miss) : 0);
  return chanceOf(attackBonus(position, hero, attack, step.aim), foeArmour(position, foe)) * gain;
}

/** Of the effects that follow a reaction. */
function sequelWorth(position: Position, hero: Hero, card: string): number {
  const { use } = position.world.traits(card);
  const step = threatened(position);
  const foe = 'foe' in step ? foeWith(position, step.foe) : undefined;
  return use && 'effects' in use ? effectsWorth(position, hero, card, use.effects, foe) : 0;
}

function giftWorth(position: Position, hero: Hero, card: string): number {
  const gift = position.world.card(card);
  if (gift.type === 'fortune') return effectsWorth(position, hero, card, gift.effects) - 0.01 * hero.hp;
  return heldWorth(position, card, hero) - 0.1 * hero.cards.length;
}

/** How good each action of a decision looks. */
export function scorer(
  position: Position,
  { seat, prompt: { ask, card = '' } }: Decision<Dungeon>,
): (action: DungeonAction) => number {
  const hero = heroAt(position, seat);
  if ((ask === 'hero' || ask === 'shift') && isPresent(hero)) return phaseScorer(position, hero, ask === 'shift');
  return (action) => {
    switch (action.type) {
      case 'use':
        return stake(position) + sequelWorth(position, hero, action.card) - 0.75 * reserve(position, hero, action.card) - 0.3;
      case 'pay': {
        const gain = ask === 'payLevel' ? 6 : stake(position) + 0.08 * experienceOf(position);
        return gain - 0.3 * sum(action.values, (value) => value);
      }
      case 'hero': {
        const other = heroAt(position, action.seat);
        if (ask === 'ally') return cardWorth.answer(position, action) - 0.01 * other.hp;
        return ask === 'victim' ? other.hp + armourClass(position, other) / 2 : giftWorth(position, other, card);
      }
      case 'foe':
      case 'option':
        return cardWorth.answer(position, action);
      case 'card':
        return (
          (ask === 'tire' || ask === 'loseItem' ? -1 : 1) * heldWorth(position, action.card, ask === 'shop' ? undefined : hero)
        );
      default:
        return 0;
    }
  };
}

export const normal = (position: Position, decision: Decision<Dungeon>): DungeonAction =>
  best(decision.actions, scorer(position, decision));

import { type Cost, TRIGGERS, type Trigger } from '#shared/games/realm/abilities.ts';
import type { Reason } from '#shared/games/realm/advice.ts';
import { abilitiesOf, abilityAt, cellOf, gain, hurt, isAt, isBarred, stat } from './hero.ts';
import { asks, DONE, effectSteps, heroAt, next, type Play, type Position, type RealmHandlers, tell } from './play.ts';
import type { Hero } from './state.ts';
import type { Step } from './steps.ts';

export const trophyCount = ({ trophies: { combat, exploration, social } }: Hero): number =>
  combat.length + exploration.length + social.length;

export function cannotPay(position: Position, hero: Hero, cost: Cost | undefined): Reason | undefined {
  if (!cost) return undefined;
  const { pay, n } = cost;
  const has =
    pay === 'exert'
      ? hero.hand.length
      : pay === 'trophy'
        ? trophyCount(hero)
        : pay === 'damage'
          ? stat(position, hero, 'health') - hero.damage - 1
          : hero[pay];
  return has < n ? pay : undefined;
}

/** A cost that takes a choice becomes the next step, so call this after queueing what it pays for. */
export function pay(play: Play, hero: Hero, cost: Cost | undefined): void {
  if (!cost) return;
  if (cost.pay === 'exert') next(play, { step: 'exert', seat: hero.seat, count: cost.n });
  else if (cost.pay === 'trophy') next(play, { step: 'loseTrophy', seat: hero.seat, count: cost.n });
  else if (cost.pay === 'damage') hurt(play, hero, cost.n);
  else gain(play, hero, cost.pay, -cost.n);
}

/** The steps of the hero's abilities that wait for this moment. */
export function triggered(position: Position, hero: Hero, when: Trigger): Step[] {
  const steps: Step[] = [];
  for (const { card, ability, does } of abilitiesOf(position, hero))
    if (does.when === when) steps.push({ step: 'trigger', seat: hero.seat, card, ability });
  return steps;
}

export const triggerSteps = {
  trigger: {
    skip(position, { seat, card, ability }) {
      const hero = heroAt(position, seat);
      const { does } = abilityAt(position, card, ability, ...TRIGGERS);
      if (hero.out || does.effects.every((effect) => isBarred(hero, effect))) return true;
      return !isAt(cellOf(position, hero), does.at) || cannotPay(position, hero, does.cost) !== undefined;
    },
    ask(position, { seat, card, ability }) {
      const { does } = abilityAt(position, card, ability, ...TRIGGERS);
      return asks(seat, 'trigger', does.cost ? [{ type: 'accept' }, DONE] : [{ type: 'accept' }], { card, ability });
    },
    answer(play, { seat, card, ability }, action) {
      if (action.type !== 'accept') return;
      const hero = heroAt(play, seat);
      const { does } = abilityAt(play, card, ability, ...TRIGGERS);
      tell(play, hero, { type: 'used', card, ability });
      next(play, ...effectSteps(hero, does.effects));
      pay(play, hero, does.cost);
    },
  },
} satisfies Partial<RealmHandlers>;

import type { Attack } from '../../../shared/games/dungeon/effects';
import { type Square, tileOf } from '../../../shared/games/dungeon/squares';
import type { CardId } from '../../../shared/games/dungeon/words';
import { best } from '../../engine/list';
import { afflict, hurt, hurtFoe } from './harm';
import {
  type DungeonHandlers,
  effectSteps,
  endGame,
  foeWith,
  heroAt,
  layoutOf,
  next,
  type Play,
  type Reading,
  rollD20,
} from './play';
import { reactions, spend } from './reactions';
import { baseOf, isStanding, type Present, tilesTo, touches } from './space';
import type { Foe, Hero } from './state';
import { ambient, armourClass, attackBonus, attackDamage, foeArmour } from './stats';
import type { Step } from './steps';

export function attackOn({ world }: Reading, card: CardId): Attack {
  const { ability } = world.traits(card);
  if (ability?.use !== 'attack') throw new Error(`"${card}" is no attack`);
  return ability;
}

/** D5. */
export function inReach(reading: Reading, { reach }: Attack, from: Square, foe: Foe): boolean {
  if (!foe.large) {
    const layout = layoutOf(reading);
    return reach === 'adjacent'
      ? layout.neighbours(from).includes(foe.square)
      : layout.distance(tileOf(from), tileOf(foe.square)) <= reach;
  }
  return reach === 'adjacent'
    ? touches(layoutOf(reading), baseOf(reading, foe), from)
    : tilesTo(reading, foe, tileOf(from)) <= reach;
}

/** Every foe that an attack on this one rolls against. */
export function targetsOf(reading: Reading, attack: Attack, from: Square, foe: Foe): Foe[] {
  if (!attack.area) return [foe];
  const { foes } = reading.state;
  if (attack.reach === 'adjacent') return foes.filter((each) => inReach(reading, attack, from, each));
  const tile = best(baseOf(reading, foe).map(tileOf), (each) => -layoutOf(reading).distance(tileOf(from), each));
  return foes.filter((each) => tilesTo(reading, each, tile) === 0);
}

/** D15. */
export function attack(play: Play, hero: Present, card: CardId, target: Foe): void {
  const { seat } = hero;
  const ability = attackOn(play, card);
  spend(play, hero, card);
  next(
    play,
    ...targetsOf(play, ability, hero.square, target).map(({ id }): Step => ({ step: 'swing', seat, card, foe: id })),
    { step: 'afterRoll', seat },
    ...effectSteps(seat, card, ability.after, seat),
  );
}

function woundCaptives(play: Play, escort: Hero): void {
  for (const burden of play.state.burdens) {
    const { hp } = play.world.the(burden.card, 'burden');
    if (hp === undefined || burden.bearer !== escort.seat) continue;
    burden.wounds++;
    play.table.report({ type: 'captiveHurt', card: burden.card });
    if (burden.wounds >= hp) endGame(play, 'captive');
  }
}

export const attackSteps: DungeonHandlers<'swing' | 'missed' | 'afterRoll' | 'blow' | 'wound'> = {
  swing: {
    run(play, step) {
      const { seat, card } = step;
      const hero = heroAt(play, seat);
      const foe = foeWith(play, step.foe);
      if (!foe) return;
      const ability = attackOn(play, card);
      const bonus = attackBonus(play, hero, ability);
      const { die, success } = rollD20(play, {
        purpose: 'attack',
        seat,
        bonus,
        need: foeArmour(play, foe),
        card: foe.card,
        foe: foe.id,
      });
      if (die === 20) play.state.turn.twenty = true;
      if (!success) return next(play, ...reactions(play, 'reroll', hero), { step: 'missed', seat, card, foe: foe.id });
      next(play, ...effectSteps(seat, card, ability.hit, seat, foe.id));
      // D21.
      hurtFoe(play, foe, attackDamage(play, hero, ability) + (die === 20 && hero.level > 1 ? 1 : 0), hero);
    },
  },

  missed: {
    run(play, step) {
      const foe = foeWith(play, step.foe);
      if (foe) hurtFoe(play, foe, attackOn(play, step.card).miss ?? 0, heroAt(play, step.seat));
    },
  },

  /** D21. It comes after the attack's kills, so that they may pay. */
  afterRoll: {
    run(play, { seat }) {
      heroAt(play, seat).aim = 0;
      if (play.state.turn.twenty) next(play, { step: 'payLevel', seat });
      play.state.turn.twenty = false;
    },
  },

  blow: {
    run(play, { seat, card, foe, blow }) {
      const hero = heroAt(play, seat);
      if (!isStanding(hero)) return;
      const bonus = blow.bonus + (foe === undefined ? 0 : ambient(play, 'foeAttack'));
      const { success } = rollD20(play, { purpose: 'blow', seat, bonus, need: armourClass(play, hero), card, foe });
      if (success) next(play, ...reactions(play, 'parry', hero), { step: 'wound', seat, blow, byMonster: foe !== undefined });
      else hurt(play, hero, blow.miss ?? 0);
    },
  },

  wound: {
    run(play, { seat, blow, byMonster }) {
      const hero = heroAt(play, seat);
      hurt(play, hero, blow.damage);
      if (blow.condition) afflict(play, hero, blow.condition);
      if (byMonster) woundCaptives(play, hero);
    },
  },
};

import { clamp } from '#main/engine/numbers.ts';
import type { Attack } from '#shared/games/dungeon/cards.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { type Blow, MOST_DAMAGE } from '#shared/games/dungeon/language.ts';
import { type Square, tileOf } from '#shared/games/dungeon/squares.ts';
import { afflict, hurt, hurtFoe } from './harm.ts';
import { announce, befall } from './pieces.ts';
import { type DungeonHandlers, endGame, foeWith, heroAt, next, type Play, type Position, rollD20 } from './play.ts';
import { spend, threaten } from './reactions.ts';
import { isBeside, isStanding, nearestUnder, type Present, tilesTo } from './space.ts';
import type { Foe, Hero } from './state.ts';
import { armourClass, attackBonus, attackDamage, captiveHp, foeArmour, foeStat } from './stats.ts';
import type { Step } from './steps.ts';

export function attackOn({ world }: Position, card: CardId): Attack {
  const { use } = world.traits(card);
  if (use?.as !== 'attack') throw new Error(`"${card}" is no attack`);
  return use;
}

/** D5. */
export function inReach(position: Position, { reach }: Attack, from: Square, foe: Foe): boolean {
  return reach === 'adjacent' ? isBeside(position, foe, from) : tilesTo(position, foe, tileOf(from)) <= reach;
}

/** Every foe that an attack on this one rolls against. */
export function targetsOf(position: Position, attack: Attack, from: Square, foe: Foe): Foe[] {
  if (!attack.area) return [foe];
  const { foes } = position.state;
  if (attack.reach === 'adjacent') return foes.filter((each) => inReach(position, attack, from, each));
  const tile = nearestUnder(position, foe, tileOf(from));
  return foes.filter((each) => tilesTo(position, each, tile) === 0);
}

/** D15. The rolls take the hero's aim with them, so that aim gained meanwhile is kept for the next attack. */
export function attack(play: Play, hero: Present, card: CardId, target: Foe): void {
  const { seat, aim } = hero;
  hero.aim = 0;
  const weapon = attackOn(play, card);
  spend(play, hero, card);
  befall(play, seat, card, weapon.after);
  next(play, { step: 'afterRoll', seat });
  for (const { id } of targetsOf(play, weapon, hero.square, target).reverse())
    next(play, { step: 'swing', seat, card, foe: id, aim });
}

/** D15, D17. The steps that `resolve` brings, such as treasure, wait until the attack has been rolled against all its targets. */
function afterRolls({ state: { steps } }: Play, resolve: () => void): void {
  const pending = steps.length;
  resolve();
  const brought = steps.splice(pending);
  steps.splice(steps.findLastIndex(({ step }) => step === 'afterRoll') + 1, 0, ...brought);
}

function woundCaptives(play: Play, escort: Hero): void {
  for (const burden of play.state.burdens) {
    const hp = captiveHp(play, burden);
    if (hp === undefined || burden.bearer !== escort.seat) continue;
    burden.wounds++;
    play.referee.report({ type: 'captiveHurt', card: burden.card });
    if (hp <= 1) endGame(play, 'captive');
  }
}

export const blowBonus = (position: Position, { bonus }: Blow, attacker: Foe | undefined): number =>
  bonus + (attacker ? foeStat(position, attacker, 'attack') : 0);

export const blowDamage = (position: Position, { damage }: Blow, attacker: Foe | undefined): number =>
  attacker ? clamp(damage + foeStat(position, attacker, 'damage'), Math.min(1, damage), MOST_DAMAGE) : damage;

function woundBy(position: Position, seat: number, blow: Blow, attacker: Foe | undefined): Step {
  if (!attacker) return { step: 'wound', seat, blow, byMonster: false };
  const damage = blowDamage(position, blow, attacker);
  return { step: 'wound', seat, blow: { ...blow, damage }, byMonster: true, foe: attacker.id };
}

export const attackSteps: DungeonHandlers<'swing' | 'missed' | 'afterRoll' | 'blow' | 'wound'> = {
  swing: {
    run(play, step) {
      const { seat, card, aim } = step;
      const hero = heroAt(play, seat);
      const foe = foeWith(play, step.foe);
      if (!foe) return;
      const weapon = attackOn(play, card);
      const bonus = attackBonus(play, hero, weapon, aim);
      const { die, success } = rollD20(play, {
        purpose: 'attack',
        seat,
        bonus,
        need: foeArmour(play, foe),
        card: foe.card,
        foe: foe.id,
      });
      if (die === 20) play.state.turn.twenty = true;
      if (!success) return threaten(play, { ...step, step: 'missed' }, 'reroll', hero);
      afterRolls(play, () => {
        announce(play, 'hit', hero, foe);
        befall(play, seat, card, weapon.hit, foe);
        // D21.
        hurtFoe(play, foe, attackDamage(play, hero, weapon) + (die === 20 && hero.level > 1 ? 1 : 0), hero);
      });
    },
  },

  missed: {
    run(play, step) {
      const foe = foeWith(play, step.foe);
      if (!foe) return;
      const hero = heroAt(play, step.seat);
      afterRolls(play, () => {
        announce(play, 'missed', hero, foe);
        hurtFoe(play, foe, attackOn(play, step.card).miss ?? 0, hero);
      });
    },
  },

  /** D21. It comes after the attack's kills, so that they may pay. */
  afterRoll: {
    run(play, { seat }) {
      if (play.state.turn.twenty) next(play, { step: 'payLevel', seat });
      play.state.turn.twenty = false;
    },
  },

  blow: {
    run(play, { seat, card, foe, blow }) {
      const hero = heroAt(play, seat);
      if (!isStanding(hero)) return;
      const attacker = foeWith(play, foe);
      if (foe !== undefined && !attacker) return;
      const bonus = blowBonus(play, blow, attacker);
      const { success } = rollD20(play, { purpose: 'blow', seat, bonus, need: armourClass(play, hero), card, foe });
      if (success) return threaten(play, woundBy(play, seat, blow, attacker), 'parry', hero);
      hurt(play, hero, blow.miss ?? 0);
      if (attacker) announce(play, 'dodged', hero, attacker);
    },
  },

  wound: {
    run(play, { seat, blow, byMonster, foe }) {
      const hero = heroAt(play, seat);
      hurt(play, hero, blow.damage);
      if (blow.condition) afflict(play, hero, blow.condition);
      if (byMonster) woundCaptives(play, hero);
      announce(play, 'struck', hero, foeWith(play, foe));
    },
  },
};

import { at } from '#main/engine/list.ts';
import { maskOf } from '#main/engine/mask.ts';
import { DAMAGE_SYMBOLS, type DamageKind, type DamageSymbol } from '#shared/games/realm/constants.ts';
import { next, type Play, type Position, type RealmHandlers } from '../play.ts';
import type { Side } from '../state.ts';
import { endFight } from './fight.ts';
import { attackDamage, unblocked } from './formulas.ts';
import { closeRanks } from './front.ts';
import { SYMBOL } from './pool.ts';
import { asksTokens, bodyOn, fighterOn, foeOf, healthLeft, sidePerk, tellBlow } from './sides.ts';
import { asChoices, poolOn, spend } from './tokens.ts';

const KIND_PERKS = {
  physical: { might: 'might:physical', armour: 'armour:physical', pierce: 'pierce:physical' },
  magic: { might: 'might:magic', armour: 'armour:magic', pierce: 'pierce:magic' },
} as const;

/** R33: the side's might less its foe's armour, and whether shields are of no use, for attacks with a symbol. */
export function attackModifiers(position: Position, side: Side, symbol: DamageSymbol): { bonus: number; pierce: boolean } {
  const { might, armour, pierce } = KIND_PERKS[symbol === 'magic' ? 'magic' : 'physical'];
  const bonus = sidePerk(position, side, might) - sidePerk(position, foeOf(side), armour);
  return { bonus, pierce: sidePerk(position, side, pierce) > 0 };
}

/** R33: what an attack with these tokens would be. */
export function attackWith(position: Position, side: Side, tokens: number[]) {
  const pool = poolOn(position, side);
  const symbol = at(DAMAGE_SYMBOLS, pool.symbol(1 << at(tokens, 0)));
  const { bonus, pierce } = attackModifiers(position, side, symbol);
  return { symbol, damage: attackDamage(pool.total(maskOf(tokens)), bonus), pierce };
}

/** R38, R61: ends the fight, or a party's combat round, if the side's damage has reached its health. */
export function fell(play: Play, side: Side): boolean {
  if (healthLeft(play, side) > 0) return false;
  if (side === 0 && closeRanks(play)) return true;
  endFight(play, side === 0 ? 'lost' : 'won');
  return true;
}

export function wound(play: Play, side: Side, wanted: number, attack = false): void {
  const fighter = fighterOn(play, side);
  const damage = Math.min(wanted, healthLeft(play, side));
  if (damage <= 0) return;
  bodyOn(play, side).damage += damage;
  fighter.wounds += damage;
  tellBlow(play, side, { type: 'wounded', damage });
  if (!fell(play, side) && attack && fighter.reflecting) strike(play, side, damage, 'magic');
}

export function recover(play: Play, side: Side, wanted: number): void {
  const body = bodyOn(play, side);
  const damage = Math.min(wanted, body.damage);
  body.damage -= damage;
  if (damage > 0) tellBlow(play, side, { type: 'recovered', damage });
}

/** Damage comes at `side`: its guard takes what it can, and then it may block. */
export function deal(play: Play, side: Side, damage: number, { attack = false, pierce = false }): void {
  const fighter = fighterOn(play, side);
  const guarded = Math.min(fighter.guard, damage);
  fighter.guard -= guarded;
  if (guarded > 0) tellBlow(play, side, { type: 'guarded', damage: guarded });
  if (pierce || damage === guarded || !poolOn(play, side).showing(SYMBOL.shield)) wound(play, side, damage - guarded, attack);
  else next(play, { step: 'block', side, damage: damage - guarded, attack });
}

/** An ability of `side` deals damage. */
export function strike(play: Play, side: Side, damage: number, kind: DamageKind, pierce = false): void {
  tellBlow(play, side, { type: 'struck', kind, damage });
  deal(play, foeOf(side), damage, { pierce });
}

export const damageSteps = {
  /** R34 */
  block: {
    ask: (position, { side, damage }) =>
      asksTokens(position, side, 'block', asChoices(poolOn(position, side).waysToBlock()), damage),
    answer(play, { side, damage, attack }, action) {
      if (action.type !== 'block') return;
      const { tokens } = action;
      const left = unblocked(damage, poolOn(play, side).total(maskOf(tokens)));
      spend(fighterOn(play, side), tokens);
      if (left < damage) tellBlow(play, side, { type: 'blocked', tokens, damage: damage - left });
      wound(play, side, left, attack);
    },
  },
} satisfies Partial<RealmHandlers>;

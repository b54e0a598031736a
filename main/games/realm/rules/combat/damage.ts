import { subsets } from '#main/engine/list.ts';
import type { DamageKind, DamageSymbol } from '#shared/games/realm/constants.ts';
import { next, type Play, type Position, type RealmHandlers } from '../play.ts';
import type { Side } from '../state.ts';
import { endFight } from './fight.ts';
import { asksSide, bodyOn, fighterOn, foeOf, healthLeft, sidePerk, tellBlow } from './sides.ts';
import { loose, spend, total } from './tokens.ts';

export const kindOf = (symbol: DamageSymbol): DamageKind => (symbol === 'magic' ? 'magic' : 'physical');

const KIND_PERKS = {
  physical: { might: 'might:physical', armour: 'armour:physical', pierce: 'pierce:physical' },
  magic: { might: 'might:magic', armour: 'armour:magic', pierce: 'pierce:magic' },
} as const;

export const pierces = (position: Position, side: Side, symbol: DamageSymbol): boolean =>
  sidePerk(position, side, KIND_PERKS[kindOf(symbol)].pierce) > 0;

/** R33: what an attack with tokens worth `value` deals, before shields. */
export function attackDamage(position: Position, side: Side, symbol: DamageSymbol, value: number): number {
  const { might, armour } = KIND_PERKS[kindOf(symbol)];
  return Math.max(1, value + sidePerk(position, side, might) - sidePerk(position, foeOf(side), armour));
}

/** R38: ends the fight if the side's damage has reached its health. */
export function fell(play: Play, side: Side): boolean {
  if (healthLeft(play, side) > 0) return false;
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

/** Damage comes at `side`: its guard takes what it can, and then it may block. */
export function deal(play: Play, side: Side, damage: number, { attack = false, pierce = false }): void {
  const fighter = fighterOn(play, side);
  const guarded = Math.min(fighter.guard, damage);
  fighter.guard -= guarded;
  if (guarded > 0) tellBlow(play, side, { type: 'guarded', damage: guarded });
  if (pierce || damage === guarded || loose(fighter, 'shield').length === 0) wound(play, side, damage - guarded, attack);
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
    ask(position, { side, damage }) {
      const choices = subsets(loose(fighterOn(position, side), 'shield'));
      return asksSide(
        position,
        side,
        'block',
        choices.map((tokens) => ({ type: 'block', tokens })),
        { count: damage },
      );
    },
    answer(play, { side, damage, attack }, action) {
      if (action.type !== 'block') return;
      const { tokens } = action;
      const fighter = fighterOn(play, side);
      const blocked = Math.min(damage, total(fighter, tokens));
      spend(fighter, tokens);
      if (blocked > 0) tellBlow(play, side, { type: 'blocked', tokens, damage: blocked });
      wound(play, side, damage - blocked, attack);
    },
  },
} satisfies Partial<RealmHandlers>;

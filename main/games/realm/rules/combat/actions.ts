import { at, must, subsets } from '#main/engine/list.ts';
import type { AbilityRef, RealmAction } from '#shared/games/realm/actions.ts';
import type { CombatEffect } from '#shared/games/realm/combat-effects.ts';
import { DAMAGE_SYMBOLS, type DamageSymbol } from '#shared/games/realm/constants.ts';
import { abilityAt } from '../hero.ts';
import { giveUp } from '../piles.ts';
import { next, type Offering, type Play, type Position } from '../play.ts';
import type { Fighter, Side } from '../state.ts';
import type { Step } from '../steps.ts';
import { cannotPay, pay } from '../costs.ts';
import { attackDamage, deal, fell, pierces } from './damage.ts';
import { fighterOn, foeOf, heroOn, sideAbilities, tellBlow } from './sides.ts';
import { faceUp, handle, loose, spend, total, waysToPay } from './tokens.ts';

export function attackSymbol(fighter: Fighter, tokens: number[]): DamageSymbol {
  const { symbol } = faceUp(at(fighter.tokens, at(tokens, 0)));
  return must(
    DAMAGE_SYMBOLS.find((each) => each === symbol),
    'damage symbol',
  );
}

export const combatEffects = (side: Side, effects: CombatEffect[], paid: number[] = [], surges = 0): Step[] =>
  effects.map((effect) => ({ step: 'combatEffect', side, effect, paid, surges }));

/** R37 */
function offerAbilities(position: Position, side: Side, offer: Offering): void {
  const fighter = fighterOn(position, side);
  const hero = heroOn(position, side);
  for (const { card, ability, key, does } of sideAbilities(position, side)) {
    if (does.when !== 'surge' && does.when !== 'combat') continue;
    const action = (tokens: number[] = []): RealmAction => ({ type: 'ability', card, ability, tokens });
    if (fighter.usedThisFight.includes(key)) offer(action(), 'usedThisFight');
    else if (fighter.usedThisRound.includes(key)) offer(action(), 'usedThisRound');
    else if (does.when === 'combat') offer(action(), hero && cannotPay(position, hero, does.cost));
    else if (fighter.silenced) offer(action(), 'silenced');
    else {
      const anyNumber = does.effects.some((effect) => effect.do === 'overpower');
      const ways = anyNumber
        ? subsets(loose(fighter, 'surge')).filter((tokens) => total(fighter, tokens) >= does.surges)
        : waysToPay(fighter, does.surges);
      for (const tokens of ways) offer(action(tokens));
      if (ways.length === 0) offer(action(), 'surges');
    }
  }
}

/** R32-R37 */
export function offerCombat(position: Position, side: Side, offer: Offering): void {
  const fighter = fighterOn(position, side);
  const own = loose(fighter);
  const symbolOf = (index: number) => faceUp(at(fighter.tokens, index)).symbol;
  const unstacked = (index: number) => at(fighter.tokens, index).on === null;
  for (const symbol of DAMAGE_SYMBOLS) {
    for (const tokens of subsets(own.filter((index) => symbolOf(index) === symbol)))
      if (tokens.length > 0) offer({ type: 'attack', tokens });
  }
  for (const index of own) {
    if (symbolOf(index) === 'agility') {
      for (const token of own) if (token !== index) offer({ type: 'flip', agility: index, token });
      for (const token of loose(fighterOn(position, foeOf(side)))) offer({ type: 'recast', agility: index, token });
    } else if (symbolOf(index) === 'double' && unstacked(index)) {
      for (const token of own)
        if (symbolOf(token) !== 'double' && unstacked(token)) offer({ type: 'double', token, onto: index });
    }
  }
  offerAbilities(position, side, offer);
  offer({ type: 'pass' });
}

function attack(play: Play, side: Side, tokens: number[]): void {
  const fighter = fighterOn(play, side);
  const symbol = attackSymbol(fighter, tokens);
  const damage = attackDamage(play, side, symbol, total(fighter, tokens));
  spend(fighter, tokens);
  tellBlow(play, side, { type: 'attacked', symbol, tokens, damage });
  deal(play, foeOf(side), damage, { attack: true, pierce: pierces(play, side, symbol) });
}

function invoke(play: Play, side: Side, { card, ability }: AbilityRef, tokens: number[]): void {
  const fighter = fighterOn(play, side);
  const hero = heroOn(play, side);
  const { key, does } = abilityAt(play, card, ability, 'surge', 'combat');
  const paid = tokens.flatMap((index) => [index, at(fighter.tokens, index).on ?? index]);
  next(play, ...combatEffects(side, does.effects, paid, total(fighter, tokens)));
  spend(fighter, tokens);
  (does.when === 'combat' && does.once === 'fight' ? fighter.usedThisFight : fighter.usedThisRound).push(key);
  tellBlow(play, side, { type: 'invoked', card, ability, tokens });
  if (does.when !== 'combat' || !hero) return;
  pay(play, hero, does.cost);
  if (does.discard && card !== hero.id) {
    giveUp(play, hero, card);
    fell(play, side);
  }
}

export function takeCombatAction(play: Play, side: Side, action: RealmAction): void {
  const fighter = fighterOn(play, side);
  switch (action.type) {
    case 'attack':
      attack(play, side, action.tokens);
      break;
    case 'ability':
      invoke(play, side, action, action.tokens);
      break;
    case 'flip':
      spend(fighter, [action.agility]);
      handle(play, side, 'flipped', side, [action.token]);
      break;
    case 'recast':
      spend(fighter, [action.agility]);
      handle(play, side, 'recast', foeOf(side), [action.token]);
      break;
    case 'double':
      at(fighter.tokens, action.token).on = action.onto;
      tellBlow(play, side, { type: 'doubled', token: action.token, onto: action.onto });
      break;
    case 'pass':
      fighter.passed = true;
      tellBlow(play, side, { type: 'passed' });
      break;
  }
}

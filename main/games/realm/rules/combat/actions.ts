import { resolveEffects } from '#main/engine/cards/steps.ts';
import { at } from '#main/engine/list.ts';
import { maskOf, submasks } from '#main/engine/mask.ts';
import type { AbilityRef, RealmAction } from '#shared/games/realm/actions.ts';
import { uses } from '#shared/games/realm/combat-effects.ts';
import { cannotPay, pay } from '../costs.ts';
import { abilityAt } from '../hero.ts';
import { giveUp } from '../piles.ts';
import type { Offering, Play, Position } from '../play.ts';
import type { Side } from '../state.ts';
import { attackWith, deal, fell } from './damage.ts';
import { type Pool, SYMBOL } from './pool.ts';
import { fighterOn, foeOf, heroOn, sideAbilities, tellBlow } from './sides.ts';
import { asChoices, changeTokens, poolOn, spend } from './tokens.ts';
import { fightScope } from './verbs.ts';

/** R37 */
function offerAbilities(position: Position, side: Side, pool: Pool, offer: Offering): void {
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
      const ways =
        pool.showing(SYMBOL.surge) && uses(does.effects, 'overpower')
          ? submasks(pool.showing(SYMBOL.surge)).filter((tokens) => pool.total(tokens) >= does.surges)
          : pool.waysToPay(does.surges);
      for (const tokens of asChoices(ways)) offer(action(tokens));
      if (ways.length === 0) offer(action(), 'surges');
    }
  }
}

/** R32-R37 */
export function offerCombat(position: Position, side: Side, offer: Offering): void {
  const pool = poolOn(position, side);
  pool.offerActions(pool.showing(SYMBOL.agility) && poolOn(position, foeOf(side)).loose, offer);
  offerAbilities(position, side, pool, offer);
  offer({ type: 'pass' });
}

function attack(play: Play, side: Side, tokens: number[]): void {
  const { symbol, damage, pierce } = attackWith(play, side, tokens);
  spend(fighterOn(play, side), tokens);
  tellBlow(play, side, { type: 'attacked', symbol, tokens, damage });
  deal(play, foeOf(side), damage, { attack: true, pierce });
}

function invoke(play: Play, side: Side, { card, ability }: AbilityRef, tokens: number[]): void {
  const fighter = fighterOn(play, side);
  const hero = heroOn(play, side);
  const { key, does } = abilityAt(play, card, ability, 'surge', 'combat');
  const paid = tokens.flatMap((index) => [index, at(fighter.tokens, index).on ?? index]);
  resolveEffects(play, fightScope(play, side, card, paid, poolOn(play, side).total(maskOf(tokens))), does.effects);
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
      changeTokens(play, side, 'flipped', side, [action.token]);
      break;
    case 'recast':
      spend(fighter, [action.agility]);
      changeTokens(play, side, 'recast', foeOf(side), [action.token]);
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

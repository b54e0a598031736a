import { at, best, sum } from '#main/engine/list.ts';
import type { Decision } from '#shared/game.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { CombatEffect } from '#shared/games/realm/combat-effects.ts';
import type { Face } from '#shared/games/realm/token.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { canFlee } from '../rules/combat/effects.ts';
import { bodyOn, fighterOn, foeOf, healthLeft, heroOn, sideAbilities } from '../rules/combat/sides.ts';
import { faceDown, faceUp, loose, total, worth } from '../rules/combat/tokens.ts';
import { abilityAt } from '../rules/hero.ts';
import type { Position } from '../rules/play.ts';
import type { Fighter, Side } from '../rules/state.ts';
import { testSize } from '../rules/tests.ts';
import { preview } from '../view/preview.ts';

/** One side of a fight as its tactics see it. Every value here is in points of damage. */
interface Stance {
  side: Side;
  fighter: Fighter;
  loose: number[];
  /** The damage that its tokens show. */
  threat: number;
  /** What one surge is worth to it. */
  surge: number;
}

const isDamage = ({ symbol }: Face) => symbol === 'axe' || symbol === 'magic' || symbol === 'skull';

function stance(position: Position, side: Side): Stance {
  const fighter = fighterOn(position, side);
  const own = loose(fighter);
  const threat = fighter.passed
    ? 0
    : total(
        fighter,
        own.filter((index) => isDamage(faceUp(at(fighter.tokens, index)))),
      );
  let surge = 0;
  for (const { key, does } of fighter.silenced ? [] : sideAbilities(position, side)) {
    if (does.when === 'surge' && !fighter.usedThisRound.includes(key)) surge = Math.max(surge, 0.9 / does.surges);
  }
  return { side, fighter, loose: own, threat, surge };
}

function faceValue(own: Stance, foe: Stance, index: number, face: Face): number {
  const value = worth(own.fighter, at(own.fighter.tokens, index), face);
  if (face.symbol === 'shield') return Math.min(value, foe.threat + 0.2) * 0.95;
  if (own.fighter.passed || face.symbol === 'blank') return 0;
  if (face.symbol === 'surge') return value * own.surge;
  if (face.symbol === 'double') return at(own.fighter.tokens, index).on === null && own.threat > 0 ? 0.9 : 0;
  return face.symbol === 'agility' ? 0.5 : value;
}

const shown = (own: Stance, foe: Stance, index: number) => faceValue(own, foe, index, faceUp(at(own.fighter.tokens, index)));
const hidden = (own: Stance, foe: Stance, index: number) => faceValue(own, foe, index, faceDown(at(own.fighter.tokens, index)));
/** What its owner gains when the token is turned over. A recast gains half as much. */
const turning = (own: Stance, foe: Stance, index: number) => hidden(own, foe, index) - shown(own, foe, index);
const most = (tokens: number[], value: (index: number) => number) => Math.max(0, ...tokens.map(value));

function effectValue(position: Position, own: Stance, foe: Stance, effect: CombatEffect, paid: number[]): number {
  const kept = own.loose.filter((index) => !paid.includes(index));
  const hero = heroOn(position, own.side);
  const rival = heroOn(position, foe.side);
  switch (effect.do) {
    case 'strike':
      return effect.n;
    case 'overpower':
      return total(own.fighter, paid) * (total(foe.fighter, loose(foe.fighter, 'surge')) >= total(own.fighter, paid) ? 0.5 : 1);
    case 'testStrike':
      return hero ? testSize(position, hero, effect) * position.world.successRate : 0;
    case 'exploreStrike':
      return 1.5;
    case 'heal':
      return Math.min(effect.n, bodyOn(position, own.side).damage);
    case 'suffer':
      return effect.n >= healthLeft(position, own.side) ? -100 : -0.8 * effect.n;
    case 'guard':
      return Math.min(effect.n, foe.threat);
    case 'reflect':
      return Math.min(foe.threat, healthLeft(position, own.side) - 1);
    case 'flipOwn':
      return most(kept, (index) => turning(own, foe, index));
    case 'recastOwn':
      return sum(kept, (index) => Math.max(0, turning(own, foe, index)) / 2);
    case 'restore':
      return own.fighter.tokens.some(({ spent }) => spent) ? 0.9 : 0;
    case 'flipFoe':
      return most(foe.loose, (index) => -turning(foe, own, index));
    case 'recastFoe':
      return most(foe.loose, (index) => -turning(foe, own, index) / 2);
    case 'flipAllFoe':
      return sum(foe.loose, (index) => -turning(foe, own, index));
    case 'recastAllFoe':
      return sum(foe.loose, (index) => -turning(foe, own, index) / 2);
    case 'removeFoe':
      return most(foe.loose, (index) => shown(foe, own, index));
    case 'removeAll':
      return sum(loose(foe.fighter, effect.symbol), (index) => shown(foe, own, index));
    case 'empower':
      return sum(loose(own.fighter, effect.symbol), (index) => shown(own, foe, index));
    case 'silence':
      return sum(loose(foe.fighter, 'surge'), (index) => shown(foe, own, index));
    case 'again': {
      // Two actions in a row matter when they finish the fight before the foe can answer.
      const doubled = loose(own.fighter, 'double').length > 0 ? most(kept, (index) => shown(own, foe, index)) : 0;
      return foe.threat > 0 && own.threat + doubled >= healthLeft(position, foe.side) ? 1 : 0;
    }
    case 'gold':
    case 'drawSkills':
      return 0.5 * effect.n;
    case 'foeLosesGold':
      return 0.6 * Math.min(effect.n, rival?.gold ?? 0);
    case 'foeDiscards':
      return 0.5 * Math.min(effect.n, rival?.hand.length ?? 0);
    case 'foeDelayed':
      return rival && !rival.delayed ? 0.8 : 0;
    case 'flee':
      if (!canFlee(position, own.side)) return 0;
      return foe.threat >= healthLeft(position, own.side) ? 5 : -5;
    case 'borrow':
      return position.state.decks.combat.discards.some((card) => position.world.card(card).type === 'enemy') ? 1.1 : 0;
  }
}

/** Ranks a combat action. Whatever improves the pools comes before the attack, unless the foe's next blow would be the last. */
function rank(position: Position, own: Stance, foe: Stance, decision: Decision<Realm>, action: RealmAction): number {
  const blow = preview(position, decision.prompt, action);
  if (blow?.lethal) return 1000 + blow.damage;
  const shields = own.fighter.guard + total(own.fighter, loose(own.fighter, 'shield'));
  const doomed = foe.threat - shields >= healthLeft(position, own.side);
  const preparing = (gain: number, defensive: boolean) => (gain <= 0.05 ? -1 : (doomed && defensive ? 40 : 20) + gain);
  switch (action.type) {
    case 'attack':
      return 10 + (blow?.damage ?? 0);
    case 'double': {
      const { symbol } = faceUp(at(own.fighter.tokens, action.token));
      return preparing(symbol === 'agility' ? 0 : shown(own, foe, action.token), symbol === 'shield');
    }
    case 'flip':
      return preparing(turning(own, foe, action.token), faceDown(at(own.fighter.tokens, action.token)).symbol === 'shield');
    case 'recast':
      return preparing(-turning(foe, own, action.token) / 2, true);
    case 'ability': {
      const { does } = abilityAt(position, action.card, action.ability, 'surge', 'combat');
      // A token is worth bringing back only after the best ones have been spent.
      if (does.effects[0]?.do === 'restore' && own.threat > 0) return 5;
      const price = does.when === 'surge' ? 0 : 0.45 * (does.cost?.n ?? 0) + (does.discard && !doomed ? 2.5 : 0);
      return preparing(sum(does.effects, (effect) => effectValue(position, own, foe, effect, action.tokens)) - price, !blow);
    }
    default:
      return 0;
  }
}

/** How good each action looks at a prompt about tokens, from what lies open on the table. */
export function tacticalScore(position: Position, decision: Decision<Realm>): (action: RealmAction) => number {
  const { ask, side = 0, count = 0 } = decision.prompt;
  const own = stance(position, side);
  const foe = stance(position, foeOf(side));
  return (action) => {
    if (ask === 'combat') return rank(position, own, foe, decision, action);
    if (ask === 'borrow' && action.type === 'ability') {
      const { effects } = abilityAt(position, action.card, action.ability, 'surge').does;
      return sum(effects, (effect) => effectValue(position, own, foe, effect, []));
    }
    const tokens = 'tokens' in action ? action.tokens : [];
    if (ask === 'block') return Math.min(count, total(own.fighter, tokens)) - total(own.fighter, tokens) / 100;
    if (ask === 'counter') return tokens.length > 0 ? count - sum(tokens, (index) => shown(own, foe, index)) / 2 : 0;
    return sum(tokens, (index) => {
      if (ask === 'restore') return shown(own, foe, index) + hidden(own, foe, index);
      if (ask === 'removeFoe') return shown(foe, own, index);
      return ask === 'flipOwn' || ask === 'recastOwn' ? turning(own, foe, index) : -turning(foe, own, index);
    });
  };
}

/** A sensible choice at any prompt about tokens. */
export const tactics = (position: Position, decision: Decision<Realm>): RealmAction =>
  best(decision.actions, tacticalScore(position, decision));

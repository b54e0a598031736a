// Nobody is asked about a lore card that could not help.
import type { Targeting } from '#shared/cards/effects.ts';
import { aimedAt, type Scope } from '#shared/cards/play.ts';
import type { LoreCard } from '#shared/games/battle/cards.ts';
import type { Effect, Verb } from '#shared/games/battle/language.ts';
import { listAttacks } from './combat/attack.ts';
import { commits } from './combat/commit.ts';
import { facesOf, showing } from './combat/dice.ts';
import { combatOf, type Position, turnOf } from './play.ts';
import type { Unit } from './state.ts';

/** The stat that an effect changes for no longer than this turn, if that is all that it does. */
const briefly = (effect: Effect) => (effect.do === 'boost' && effect.until !== 'round' ? effect.stat : undefined);

/** Whether effects in their player's own turn only help with a move or an attack that the unit no longer has. */
function comesTooLate(position: Position, effects: Effect[], unit: Unit): boolean {
  const { seat, phase, moved, armed } = turnOf(position);
  if (unit.seat !== seat || position.state.combats.length > 0) return false;
  return effects.every((effect) => {
    const stat = briefly(effect);
    if (!stat || stat === 'armour' || stat === 'steady' || stat === 'ward') return false;
    if ('n' in effect && typeof effect.n === 'number' && effect.n < 0) return false;
    if (stat === 'move') return moved.includes(unit.id);
    if (phase !== 'attack') return false;
    return !armed.includes(unit.id) || (stat !== 'range' && listAttacks(position, unit, []).length === 0);
  });
}

/** Whether effects only guard against what the dice that have been rolled cannot do. */
function guardsInVain(position: Position, effects: Effect[]): boolean {
  const combat = combatOf(position);
  const uses = commits(position).map(({ use }) => use);
  if (showing(combat, 'morale') > 0 || uses.includes('repel') || uses.includes('horrify')) return false;
  const hurts =
    facesOf(position, combat).some((face) => showing(combat, face) > 0) || uses.includes('frenzy') || uses.includes('venom');
  return effects.map(briefly).every((stat) => stat === 'steady' || (stat === 'armour' && !hurts));
}

function helpsOne(position: Position, targeting: Targeting<Verb>, scope: Scope): boolean {
  const { cards } = position.world;
  const { of, nearest, effects } = targeting;
  const matches = cards.matcher(of);
  for (const unit of nearest ? cards.targets(position, targeting, scope) : position.state.units) {
    if (!matches(position, unit, scope) || comesTooLate(position, effects, unit)) continue;
    if (cards.useful(position, effects, aimedAt(scope, unit.id))) return true;
  }
  return false;
}

/** A card must do something. One that begins by naming units must do something to one of them. */
export function isWorthAsking(position: Position, { when, effects }: LoreCard, scope: Scope): boolean {
  const [first] = effects;
  if (first?.do !== 'each' && first?.do !== 'choose') return position.world.cards.useful(position, effects, scope);
  return !(when === 'struck' && guardsInVain(position, first.effects)) && helpsOne(position, first, scope);
}

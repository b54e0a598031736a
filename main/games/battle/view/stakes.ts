import { at } from '#main/engine/list.ts';
import type { Decision, Seat } from '#shared/game.ts';
import type { BattleAction } from '#shared/games/battle/actions.ts';
import type { BattleAdvice, Stake } from '#shared/games/battle/advice.ts';
import { IN_COMBAT, MOST_DICE, type Use } from '#shared/games/battle/constants.ts';
import type { Effect } from '#shared/games/battle/language.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { coverOf, facesOf, hitsOf, hittingFaces, showing } from '../rules/combat/dice.ts';
import { footingOf } from '../rules/combat/retreat.ts';
import { combatOf, type Position } from '../rules/play.ts';
import { rules } from '../rules/rules.ts';
import { awayFrom } from '../rules/sight.ts';
import type { Unit } from '../rules/state.ts';
import { unitOf } from '../rules/units.ts';
import { forecast } from './forecast.ts';
import { mean, type Spread, spreadOf } from './odds.ts';
import { trialOf } from './trial.ts';

const stakeOf = ({ id, health }: Unit, { damage, pushed }: Pick<Spread, 'damage' | 'pushed'>): Stake => ({
  unit: id,
  hurt: 1 - (damage[0] ?? 0),
  damage: mean(damage),
  destroyed: damage[health] ?? 0,
  pushed,
});

/** The combat under way, if a seat throws some of its dice again: the attacker its misses, the defender the hits and then the retreats. */
function combatStake(position: Position, seat: Seat, rerolls = 0): Stake {
  const combat = combatOf(position);
  const [unit, target] = [unitOf(position, combat.attacker), unitOf(position, combat.target)];
  if (combat.dice.length === 0) return stakeOf(target, forecast(position, unit, target));
  const lying = { hits: hitsOf(position, combat), morale: showing(combat, 'morale') };
  const telling = lying.hits + lying.morale;
  const thrown = Math.min(rerolls, seat === unit.seat ? combat.dice.length - telling : telling);
  if (seat !== unit.seat) {
    lying.morale -= Math.max(0, thrown - lying.hits);
    lying.hits = Math.max(0, lying.hits - thrown);
  }
  const footing = footingOf(position, target, at(awayFrom(combat.from, combat.at), 0));
  const defence = { ...footing, cover: coverOf(position, target), panicked: target.panic, health: target.health };
  return stakeOf(target, spreadOf(thrown, facesOf(position, combat), defence, lying));
}

/** None for a card that rolls dice of its own, or asks for a choice. */
function stakeAfter(position: Position, seat: Seat, action: BattleAction): Stake | undefined {
  const trial = trialOf(position);
  // A step that always asks keeps the combat from going on after the card.
  trial.state.steps.splice(-1, 0, { step: 'income', seat });
  for (let next = action; ; ) {
    rules.answer(trial, next);
    if (trial.referee.sealed || trial.state.outcome || combatOf(trial).gone.length > 0) return undefined;
    const { prompt, actions } = rules.ask(trial);
    if (prompt.ask === 'income' || prompt.ask === 'reroll' || prompt.ask === 'commit')
      return combatStake(trial, seat, prompt.count);
    if (actions.length > 1) return undefined;
    next = at(actions, 0);
  }
}

/** A spell is no combat, so nothing stops its hits. */
function blastStakes(position: Position, { actions }: Decision<Battle>): Stake[] {
  const step = position.state.steps.at(-1);
  const blast = step?.step === 'chooseTarget' && (step.effect.effects as Effect[]).find((effect) => effect.do === 'blast');
  if (!blast || !('n' in blast)) return [];
  const dice = Math.min(MOST_DICE, position.world.cards.amount(position, blast.n, step.scope));
  return actions.flatMap((action) => {
    if (action.type !== 'unit') return [];
    const unit = unitOf(position, action.unit);
    const defence = { steady: dice, room: 0, supported: false, shelter: 0, cover: 0, panicked: false, health: unit.health };
    return stakeOf(unit, spreadOf(dice, hittingFaces(false, false), defence));
  });
}

const CHANGING_HITS: Use[] = ['frenzy', 'venom', 'regenerate'];

/** What each answer to a prompt in a combat, or each target of a spell, puts at stake. */
export function stakesOf(position: Position, decision: Decision<Battle>): BattleAdvice['stakes'] {
  const { seat, prompt, actions } = decision;
  if (prompt.ask === 'pick')
    return blastStakes(position, decision).map((stake) => ({ action: { type: 'unit', unit: stake.unit }, ...stake }));
  if (prompt.ask !== 'commit' && !IN_COMBAT.some((when) => when === prompt.ask)) return [];
  const weighed = actions.filter((action) => action.type !== 'commit' || CHANGING_HITS.includes(action.use));
  if (weighed.length === 1) return [];
  return weighed.flatMap((action) => {
    const stake = action.type === 'done' ? combatStake(position, seat) : stakeAfter(position, seat, action);
    return stake ? { action, ...stake } : [];
  });
}

import { expire } from '#main/engine/cards/steps.ts';
import { at, must } from '#main/engine/list.ts';
import type { BattleAction } from '#shared/games/battle/actions.ts';
import type { UnitId } from '#shared/games/battle/constants.ts';
import { between, neighbours } from '#shared/games/battle/field.ts';
import { boon, innate } from '../modifiers.ts';
import { mayEnter } from '../movement.ts';
import {
  ACCEPT,
  asks,
  type BattleHandlers,
  changeLore,
  combatOf,
  DONE,
  next,
  type Play,
  type Position,
  rivalOf,
  trigger,
  turnOf,
} from '../play.ts';
import { awayFrom } from '../sight.ts';
import type { Combat, Unit } from '../state.ts';
import type { Step } from '../steps.ts';
import { bury, kindOf, unitIn, unitOf, walk, wound } from '../units.ts';
import { beginCombat } from './attack.ts';
import { yieldOf } from './commit.ts';
import { committed, coverOf, hitsOf, showing } from './dice.ts';
import { absorb, fallBack, footingOf, lineFrom, panicDamage } from './retreat.ts';

const targetGone = ({ gone, target }: Combat) => gone.includes(target);

/** B18, B19 */
function drive(play: Play, unit: Unit, direction: number, wanted: number, cover: number): void {
  const { seat, id } = unit;
  const retreats = play.world.abilities.instead(play, 'retreat', { seat, target: id }, wanted);
  const footing = footingOf(play, unit, direction);
  const { steps, ignored, shielded, damage } = fallBack(footing, retreats, cover);
  if (steps > 0) walk(play, unit, lineFrom(unit.hex, direction, steps), 'retreat');
  if (ignored > 0) play.referee.report({ type: 'held', seat, unit: id, n: ignored, supported: ignored > footing.steady });
  if (shielded > 0) play.referee.report({ type: 'shielded', seat, unit: id, n: shielded });
  wound(play, unit, damage, 'cornered');
  bury(play, unit);
}

/** B34: a retreat for each enemy next to the attacker, besides its target. */
function horrors(position: Position, { from, target }: Combat, unit: Unit, n: number): Step[] {
  if (n === 0) return [];
  return neighbours(from).flatMap((hex): Step[] => {
    const other = unitIn(position, hex);
    if (!other || other.seat === unit.seat || other.id === target) return [];
    return [{ step: 'horrified', unit: other.id, direction: at(awayFrom(from, hex), 0), n }];
  });
}

/** B20, B29, B39 */
export const mayAnswer = (position: Position, attacker: Unit, target: Unit, from = attacker.hex): boolean =>
  between(from, target.hex) === 1 && !target.stun && !kindOf(position, attacker).flanking;

function mayCounter(position: Position): boolean {
  const combat = combatOf(position);
  if (combat.counter || combat.countered || targetGone(combat) || combat.gone.includes(combat.attacker)) return false;
  const target = unitOf(position, combat.target);
  return target.hex === combat.at && mayAnswer(position, unitOf(position, combat.attacker), target);
}

/** B37. The pursuit that cards give does not add to the unit's own. */
export const pursuitOf = (position: Position, unit: Unit): number =>
  turnOf(position).pursued.includes(unit.id) ? 0 : Math.max(innate(position, unit, 'pursue'), boon(position, unit, 'pursue'));

/** B21, B37 */
function advances(position: Position): BattleAction[] {
  const combat = combatOf(position);
  const unit = unitOf(position, combat.attacker);
  if (combat.counter || combat.gone.includes(unit.id) || unit.hex !== combat.from || unit.stun) return [];
  if (kindOf(position, unit).range || !mayEnter(position, unit, combat.at)) return [];
  const advance: BattleAction = { type: 'move', unit: unit.id, hex: combat.at };
  return pursuitOf(position, unit) > 0 ? [advance, { type: 'pursue' }] : [advance];
}

const moveAndStrike = (unit: UnitId, n: number): Step[] => [
  { step: 'shift', unit, n },
  { step: 'strike', unit },
];

/** Puts steps just after the end of the combat under way or, with none, before all that is pending. */
function afterCombat({ state: { steps } }: Play, following: Step[]): void {
  const end = steps.findLastIndex(({ step }) => step === 'combatOver');
  steps.splice(end < 0 ? steps.length : end, 0, ...following.toReversed());
}

export const resolveSteps = {
  damage: {
    run(play) {
      const combat = combatOf(play);
      const [unit, target] = [unitOf(play, combat.attacker), unitOf(play, combat.target)];
      const [frenzy, horror] = [committed(combat, 'frenzy'), committed(combat, 'horrify')];
      const hits = hitsOf(play, combat);
      const { shielded, damage, cover } = absorb(hits, coverOf(play, target));
      combat.cover = cover;
      combat.retreats =
        showing(combat, 'morale') + yieldOf(play, combat, 'repel') + (between(combat.from, combat.at) === 1 ? horror : 0);
      combat.direction = at(awayFrom(combat.from, combat.at), 0);
      // B38: ferocity answers before the retreats.
      const early: Step[] = combat.retreats > 0 && kindOf(play, target).ferocity ? [{ step: 'counter' }] : [];
      next(
        play,
        ...early,
        { step: 'side' },
        { step: 'retreat' },
        ...horrors(play, combat, unit, horror),
        { step: 'gather' },
        { step: 'counter' },
        { step: 'advance' },
        { step: 'panic' },
      );
      const struck = { seat: target.seat, unit: target.id };
      if (hits + combat.retreats === 0) play.referee.report({ type: 'missed', ...struck });
      if (shielded > 0) play.referee.report({ type: 'shielded', ...struck, n: shielded });
      wound(play, target, damage, 'hits');
      wound(play, unit, frenzy, 'frenzy');
      bury(play, target, unit);
    },
  },

  side: {
    skip(position) {
      const combat = combatOf(position);
      if (targetGone(combat) || awayFrom(combat.from, combat.at).length < 2) return true;
      return combat.retreats <= footingOf(position, unitOf(position, combat.target), combat.direction).steady;
    },
    ask(position) {
      const { attacker, target, from, at: hex } = combatOf(position);
      const sides = awayFrom(from, hex).map((direction) => ({ type: 'side', direction }) as const);
      return asks(unitOf(position, attacker).seat, 'side', sides, { unit: target });
    },
    answer(play, _, action) {
      if (action.type === 'side') combatOf(play).direction = action.direction;
    },
  },

  retreat: {
    run(play) {
      const combat = combatOf(play);
      if (combat.retreats > 0 && !targetGone(combat))
        drive(play, unitOf(play, combat.target), combat.direction, combat.retreats, combat.cover);
    },
  },

  horrified: {
    run: (play, { unit, direction, n }) => drive(play, unitOf(play, unit), direction, n, coverOf(play, unitOf(play, unit))),
  },

  /** B17, B28 */
  panic: {
    run(play) {
      const combat = combatOf(play);
      if (targetGone(combat)) return;
      const target = unitOf(play, combat.target);
      wound(play, target, panicDamage(target.panic, showing(combat, 'morale')), 'panic');
      bury(play, target);
    },
  },

  /** B15, B31, B34 */
  gather: {
    run(play) {
      const combat = combatOf(play);
      const { seat } = unitOf(play, combat.attacker);
      const drained = committed(combat, 'drain');
      changeLore(play, rivalOf(seat), -drained);
      changeLore(play, seat, showing(combat, 'lore') + drained + yieldOf(play, combat, 'cursed'));
    },
  },

  counter: {
    skip: (position) => !mayCounter(position),
    ask(position) {
      const { id, seat } = unitOf(position, combatOf(position).target);
      return asks(seat, 'counter', [DONE, ACCEPT], { unit: id });
    },
    answer(play, _, action) {
      const combat = combatOf(play);
      combat.countered = true;
      if (action.type === 'accept') beginCombat(play, unitOf(play, combat.target), unitOf(play, combat.attacker), true);
    },
  },

  advance: {
    skip: (position) => advances(position).length === 0,
    ask(position) {
      const { id, seat } = unitOf(position, combatOf(position).attacker);
      return asks(seat, 'advance', [DONE, ...advances(position)], { unit: id });
    },
    answer(play, _, action) {
      const unit = unitOf(play, combatOf(play).attacker);
      if (action.type === 'move') walk(play, unit, [action.hex], 'advance');
      if (action.type !== 'pursue') return;
      afterCombat(play, moveAndStrike(unit.id, pursuitOf(play, unit)));
      turnOf(play).pursued.push(unit.id);
    },
  },

  /** B31. The Influence of a counter waits for the end of the attack that it answered. */
  combatOver: {
    run(play) {
      const { attacker, target, counter, influenced, gone } = must(play.state.combats.pop(), 'combat');
      afterCombat(
        play,
        influenced.flatMap((unit) => (gone.includes(unit) ? [] : moveAndStrike(unit, 1))),
      );
      if (counter) return;
      expire(play, 'combat');
      if (!gone.includes(attacker)) trigger(play, 'fought', unitOf(play, attacker), unitOf(play, target));
    },
  },
} satisfies Partial<BattleHandlers>;

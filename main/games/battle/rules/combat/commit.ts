import { must } from '#main/engine/list.ts';
import type { Commit } from '#shared/games/battle/actions.ts';
import type { DiceAbility } from '#shared/games/battle/cards.ts';
import type { Face, Use } from '#shared/games/battle/constants.ts';
import { between } from '#shared/games/battle/field.ts';
import { asks, type BattleHandlers, combatOf, DONE, next, type Position } from '../play.ts';
import type { Combat } from '../state.ts';
import { armyOf, heal, kindOf, mark, unitOf } from '../units.ts';
import { committed, showing } from './dice.ts';

const abilityFor = (position: Position, { attacker }: Combat, use: Use): DiceAbility | undefined =>
  kindOf(position, unitOf(position, attacker)).uses.find(({ does }) => does === use);

/** The face that a use takes in the combat under way. */
export const faceFor = (position: Position, use: Use): Face => abilityFor(position, combatOf(position), use)?.face ?? 'lore';

/** What the dice committed to an ability with a number come to. */
export function yieldOf(position: Position, combat: Combat, use: 'repel' | 'cursed'): number {
  const ability = abilityFor(position, combat, use);
  return ability && 'n' in ability ? ability.n * committed(combat, use) : 0;
}

function canUse(position: Position, combat: Combat, ability: DiceAbility): boolean {
  const unit = unitOf(position, combat.attacker);
  const hurt = unit.health < kindOf(position, unit).health;
  switch (ability.does) {
    case 'mark':
      return !unitOf(position, combat.target)[ability.marker];
    case 'regenerate':
      return hurt && !combat.counter;
    case 'cursed':
      return hurt;
    case 'frenzy':
      return committed(combat, 'frenzy') < unit.health;
    default:
      return true;
  }
}

/** B17, B29-B34, B38 */
export function commits(position: Position): Commit[] {
  const combat = combatOf(position);
  const unit = unitOf(position, combat.attacker);
  const actions: Commit[] = [];
  for (const ability of kindOf(position, unit).uses) {
    if (showing(combat, ability.face) === 0 || !canUse(position, combat, ability)) continue;
    if (ability.does !== 'influence') actions.push({ type: 'commit', use: ability.does });
    else
      for (const friend of armyOf(position, unit.seat))
        if (
          kindOf(position, friend).minion &&
          between(unit.hex, friend.hex) <= ability.n &&
          !combat.influenced.includes(friend.id)
        )
          actions.push({ type: 'commit', use: 'influence', unit: friend.id });
  }
  if (unitOf(position, combat.target).poison && showing(combat, 'lore') > 0) actions.push({ type: 'commit', use: 'venom' });
  return actions;
}

export const commitSteps = {
  commit: {
    skip: (position) => commits(position).length === 0,
    ask(position) {
      const { id, seat } = unitOf(position, combatOf(position).attacker);
      return asks(seat, 'commit', [DONE, ...commits(position)], { unit: id });
    },
    answer(play, step, action) {
      if (action.type !== 'commit') return;
      const { use } = action;
      const combat = combatOf(play);
      const unit = unitOf(play, combat.attacker);
      const ability = abilityFor(play, combat, use);
      const die = combat.dice.find((each) => each.use === null && each.face === faceFor(play, use));
      must(die, 'die to commit').use = use;
      play.referee.report({ type: 'committed', seat: unit.seat, unit: unit.id, use });
      if (ability?.does === 'mark') mark(play, unitOf(play, combat.target), ability.marker);
      if (use === 'regenerate') heal(play, unit, 1);
      if (action.unit !== undefined) combat.influenced.push(action.unit);
      next(play, step);
    },
  },
} satisfies Partial<BattleHandlers>;

import type { BattleAction } from '../../../../shared/games/battle/actions';
import type { DiceAbility } from '../../../../shared/games/battle/cards';
import { between } from '../../../../shared/games/battle/field';
import type { Use } from '../../../../shared/games/battle/words';
import { must } from '../../../engine/list';
import { asks, type BattleHandlers, combatOf, DONE, next, type Reading } from '../play';
import type { Combat } from '../state';
import { armyOf, heal, kindOf, mark, unitOf } from '../units';
import { committed, showing } from './dice';

const abilityFor = (reading: Reading, { attacker }: Combat, use: Use): DiceAbility | undefined =>
  kindOf(reading, unitOf(reading, attacker)).uses.find(({ does }) => does === use);

/** What the dice committed to an ability with a number come to. */
export function yieldOf(reading: Reading, combat: Combat, use: 'repel' | 'cursed'): number {
  const ability = abilityFor(reading, combat, use);
  return ability && 'n' in ability ? ability.n * committed(combat, use) : 0;
}

function canUse(reading: Reading, combat: Combat, ability: DiceAbility): boolean {
  const unit = unitOf(reading, combat.attacker);
  const hurt = unit.health < kindOf(reading, unit).health;
  switch (ability.does) {
    case 'mark':
      return !unitOf(reading, combat.target)[ability.marker];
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
export function commits(reading: Reading): BattleAction[] {
  const combat = combatOf(reading);
  const unit = unitOf(reading, combat.attacker);
  const actions: BattleAction[] = [];
  for (const ability of kindOf(reading, unit).uses) {
    if (showing(combat, ability.face) === 0 || !canUse(reading, combat, ability)) continue;
    if (ability.does !== 'influence') actions.push({ type: 'commit', use: ability.does });
    else
      for (const friend of armyOf(reading, unit.seat))
        if (
          kindOf(reading, friend).minion &&
          between(unit.hex, friend.hex) <= ability.n &&
          !combat.influenced.includes(friend.id)
        )
          actions.push({ type: 'commit', use: 'influence', unit: friend.id });
  }
  if (unitOf(reading, combat.target).poison && showing(combat, 'lore') > 0) actions.push({ type: 'commit', use: 'venom' });
  return actions;
}

export const commitSteps = {
  commit: {
    moot: (reading) => commits(reading).length === 0,
    ask(reading) {
      const { id, seat } = unitOf(reading, combatOf(reading).attacker);
      return asks(seat, 'commit', [DONE, ...commits(reading)], { unit: id });
    },
    answer(play, step, action) {
      if (action.type !== 'commit') return;
      const { use } = action;
      const combat = combatOf(play);
      const unit = unitOf(play, combat.attacker);
      const ability = abilityFor(play, combat, use);
      const die = combat.dice.find((each) => each.use === null && each.face === (ability?.face ?? 'lore'));
      must(die, 'die to commit').use = use;
      play.table.report({ type: 'committed', seat: unit.seat, unit: unit.id, use });
      if (ability?.does === 'mark') mark(play, unitOf(play, combat.target), ability.marker);
      if (use === 'regenerate') heal(play, unit, 1);
      if (action.unit !== undefined) combat.influenced.push(action.unit);
      next(play, step);
    },
  },
} satisfies Partial<BattleHandlers>;

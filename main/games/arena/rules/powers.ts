import { resolveEffects } from '#main/engine/cards/steps.ts';
import { at, must } from '#main/engine/list.ts';
import type { Test } from '#shared/cards/effects.ts';
import { type Scope, scopeOf } from '#shared/cards/play.ts';
import type { Seat } from '#shared/game.ts';
import type { Reason } from '#shared/games/arena/advice.ts';
import type { Power } from '#shared/games/arena/cards.ts';
import type { CardId } from '#shared/games/arena/constants.ts';
import type { Effect } from '#shared/games/arena/language.ts';
import { backfires, roll, scoreOf, spellPool } from './dice.ts';
import { cardOf, levelOf } from './fighter.ts';
import {
  type ArenaHandlers,
  asks,
  did,
  fighterActions,
  fighterAt,
  next,
  type Play,
  type Position,
  stands,
  warbandOf,
} from './play.ts';
import type { Fighter } from './state.ts';

export const powerOf = ({ world }: Position, card: CardId): Power => must(world.power(card), 'power');
/** A31: a spell's one target is chosen before the dice are rolled. */
export function withRoll({ spell, effects }: Power): Effect[] {
  if (!spell) return effects;
  const rolled = (rest: Effect[]): Effect[] => [{ do: 'test', using: spell.symbol, tiers: [{ need: spell.n, effects: rest }] }];
  const [first, ...others] = effects;
  if (first?.do !== 'choose' || (first.count ?? 1) > 1 || first.effects.length + others.length > 4) return rolled(effects);
  return [{ ...first, effects: rolled([...first.effects, ...others]) }];
}

/** A power must do something, and needs a fighter for each of its aims. */
function hasAim(position: Position, { effects }: Power, scope: Scope): boolean {
  const { cards } = position.world;
  if (!cards.useful(position, effects, scope)) return false;
  const lacksFighters = (effect: Effect) =>
    (effect.do === 'each' || effect.do === 'choose') && cards.targets(position, effect, scope).length === 0;
  return effects.length === 1 || !effects.some(lacksFighters);
}

/** A31 */
export function cannotInvoke(position: Position, scope: Scope): Reason | undefined {
  const power = powerOf(position, scope.card);
  const { spell } = power;
  if (spell) {
    const wizard = scope.self === null ? undefined : fighterAt(position, scope.self);
    if (!wizard || !stands(wizard) || levelOf(position, wizard) === 0) return 'noWizard';
    if (spell.mark && !cardOf(position, wizard).marks.includes(spell.mark)) return 'noMark';
  }
  return hasAim(position, power, scope) ? undefined : 'noAim';
}

export const castersOf = (position: Position, seat: Seat, card: CardId): Fighter[] =>
  warbandOf(position, seat).filter(({ id }) => !cannotInvoke(position, scopeOf(seat, card, id)));

/** A32, A33. It gives the successes, of which a fighter that is no wizard has none. */
export function cast(play: Play, { using, modifier = 0, tiers }: Test, { card, self }: Scope): number {
  const wizard = self === null ? undefined : fighterAt(play, self);
  if (!wizard || !stands(wizard) || levelOf(play, wizard) === 0) return 0;
  const rolled = roll(play, wizard.seat, spellPool(levelOf(play, wizard), using === 'focus' ? 'focus' : 'channel'));
  const score = scoreOf(rolled);
  const worked = score.successes + modifier >= at(tiers, 0).need;
  play.referee.report({ type: 'cast', fighter: wizard.id, card, roll: rolled, worked });
  if (backfires(score)) next(play, { step: 'backlash', fighter: wizard.id });
  if (worked) did(play, wizard.seat, 'spell', wizard);
  return score.successes + modifier;
}

export const invoke = (play: Play, scope: Scope): void => resolveEffects(play, scope, withRoll(powerOf(play, scope.card)));

/** The cards on a fighter that carry an action or a reaction. */
export function printedOn(position: Position, fighter: Fighter): CardId[] {
  const cards = cardOf(position, fighter).power ? [fighter.card] : [];
  for (const upgrade of fighter.upgrades) if (position.world.power(upgrade)) cards.push(upgrade);
  return cards;
}

export const powerSteps = {
  caster: {
    ask: (position, { seat, card }) => asks(seat, 'caster', fighterActions(castersOf(position, seat, card)), { card }),
    answer(play, { seat, card }, action) {
      if (action.type === 'fighter') invoke(play, scopeOf(seat, card, action.fighter));
    },
  },
} satisfies Partial<ArenaHandlers>;

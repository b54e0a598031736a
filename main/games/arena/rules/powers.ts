import { must } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import type { Reason } from '#shared/games/arena/advice.ts';
import type { Power } from '#shared/games/arena/cards.ts';
import type { CardId } from '#shared/games/arena/constants.ts';
import { apart } from '#shared/games/arena/field.ts';
import { backfires, roll, scoreOf, spellPool } from './dice.ts';
import { bites } from './effects.ts';
import { cardOf, holds, isEngaged, levelOf } from './fighter.ts';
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
import type { Invocation, Step } from './steps.ts';

export const powerOf = ({ world }: Position, card: CardId): Power => must(world.power(card), 'power');
export const isChosen = ({ aim }: Power): boolean => aim === 'friend' || aim === 'enemy' || aim === 'fallen';

const FILTERS: Record<NonNullable<Power['only']>, (position: Position, fighter: Fighter) => boolean> = {
  wounded: (_, { wounds }) => wounds > 0,
  holding: holds,
  engaged: isEngaged,
  leader: (position, fighter) => cardOf(position, fighter).leader,
  follower: (position, fighter) => !cardOf(position, fighter).leader,
};

function isAimedAt({ aim }: Power, { seat, actor, foe }: Invocation, fighter: Fighter): boolean {
  if (aim === 'self' || aim === 'foe') return fighter.id === (aim === 'self' ? actor : foe);
  if (aim === 'fallen') return fighter.seat === seat && fighter.out;
  return stands(fighter) && aim !== 'none' && (fighter.seat === seat) === (aim === 'friend' || aim === 'friends');
}

function isTarget(position: Position, power: Power, invocation: Invocation, fighter: Fighter): boolean {
  if (!isAimedAt(power, invocation, fighter)) return false;
  const { within, only, effects } = power;
  const { actor } = invocation;
  if (within && (actor === null || apart(fighterAt(position, actor).hex, fighter.hex) > within)) return false;
  if (only && !FILTERS[only](position, fighter)) return false;
  for (const effect of effects) if (bites(position, effect, fighter)) return true;
  return false;
}

/** Those among whom the power chooses, or all whom it affects. */
export function targetsOf(position: Position, invocation: Invocation): Fighter[] {
  const power = powerOf(position, invocation.card);
  return position.state.fighters.filter((fighter) => isTarget(position, power, invocation, fighter));
}

/** A31 */
export function cannotInvoke(position: Position, invocation: Invocation): Reason | undefined {
  const power = powerOf(position, invocation.card);
  const { spell, aim } = power;
  if (spell) {
    const wizard = invocation.actor === null ? undefined : fighterAt(position, invocation.actor);
    if (!wizard || !stands(wizard) || levelOf(position, wizard) === 0) return 'noWizard';
    if (spell.mark && !cardOf(position, wizard).marks.includes(spell.mark)) return 'noMark';
  }
  if (aim === 'none') return undefined;
  for (const fighter of position.state.fighters) if (isTarget(position, power, invocation, fighter)) return undefined;
  return 'noAim';
}

export const castersOf = (position: Position, seat: Seat, card: CardId): Fighter[] =>
  warbandOf(position, seat).filter(({ id }) => !cannotInvoke(position, { seat, card, actor: id, foe: null }));

/** A32, A33. It says whether the spell worked. */
function cast(play: Play, wizard: Fighter, card: CardId, { symbol, n }: NonNullable<Power['spell']>): boolean {
  const rolled = roll(play, wizard.seat, spellPool(levelOf(play, wizard), symbol));
  const score = scoreOf(rolled);
  const worked = score.successes >= n;
  play.referee.report({ type: 'cast', fighter: wizard.id, card, roll: rolled, worked });
  if (backfires(score)) next(play, { step: 'backlash', fighter: wizard.id });
  if (worked) did(play, wizard.seat, 'spell', wizard);
  return worked;
}

function unleash(play: Play, { seat, card, actor }: Invocation, targets: Fighter[]): void {
  const { spell, effects } = powerOf(play, card);
  if (spell && !cast(play, fighterAt(play, must(actor, 'wizard')), card, spell)) return;
  const steps: Step[] = [];
  effects.forEach((each, effect) => {
    if (each.do === 'draw' || each.do === 'glory') steps.push({ step: 'effect', seat, card, effect, target: null });
    else for (const { id } of targets) steps.push({ step: 'effect', seat, card, effect, target: id });
  });
  next(play, ...steps);
}

/** A target is chosen before a spell is rolled for. */
export function invoke(play: Play, invocation: Invocation): void {
  const { seat, card, actor, foe } = invocation;
  if (isChosen(powerOf(play, card))) next(play, { step: 'aim', seat, card, actor, foe });
  else unleash(play, invocation, targetsOf(play, invocation));
}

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
      if (action.type === 'fighter') invoke(play, { seat, card, actor: action.fighter, foe: null });
    },
  },

  aim: {
    skip: (position, step) => targetsOf(position, step).length === 0,
    ask: (position, step) => asks(step.seat, 'aim', fighterActions(targetsOf(position, step)), { card: step.card }),
    answer(play, step, action) {
      if (action.type === 'fighter') unleash(play, step, [fighterAt(play, action.fighter)]);
    },
  },
} satisfies Partial<ArenaHandlers>;

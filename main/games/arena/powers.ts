import type { Seat } from '../../../shared/game';
import type { Reason } from '../../../shared/games/arena/advice';
import type { Power } from '../../../shared/games/arena/cards';
import { apart } from '../../../shared/games/arena/field';
import type { CardId } from '../../../shared/games/arena/words';
import { must } from '../../engine/list';
import { backfires, roll, scoreOf, spellPool } from './dice';
import { bites } from './effects';
import { cardOf, holds, isEngaged, levelOf } from './fighter';
import {
  type ArenaHandlers,
  asks,
  did,
  fighterActions,
  fighterAt,
  next,
  type Play,
  type Reading,
  stands,
  warbandOf,
} from './play';
import type { Fighter } from './state';
import type { Invocation, Step } from './steps';

export const powerOf = ({ world }: Reading, card: CardId): Power => must(world.power(card), 'power');
export const isChosen = ({ aim }: Power): boolean => aim === 'friend' || aim === 'enemy' || aim === 'fallen';

const FILTERS: Record<NonNullable<Power['only']>, (reading: Reading, fighter: Fighter) => boolean> = {
  wounded: (_, { wounds }) => wounds > 0,
  holding: holds,
  engaged: isEngaged,
  leader: (reading, fighter) => cardOf(reading, fighter).leader,
  follower: (reading, fighter) => !cardOf(reading, fighter).leader,
};

function isAimedAt({ aim }: Power, { seat, actor, foe }: Invocation, fighter: Fighter): boolean {
  if (aim === 'self' || aim === 'foe') return fighter.id === (aim === 'self' ? actor : foe);
  if (aim === 'fallen') return fighter.seat === seat && fighter.out;
  return stands(fighter) && aim !== 'none' && (fighter.seat === seat) === (aim === 'friend' || aim === 'friends');
}

function isTarget(reading: Reading, power: Power, invocation: Invocation, fighter: Fighter): boolean {
  if (!isAimedAt(power, invocation, fighter)) return false;
  const { within, only, effects } = power;
  const { actor } = invocation;
  if (within && (actor === null || apart(fighterAt(reading, actor).hex, fighter.hex) > within)) return false;
  if (only && !FILTERS[only](reading, fighter)) return false;
  for (const effect of effects) if (bites(reading, effect, fighter)) return true;
  return false;
}

/** Those among whom the power chooses, or all whom it affects. */
export function targetsOf(reading: Reading, invocation: Invocation): Fighter[] {
  const power = powerOf(reading, invocation.card);
  return reading.state.fighters.filter((fighter) => isTarget(reading, power, invocation, fighter));
}

/** A31 */
export function cannotInvoke(reading: Reading, invocation: Invocation): Reason | undefined {
  const power = powerOf(reading, invocation.card);
  const { spell, aim } = power;
  if (spell) {
    const wizard = invocation.actor === null ? undefined : fighterAt(reading, invocation.actor);
    if (!wizard || !stands(wizard) || levelOf(reading, wizard) === 0) return 'noWizard';
    if (spell.mark && !cardOf(reading, wizard).marks.includes(spell.mark)) return 'noMark';
  }
  if (aim === 'none') return undefined;
  for (const fighter of reading.state.fighters) if (isTarget(reading, power, invocation, fighter)) return undefined;
  return 'noAim';
}

export const castersOf = (reading: Reading, seat: Seat, card: CardId): Fighter[] =>
  warbandOf(reading, seat).filter(({ id }) => !cannotInvoke(reading, { seat, card, actor: id, foe: null }));

/** A32, A33. It says whether the spell worked. */
function cast(play: Play, wizard: Fighter, card: CardId, { symbol, n }: NonNullable<Power['spell']>): boolean {
  const rolled = roll(play, wizard.seat, spellPool(levelOf(play, wizard), symbol));
  const score = scoreOf(rolled);
  const worked = score.successes >= n;
  play.table.report({ type: 'cast', fighter: wizard.id, card, roll: rolled, worked });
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
export function printedOn(reading: Reading, fighter: Fighter): CardId[] {
  const cards = cardOf(reading, fighter).power ? [fighter.card] : [];
  for (const upgrade of fighter.upgrades) if (reading.world.power(upgrade)) cards.push(upgrade);
  return cards;
}

export const powerSteps = {
  caster: {
    ask: (reading, { seat, card }) => asks(seat, 'caster', fighterActions(castersOf(reading, seat, card)), { card }),
    answer(play, { seat, card }, action) {
      if (action.type === 'fighter') invoke(play, { seat, card, actor: action.fighter, foe: null });
    },
  },

  aim: {
    moot: (reading, step) => targetsOf(reading, step).length === 0,
    ask: (reading, step) => asks(step.seat, 'aim', fighterActions(targetsOf(reading, step)), { card: step.card }),
    answer(play, step, action) {
      if (action.type === 'fighter') unleash(play, step, [fighterAt(play, action.fighter)]);
    },
  },
} satisfies Partial<ArenaHandlers>;

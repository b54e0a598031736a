import { passUnlessWanted } from '#main/engine/asking.ts';
import { copy } from '#main/engine/copy.ts';
import { must } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import type { AskingOf } from '#shared/asking.ts';
import { scopeOf } from '#shared/cards/play.ts';
import type { Decision, Seat } from '#shared/game.ts';
import { type ArenaAction, PASS } from '#shared/games/arena/actions.ts';
import { type CardId, ROUNDS } from '#shared/games/arena/constants.ts';
import { SEAT_VERBS } from '#shared/games/arena/language.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { type Position, playerAt, playing } from '../rules/play.ts';
import { powerOf } from '../rules/powers.ts';
import { rules } from '../rules/rules.ts';
import { type Bot, botOf, deedWorth } from './bot.ts';
import { gainOf, powerWorth } from './cards.ts';
import { isFleeting, isUrgent } from './urgency.ts';

/** In glory: a card that would gain less does next to nothing. */
const TRIFLE = 0.03;

const cardOf = (action: ArenaAction): CardId => ('card' in action ? action.card : '');

/** The activation's prompt then offers the cards too. */
function passLeadsToActivation({ world, state }: Position, seat: Seat): boolean {
  const trial = playing(world, copy(state), new Referee(Random.seeded(0)));
  rules.answer(trial, PASS);
  if (trial.referee.sealed || trial.state.outcome) return false;
  const next = rules.ask(trial);
  return next.seat === seat && next.prompt.ask === 'activate' && next.actions.length > 1;
}

/** Whether playing any upgrade brings an objective nearer. */
const scoresForUpgrades = (bot: Bot) =>
  deedWorth(bot, 'upgrade') > 0 || bot.aims.some(({ goal }) => goal.measure === 'upgrades' || goal.measure === 'custom');

/** A16: a card matters in a power step if something is lost by keeping it until the seat's next chance. */
function mattersInPowerStep(bot: Bot): (card: CardId) => boolean {
  const { seat } = must(
    bot.state.steps.findLast((step) => step.step === 'turn'),
    'next turn',
  );
  const isUpgrade = (card: CardId) => !bot.world.gambit(card);
  // The end phase has a chance for upgrades, but only after the scoring.
  if (playerAt(bot, seat).activations === 0)
    return (card) => (isUpgrade(card) ? scoresForUpgrades(bot) : gainOf(bot, card) > TRIFLE);
  if (seat !== bot.seat) return (card) => isUrgent(bot, seat, card) || isFleeting(bot, card);
  return passLeadsToActivation(bot, seat) ? () => false : (card) => gainOf(bot, card) > TRIFLE;
}

/** A reaction has no later chance, and its use is the player's to judge. Only after the match's last activation must it show a gain. */
function mattersAsReaction(bot: Bot, { prompt }: Decision<Arena>) {
  const { fighter = null, foe = null, trigger } = prompt;
  const { round, players } = bot.state;
  if (trigger === 'targeted' || round < ROUNDS || players.some(({ activations }) => activations > 0)) return () => true;
  return (card: CardId) =>
    (bot.world.gambit(card) ? gainOf(bot, card, fighter, foe) : powerWorth(bot, scopeOf(bot.seat, card, fighter, null, foe))) > 0;
}

/** A printed reaction that spends no card, takes no roll and only gives glory or cards. */
function isFree(position: Position, action: ArenaAction): boolean {
  if (action.type !== 'use') return false;
  const { spell, effects } = powerOf(position, action.card);
  return !spell && effects.every((effect) => SEAT_VERBS.some((verb) => verb === effect.do));
}

function reaction(bot: Bot, decision: Decision<Arena>, askingOf: AskingOf): ArenaAction | undefined {
  const matters = mattersAsReaction(bot, decision);
  const free = decision.actions.find((action) => isFree(bot, action) && askingOf(cardOf(action)) === 'matters');
  // A18: only one reaction can be used, so a free one is still a choice beside another.
  const others = { ...decision, actions: decision.actions.filter((action) => action !== free) };
  const pass = passUnlessWanted<Arena>(others, askingOf, cardOf, (action) => matters(cardOf(action)));
  return pass && (free ?? pass);
}

/** The answer to a window for a person who has no wish to be asked there. */
export function unasked(position: Position, decision: Decision<Arena>, askingOf: AskingOf): ArenaAction | undefined {
  if (!decision.window) return undefined;
  const bot = botOf(position, decision.seat);
  if (decision.prompt.ask === 'react') return reaction(bot, decision, askingOf);
  const matters =
    decision.prompt.ask === 'power'
      ? mattersInPowerStep(bot)
      : () => position.state.round < ROUNDS || deedWorth(bot, 'upgrade') > 0;
  return passUnlessWanted(decision, askingOf, cardOf, (action) => matters(cardOf(action)));
}

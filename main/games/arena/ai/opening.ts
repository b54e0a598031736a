import { sum } from '#main/engine/list.ts';
import type { ArenaAction } from '#shared/games/arena/actions.ts';
import type { Hex } from '#shared/games/arena/field.ts';
import { cardOf } from '../rules/fighter.ts';
import { nearest } from '../rules/ground.ts';
import { fighterAt, playerAt } from '../rules/play.ts';
import { freeStarts } from '../rules/verbs.ts';
import { type Bot, roughChance } from './bot.ts';

const rivalStarts = (bot: Bot): Hex[] =>
  bot.state.players
    .flatMap((_, seat) => (seat === bot.seat ? [] : freeStarts(bot, seat)))
    .concat(bot.enemies.map(({ hex }) => hex));

/** Of two players, fighters want a wide front, and those who hold tokens a narrower. More players keep the field compact. */
export function layWorth({ state, holding, seat }: Bot, { column, row }: ArenaAction & { type: 'lay' }): number {
  const [first, second] = state.boards;
  if (!first) return 0;
  if (second) return -sum(state.boards, (board) => Math.hypot(board.column - column, 0.87 * (board.row - row)));
  // Only the widest offset leaves room for a third board beside the second.
  const offset = state.players.length > 2 ? -Math.abs(column) : 0.02 * Math.abs(Math.abs(column) - (holding > 0.5 ? 2 : 0));
  // The earlier seat takes the south, where the camera begins.
  return Number(row > 0 === seat < first.seat) - offset;
}

/** A warband that holds tokens wants them at home; any other wants them where its rivals must come out. */
export function tokenWorths(bot: Bot): (hex: Hex) => number {
  const [own, theirs] = [freeStarts(bot, bot.seat), rivalStarts(bot)];
  return (hex) => -0.05 * nearest(hex, own) + (bot.holding > 0.3 ? 0.03 : -0.03) * nearest(hex, theirs);
}

export function lethalWorths(bot: Bot): (hex: Hex) => number {
  const [own, theirs] = [freeStarts(bot, bot.seat), rivalStarts(bot)];
  return (hex) => 1 - 0.05 * nearest(hex, theirs) - 0.03 * nearest(hex, bot.state.tokens) + (nearest(hex, own) > 2 ? 0.1 : 0);
}

export function redrawWorth(bot: Bot, { decks }: ArenaAction & { type: 'redraw' }): number {
  const { objectives, power } = playerAt(bot, bot.seat);
  const chances = sum(objectives.hand, (card) => roughChance(bot, bot.world.objective(card)));
  const gambits = power.hand.filter((card) => bot.world.card(card).type === 'gambit').length;
  return sum(decks, (deck) => (deck === 'objectives' ? 0.8 - chances : 0.5 - gambits));
}

/** The sturdy go first and to the front. */
export function startWorths(bot: Bot): (action: ArenaAction & { type: 'place' }) => number {
  const theirs = rivalStarts(bot);
  return ({ fighter, hex }) => {
    const { wounds, level } = cardOf(bot, fighterAt(bot, fighter));
    const forward = (level > 0 ? 0.3 : 1) * (1 - bot.holding);
    return 0.3 * wounds - 0.08 * (forward * nearest(hex, theirs) + bot.holding * nearest(hex, bot.state.tokens));
  };
}

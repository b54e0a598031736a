import { resolveEffects } from '#main/engine/cards/steps.ts';
import { copiesOf } from '#main/engine/list.ts';
import { type Scope, scopeOf } from '#shared/cards/play.ts';
import type { Decision, Seat } from '#shared/game.ts';
import type { BattleAction } from '#shared/games/battle/actions.ts';
import type { Reason } from '#shared/games/battle/advice.ts';
import { type Hex, IN_COMBAT, type Timing } from '#shared/games/battle/constants.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { spend } from './piles.ts';
import { asks, type BattleHandlers, combatOf, DONE, factionOf, type Play, type Position, sideOf } from './play.ts';
import { isWorthAsking } from './relevance.ts';
import { mostCopies } from './setup/muster.ts';
import { unitOf } from './units.ts';

/** What a lore card's references stand for. `fallen` is where a unit has just been destroyed. */
export function loreScope(position: Position, seat: Seat, card: string, fallen: Hex | null): Scope {
  if (!IN_COMBAT.includes(position.world.lore(card).when)) return scopeOf(seat, card, null, null, null, fallen);
  const { attacker, target } = combatOf(position);
  const attacks = unitOf(position, attacker).seat === seat;
  return scopeOf(seat, card, attacks ? attacker : target, null, attacks ? target : attacker);
}

/** B12: why a card in a seat's hand cannot be played, if it cannot. */
export function loreRefusal(position: Position, seat: Seat, id: string, when: string, fallen: Hex | null): Reason | undefined {
  const side = sideOf(position, seat);
  const card = position.world.lore(id);
  if (side.playedLore) return 'playedThisTurn';
  if (card.cost > side.lore) return 'lore';
  if (card.when !== when) return 'wrongTime';
  return isWorthAsking(position, card, loreScope(position, seat, id, fallen)) ? undefined : 'noTarget';
}

/** Whether, for all that its rival knows, a seat could play a card. */
function mayHold(position: Position, seat: Seat, when: Timing): boolean {
  const { playedLore, loreHand, lore, faction } = sideOf(position, seat);
  return !playedLore && loreHand.length > 0 && lore >= position.world.cheapest(faction, when);
}

/** Whether its rival can see that a seat has nothing to play: each card for this time is too dear, of no use, or all discarded. */
function isPlainlyIdle(position: Position, seat: Seat, when: Timing, fallen: Hex | null): boolean {
  const { discards } = sideOf(position, seat).loreDeck;
  const faction = factionOf(position, seat);
  return faction.lore.every(
    ({ id, when: time }) =>
      time !== when || copiesOf(discards, id) >= mostCopies(faction, id) || loreRefusal(position, seat, id, when, fallen),
  );
}

function listLore(position: Position, seat: Seat, when: Timing, fallen: Hex | null, actions: BattleAction[]): BattleAction[] {
  const hand = sideOf(position, seat).loreHand;
  hand.forEach((card, index) => {
    if (hand.indexOf(card) === index && !loreRefusal(position, seat, card, when, fallen)) actions.push({ type: 'lore', card });
  });
  return actions;
}

/** A chance that is plainly idle is no window: its pass is forced, and tells nothing. */
function windowFor(position: Position, seat: Seat, when: Timing, fallen: Hex | null, own?: BattleAction[]): Decision<Battle> {
  const decision = asks(seat, when, listLore(position, seat, when, fallen, own ?? [DONE]));
  if (decision.actions.length > 1 || !isPlainlyIdle(position, seat, when, fallen)) decision.window = own ? 'play' : 'reaction';
  return decision;
}

/** A step of the seat's own turn, with its lore cards. With nothing left in it but what lore buys, it is a window. */
export function loreOrEnd(
  position: Position,
  seat: Seat,
  when: 'order' | 'move' | 'attack',
  actions: BattleAction[],
): Decision<Battle> {
  const decision = asks(seat, when, actions);
  if (!mayHold(position, seat, when)) return decision;
  if (actions.every(({ type }) => type === 'done' || type === 'cure')) return windowFor(position, seat, when, null, actions);
  listLore(position, seat, when, null, actions);
  return decision;
}

export function playLore(play: Play, seat: Seat, card: string, hex: Hex | null): void {
  const { cost, effects } = play.world.lore(card);
  const side = sideOf(play, seat);
  side.lore -= cost;
  side.playedLore = true;
  spend(play, seat, 'lore', card);
  play.referee.report({ type: 'played', seat, card });
  resolveEffects(play, loreScope(play, seat, card, hex), effects);
}

export const loreSteps = {
  window: {
    skip: (position, { seat, when }) => !mayHold(position, seat, when),
    ask: (position, { seat, when, hex }) => windowFor(position, seat, when, hex),
    answer(play, { seat, hex }, action) {
      if (action.type === 'lore') playLore(play, seat, action.card, hex);
    },
  },
} satisfies Partial<BattleHandlers>;

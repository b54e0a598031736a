import { resolveEffects } from '#main/engine/cards/steps.ts';
import { distinct } from '#main/engine/list.ts';
import { scopeOf } from '#shared/cards/play.ts';
import type { Seat } from '#shared/game.ts';
import type { BattleAction } from '#shared/games/battle/actions.ts';
import type { CommandCard } from '#shared/games/battle/cards.ts';
import { CURE_COSTS, MARKERS, type UnitId } from '#shared/games/battle/constants.ts';
import { sectionsOf } from '#shared/games/battle/field.ts';
import { loreOrEnd, playLore } from './lore.ts';
import { handOf, spend } from './piles.ts';
import { asks, type BattleHandlers, changeLore, DONE, next, type Position, rivalOf, sideOf, turnOf } from './play.ts';
import type { Unit } from './state.ts';
import { cure, giveOrder, isWeak, kindOf, nextTo, stands, unitOf, withdrawOrder } from './units.ts';

/** The card whose orders hold when a seat plays this one; none for a copy with nothing to copy. */
export function playedAs(position: Position, seat: Seat, id: string): CommandCard | undefined {
  const card = position.world.command(id);
  if (card.orders.by !== 'copy') return card;
  const { lastCommand } = sideOf(position, rivalOf(seat));
  return lastCommand === null ? undefined : position.world.command(lastCommand);
}

/** Units on a line count for either section, so the orders suffice if they do for every group of neighbouring sections. */
function fitSections([left, centre, right]: [number, number, number], places: number[]): boolean {
  for (const group of [1, 2, 4, 3, 6, 7]) {
    let room = (group & 1 ? left : 0) + (group & 2 ? centre : 0) + (group & 4 ? right : 0);
    for (const place of places) if ((place & group) === place) room--;
    if (room < 0) return false;
  }
  return true;
}

/** B8: whether a card, or with none a discard, can order one more unit after those `named`. */
export function mayOrder(position: Position, card: CommandCard | undefined, named: readonly UnitId[], unit: Unit): boolean {
  if (!card) return named.length === 0;
  const { orders } = card;
  switch (orders.by) {
    case 'section': {
      const places = [sectionsOf(unit.seat, unit.hex)];
      for (const id of named) places.push(sectionsOf(unit.seat, unitOf(position, id).hex));
      return fitSections(orders.counts, places);
    }
    case 'troop':
      return named.length < orders.n && kindOf(position, unit).troop === orders.troop;
    case 'strength':
      return named.length < orders.n && !isWeak(position, unit);
    case 'copy':
      return false;
  }
}

export function cardInPlay(position: Position): CommandCard | undefined {
  const { as } = turnOf(position);
  return as === null ? undefined : position.world.command(as);
}

export const orderSteps = {
  command: {
    ask(position, { seat }) {
      const actions: BattleAction[] = [];
      for (const card of distinct(handOf(position, seat, 'command'))) {
        if (playedAs(position, seat, card)) actions.push({ type: 'command', card });
        actions.push({ type: 'improvise', card });
      }
      return asks(seat, 'command', actions);
    },
    answer(play, { seat }, action) {
      if (action.type !== 'command' && action.type !== 'improvise') return;
      const { card } = action;
      const as = (action.type === 'command' && playedAs(play, seat, card)?.id) || null;
      spend(play, seat, 'command', card);
      Object.assign(turnOf(play), { card, as, phase: 'order' });
      if (as !== null) sideOf(play, seat).lastCommand = as;
      play.referee.report({ type: 'commanded', seat, card, as });
    },
  },

  order: {
    ask(position, { seat }) {
      const { named, ordered } = turnOf(position);
      const { lore } = sideOf(position, seat);
      const card = cardInPlay(position);
      const actions = [DONE];
      for (const unit of position.state.units) {
        if (unit.seat !== seat || !stands(unit)) continue;
        if (!ordered.includes(unit.id)) {
          if (mayOrder(position, card, named, unit)) actions.push({ type: 'order', unit: unit.id });
        } else
          for (const marker of MARKERS)
            if (unit[marker] && lore >= CURE_COSTS[marker]) actions.push({ type: 'cure', unit: unit.id, marker });
      }
      return loreOrEnd(position, seat, 'order', actions);
    },
    answer(play, step, action) {
      const turn = turnOf(play);
      if (action.type !== 'done') next(play, step);
      if (action.type === 'lore') playLore(play, step.seat, action.card, null);
      else if (action.type === 'order') {
        turn.named.push(action.unit);
        giveOrder(play, unitOf(play, action.unit));
        const card = cardInPlay(play);
        if (card?.effects) resolveEffects(play, scopeOf(step.seat, card.id, action.unit, action.unit), card.effects);
      } else if (action.type === 'cure') {
        changeLore(play, step.seat, -CURE_COSTS[action.marker]);
        cure(play, unitOf(play, action.unit), action.marker);
      } else {
        // B29: shaking off a stun uses up the order.
        for (const unit of play.state.units) {
          if (!unit.stun || !turn.ordered.includes(unit.id)) continue;
          withdrawOrder(play, unit);
          cure(play, unit, 'stun');
        }
        turn.alone = turn.ordered.filter((id) => !nextTo(play, unitOf(play, id).hex, step.seat));
        turn.phase = 'move';
      }
    },
  },
} satisfies Partial<BattleHandlers>;

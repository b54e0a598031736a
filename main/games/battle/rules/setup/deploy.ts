import { newDeck } from '#main/engine/deck.ts';
import { copiesOf, distinct, range } from '#main/engine/list.ts';
import { scopeOf } from '#shared/cards/play.ts';
import type { Seat } from '#shared/game.ts';
import type { BattleAction } from '#shared/games/battle/actions.ts';
import { pointsOf } from '#shared/games/battle/army.ts';
import {
  GRAVEYARD,
  GROUND,
  type Hex,
  MOST_SPARE_LORE,
  OPENING,
  SEATS,
  SECOND_PLAYER_LORE,
} from '#shared/games/battle/constants.ts';
import type { Pile } from '#shared/games/battle/events.ts';
import { HEXES, halfOf } from '#shared/games/battle/field.ts';
import { footingOf } from '#shared/games/battle/footing.ts';
import { heldTwists, twistCard } from '#shared/games/battle/twists.ts';
import { discard, drawCards, handOf } from '../piles.ts';
import {
  asks,
  type BattleHandlers,
  cardActions,
  changeLore,
  DONE,
  factionOf,
  halfOfSeat,
  hexActions,
  next,
  type Play,
  type Position,
  pointsToMuster,
  rivalOf,
  sideOf,
} from '../play.ts';
import { gainPoints } from '../score.ts';
import type { Plan } from '../state.ts';
import type { Step } from '../steps.ts';
import { loreCards, planOf } from './muster.ts';

/** Graveyards are not laid, so the name also serves to strike out a unit that is. */
function unlaid({ army, laid }: Plan): string[] {
  const left = [...army];
  for (const { kind } of laid) left[left.indexOf(kind)] = GRAVEYARD;
  return left.filter((kind) => kind !== GRAVEYARD);
}

const ownHexes = ({ state }: Position, seat: Seat, letter: string): Hex[] =>
  range(HEXES).filter((hex) => halfOf(hex) === seat && state.ground[hex] === letter);

/** B26 */
const plots = (position: Position, seat: Seat): Hex[] =>
  ownHexes(position, seat, GROUND.open).filter((hex) => !position.state.graveyards.some((each) => each.hex === hex));

/** B42 */
function payTwists(play: Play): void {
  for (const { seat, twist } of heldTwists(play.world)) {
    const [card, { lore, points } = {}] = [twistCard(twist.id), twist.setup];
    if (points) gainPoints(play, points, scopeOf(seat, card));
    if (!lore) continue;
    play.referee.report({ type: 'cardActed', seat, card, how: 'triggered' });
    changeLore(play, seat, lore);
  }
}

/** B7: how many cards of its opening hand a seat has still to discard. */
const surplus = (position: Position, seat: Seat, pile: Pile): number =>
  handOf(position, seat, pile).length - (pile === 'lore' ? OPENING.lore.kept : footingOf(position.world, seat).commands);

export const deploySteps = {
  /** B6: decoys lie on the hexes that get no unit. */
  deploy: {
    ask(position, { seat }) {
      const plan = planOf(position, seat);
      const left = unlaid(plan);
      const actions: BattleAction[] = left.length === 0 ? [DONE] : [];
      const kinds = distinct(left);
      for (const hex of halfOfSeat(position, seat).deployment) {
        if (plan.laid.some((each) => each.hex === hex)) actions.push({ type: 'lift', hex });
        else for (const kind of kinds) actions.push({ type: 'lay', kind, hex });
      }
      if (plan.laid.length > 0) actions.push({ type: 'clear' });
      return asks(seat, 'deploy', actions, { count: left.length });
    },
    answer(play, step, action) {
      const plan = planOf(play, step.seat);
      if (action.type === 'lay') plan.laid.push({ kind: action.kind, hex: action.hex });
      else if (action.type === 'lift') plan.laid = plan.laid.filter(({ hex }) => hex !== action.hex);
      else if (action.type === 'clear') plan.laid = [];
      else {
        sideOf(play, step.seat).deployed = true;
        return play.referee.report({ type: 'deployed', seat: step.seat });
      }
      next(play, step);
    },
  },

  reveal: {
    run(play) {
      const { state, world, referee } = play;
      const inOrder = [state.first, rivalOf(state.first)];
      const placing = inOrder.flatMap((seat): Step[] => [
        { step: 'graveyard', seat, left: copiesOf(planOf(play, seat).army, GRAVEYARD) },
        { step: 'ford', seat },
      ]);
      for (const seat of SEATS) {
        const [side, plan, faction] = [sideOf(play, seat), planOf(play, seat), factionOf(play, seat)];
        for (const { kind, hex } of plan.laid.toSorted((a, b) => a.hex - b.hex)) {
          const id = state.units.length;
          state.units.push({ id, kind, seat, hex, health: world.kind(kind).health, panic: false, poison: false, stun: false });
          state.cells[hex] = id;
        }
        // B4, B7
        side.lore =
          Math.min(MOST_SPARE_LORE, pointsToMuster(play, seat) - pointsOf(faction, plan.army)) +
          (seat === state.first ? 0 : SECOND_PLAYER_LORE);
        side.loreDeck = newDeck(loreCards(faction, plan), referee);
        side.graveyards = copiesOf(plan.army, GRAVEYARD);
        side.plan = null;
      }
      state.stage = 'prepare';
      referee.report({ type: 'revealed', seat: state.first });
      payTwists(play);
      next(
        play,
        ...placing,
        { step: 'deal', seat: rivalOf(state.first) },
        { step: 'deal', seat: state.first },
        { step: 'beginTurn', seat: state.first },
      );
    },
  },

  graveyard: {
    skip: (position, { seat, left }) => left === 0 || plots(position, seat).length === 0,
    ask: (position, { seat, left }) => asks(seat, 'graveyard', hexActions(plots(position, seat)), { count: left }),
    answer(play, step, action) {
      if (action.type !== 'hex') return;
      play.state.graveyards.push({ hex: action.hex, seat: step.seat });
      play.referee.report({ type: 'placed', seat: step.seat, what: 'graveyard', hex: action.hex });
      next(play, { ...step, left: step.left - 1 });
    },
  },

  ford: {
    skip: (position, { seat }) => ownHexes(position, seat, GROUND.river).length === 0,
    ask: (position, { seat }) => asks(seat, 'ford', [DONE, ...hexActions(ownHexes(position, seat, GROUND.river))]),
    answer({ state, referee }, { seat }, action) {
      if (action.type !== 'hex') return;
      state.ground = state.ground.slice(0, action.hex) + GROUND.ford + state.ground.slice(action.hex + 1);
      referee.report({ type: 'placed', seat, what: 'ford', hex: action.hex });
    },
  },

  /** B7 */
  deal: {
    run(play, { seat }) {
      drawCards(play, seat, 'command', OPENING.command.drawn);
      drawCards(play, seat, 'lore', OPENING.lore.drawn);
      next(play, { step: 'opening', seat, pile: 'command' }, { step: 'opening', seat, pile: 'lore' });
    },
  },

  opening: {
    skip: (position, { seat, pile }) => surplus(position, seat, pile) <= 0,
    ask(position, { seat, pile }) {
      const hand = handOf(position, seat, pile);
      return asks(seat, pile === 'lore' ? 'openingLore' : 'openingCommand', cardActions(hand), {
        count: surplus(position, seat, pile),
      });
    },
    answer(play, step, action) {
      if (action.type === 'card') discard(play, step.seat, step.pile, action.card);
      next(play, step);
    },
  },
} satisfies Partial<BattleHandlers>;

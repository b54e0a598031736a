import { at, remove } from '#main/engine/list.ts';
import { scopeOf } from '#shared/cards/play.ts';
import type { Decision, Seat } from '#shared/game.ts';
import { ASKS, PASS } from '#shared/games/arena/actions.ts';
import type { Reason } from '#shared/games/arena/advice.ts';
import type { Power } from '#shared/games/arena/cards.ts';
import { type CardId, type Trigger, UPGRADE_COST } from '#shared/games/arena/constants.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { cardOf } from './fighter.ts';
import {
  type ArenaHandlers,
  asks,
  did,
  fighterActions,
  fighterAt,
  legal,
  next,
  type Offering,
  type Play,
  type Position,
  playerAt,
  seatAfter,
  stands,
  warbandOf,
} from './play.ts';
import { cannotInvoke, invoke, powerOf, printedOn } from './powers.ts';
import type { Fighter, Player } from './state.ts';
import type { Chance } from './steps.ts';

const canPay = ({ glory, spent }: Player) => glory - spent >= UPGRADE_COST;

export function bearersOf(position: Position, seat: Seat, card: CardId): Fighter[] {
  const only = position.world.upgrade(card).for;
  return warbandOf(position, seat).filter(
    (fighter) => !only || (only === 'leader' ? cardOf(position, fighter).leader : cardOf(position, fighter).level > 0),
  );
}

/** The reason of whichever wizard comes closest to casting it. */
function cannotCast(position: Position, seat: Seat, card: CardId): Reason | undefined {
  let closest: Reason = 'noWizard';
  for (const fighter of position.state.fighters) {
    if (fighter.seat !== seat) continue;
    const reason = cannotInvoke(position, scopeOf(seat, card, fighter.id));
    if (!reason) return undefined;
    if (closest === 'noWizard' || reason === 'noAim') closest = reason;
  }
  return closest;
}

/** A17, A19, A31 */
function cannotPlay(position: Position, seat: Seat, id: CardId, endPhase: boolean): Reason | undefined {
  const power = position.world.gambit(id);
  if (!power) {
    if (!canPay(playerAt(position, seat))) return 'noGlory';
    return bearersOf(position, seat, id).length > 0 ? undefined : 'noBearer';
  }
  if (endPhase) return 'endPhase';
  if (power.on) return 'reaction';
  return power.spell ? cannotCast(position, seat, id) : cannotInvoke(position, scopeOf(seat, id));
}

export function offerPowerCards(position: Position, seat: Seat, endPhase: boolean, offer: Offering): void {
  offer(PASS);
  for (const card of playerAt(position, seat).power.hand)
    offer({ type: 'play', card }, cannotPlay(position, seat, card, endPhase));
}

/** An attack that slays has hit too. */
const answers = ({ on }: Power, trigger: Trigger) => on === trigger || (on === 'hit' && trigger === 'slew');

const printedReactions = (position: Position, fighter: Fighter, trigger: Trigger) =>
  stands(fighter) ? printedOn(position, fighter).filter((card) => answers(powerOf(position, card), trigger)) : [];

/** A18 */
export function offerReactions(position: Position, { fighter: actor, foe, trigger }: Chance, offer: Offering): void {
  const fighter = fighterAt(position, actor);
  const { seat } = fighter;
  const { power, used } = playerAt(position, seat);
  offer(PASS);
  for (const card of power.hand) {
    const held = position.world.gambit(card);
    if (!held?.on) offer({ type: 'play', card }, 'notReaction');
    else if (!answers(held, trigger)) offer({ type: 'play', card }, 'otherTrigger');
    else offer({ type: 'play', card }, cannotInvoke(position, scopeOf(seat, card, actor, null, foe)));
  }
  for (const card of printedReactions(position, fighter, trigger)) {
    offer(
      { type: 'use', fighter: actor, card },
      used.includes(card) ? 'used' : cannotInvoke(position, scopeOf(seat, card, actor, null, foe)),
    );
  }
}

function spendGambit(play: Play, seat: Seat, card: CardId): void {
  const { power } = playerAt(play, seat);
  remove(power.hand, card);
  power.discards.push(card);
  play.referee.report({ type: 'played', seat, card });
  did(play, seat, 'gambit');
}

function playCard(play: Play, seat: Seat, id: CardId): void {
  const power = play.world.gambit(id);
  if (!power) {
    remove(playerAt(play, seat).power.hand, id);
    next(play, { step: 'equip', seat, card: id });
    return;
  }
  spendGambit(play, seat, id);
  if (power.spell) next(play, { step: 'caster', seat, card: id });
  else invoke(play, scopeOf(seat, id));
}

function powerWindow(position: Position, seat: Seat, ask: 'power' | 'upgrades'): Decision<Arena> {
  const actions = legal((offer) => offerPowerCards(position, seat, ask === 'upgrades', offer));
  return { seat, prompt: { ask, rule: ASKS[ask] }, actions, window: 'play' };
}

/** A16: a seat with no cards is seen to have none, so it is not asked. */
function continuePowerStep(play: Play, first: Seat, passed: number): void {
  for (let seat = first, passes = passed; passes < play.state.players.length; seat = seatAfter(play, seat), passes++) {
    if (playerAt(play, seat).power.hand.length === 0) continue;
    next(play, { step: 'power', seat, passes });
    return;
  }
}

export const handSteps = {
  powerStep: { run: (play, { seat, passes }) => continuePowerStep(play, seat, passes) },

  power: {
    ask: (position, { seat }) => powerWindow(position, seat, 'power'),
    answer(play, { seat, passes }, action) {
      if (action.type !== 'play') return continuePowerStep(play, seatAfter(play, seat), passes + 1);
      next(play, { step: 'powerStep', seat: seatAfter(play, seat), passes: 0 });
      playCard(play, seat, action.card);
    },
  },

  upgrades: {
    skip: (position, { seat }) => !canPay(playerAt(position, seat)) || playerAt(position, seat).power.hand.length === 0,
    ask: (position, { seat }) => powerWindow(position, seat, 'upgrades'),
    answer(play, step, action) {
      if (action.type !== 'play') return;
      next(play, step);
      playCard(play, step.seat, action.card);
    },
  },

  equip: {
    ask: (position, { seat, card }) => asks(seat, 'equip', fighterActions(bearersOf(position, seat, card)), { card }),
    answer(play, { seat, card }, action) {
      if (action.type !== 'fighter') return;
      const fighter = fighterAt(play, action.fighter);
      playerAt(play, seat).spent += UPGRADE_COST;
      fighter.upgrades.push(card);
      play.referee.report({ type: 'upgraded', fighter: fighter.id, card });
      did(play, seat, 'upgrade', fighter);
    },
  },

  reactions: {
    run(play, { chances }) {
      const first = chances.findIndex(({ fighter: id, trigger }) => {
        const fighter = fighterAt(play, id);
        return playerAt(play, fighter.seat).power.hand.length > 0 || printedReactions(play, fighter, trigger).length > 0;
      });
      if (first >= 0) next(play, { step: 'react', chances: chances.slice(first) });
    },
  },

  react: {
    ask(position, { chances }) {
      const chance = at(chances, 0);
      const actions = legal((offer) => offerReactions(position, chance, offer));
      const { fighter, foe, trigger } = chance;
      const { seat } = fighterAt(position, fighter);
      return { seat, prompt: { ask: 'react', rule: ASKS.react, fighter, foe, trigger }, actions, window: 'reaction' };
    },
    answer(play, { chances }, action) {
      const { fighter: actor, foe } = at(chances, 0);
      const { seat } = fighterAt(play, actor);
      if (action.type === 'play') spendGambit(play, seat, action.card);
      else if (action.type === 'use') {
        playerAt(play, seat).used.push(action.card);
        play.referee.report({ type: 'used', fighter: actor, card: action.card });
      }
      if ('card' in action) invoke(play, scopeOf(seat, action.card, actor, null, foe));
      else next(play, { step: 'reactions', chances: chances.slice(1) });
    },
  },
} satisfies Partial<ArenaHandlers>;

import type { Decision, Seat } from '../../../shared/game';
import { ASKS, PASS } from '../../../shared/games/arena/actions';
import type { Reason } from '../../../shared/games/arena/advice';
import type { Power } from '../../../shared/games/arena/cards';
import type { Arena } from '../../../shared/games/arena/terms';
import { type CardId, type Trigger, UPGRADE_COST } from '../../../shared/games/arena/words';
import { at, remove } from '../../engine/list';
import { cardOf } from './fighter';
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
  playerAt,
  type Reading,
  seatAfter,
  stands,
  warbandOf,
} from './play';
import { cannotInvoke, invoke, powerOf, printedOn } from './powers';
import type { Fighter, Player } from './state';
import type { Step } from './steps';

type Chance = (Step & { step: 'react' })['chances'][number];

const canPay = ({ glory, spent }: Player) => glory - spent >= UPGRADE_COST;

export function bearersOf(reading: Reading, seat: Seat, card: CardId): Fighter[] {
  const only = reading.world.upgrade(card).for;
  return warbandOf(reading, seat).filter(
    (fighter) => !only || (only === 'leader' ? cardOf(reading, fighter).leader : cardOf(reading, fighter).level > 0),
  );
}

/** The reason of whichever wizard comes closest to casting it. */
function cannotCast(reading: Reading, seat: Seat, card: CardId): Reason | undefined {
  let closest: Reason = 'noWizard';
  for (const fighter of reading.state.fighters) {
    if (fighter.seat !== seat) continue;
    const reason = cannotInvoke(reading, { seat, card, actor: fighter.id, foe: null });
    if (!reason) return undefined;
    if (closest === 'noWizard' || reason === 'noAim') closest = reason;
  }
  return closest;
}

/** A17, A19, A31 */
function cannotPlay(reading: Reading, seat: Seat, id: CardId, endPhase: boolean): Reason | undefined {
  const power = reading.world.gambit(id);
  if (!power) {
    if (!canPay(playerAt(reading, seat))) return 'noGlory';
    return bearersOf(reading, seat, id).length > 0 ? undefined : 'noBearer';
  }
  if (endPhase) return 'endPhase';
  if (power.on) return 'reaction';
  return power.spell ? cannotCast(reading, seat, id) : cannotInvoke(reading, { seat, card: id, actor: null, foe: null });
}

export function offerPowerCards(reading: Reading, seat: Seat, endPhase: boolean, offer: Offering): void {
  offer(PASS);
  for (const card of playerAt(reading, seat).power.hand) offer({ type: 'play', card }, cannotPlay(reading, seat, card, endPhase));
}

/** An attack that slays has hit too. */
const answers = ({ on }: Power, trigger: Trigger) => on === trigger || (on === 'hit' && trigger === 'slew');

const printedReactions = (reading: Reading, fighter: Fighter, trigger: Trigger) =>
  stands(fighter) ? printedOn(reading, fighter).filter((card) => answers(powerOf(reading, card), trigger)) : [];

/** A18 */
export function offerReactions(reading: Reading, { fighter: actor, foe, trigger }: Chance, offer: Offering): void {
  const fighter = fighterAt(reading, actor);
  const { seat } = fighter;
  const { power, used } = playerAt(reading, seat);
  offer(PASS);
  for (const card of power.hand) {
    const held = reading.world.gambit(card);
    if (!held?.on) offer({ type: 'play', card }, 'notReaction');
    else if (!answers(held, trigger)) offer({ type: 'play', card }, 'otherTrigger');
    else offer({ type: 'play', card }, cannotInvoke(reading, { seat, card, actor, foe }));
  }
  for (const card of printedReactions(reading, fighter, trigger)) {
    offer(
      { type: 'use', fighter: actor, card },
      used.includes(card) ? 'used' : cannotInvoke(reading, { seat, card, actor, foe }),
    );
  }
}

function spendGambit(play: Play, seat: Seat, card: CardId): void {
  const { power } = playerAt(play, seat);
  remove(power.hand, card);
  power.discards.push(card);
  play.table.report({ type: 'played', seat, card });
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
  else invoke(play, { seat, card: id, actor: null, foe: null });
}

function powerWindow(reading: Reading, seat: Seat, ask: 'power' | 'upgrades'): Decision<Arena> {
  const actions = legal((offer) => offerPowerCards(reading, seat, ask === 'upgrades', offer));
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
    ask: (reading, { seat }) => powerWindow(reading, seat, 'power'),
    answer(play, { seat, passes }, action) {
      if (action.type !== 'play') return continuePowerStep(play, seatAfter(play, seat), passes + 1);
      next(play, { step: 'powerStep', seat: seatAfter(play, seat), passes: 0 });
      playCard(play, seat, action.card);
    },
  },

  upgrades: {
    moot: (reading, { seat }) => !canPay(playerAt(reading, seat)) || playerAt(reading, seat).power.hand.length === 0,
    ask: (reading, { seat }) => powerWindow(reading, seat, 'upgrades'),
    answer(play, step, action) {
      if (action.type !== 'play') return;
      next(play, step);
      playCard(play, step.seat, action.card);
    },
  },

  equip: {
    ask: (reading, { seat, card }) => asks(seat, 'equip', fighterActions(bearersOf(reading, seat, card)), { card }),
    answer(play, { seat, card }, action) {
      if (action.type !== 'fighter') return;
      const fighter = fighterAt(play, action.fighter);
      playerAt(play, seat).spent += UPGRADE_COST;
      fighter.upgrades.push(card);
      play.table.report({ type: 'upgraded', fighter: fighter.id, card });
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
    ask(reading, { chances }) {
      const chance = at(chances, 0);
      const actions = legal((offer) => offerReactions(reading, chance, offer));
      const { fighter, foe, trigger } = chance;
      const { seat } = fighterAt(reading, fighter);
      return { seat, prompt: { ask: 'react', rule: ASKS.react, fighter, foe, trigger }, actions, window: 'reaction' };
    },
    answer(play, { chances }, action) {
      const { fighter: actor, foe } = at(chances, 0);
      const { seat } = fighterAt(play, actor);
      if (action.type === 'play') spendGambit(play, seat, action.card);
      else if (action.type === 'use') {
        playerAt(play, seat).used.push(action.card);
        play.table.report({ type: 'used', fighter: actor, card: action.card });
      }
      if ('card' in action) invoke(play, { seat, card: action.card, actor, foe });
      else next(play, { step: 'reactions', chances: chances.slice(1) });
    },
  },
} satisfies Partial<ArenaHandlers>;

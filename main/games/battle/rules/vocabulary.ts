import { cardLanguage } from '#main/engine/cards/language.ts';
import type { Holder } from '#main/engine/cards/vocabulary.ts';
import { copiesOf, range } from '#main/engine/list.ts';
import { optionActions } from '#main/engine/play.ts';
import type { Scope } from '#shared/cards/play.ts';
import { FACES, type Stat } from '#shared/games/battle/constants.ts';
import { between } from '#shared/games/battle/field.ts';
import { TEST_DICE } from '#shared/games/battle/language.ts';
import { asks, type BattleCards, changeLore, DONE, type Position, pointsOf, sideOf } from './play.ts';
import type { Unit } from './state.ts';
import { traits } from './traits.ts';
import { kindOf, stands, unitOf } from './units.ts';
import { seatVerbs, verbs } from './verbs.ts';

/** The twists, the scenarios, then those abilities of the units that reach beyond their own stats. */
function holdersIn(position: Position): Holder[] {
  const { world, state } = position;
  const holders = [...world.twists];
  for (const [seat, { scenario }] of state.sides.entries())
    if (scenario !== null) holders.push({ abilities: world.scenarioAbilities(scenario), seat, self: null });
  for (const unit of state.units)
    for (const abilities of kindOf(position, unit).abilities)
      if (abilities.auras.length + abilities.answers.length > 0) holders.push({ abilities, seat: unit.seat, self: unit.id });
  return holders;
}

let latest: { units?: Unit[]; count: number; holders: Holder[] } = { count: 0, holders: [] };

/** It is asked for with every stat, so the latest battle's holders are remembered. Once there are units, the scenarios are fixed. */
function inPlay(position: Position): Holder[] {
  const { units } = position.state;
  if (latest.units !== units || latest.count !== units.length || units.length === 0)
    latest = { units, count: units.length, holders: holdersIn(position) };
  const { holders } = latest;
  for (const { self } of holders)
    if (self !== null && !stands(unitOf(position, self)))
      return holders.filter((holder) => holder.self === null || stands(unitOf(position, holder.self)));
  return holders;
}

/** A number of the target's, or with none of the card's own unit. */
const ofUnit = (read: (position: Position, unit: Unit) => number) => (position: Position, scope: Scope) => {
  const id = scope.target ?? scope.self;
  return id === null ? 0 : read(position, unitOf(position, id));
};

export const cards = cardLanguage<BattleCards>({
  pieces: ({ state }) => state.units,
  piece: ({ state }, id) => state.units[id],
  idOf: ({ id }) => id,
  cardOf: ({ kind }) => kind,
  isPresent: stands,
  distance: (_, from, to) => between(from.hex, to.hex),
  groups: {
    friends: (_, unit, { seat }) => unit.seat === seat && stands(unit),
    enemies: (_, unit, { seat }) => unit.seat !== seat && stands(unit),
    units: (_, unit) => stands(unit),
  },
  traits,
  measures: {
    health: ofUnit((_, { health }) => health),
    lost: ofUnit((position, unit) => kindOf(position, unit).health - unit.health),
    slain: ({ state: { turn } }, { seat }) => (turn?.seat === seat ? turn.slain : 0),
    lore: (position, { seat }) => sideOf(position, seat).lore,
    points: (position, { seat }) => pointsOf(sideOf(position, seat)),
    round: ({ state }) => state.round,
  },
  verbs,
  seatVerbs,
  costs: {
    lore: { has: (position, { seat }) => sideOf(position, seat).lore, pay: (play, n, { seat }) => changeLore(play, seat, -n) },
  },
  inPlay,
  testResult({ referee }, { using, modifier = 0 }, { seat, card }) {
    const faces = range(TEST_DICE).map(() => referee.roll(FACES));
    referee.report({ type: 'tested', seat, card, faces });
    return copiesOf<string | undefined>(faces, using) + modifier;
  },
  askTarget(_, { seat, card }, units, mayStop) {
    const actions = units.map(({ id }) => ({ type: 'unit', unit: id }) as const);
    return asks(seat, 'pick', mayStop ? [DONE, ...actions] : actions, { card });
  },
  askOption(_, { seat, card, target, self }, { options, open, mayDecline }) {
    const unit = target ?? self;
    return asks(seat, 'option', [...(mayDecline ? [DONE] : []), ...optionActions(open)], {
      card,
      options,
      ...(unit !== null && { unit }),
    });
  },
  chosen: (action) => (action.type === 'unit' ? action.unit : action.type === 'option' ? action.option : undefined),
  /** The command card in force is on show, so its boons need no line. */
  reportBoost({ state, referee }, unit, { stat, n, until, while: condition }, { seat, card }) {
    if (card === state.turn?.as) return;
    if (until === 'turn' && !condition) referee.report({ type: 'boon', seat: unit.seat, unit: unit.id, stat: stat as Stat, n });
    else referee.report({ type: 'cardActed', seat, card, how: 'granted' });
  },
  /** The score step tells of a scenario's pay in its own words. */
  reportTrigger(play, { seat, card }) {
    if (play.state.turn?.phase !== 'score' || card !== sideOf(play, seat).scenario)
      play.referee.report({ type: 'cardActed', seat, card, how: 'triggered' });
  },
});

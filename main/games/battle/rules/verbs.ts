import type { Vocabulary } from '#main/engine/cards/vocabulary.ts';
import { must, range } from '#main/engine/list.ts';
import type { Scope } from '#shared/cards/play.ts';
import { FACES, type Hex, LORE_HAND, MARKERS, MOST_DICE } from '#shared/games/battle/constants.ts';
import { neighbours } from '#shared/games/battle/field.ts';
import { hittingFaces } from './combat/dice.ts';
import { mayEnter } from './movement.ts';
import { drawCards } from './piles.ts';
import {
  asks,
  type BattleCards,
  type BattleHandlers,
  changeLore,
  hexActions,
  next,
  type Play,
  type Position,
  rivalOf,
  turnOf,
} from './play.ts';
import { gainPoints } from './score.ts';
import type { Unit } from './state.ts';
import { traits } from './traits.ts';
import { armyOf, bury, cure, giveOrder, heal, mark, raise, unitOf, walk, wound } from './units.ts';

/** B36. The unit leaves the field first, so its own hex is empty too. */
export function ambushes(position: Position, unit: Unit): Hex[] {
  const hexes = new Set<Hex>();
  for (const foe of armyOf(position, rivalOf(unit.seat)))
    for (const hex of neighbours(foe.hex)) if (hex === unit.hex || mayEnter(position, unit, hex)) hexes.add(hex);
  return [...hexes];
}

/** A spell is no combat, so cover does not stop it. */
function smite(play: Play, unit: Unit, damage: number): void {
  wound(play, unit, damage, 'spell');
  bury(play, unit);
}

type Can = (position: Position, unit: Unit, scope: Scope) => boolean;
/** For a verb that only the card's own side can use. */
const ifFriend = (can: Can) => (position: Position, unit: Unit, _: unknown, scope: Scope) =>
  unit.seat === scope.seat && can(position, unit, scope);

export const verbs: Vocabulary<BattleCards>['verbs'] = {
  heal: {
    can: (position, unit, _, scope) => traits.hurt(position, unit, scope, ''),
    apply: (play, unit, { n }) => heal(play, unit, n),
  },
  damage: { apply: (play, unit, { n }) => smite(play, unit, n) },
  blast: {
    apply(play, unit, { n }) {
      const faces = range(Math.min(n, MOST_DICE)).map(() => play.referee.roll(FACES));
      play.referee.report({ type: 'blasted', seat: unit.seat, unit: unit.id, faces });
      smite(play, unit, faces.filter((face) => hittingFaces(false, false).includes(face)).length);
    },
  },
  mark: { can: (_, unit, { marker }) => !unit[marker], apply: (play, unit, { marker }) => mark(play, unit, marker) },
  cleanse: {
    can: (_, unit) => unit.panic || unit.poison || unit.stun,
    apply(play, unit) {
      for (const marker of MARKERS) if (unit[marker]) cure(play, unit, marker);
    },
  },
  order: {
    can: ifFriend((position, { seat, id }) => turnOf(position).seat === seat && !turnOf(position).ordered.includes(id)),
    apply: giveOrder,
  },
  shift: { can: ifFriend((_, { stun }) => !stun), apply: (play, { id }, { n }) => next(play, { step: 'shift', unit: id, n }) },
  strike: {
    can: ifFriend((position, unit, scope) => traits.threatening(position, unit, scope, '')),
    apply: (play, { id }) => next(play, { step: 'strike', unit: id }),
  },
  raise: {
    can: ifFriend((position, unit, { detail: fallen }) => fallen !== null && mayEnter(position, unit, fallen)),
    apply: (play, unit, _, { detail: fallen }) => raise(play, unit, must(fallen, 'fallen unit')),
  },
  assault: {
    can: ifFriend((position, unit) => ambushes(position, unit).length > 0),
    apply: (play, { id }) => next(play, { step: 'assault', unit: id }),
  },
};

const reroll = (play: Play, { n }: { n: number }, { seat }: Scope) => next(play, { step: 'reroll', seat, left: n });

export const seatVerbs: Vocabulary<BattleCards>['seatVerbs'] = {
  gainLore: (play, { n }, { seat }) => changeLore(play, seat, n),
  drainLore: (play, { n }, { seat }) => changeLore(play, rivalOf(seat), -n),
  drawLore(play, { n }, { seat }) {
    drawCards(play, seat, 'lore', n);
    next(play, { step: 'discardLore', seat, keep: LORE_HAND });
  },
  points: (play, { n }, scope) => gainPoints(play, n, scope),
  reroll,
  forceReroll: reroll,
};

export const verbSteps = {
  /** B36. It is the unit's move for the turn. */
  assault: {
    ask: (position, { unit }) =>
      asks(unitOf(position, unit).seat, 'assault', hexActions(ambushes(position, unitOf(position, unit))), { unit }),
    answer(play, { unit }, action) {
      if (action.type !== 'hex') return;
      const { moved, armed } = turnOf(play);
      for (const list of [moved, armed]) if (!list.includes(unit)) list.push(unit);
      walk(play, unitOf(play, unit), [action.hex], 'shadow');
    },
  },
} satisfies Partial<BattleHandlers>;

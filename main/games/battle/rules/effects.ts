import { at, must, range } from '#main/engine/list.ts';
import type { UnitEffect } from '#shared/games/battle/cards.ts';
import { FACES, type Hex, LORE_HAND, MARKERS } from '#shared/games/battle/constants.ts';
import { hittingFaces } from './combat/dice.ts';
import { drawCards } from './piles.ts';
import { asks, type BattleHandlers, changeLore, hexActions, next, type Play, rivalOf, turnOf } from './play.ts';
import type { Unit } from './state.ts';
import { affects, ambushes } from './targets.ts';
import { bury, cure, giveOrder, heal, mark, raise, unitOf, walk, wound } from './units.ts';

/** A spell is no combat, so cover does not stop it. */
function smite(play: Play, unit: Unit, damage: number): void {
  wound(play, unit, damage, 'spell');
  bury(play, unit);
}

function affect(play: Play, effect: UnitEffect, unit: Unit, fallen: Hex | null): void {
  const whom = { seat: unit.seat, unit: unit.id };
  switch (effect.does) {
    case 'boon':
      turnOf(play).boons.push({ unit: unit.id, stat: effect.stat, n: effect.n });
      play.referee.report({ type: 'boon', ...whom, stat: effect.stat, n: effect.n });
      break;
    case 'heal':
      heal(play, unit, effect.n);
      break;
    case 'damage':
      smite(play, unit, effect.n);
      break;
    case 'blast': {
      const faces = range(effect.n).map(() => play.referee.roll(FACES));
      play.referee.report({ type: 'blasted', ...whom, faces });
      smite(play, unit, faces.filter((face) => hittingFaces(false, false).includes(face)).length);
      break;
    }
    case 'mark':
      mark(play, unit, effect.marker);
      break;
    case 'cleanse':
      for (const marker of MARKERS) if (unit[marker]) cure(play, unit, marker);
      break;
    case 'order':
      giveOrder(play, unit);
      break;
    case 'shift':
      next(play, { step: 'shift', unit: unit.id, n: effect.n });
      break;
    case 'strike':
    case 'assault':
      next(play, { step: effect.does, unit: unit.id });
      break;
    case 'raise':
      raise(play, unit, must(fallen, 'fallen unit'));
  }
}

export const effectSteps = {
  unitEffect: {
    run(play, { card, index, unit, hex }) {
      const effect = at(play.world.lore(card).target?.effects ?? [], index);
      if (affects(play, effect, unitOf(play, unit), hex)) affect(play, effect, unitOf(play, unit), hex);
    },
  },

  playerEffect: {
    run(play, { seat, card, index }) {
      const { does, n } = at(play.world.lore(card).effects ?? [], index);
      if (does === 'gainLore') changeLore(play, seat, n);
      else if (does === 'drainLore') changeLore(play, rivalOf(seat), -n);
      else if (does === 'reroll') next(play, { step: 'reroll', seat, left: n });
      else {
        drawCards(play, seat, 'lore', n);
        next(play, { step: 'discardLore', seat, keep: LORE_HAND });
      }
    },
  },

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

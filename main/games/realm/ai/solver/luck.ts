import { at, sum } from '#main/engine/list.ts';
import { maskOf } from '#main/engine/mask.ts';
import type { Random } from '#main/engine/random.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import { fighterOn, foeOf } from '../../rules/combat/sides.ts';
import { shows } from '../../rules/dice.ts';
import { cellOf } from '../../rules/hero.ts';
import { heroAt, type Position } from '../../rules/play.ts';
import { successesIn } from '../../rules/tests.ts';
import { terrainChance } from './combatant.ts';
import { modelOf, nodeOf } from './model.ts';
import { withInitiative } from './transitions.ts';

/** A cast is compared with this many others, and with their opposites. */
const OTHER_CASTS = 10;

function castLuck(position: Position, random: Random): number {
  const model = modelOf(position);
  const now = nodeOf(position, model, 0);
  const value = (over: number) =>
    model.evaluator.midRound(withInitiative({ ...now, own: now.own.flip(over), foe: now.foe.flip(over >> 12) }));
  let others = 0;
  for (let count = 0; count < OTHER_CASTS; count++) {
    const over = random.below(2 ** 24);
    others += value(over) + value(~over);
  }
  return value(0) - others / (2 * OTHER_CASTS);
}

/** The worth of `extra` damage from the hero of a seat, whose blow is about to land. */
function blowLuck(position: Position, seat: number, extra: number): number {
  const model = modelOf(position);
  const now = nodeOf(position, model, fighterOn(position, 0).seat === seat ? 1 : 0);
  return (extra * (model.evaluator.midRound({ ...now, health: now.health - 2 }) - model.evaluator.midRound(now))) / 2;
}

/**
 * How much better for side 0 the tokens, cards or dice of an event in a fight fell than they might have, in the evaluator's units.
 * It is nothing on average, however poor the evaluator.
 */
export function luckOf(position: Position, event: RealmEvent, random: Random): number {
  switch (event.type) {
    case 'cast':
      return castLuck(position, random);
    case 'recast': {
      const model = modelOf(position);
      const now = nodeOf(position, model, foeOf(event.side));
      const tokens = maskOf(event.tokens);
      const opposite = event.pool === event.side ? { ...now, foe: now.foe.flip(tokens) } : { ...now, own: now.own.flip(tokens) };
      return (model.evaluator.midRound(now) - model.evaluator.midRound(opposite)) / 2;
    }
    case 'tested': {
      const deck = [...position.state.decks.skill.cards, ...event.cards];
      const expected = (event.cards.length * successesIn(position, deck)) / deck.length || 0;
      return blowLuck(position, event.seat, successesIn(position, event.cards) - expected);
    }
    case 'rolled': {
      const hero = heroAt(position, event.seat);
      const [{ terrain }, chance] = [cellOf(position, hero), terrainChance(position, hero)];
      return blowLuck(
        position,
        event.seat,
        sum(event.thrown, (die) => Number(shows(at(event.dice, die), terrain)) - chance),
      );
    }
    default:
      return 0;
  }
}

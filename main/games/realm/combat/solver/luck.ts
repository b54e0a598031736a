import type { RealmEvent } from '../../../../../shared/games/realm/events';
import { DIE_FACES } from '../../../../../shared/games/realm/words';
import { at, sum } from '../../../../engine/list';
import type { Random } from '../../../../engine/random';
import { shows } from '../../dice';
import { cellOf } from '../../hero';
import { heroAt, type Reading } from '../../play';
import { successesIn } from '../../tests';
import { fighterOn, foeOf } from '../sides';
import { swapped } from './forks';
import { heroLeads } from './judge';
import { modelOf, positionOf } from './model';
import type { Position } from './position';
import { maskOf } from './stand';

/** A cast is compared with this many others, and with their opposites. */
const OTHER_CASTS = 10;

function castLuck(reading: Reading, random: Random): number {
  const model = modelOf(reading);
  const { own, foe, health, foeHealth } = positionOf(reading, model, 0);
  const value = (over: number) => {
    const cast: Position = { own: own.turn(over), foe: foe.turn(over >> 12), health, foeHealth, task: undefined };
    return model.judge.midRound(heroLeads(cast.own, cast.foe) ? cast : swapped(cast, undefined));
  };
  let others = 0;
  for (let count = 0; count < OTHER_CASTS; count++) {
    const over = random.below(2 ** 24);
    others += value(over) + value(~over);
  }
  return value(0) - others / (2 * OTHER_CASTS);
}

/** The worth of `extra` damage from the hero of a seat, whose blow is about to land. */
function blowLuck(reading: Reading, seat: number, extra: number): number {
  const model = modelOf(reading);
  const now = positionOf(reading, model, fighterOn(reading, 0).seat === seat ? 1 : 0);
  return (extra * (model.judge.midRound({ ...now, health: now.health - 2 }) - model.judge.midRound(now))) / 2;
}

/**
 * How much better for side 0 the tokens, cards or dice of an event in a fight fell than they might have, in the judge's units.
 * It is nothing on average, however poor the judge.
 */
export function luckOf(reading: Reading, event: RealmEvent, random: Random): number {
  switch (event.type) {
    case 'cast':
      return castLuck(reading, random);
    case 'recast': {
      const model = modelOf(reading);
      const now = positionOf(reading, model, foeOf(event.side));
      const tokens = maskOf(event.tokens);
      const opposite = event.pool === event.side ? { ...now, foe: now.foe.turn(tokens) } : { ...now, own: now.own.turn(tokens) };
      return (model.judge.midRound(now) - model.judge.midRound(opposite)) / 2;
    }
    case 'tested': {
      const deck = [...reading.state.decks.skill.cards, ...event.cards];
      const expected = (event.cards.length * successesIn(reading, deck)) / deck.length || 0;
      return blowLuck(reading, event.seat, successesIn(reading, event.cards) - expected);
    }
    case 'rolled': {
      const { terrain } = cellOf(reading, heroAt(reading, event.seat));
      const chance = DIE_FACES.filter((face) => shows(face, terrain)).length / DIE_FACES.length;
      return blowLuck(
        reading,
        event.seat,
        sum(event.thrown, (die) => Number(shows(at(event.dice, die), terrain)) - chance),
      );
    }
    default:
      return 0;
  }
}

import { type Decision, type Seat, same } from '../../../../shared/game';
import type { BattleAction } from '../../../../shared/games/battle/actions';
import { spread } from '../../../../shared/games/battle/army';
import { between, coordinatesOf, facing, sectionsOf } from '../../../../shared/games/battle/field';
import type { Battle } from '../../../../shared/games/battle/terms';
import { GRAVEYARD, type Hex, MUSTER_POINTS } from '../../../../shared/games/battle/words';
import { at, best, remove, sum } from '../../../engine/list';
import type { Random } from '../../../engine/random';
import { DONE, factionOf, halfOfSeat, pointsToMuster, type Reading } from '../play';
import { bannersOf } from '../score';
import { planOf, recruitFault } from '../setup/muster';
import type { Plan } from '../state';

const toBanner = (reading: Reading, seat: Seat, hex: Hex): number =>
  Math.min(20, ...bannersOf(reading).flatMap((banner) => ((banner.owner ?? seat) === seat ? [between(hex, banner.hex)] : [])));

/** The slow stand nearest the banners, archers behind, each beside a friend, and some in every section. */
function layOut(reading: Reading, seat: Seat): Plan['laid'] {
  const kinds = planOf(reading, seat).army.flatMap((id) => (id === GRAVEYARD ? [] : [reading.world.kind(id)]));
  const free = [...halfOfSeat(reading, seat).deployment];
  const nearness = new Map(free.map((hex) => [hex, -toBanner(reading, seat, hex) - 0.3 * coordinatesOf(facing(seat, hex))[1]]));
  const laid: Plan['laid'] = [];
  for (const kind of kinds.sort((a, b) => a.move + a.range - (b.move + b.range) || b.cost - a.cost)) {
    const hex = best(free, (each) => {
      const crowd = sum(laid, (other) =>
        sectionsOf(seat, other.hex) & sectionsOf(seat, each) ? (other.kind === kind.id ? 0.5 : 0.3) : 0,
      );
      return (nearness.get(each) ?? 0) - crowd + 0.4 * Number(laid.some((other) => between(other.hex, each) === 1));
    });
    remove(free, hex);
    laid.push({ kind: kind.id, hex });
  }
  return laid;
}

/** The actions that lay out the whole army afresh. */
export function formation(reading: Reading, seat: Seat): BattleAction[] {
  const clearing: BattleAction[] = planOf(reading, seat).laid.length > 0 ? [{ type: 'clear' }] : [];
  return [...clearing, ...layOut(reading, seat).map((card) => ({ type: 'lay', ...card }) as const)];
}

function deploy(reading: Reading, seat: Seat): BattleAction {
  const { laid } = planOf(reading, seat);
  const wanted = layOut(reading, seat);
  const astray = laid.find(({ kind, hex }) => !wanted.some((card) => card.kind === kind && card.hex === hex));
  const missing = wanted.find(({ hex }) => !laid.some((card) => card.hex === hex));
  if (astray) return { type: 'lift', hex: astray.hex };
  return missing ? { type: 'lay', ...missing } : DONE;
}

/** B41: spoils buy the dearest unit that they can. */
function spendSpoils(reading: Reading, seat: Seat): BattleAction {
  const [faction, { army }] = [factionOf(reading, seat), planOf(reading, seat)];
  const units = faction.units.filter(({ id }) => !recruitFault(faction, army, id, pointsToMuster(reading, seat)));
  return units.length > 0 ? { type: 'recruit', kind: best(units, ({ cost }) => cost).id } : DONE;
}

/** A lore deck by chance, then one of the lists. */
function muster(reading: Reading, seat: Seat, random: Random): BattleAction {
  const { army, deck } = planOf(reading, seat);
  const { decks, lists } = factionOf(reading, seat);
  const armies = lists.map((list) => spread(list.army));
  if (pointsToMuster(reading, seat) > MUSTER_POINTS && armies.some((list) => same(list, army.slice(0, list.length))))
    return spendSpoils(reading, seat);
  if (armies.some((list) => same(list, army))) return DONE;
  const wanted = deck === at(decks, 0).id && army.length === 0 ? random.pick(decks).id : deck;
  return wanted === deck ? { type: 'list', list: random.pick(lists).id } : { type: 'deck', deck: wanted };
}

/** The choices before the cards are dealt; none for any other. */
export function prepare(reading: Reading, decision: Decision<Battle>, random: Random): BattleAction | undefined {
  const { seat, prompt, actions } = decision;
  switch (prompt.ask) {
    case 'scenario':
      return random.pick(actions);
    case 'muster':
      return muster(reading, seat, random);
    case 'deploy':
      return deploy(reading, seat);
    case 'ford':
      return best(actions, (action) => (action.type === 'hex' ? -toBanner(reading, seat, action.hex) : -99));
    case 'graveyard':
      // Near enough to matter, and not where the fighting will stand on it.
      return best(actions, (action) => {
        if (action.type !== 'hex') return -99;
        return (
          -Math.abs(toBanner(reading, seat, action.hex) - 2) - 0.6 * Math.abs(coordinatesOf(facing(seat, action.hex))[1] - 6)
        );
      });
    default:
      return undefined;
  }
}

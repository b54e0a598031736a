import { at, best, remove, sum } from '#main/engine/list.ts';
import type { Random } from '#main/engine/random.ts';
import { type Decision, type Seat, same } from '#shared/game.ts';
import type { BattleAction } from '#shared/games/battle/actions.ts';
import { pointsOf, spread } from '#shared/games/battle/army.ts';
import { GRAVEYARD, type Hex, MUSTER_POINTS } from '#shared/games/battle/constants.ts';
import { between, coordinatesOf, facing, sectionsOf } from '#shared/games/battle/field.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { DONE, factionOf, halfOfSeat, type Position, pointsToMuster } from '../rules/play.ts';
import { bannersOf, paysTo } from '../rules/score.ts';
import { planOf, recruitFault } from '../rules/setup/muster.ts';
import type { Plan } from '../rules/state.ts';

const toBanner = (position: Position, seat: Seat, hex: Hex): number =>
  Math.min(20, ...bannersOf(position).flatMap((banner) => (paysTo(banner, seat) ? [between(hex, banner.hex)] : [])));

/** The slow stand nearest the banners, archers behind, each beside a friend, and some in every section. */
function layOut(position: Position, seat: Seat): Plan['laid'] {
  const kinds = planOf(position, seat).army.flatMap((id) => (id === GRAVEYARD ? [] : [position.world.kind(id)]));
  const free = [...halfOfSeat(position, seat).deployment];
  const nearness = new Map(free.map((hex) => [hex, -toBanner(position, seat, hex) - 0.3 * coordinatesOf(facing(seat, hex))[1]]));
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
export function formation(position: Position, seat: Seat): BattleAction[] {
  const clearing: BattleAction[] = planOf(position, seat).laid.length > 0 ? [{ type: 'clear' }] : [];
  return [...clearing, ...layOut(position, seat).map((card) => ({ type: 'lay', ...card }) as const)];
}

function deploy(position: Position, seat: Seat): BattleAction {
  const { laid } = planOf(position, seat);
  const wanted = layOut(position, seat);
  const astray = laid.find(({ kind, hex }) => !wanted.some((card) => card.kind === kind && card.hex === hex));
  const missing = wanted.find(({ hex }) => !laid.some((card) => card.hex === hex));
  if (astray) return { type: 'lift', hex: astray.hex };
  return missing ? { type: 'lay', ...missing } : DONE;
}

/** B42: points beyond a list buy the dearest unit that they can. */
function spendRest(position: Position, seat: Seat): BattleAction {
  const [faction, { army }] = [factionOf(position, seat), planOf(position, seat)];
  const units = faction.units.filter(({ id }) => !recruitFault(faction, army, id, pointsToMuster(position, seat)));
  return units.length > 0 ? { type: 'recruit', kind: best(units, ({ cost }) => cost).id } : DONE;
}

/** A lore deck by chance, then one of the lists. */
function muster(position: Position, seat: Seat, random: Random): BattleAction {
  const { army, deck } = planOf(position, seat);
  const faction = factionOf(position, seat);
  const { decks, lists } = faction;
  const most = pointsToMuster(position, seat);
  const armies = lists.map((list) => spread(list.army));
  const extended = armies.some((list) => same(list, army.slice(0, list.length)));
  if (most > MUSTER_POINTS && extended && pointsOf(faction, army) <= most) return spendRest(position, seat);
  if (armies.some((list) => same(list, army))) return DONE;
  const wanted = deck === at(decks, 0).id && army.length === 0 ? random.pick(decks).id : deck;
  return wanted === deck ? { type: 'list', list: random.pick(lists).id } : { type: 'deck', deck: wanted };
}

/** The choices before the cards are dealt; none for any other. */
export function prepare(position: Position, decision: Decision<Battle>, random: Random): BattleAction | undefined {
  const { seat, prompt, actions } = decision;
  switch (prompt.ask) {
    case 'scenario':
      return random.pick(actions);
    case 'muster':
      return muster(position, seat, random);
    case 'deploy':
      return deploy(position, seat);
    case 'ford':
      return best(actions, (action) => (action.type === 'hex' ? -toBanner(position, seat, action.hex) : -99));
    case 'graveyard':
      // Near enough to matter, and not where the fighting will stand on it.
      return best(actions, (action) => {
        if (action.type !== 'hex') return -99;
        return (
          -Math.abs(toBanner(position, seat, action.hex) - 2) - 0.6 * Math.abs(coordinatesOf(facing(seat, action.hex))[1] - 6)
        );
      });
    default:
      return undefined;
  }
}

import type { Seat } from '../../../shared/game';
import type { BattleView, CombatView, OwnView, SideView, UnitView } from '../../../shared/games/battle/view';
import { MARKERS, SEATS, STATS } from '../../../shared/games/battle/words';
import { copy } from '../../engine/copy';
import { facesOf } from './combat/dice';
import { factionOf, halfOfSeat, pointsOf, type Reading, sideOf, winningSeat } from './play';
import { bannersOf, takings } from './score';
import { loreCards } from './setup/muster';
import type { Combat, Unit } from './state';
import { boon, isWeak, stands } from './units';

function unitView(reading: Reading, unit: Unit): UnitView {
  const { id, kind, seat, health } = unit;
  const boons = stands(unit) ? STATS.map((stat) => ({ stat, n: boon(reading, unit, stat) })) : [];
  return {
    ...{ id, kind, seat, health },
    hex: stands(unit) ? unit.hex : null,
    weak: isWeak(reading, unit),
    markers: MARKERS.filter((marker) => unit[marker]),
    ordered: reading.state.turn?.ordered.includes(id) ?? false,
    boons: boons.filter(({ n }) => n !== 0),
  };
}

function sideView(reading: Reading, seat: Seat): SideView {
  const side = sideOf(reading, seat);
  const { faction, deployed, lore, playedLore, lastCommand } = side;
  const known = reading.state.stage !== 'scenario';
  const paid = known ? takings(reading, seat) : { banners: 0, scenario: 0 };
  return {
    ...{ faction, deployed, lore, playedLore, lastCommand },
    scenario: known ? side.scenario : null,
    deployment: reading.state.stage === 'muster' ? [...halfOfSeat(reading, seat).deployment] : [],
    points: pointsOf(side),
    income: paid.banners + paid.scenario,
    commandHand: side.commandHand.length,
    loreHand: side.loreHand.length,
    loreDeck: side.loreDeck.cards.length,
    loreDiscards: [...side.loreDeck.discards],
    tally: { ...side.tally },
  };
}

function ownView(reading: Reading, seat: Seat): OwnView {
  const { plan, scenario, commandHand, loreHand } = sideOf(reading, seat);
  const cards = plan ? loreCards(factionOf(reading, seat), plan) : [];
  return copy({ offered: [], army: [], deck: '', swaps: [], laid: [], ...plan, scenario, cards, commandHand, loreHand });
}

function combatView(reading: Reading, combat: Combat): CombatView {
  const { attacker, target, counter } = combat;
  const hitting = facesOf(reading, combat);
  const dice = combat.dice.map(({ face, use }) => ({
    face,
    use,
    hits: use ? use === 'frenzy' || use === 'venom' : hitting.includes(face),
  }));
  return { attacker, target, counter, dice };
}

export function view(reading: Reading, seat: Seat): BattleView {
  const { stage, round, first, turn, ground, graveyards, units, commands, combats } = reading.state;
  const combat = combats.at(-1);
  return {
    ...{ stage, round, first, ground },
    turn: turn && { seat: turn.seat, phase: turn.phase, card: turn.card, as: turn.as },
    winning: winningSeat(reading),
    banners: stage === 'scenario' ? [] : copy(bannersOf(reading)),
    graveyards: copy(graveyards),
    units: units.map((unit) => unitView(reading, unit)),
    sides: SEATS.map((each) => sideView(reading, each)),
    own: seat in SEATS ? ownView(reading, seat) : null,
    commandDeck: commands.cards.length,
    commandDiscards: [...commands.discards],
    combat: combat ? combatView(reading, combat) : null,
  };
}

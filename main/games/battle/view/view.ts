import { copy } from '#main/engine/copy.ts';
import type { Seat } from '#shared/game.ts';
import { MARKERS, SEATS, STATS } from '#shared/games/battle/constants.ts';
import type { BattleView, CombatView, OwnView, SideView, UnitView } from '#shared/games/battle/view.ts';
import { facesOf } from '../rules/combat/dice.ts';
import { boon } from '../rules/modifiers.ts';
import { factionOf, halfOfSeat, type Position, pointsOf, sideOf, winningSeat } from '../rules/play.ts';
import { bannersOf, takings } from '../rules/score.ts';
import { loreCards } from '../rules/setup/muster.ts';
import type { Combat, Unit } from '../rules/state.ts';
import { isWeak, stands } from '../rules/units.ts';

function unitView(position: Position, unit: Unit): UnitView {
  const { id, kind, seat, health } = unit;
  const { turn } = position.state;
  const boons = stands(unit) ? STATS.map((stat) => ({ stat, n: boon(position, unit, stat) })) : [];
  return {
    ...{ id, kind, seat, health },
    hex: stands(unit) ? unit.hex : null,
    weak: isWeak(position, unit),
    markers: MARKERS.filter((marker) => unit[marker]),
    ordered: turn !== null && turn.phase !== 'score' && turn.ordered.includes(id),
    boons: boons.filter(({ n }) => n !== 0),
  };
}

function sideView(position: Position, seat: Seat): SideView {
  const side = sideOf(position, seat);
  const { faction, deployed, lore, playedLore, lastCommand } = side;
  const known = position.state.stage !== 'scenario';
  const paid = known ? takings(position, seat) : { banners: 0, scenario: 0 };
  return {
    ...{ faction, deployed, lore, playedLore, lastCommand },
    scenario: known ? side.scenario : null,
    deployment: position.state.stage === 'muster' ? [...halfOfSeat(position, seat).deployment] : [],
    points: pointsOf(side),
    income: paid.banners + paid.scenario,
    commandHand: side.commandHand.length,
    loreHand: side.loreHand.length,
    loreDeck: side.loreDeck.cards.length,
    loreDiscards: [...side.loreDeck.discards],
    tally: { ...side.tally },
  };
}

function ownView(position: Position, seat: Seat): OwnView {
  const { plan, scenario, commandHand, loreHand } = sideOf(position, seat);
  const cards = plan ? loreCards(factionOf(position, seat), plan) : [];
  return copy({ offered: [], army: [], deck: '', swaps: [], laid: [], ...plan, scenario, cards, commandHand, loreHand });
}

function combatView(position: Position, combat: Combat): CombatView {
  const { attacker, target, counter } = combat;
  const hitting = facesOf(position, combat);
  const dice = combat.dice.map(({ face, use }) => ({
    face,
    use,
    hits: use ? use === 'frenzy' || use === 'venom' : hitting.includes(face),
  }));
  return { attacker, target, counter, dice };
}

export function view(position: Position, seat: Seat): BattleView {
  const { stage, round, first, turn, ground, graveyards, units, commands, combats } = position.state;
  const combat = combats.at(-1);
  return {
    ...{ stage, round, first, ground },
    turn: turn && { seat: turn.seat, phase: turn.phase, card: turn.card, as: turn.as },
    winning: winningSeat(position),
    banners: stage === 'scenario' ? [] : copy(bannersOf(position)),
    graveyards: copy(graveyards),
    units: units.map((unit) => unitView(position, unit)),
    sides: SEATS.map((each) => sideView(position, each)),
    own: seat in SEATS ? ownView(position, seat) : null,
    commandDeck: commands.cards.length,
    commandDiscards: [...commands.discards],
    combat: combat ? combatView(position, combat) : null,
  };
}

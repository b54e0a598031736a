import type { Faction } from '../../../../shared/games/battle/content';
import type { BattleEvent } from '../../../../shared/games/battle/events';
import { HEXES } from '../../../../shared/games/battle/field';
import { type Footing, footingOf } from '../../../../shared/games/battle/war';
import { GROUND, SEATS } from '../../../../shared/games/battle/words';
import { newDeck } from '../../../engine/deck';
import { at, must } from '../../../engine/list';
import type { Table } from '../../../engine/table';
import { asks, type BattleHandlers, cardActions, halfOfSeat, sideOf } from '../play';
import type { Plan, Side, State } from '../state';
import type { Step } from '../steps';
import { EMPTY } from '../units';
import type { World } from '../world';
import { planOf } from './muster';

export function newPlan(
  { scenarios, decks }: Faction,
  { drawn, used }: Footing,
  chance: { shuffle(ids: string[]): string[] },
): Plan {
  const offered = chance.shuffle(scenarios.map(({ id }) => id).filter((id) => !used.includes(id))).slice(0, drawn);
  return { offered, army: [], deck: at(decks, 0).id, swaps: [], laid: [] };
}

const newSide = (faction: Faction, footing: Footing, table: Table<BattleEvent>): Side => ({
  faction: faction.id,
  scenario: null,
  plan: newPlan(faction, footing, table),
  deployed: false,
  lore: 0,
  commandHand: [],
  loreHand: [],
  loreDeck: { cards: [], discards: [] },
  shown: [],
  playedLore: false,
  lastCommand: null,
  tally: { banners: 0, scenario: 0, kills: 0, dice: 0, hits: 0, expected: 0 },
});

export function newState(world: World, table: Table<BattleEvent>): State {
  const { factions } = world.options;
  const left = table.shuffle(world.content.factions.filter(({ id }) => !factions.includes(id)));
  const side = (seat: 0 | 1) => {
    const id = factions[seat];
    return newSide(id === null ? must(left.pop(), 'faction') : world.faction(id), footingOf(world.options, seat), table);
  };
  // Each seat musters and deploys in one go: nothing is revealed between the two.
  const steps: Step[] = [
    { step: 'scenario', seat: 0 },
    { step: 'scenario', seat: 1 },
    { step: 'layField' },
    ...SEATS.flatMap((seat): Step[] => [
      { step: 'muster', seat },
      { step: 'deploy', seat },
    ]),
    { step: 'reveal' },
  ];
  return {
    stage: 'scenario',
    round: 0,
    first: 0,
    turn: null,
    sides: [side(0), side(1)],
    ground: GROUND.open.repeat(HEXES),
    cells: Array(HEXES).fill(EMPTY),
    units: [],
    graveyards: [],
    commands: newDeck(world.commandDeck, table),
    combats: [],
    steps: steps.reverse(),
    outcome: null,
  };
}

/** B3 */
export const fieldSteps = {
  scenario: {
    ask: (reading, { seat }) => asks(seat, 'scenario', cardActions(planOf(reading, seat).offered)),
    answer(play, { seat }, action) {
      if (action.type === 'card') sideOf(play, seat).scenario = action.card;
    },
  },

  layField: {
    run(play) {
      const { state, world, table } = play;
      const [south = 0, north = 0] = state.sides.map(({ scenario }) => world.scenario(must(scenario, 'scenario')).rank);
      for (const seat of SEATS) planOf(play, seat).offered = [];
      state.stage = 'muster';
      state.ground = halfOfSeat(play, 1).ground + halfOfSeat(play, 0).ground;
      state.first = south === north ? table.roll(SEATS) : Number(north < south);
      table.reveal();
      table.report({ type: 'fieldLaid', seat: state.first });
    },
  },
} satisfies Partial<BattleHandlers>;

import { copy } from '#main/engine/copy.ts';
import { newDeck } from '#main/engine/deck.ts';
import { at, mapValues, must } from '#main/engine/list.ts';
import type { Referee } from '#main/engine/referee.ts';
import { GROUND, SEATS } from '#shared/games/battle/constants.ts';
import type { BattleContent, BattleOptions, Faction } from '#shared/games/battle/content.ts';
import type { BattleEvent } from '#shared/games/battle/events.ts';
import { HEXES } from '#shared/games/battle/field.ts';
import { type Footing, footingOf } from '#shared/games/battle/footing.ts';
import { asks, type BattleHandlers, cardActions, halfOfSeat, sideOf } from '../play.ts';
import type { Plan, Side, State } from '../state.ts';
import type { Step } from '../steps.ts';
import { EMPTY } from '../units.ts';
import type { World } from '../world.ts';
import { planOf } from './muster.ts';

interface Chance {
  shuffle<Item>(items: Item[]): Item[];
}

/** A seat whose faction is left to chance gets one that the other seat does not have. */
export function dealFactions(content: BattleContent, chosen: BattleOptions['factions'], chance: Chance): [string, string] {
  const left = chance.shuffle(content.factions.filter(({ id }) => !chosen.includes(id)));
  const dealt = (id: string | null) => id ?? must(left.pop(), 'faction').id;
  return [dealt(chosen[0]), dealt(chosen[1])];
}

export function newPlan({ scenarios, decks }: Faction, { drawn, used }: Footing, chance: Chance): Plan {
  // B41: in a long war the cards kept earliest come back, so that one is always left.
  const out = used.slice(1 - scenarios.length);
  const offered = chance.shuffle(scenarios.map(({ id }) => id).filter((id) => !out.includes(id))).slice(0, drawn);
  return { offered, army: [], deck: at(decks, 0).id, swaps: [], laid: [] };
}

const newSide = (faction: Faction, footing: Footing, referee: Referee<BattleEvent>): Side => ({
  faction: faction.id,
  scenario: null,
  plan: { ...newPlan(faction, footing, referee), ...copy(footing.mustered ?? {}) },
  deployed: false,
  graveyards: 0,
  lore: 0,
  commandHand: [],
  loreHand: [],
  loreDeck: { cards: [], discards: [] },
  shown: [],
  playedLore: false,
  lastCommand: null,
  tally: { banners: 0, scenario: 0, kills: 0, dice: 0, hits: 0, expected: 0 },
});

export function newState(world: World, referee: Referee<BattleEvent>): State {
  const factions = dealFactions(world.content, world.options.factions, referee);
  const side = (seat: 0 | 1) => newSide(world.faction(factions[seat]), footingOf(world, seat), referee);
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
    commands: newDeck(world.commandDeck, referee),
    combats: [],
    ongoing: [],
    counters: mapValues(world.options.flags ?? {}, (n) => Math.max(0, n)),
    steps: steps.reverse(),
    outcome: null,
  };
}

/** B3 */
export const fieldSteps = {
  scenario: {
    ask: (position, { seat }) => asks(seat, 'scenario', cardActions(planOf(position, seat).offered)),
    answer(play, { seat }, action) {
      if (action.type === 'card') sideOf(play, seat).scenario = action.card;
    },
  },

  layField: {
    run(play) {
      const { state, world, referee } = play;
      const [south = 0, north = 0] = state.sides.map(({ scenario }) => world.scenario(must(scenario, 'scenario')).rank);
      for (const seat of SEATS) planOf(play, seat).offered = [];
      state.stage = 'muster';
      state.ground = halfOfSeat(play, 1).ground + halfOfSeat(play, 0).ground;
      state.first = south === north ? referee.roll(SEATS) : Number(north < south);
      referee.reveal();
      referee.report({ type: 'fieldLaid', seat: state.first });
    },
  },
} satisfies Partial<BattleHandlers>;

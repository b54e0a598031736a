import type { CampaignKit } from '#main/engine/campaign/kit.ts';
import { mainRoadOf } from '#shared/campaign/graph.ts';
import type { GraphOf } from '#shared/campaign/progress.ts';
import { type Carried, carriedSchema, type DungeonCampaign, goldOf, itemsOf } from '#shared/games/dungeon/campaign.ts';
import { DELVE } from '#shared/games/dungeon/constants.ts';
import type { DungeonContent, Member } from '#shared/games/dungeon/content.ts';
import { type CampaignMeasure, campaignSchema, dangerOf, roomOf } from '#shared/games/dungeon/graph.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { idsOf } from '#shared/id.ts';
import { addSurges, applyEffect, buy, type DungeonParty, definiteEffect, unownedItems } from './belongings.ts';
import { overflowOf, rewardsOf } from './earnings.ts';
import type { Hero, State } from './state.ts';

/** D35. The ending to which a harsh campaign's second loss leads. */
const HARSH_ENDING = 'lost';

function member({ powers, treasure }: DungeonContent, { id, level, cards }: Hero): Member {
  const among = (all: { id: string }[]) => cards.slice(1).filter((card) => all.some((each) => each.id === card));
  return { hero: id, level, powers: among(powers), items: among(treasure) };
}

/** D35. An adventure begun in format 1 drew its own heroes and held its own shop. A loss undoes neither. */
function keepSetUp(party: DungeonParty, { heroes, purchases, shop, unsold }: State): void {
  const { options } = party.carried;
  for (const [seat, each] of options.party.entries()) each.hero = heroes[seat]?.id;
  if (!options.purse?.shop) return;
  options.purse = { gold: options.purse.gold, shop: false, stock: [...shop, ...unsold] };
  for (const purchase of purchases) buy(party, purchase);
}

/** A pack of format 1 may have removed or narrowed an adventure that was in no campaign then. A random delve stands in for it. */
function adapt({ content, carried }: DungeonParty, graph: GraphOf<DungeonCampaign>): GraphOf<DungeonCampaign> {
  const main = mainRoadOf(graph);
  const roomIn = (id: string | undefined) => roomOf(content, id) ?? 0;
  const first = graph.nodes.filter((node) => node.type === 'match').find(({ id }) => main.has(id));
  const needed = Math.min(carried.options.party.length, roomIn(first?.play.adventure));
  const nodes = graph.nodes.map((node) =>
    node.type === 'match' && main.has(node.id) && roomIn(node.play.adventure) < needed
      ? { ...node, play: { ...node.play, adventure: DELVE } }
      : node,
  );
  return { ...graph, nodes };
}

export const campaigns: Omit<CampaignKit<State, Dungeon, DungeonCampaign>, 'camp'> = {
  graphSchema: campaignSchema,
  carriedSchema,
  adapt,
  definite: definiteEffect,
  apply: applyEffect,

  /** D2. The first items are drawn here, so that they are the party's before its first adventure and after losing it. */
  begin(content, options, random) {
    const party = options.party.map((each) => ({ ...each }));
    const carried: Carried = {
      options: { ...options, party, purse: { gold: 0, shop: false } },
      losses: 0,
      renown: 0,
      villains: 0,
      sideGoals: 0,
    };
    const heroes = random.shuffle(idsOf(content.heroes).filter((id) => !party.some(({ hero }) => hero === id)));
    const items = random.shuffle(unownedItems({ content, carried }));
    for (const each of party) {
      each.hero ??= heroes.pop();
      each.items ??= items.splice(0, 1);
    }
    return carried;
  },

  party: ({ carried }) => carried.options.party.map(({ hero = '' }) => hero),
  options({ carried }, play, flags) {
    const danger = dangerOf(play, flags) ?? carried.options.danger;
    return { ...structuredClone(carried.options), ...play, danger };
  },

  measures: ({ carried }): Record<CampaignMeasure, number> => ({
    gold: goldOf(carried),
    items: itemsOf(carried).length,
    heroes: carried.options.party.length,
    share: Math.floor(goldOf(carried) / carried.options.party.length),
    veterans: carried.options.party.filter(({ level = 1 }) => level > 1).length,
    level: Math.min(...carried.options.party.map(({ level = 1 }) => level)),
    renown: carried.renown,
    villains: carried.villains,
    sideGoals: carried.sideGoals,
    surges: carried.options.surges,
  }),

  /** D34, D35, D43. */
  fold(party, state, { ending }) {
    const { content, carried } = party;
    const [villains, sideGoal] = [state.vanquished?.length ?? 0, Number(state.sideGoal)];
    const counters = { ...state.counters, 'side-goal': sideGoal, villains };
    const rewards = rewardsOf(party, state, ending);
    if (ending === 'won') {
      const { purse } = carried.options;
      carried.options.party = state.heroes.map((hero) => member(content, hero));
      // The shop of format 1 is over.
      carried.options.purse = { gold: goldOf(carried), shop: false, ...(purse?.stash && { stash: purse.stash }) };
      carried.villains += villains;
      carried.sideGoals += sideGoal;
      return { result: 'won', counters, effects: [...rewards, ...overflowOf(party)] };
    }
    keepSetUp(party, state);
    carried.losses++;
    if (carried.options.harsh && carried.losses === 1) addSurges(carried, -1);
    return { result: 'lost', counters, effects: rewards };
  },

  lastDefeat: ({ carried: { options, losses } }) => (options.harsh && losses > 0 ? HARSH_ENDING : undefined),
};

import type { CampaignKit } from '#main/engine/campaign/kit.ts';
import { at } from '#main/engine/list.ts';
import { clamp } from '#main/engine/numbers.ts';
import type { Seat } from '#shared/game.ts';
import { SEATS } from '#shared/games/battle/constants.ts';
import type { Fought } from '#shared/games/battle/content.ts';
import { campaignSchema, type WAR_MEASURES } from '#shared/games/battle/graph.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { type BattleCampaign, POINTS_FOR_SPOILS, scoreOf, seatOf, sideIn, warSchema } from '#shared/games/battle/war.ts';
import { dealFactions } from '../setup/field.ts';
import type { State } from '../state.ts';
import { council, gainStratagem } from './council.ts';
import { foughtOf } from './fought.ts';

/** B41 */
const spoilsOf = ({ winner, points }: Fought, seat: Seat, most: number): number =>
  winner === seat ? most : clamp(Math.floor(at(points, seat) / POINTS_FOR_SPOILS), 0, Math.max(0, most - 1));

/** B40. Its results are the first seat's. */
export const war: CampaignKit<State, Battle, BattleCampaign> = {
  graphSchema: campaignSchema,
  carriedSchema: warSchema,
  camp: council,

  begin(content, { factions, quick }, random) {
    const [south, north] = dealFactions(content, factions, random);
    const side = (faction: string) => ({ faction, spoils: 0, stratagems: [] });
    return { quick, sides: [side(south), side(north)], fought: [] };
  },

  party: ({ carried }) => [carried.sides[0].faction],

  options({ carried: { quick, sides, fought } }, { levy }) {
    const twists = sides.flatMap(({ stratagems }, seat) => stratagems.map(({ twist }) => ({ id: twist, seats: [seat] })));
    return {
      factions: [sides[0].faction, sides[1].faction],
      quick,
      fought,
      ...(levy && { levy }),
      ...(twists.length > 0 && { twists }),
    };
  },

  fold({ content, carried }, state, outcome, { honours, spoils }) {
    const fought = { ...foughtOf(content, state, outcome, carried.fought.at(-1)), honours };
    carried.fought.push(fought);
    for (const seat of SEATS) {
      const side = sideIn(carried, seat);
      side.spoils += spoilsOf(fought, seat, spoils);
      // B43. Otherwise a side could waste its rival's stratagems on a side battle.
      if (honours > 0) side.stratagems = side.stratagems.filter(({ until }) => until);
    }
    return { result: fought.winner === null ? 'drawn' : fought.winner === 0 ? 'won' : 'lost', counters: state.counters };
  },

  apply({ carried }, effect) {
    const side = sideIn(carried, seatOf(effect));
    if (effect.do === 'stratagem') gainStratagem(side, effect);
    else side.spoils = Math.max(0, side.spoils + effect.n);
  },

  measures({ carried: { fought, sides } }): Record<(typeof WAR_MEASURES)[number], number> {
    const [own, rival] = [scoreOf(fought, 0), scoreOf(fought, 1)];
    return {
      ...own,
      rivalHonours: rival.honours,
      rivalPoints: rival.points,
      lead: Math.max(0, own.points - rival.points),
      rivalLead: Math.max(0, rival.points - own.points),
      spoils: sides[0].spoils,
      rivalSpoils: sides[1].spoils,
    };
  },
};

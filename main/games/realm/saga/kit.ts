import type { CampaignKit } from '#main/engine/campaign/kit.ts';
import { at, best, distinct, must } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import { buildBoard } from '#shared/games/realm/board.ts';
import { LAND_SEEDS } from '#shared/games/realm/constants.ts';
import { campaignSchema, isMeans, NEW_LAND, type SAGA_MEASURES } from '#shared/games/realm/graph.ts';
import { mapOf } from '#shared/games/realm/lands.ts';
import {
  foremostOf,
  RENOWN,
  type RealmCampaign,
  type Saga,
  sagaSchema,
  scarsOn,
  type Traveller,
} from '#shared/games/realm/saga.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { idsOf } from '#shared/id.ts';
import type { LaidTwist } from '#shared/twists.ts';
import type { State } from '../rules/state.ts';
import { camp, give } from './camp.ts';
import { award, repack } from './packing.ts';
import { burn, leave, rebuild } from './scars.ts';

const nothing = () => ({ skills: [], assets: [] });

const newTraveller = (id: string): Traveller => ({
  id,
  means: { renown: 0, gold: 0, lore: 0, allies: 0, keepSkills: 1, keepAssets: 1 },
  held: nothing(),
  kept: nothing(),
  knacks: [],
});

/** R72: of several winners, the one who slew the villain, or else who won the most fights and quests. */
const championOf = ({ heroes, villain }: State, winners: Seat[]): Seat =>
  winners.find((seat) => seat === villain.slayer) ??
  best(winners, (seat) => at(heroes, seat).tally.wins + at(heroes, seat).tally.quests);

const knacksOf = ({ heroes }: Saga): LaidTwist[] =>
  distinct(heroes.flatMap(({ knacks }) => knacks)).map((id) => ({
    id,
    seats: heroes.flatMap(({ knacks }, seat) => (knacks.includes(id) ? seat : [])),
  }));

const landOptions = (carried: Saga, land: string | undefined) =>
  land === NEW_LAND ? { landSeed: carried.landSeed } : land && { land, burnt: scarsOn(carried, land) };

/** R48: whether the computer's heroes alone stand first. With no person at the table, the first seat is the player. */
function isOutdone(carried: Saga, computers: Seat[]): boolean {
  const isPlayer = (seat: Seat) => (computers.length < carried.heroes.length ? !computers.includes(seat) : seat === 0);
  return !foremostOf(carried).some(isPlayer);
}

/** R48 */
export const saga: CampaignKit<State, Realm, RealmCampaign> = {
  graphSchema: campaignSchema,
  carriedSchema: sagaSchema,
  camp,

  begin(content, { heroes, length, together, rout, lastStand, playersControlEnemies, ruthless }, random) {
    const left = random.shuffle(idsOf(content.heroes).filter((id) => !heroes.includes(id)));
    return {
      table: { length, together, rout, lastStand, playersControlEnemies, ruthless },
      heroes: heroes.map((id) => newTraveller(id ?? must(left.pop(), 'hero left to deal'))),
      slayers: [],
      laurels: [],
      scars: [],
      landSeed: random.below(LAND_SEEDS),
    };
  },

  party: ({ carried }) => carried.heroes.map(({ id }) => id ?? ''),

  options: ({ carried }, { scenario, length = carried.table.length, land }) => ({
    ...carried.table,
    ...landOptions(carried, land),
    scenario,
    length,
    heroes: carried.heroes.map(({ id }) => id),
    luggage: carried.heroes.map(({ kept, means: { gold, lore, allies } }) => ({ ...kept, gold, lore, allies })),
    heirlooms: [],
    ...(knacksOf(carried).length > 0 && { twists: knacksOf(carried) }),
  }),

  // A game that is lost or given up leaves the heroes as they came to it, so nothing is gained by losing.
  fold({ content, carried }, state, { winners, ending, conceded }, { scenario, land }) {
    const { heroes, counters } = state;
    const printed = must(
      content.scenarios.find(({ id }) => id === scenario),
      'such scenario',
    );
    for (const { seat, id } of heroes) at(carried.heroes, seat).id = id;
    if (land && land !== NEW_LAND) {
      const board = buildBoard(mapOf(content, printed, { land }));
      leave(
        carried,
        land,
        state.burnt.flatMap((hex) => board.cell(hex).site?.id ?? []),
      );
    }
    if (winners.length === 0 || conceded !== undefined) return { result: 'lost', counters };
    for (const { seat, skills, assets } of heroes) {
      const hero = Object.assign(at(carried.heroes, seat), {
        held: { skills: [...skills], assets: [...assets] },
        kept: nothing(),
      });
      hero.means.renown += winners.includes(seat) ? RENOWN.winner : RENOWN.other;
      repack(content, hero);
    }
    const champion = championOf(state, winners);
    carried.laurels.push(distinct([champion, ...winners]));
    if (printed.wins.some((goal) => goal.ending === ending)) carried.slayers.push({ scenario, seat: champion });
    return { result: 'won', counters };
  },

  apply({ content, carried }, effect) {
    if (isMeans(effect)) for (const hero of carried.heroes) give(content, hero, effect);
    else if (effect.do === 'prize') award(content, carried, effect.prize);
    else (effect.do === 'burn' ? burn : rebuild)(carried, effect);
  },

  measures: ({ carried }, computers): Record<(typeof SAGA_MEASURES)[number], number> => ({
    heroes: carried.heroes.length,
    renown: Math.min(...carried.heroes.map(({ means }) => means.renown)),
    slayers: distinct(carried.slayers.map(({ seat }) => seat)).length,
    outdone: Number(isOutdone(carried, computers)),
    burnt: carried.scars.length,
  }),
};

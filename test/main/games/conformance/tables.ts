import { beginCampaign, type Campaign, nextOptions, standing } from '#main/engine/campaign.ts';
import type { Game } from '#main/engine/game.ts';
import { at, range } from '#main/engine/list.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { builtInContent, games } from '#main/games/registry.ts';
import { type Decision, GAME_IDS, type GameId, isOutcome, type Outcome } from '#shared/game.ts';
import { LADDER } from '#shared/games/arena/ladder.ts';
import { WAR } from '#shared/games/battle/war.ts';
import type { DungeonContent } from '#shared/games/dungeon/content.ts';
import { SAGA } from '#shared/games/realm/constants.ts';

/** One way to play a game, for one number of seats. */
export interface TableSetup {
  id: GameId;
  /** The scenario, the table option or the campaign's match. */
  mode: string;
  seats: number;
  content: unknown;
  /** Made on demand, since a campaign's earlier matches must be played first. */
  options(): unknown;
}

const SEAT_COUNTS = [1, 2, 3, 4, 5];

const CAMPAIGNS: Record<GameId, (content: unknown) => string[]> = {
  realm: () => [SAGA],
  dungeon: (content) => (content as DungeonContent).campaigns.map(({ id }) => id),
  arena: () => [LADDER],
  battle: () => [WAR],
};

/** The table options that are not switches. Those that are, are found in the options themselves. */
const OTHER_OPTIONS: Partial<Record<GameId, (seats: number) => object[]>> = {
  dungeon: (seats) => [{ tieBreakers: range(seats) }, { leaders: [0] }, { surges: 0 }],
};

/** Half the choices are the bot's, so that play gets somewhere. */
export const someAction = (game: Game, state: unknown, next: Decision, random: Random) =>
  random.below(2) ? random.pick(next.actions) : game.normal(game.determinize(state, next.seat, random), next, random);

/** The campaign after its next match, which is played out and then called won or lost, since such play seldom wins. */
function afterMatch(id: GameId, content: unknown, campaign: Campaign, won: boolean): Campaign {
  const { campaigns } = games[id];
  const game = games[id].create(content, nextOptions(campaigns, content, campaign));
  const match = Match.start(game, campaign.passed);
  const random = Random.seeded(campaign.passed);
  while (!isOutcome(match.next)) match.play(someAction(game, match.state, match.next, random));
  const next: Outcome = won ? { winners: [0], ending: 'won' } : { winners: [], ending: 'lost' };
  return standing(campaigns, content, campaign, { game, state: match.state, next });
}

/** Each match of a campaign, and the one that follows a lost first. */
function campaignMatches(id: GameId, content: unknown, name: string, options: unknown) {
  const { campaigns } = games[id];
  const first = beginCampaign(campaigns, content, name, options);
  const reached = [first];
  const before = (chapter: number): Campaign => (reached[chapter] ??= afterMatch(id, content, before(chapter - 1), true));
  return [
    ...first.chapters.map((_, chapter) => ({ mode: `${name}, match ${chapter + 1}`, campaign: () => before(chapter) })),
    { mode: `${name}, after a loss`, campaign: () => afterMatch(id, content, first, false) },
  ].map(({ mode, campaign }) => ({ mode, options: () => nextOptions(campaigns, content, campaign()) }));
}

function tablesOf(id: GameId, seats: number): TableSetup[] {
  const content = builtInContent(id);
  const scenarios = games[id].scenarios(content, seats);
  if (scenarios.length === 0) return [];
  const usual = at(scenarios, 0).options as object;
  const switches = Object.entries(usual).flatMap(([name, on]): object[] => (typeof on === 'boolean' ? [{ [name]: !on }] : []));
  const modes = [
    ...scenarios.map(({ id: mode, options }) => ({ mode, options: () => options })),
    ...[...switches, ...(OTHER_OPTIONS[id]?.(seats) ?? [])].map((change) => ({
      mode: `option ${Object.keys(change)}`,
      // Each number of seats tries the option in another scenario.
      options: () => ({ ...(at(scenarios, seats % scenarios.length).options as object), ...change }),
    })),
    // A campaign has a number of seats of its own where its options do not follow those that it begins from.
    ...CAMPAIGNS[id](content).flatMap((name) => {
      const matches = campaignMatches(id, content, name, usual);
      return games[id].create(content, at(matches, 0).options()).seats === seats ? matches : [];
    }),
  ];
  return modes.map((mode) => ({ id, seats, content, ...mode }));
}

/** Every scenario, table option and campaign match of every game, with each number of seats that it allows. */
export const TABLES: TableSetup[] = GAME_IDS.flatMap((id) => SEAT_COUNTS.flatMap((seats) => tablesOf(id, seats)));

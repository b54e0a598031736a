import { campaignChoice } from '#main/cli/play-campaign.ts';
import { graphsOf } from '#main/engine/campaign/begin.ts';
import type { Game } from '#main/engine/game.ts';
import { at, range } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { builtInContent, games } from '#main/games/registry.ts';
import { afterMatch, travel } from '#main/storage/new-match.ts';
import { Fault } from '#shared/fault.ts';
import { type Decision, GAME_IDS, type GameId, isOutcome } from '#shared/game.ts';
import { begun } from '#test/support/campaigns.ts';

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
const MOST_CAMPAIGN_MATCHES = 4;

/** The table options that are not switches. Those that are, are found in the options themselves. */
const OTHER_OPTIONS: Partial<Record<GameId, (seats: number) => object[]>> = {
  dungeon: (seats) => [{ tieBreakers: range(seats) }, { leaders: [0] }, { surges: 0 }],
};

/** Half the choices are the bot's, so that play gets somewhere. */
export const someAction = (game: Game, state: unknown, next: Decision, random: Random) =>
  random.below(2) ? random.pick(next.actions) : game.normal(game.determinize(state, next.seat, random), next, random);

/** The options of the matches on one way through a campaign. Each is played out and then called won or lost, since such play seldom wins. */
function* matchesAlong(first, seed: number, firstIsLost: boolean) {
  const random = Random.seeded(seed);
  for (let save = first, played = 0; ; ) {
    const choice = campaignChoice(save, 'normal', random);
    if (!choice) return;
    save = travel(save, choice);
    const { match } = save;
    if (!match) continue;
    yield save.options;
    while (!isOutcome(match.next)) match.play(someAction(match.game, match.state, match.next, random));
    match.next = played++ === 0 && firstIsLost ? { winners: [], ending: 'lost' } : { winners: [0], ending: 'won' };
    save = afterMatch(save);
  }
}

/** A campaign's first matches on hard, where it has the most twists, and the one that follows a lost first. */
function campaignMatches(id: GameId, name: string, seats: number) {
  try {
    const first = begun(id, { id: name, players: range(seats).map(() => 'normal'), difficulty: 'hard' });
    const nth =
      (way, reached = []) =>
      (index: number) => {
        while (reached.length <= index) reached.push(way.next().value ?? reached.at(-1));
        return reached[index];
      };
    const [won, lost] = [nth(matchesAlong(first, seats, false)), nth(matchesAlong(first, seats, true))];
    const count = Math.min(MOST_CAMPAIGN_MATCHES, first.campaign.graph.nodes.filter(({ type }) => type === 'match').length);
    return [
      ...range(count).map((index) => ({ mode: `${name}, match ${index + 1}`, options: () => won(index) })),
      { mode: `${name}, after a loss`, options: () => lost(1) },
    ];
  } catch (error) {
    if (error instanceof Fault && error.code === 'wrongSeats') return [];
    throw error;
  }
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
    ...graphsOf(content).flatMap((graph) => campaignMatches(id, graph.id, seats)),
    { mode: 'the highest trial', options: () => ({ ...usual, twists: content.trials.map((id) => ({ id, seats: [0] })) }) },
  ];
  return modes.map((mode) => ({ id, seats, content, ...mode }));
}

/** Every scenario, table option and campaign match of every game, with each number of seats that it allows. */
export const TABLES: TableSetup[] = GAME_IDS.flatMap((id) => SEAT_COUNTS.flatMap((seats) => tablesOf(id, seats)));

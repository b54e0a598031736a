import { choose } from '#main/ai/choose.ts';
import { at } from '#main/engine/list.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { builtInContent, games } from '#main/games/registry.ts';
import { newCampaign } from '#main/storage/new-match.ts';
import type { Save } from '#main/storage/stored.ts';
import { type BotLevel, type GameId, type GameTypes, isOutcome } from '#shared/game.ts';
import { type Player, passingOf } from '#shared/ipc.ts';
import { toMatch } from './campaigns.ts';

/** A game to begin from. Whatever is left out has a default: Realm, seed 1, a person against the computer. */
export interface Arrangement<State = unknown, T extends GameTypes = GameTypes> {
  game?: GameId;
  seed?: number;
  players?: (Player | Player['control'])[];
  /** Laid over the options of the first scenario that suits the number of players. */
  options?: Partial<T['options']>;
  /** The id of a campaign, whose first match this then is. */
  campaign?: string;
  /** Bots play every seat until this holds. If a game ends first, the next seed is tried. */
  until?(match: Match<State, T>): boolean;
  /** Who plays on the way to `until`. */
  bot?: BotLevel;
  /** Changes the state, after `until`. The result must pass the game's own checks. */
  arrange?(state: State, match: Match<State, T>): void;
}

const MOST_SEEDS = 50;

function playUntil(match: Match, level: BotLevel, until: (match: Match) => boolean): boolean {
  const random = Random.seeded(match.record.seed + 1);
  while (!until(match)) {
    const { game, state, next } = match;
    if (isOutcome(next)) return false;
    match.playMove(
      at(
        choose(game, level, next, () => game.determinize(state, next.seat, random), random, { iterations: 20 }),
        0,
      ),
    );
  }
  return true;
}

export function arranged<State, T extends GameTypes>(arrangement: Arrangement<State, T> = {}): Save {
  const { game = 'realm', seed = 1, bot = 'normal', until = () => true, arrange, ...given } = arrangement as Arrangement;
  const players = (given.players ?? ['person', 'normal']).map((each) =>
    typeof each === 'string' ? { name: '', control: each } : each,
  );
  const kit = games[game];
  const content = builtInContent(game);
  const chosen = kit.optionsSchema.parse(Object.assign({}, kit.scenarios(content, players.length)[0]?.options, given.options));
  const { campaign, options } = given.campaign
    ? toMatch(newCampaign({ game, players, content }, { id: given.campaign, seed, options: chosen }))
    : { campaign: undefined, options: kit.lands?.lay(content, chosen, seed) ?? chosen };
  const rules = kit.create(content, options);
  for (let tried = 0; tried < MOST_SEEDS; tried++) {
    const match = Match.start(rules, seed + tried);
    if (!playUntil(match, bot, until)) continue;
    arrange?.(match.state, match);
    rules.schema.parse(match.state);
    rules.check(match.state);
    return { game, players, content, options, campaign, match: new Match(rules, match.record, passingOf(players, rules)) };
  }
  throw new Error(`"until" held in none of ${MOST_SEEDS} games from seed ${seed}`);
}

import { graphsOf } from '#main/engine/campaign/begin.ts';
import { twistsOfDifficulty } from '#main/engine/campaign/conditions.ts';
import { builtInContent, games } from '#main/games/registry.ts';
import type { Packs } from '#main/storage/packs/library.ts';
import type { Graph } from '#shared/campaign/graph.ts';
import { deedsOf } from '#shared/deeds/lists.ts';
import { GAME_IDS, type GameId } from '#shared/game.ts';
import { idsOf } from '#shared/id.ts';
import { type CombinedContent, namesOf, type PackAssets } from '#shared/pack.ts';
import type { CampaignOutline, GameRepertoire, Repertoire } from '#shared/repertoire.ts';
import type { Settings } from '#shared/settings.ts';
import type { TwistContent } from '#shared/twists.ts';

/** Every scenario can be played by one seat or by two. */
const SEAT_COUNTS = [1, 2];

const outlineOf = (graph: Graph): CampaignOutline => ({
  id: graph.id,
  art: graph.art,
  endings: idsOf(graph.nodes.filter(({ type }) => type === 'ending')),
  twists: {
    gentle: twistsOfDifficulty(graph, 'gentle'),
    standard: twistsOfDifficulty(graph, 'standard'),
    hard: twistsOfDifficulty(graph, 'hard'),
  },
});

function assetsFor(game: GameId, { scenarios, sides, campaigns }: GameRepertoire, { messages, icons }: PackAssets): PackAssets {
  const keys = campaigns.flatMap(({ id, endings }) =>
    ['name', 'about', 'record', ...endings.map((node) => `nodes.${node}.name`)].map(
      (part) => `${game}-story:campaigns.${id}.${part}`,
    ),
  );
  const drawn = Object.entries(icons).filter(([name]) => campaigns.some(({ art }) => art.includes(name)));
  return { messages: namesOf(messages, [...scenarios, ...sides], keys), icons: Object.fromEntries(drawn) };
}

function gameRepertoire(game: GameId, { content, packed }: CombinedContent): GameRepertoire {
  const kit = games[game];
  const repertoire = {
    scenarios: [...new Set(SEAT_COUNTS.flatMap((seats) => idsOf(kit.scenarios(content, seats))))],
    sides: kit.sides(content),
    campaigns: graphsOf(content).map(outlineOf),
    trials: (content as TwistContent).trials.length,
    deeds: idsOf(deedsOf(game)),
  };
  return packed ? { ...repertoire, packed: assetsFor(game, repertoire, packed) } : repertoire;
}

/** Packs that do not go together count for nothing, as on the set-up screen. */
export async function chosenContent(
  game: GameId,
  packs: Packs,
  wanted: string[] = [],
): Promise<CombinedContent & { packs?: string[] }> {
  const chosen = wanted.length > 0 ? (await packs.list()).filter(({ id, holds }) => holds[game] && wanted.includes(id)) : [];
  const combined = chosen.length > 0 ? await packs.combine(game, idsOf(chosen)) : undefined;
  return combined && 'content' in combined ? { ...combined, packs: idsOf(chosen) } : { content: builtInContent(game) };
}

export async function repertoireOf(packs: Packs, chosen: Settings['packs']): Promise<Repertoire> {
  const entries = GAME_IDS.map(async (game) => [game, gameRepertoire(game, await chosenContent(game, packs, chosen[game]))]);
  return Object.fromEntries(await Promise.all(entries));
}

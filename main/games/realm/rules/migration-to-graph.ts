import { chapterNode } from '#main/engine/campaign/row.ts';
import type { GameMigration } from '#main/engine/migration.ts';

/** Format 1 allowed twelve parts. */
const MOST_PARTS = 12;
const campNode = (index: number) => `camp-${index + 1}`;

/** The road winds to and fro, five stops to a row. */
function stop(index: number): [number, number] {
  const [row, step] = [Math.floor(index / 5), index % 5];
  return [1 + 3 * (row % 2 ? 4 - step : step), 1 + 3 * row + (step % 2)];
}

/** The heirlooms are chosen in a camp between each two parts, and chosen anew after a defeat. */
function sagaOf(scenarios: unknown[]): object {
  const last = scenarios.length - 1;
  const parts = scenarios.flatMap((scenario, index) => [
    {
      id: chapterNode(index),
      type: 'match',
      at: stop(2 * index),
      place: index % 2 ? 'ruin' : 'volcano',
      land: index % 2 ? 'marsh' : 'mountains',
      play: { scenario },
      next: [{ if: 'won', to: index < last ? campNode(index) : 'won' }],
      ...(index > 0 && { retry: campNode(index - 1) }),
    },
    index < last
      ? {
          id: campNode(index),
          type: 'camp',
          at: stop(2 * index + 1),
          place: 'inn',
          offers: {},
          next: [{ to: chapterNode(index + 1) }],
        }
      : { id: 'won', type: 'ending', at: stop(2 * index + 1), place: 'castle', result: 'won' },
  ]);
  return { id: 'saga', art: ['spiked-dragon-head'], land: 'plains', nodes: parts };
}

interface Carried1 {
  options: { heroes: (string | null)[]; heirlooms?: object[] } & Record<string, unknown>;
  slayers: string[];
}

export const toGraph: GameMigration = {
  to: 2,
  /** Only a pack's file names its `game`, and only it has a saga beneath it to remove. */
  content(content: { game?: string; saga?: unknown; scenarios?: unknown; campaigns?: object[] }) {
    const { game, saga, scenarios } = content;
    if (!Array.isArray(saga) || saga.length > MOST_PARTS) return;
    content.campaigns = saga.length > 0 ? [sagaOf(saga)] : game ? [{ id: 'saga', remove: true }] : [];
    // A pack that wanted no campaign, or fewer scenarios, knew nothing of the one that needs them all.
    const removes = Array.isArray(scenarios) && scenarios.some((each) => each?.remove);
    if (game && (saga.length === 0 || removes)) content.campaigns.push({ id: 'long-road', remove: true });
    delete content.saga;
  },
  campaign(campaign: { graph: { nodes: { play?: { scenario: string } }[] }; carried: Carried1 }) {
    const scenarios = campaign.graph.nodes.flatMap(({ play }) => play?.scenario ?? []);
    const { options, slayers } = campaign.carried;
    const { heroes, heirlooms = [], length, lastStand, playersControlEnemies, ruthless } = options;
    const carried = {
      table: { length, together: false, rout: false, lastStand, playersControlEnemies, ruthless },
      heroes: heroes.map((id, seat) => ({
        id,
        means: { renown: 0, gold: 0, lore: 0, allies: 0, keepSkills: 1, keepAssets: 1 },
        held: heirlooms[seat] ?? { skills: [], assets: [] },
        kept: { skills: [], assets: [] },
      })),
      slayers: slayers.map((hero, part) => ({ scenario: scenarios[part], seat: heroes.indexOf(hero) })),
    };
    Object.assign(campaign, { graph: sagaOf(scenarios), carried });
  },
};

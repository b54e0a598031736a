import type { GameMigration } from '#main/engine/migration.ts';

/** The row of matches that the save's own migration has made. */
interface Row {
  graph: { nodes: { id: string; play?: { scenario: string }; next?: { to: string }[] }[] };
  carried: { deck: { warband: string; cards?: string[] }; fought?: boolean };
}

interface Content1 {
  warbands: { id: string; cards: { id: string; type: string }[] }[];
}

/** The ready-made deck, by the rule of format 1. */
function readyMade({ warbands }: Content1, warband: string): string[] {
  const cards = warbands.find(({ id }) => id === warband)?.cards ?? [];
  const upgrades = cards.filter(({ type }) => type === 'upgrade').length;
  const first = (wanted: string, most: number) => cards.filter(({ type }) => type === wanted).slice(0, most);
  return [...first('objective', 12), ...first('gambit', upgrades), ...first('upgrade', upgrades)].map(({ id }) => id);
}

const IN_A_LINE = 8;

/** The places wind to and fro. */
function spotOf(index: number): number[] {
  const [line, along] = [Math.floor(index / IN_A_LINE), index % IN_A_LINE];
  return [3 * (line % 2 ? IN_A_LINE - 1 - along : along), 4 * line + 2 * (index % 2)];
}

/** A win pays for three cards, which a camp after each match but the last offers. */
export const ladderToGraph: GameMigration = {
  to: 2,
  campaign({ graph, carried }: Row, content: Content1) {
    const rungs = graph.nodes.filter(({ play }) => play).length;
    const nodes = graph.nodes.flatMap(({ play, ...node }, index): object[] => {
      if (!play) return [node];
      const match = { ...node, at: spotOf(2 * index), place: 'ring', play: { rival: play.scenario } };
      if (index === rungs - 1) return [{ ...match, place: 'castle' }];
      const id = `${node.id}-camp`;
      return [
        { ...match, next: [{ if: 'won', effects: [{ do: 'silver', n: 3 }], to: id }] },
        { id, type: 'camp', at: spotOf(2 * index + 1), place: 'camp', offers: { cards: 3 }, next: [{ to: node.next?.[0]?.to }] },
      ];
    });
    Object.assign(graph, { art: ['stairs', 'moon'], land: 'hills', nodes });
    carried.deck.cards ??= readyMade(content, carried.deck.warband);
    delete carried.fought;
    Object.assign(carried, { silver: 0, margin: 0 });
  },
};

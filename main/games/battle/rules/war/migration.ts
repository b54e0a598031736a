import type { GameMigration } from '#main/engine/migration.ts';

/** As much of a war of format 1 as is read here, once it is a row of matches. */
interface War1 {
  graph: object;
  journal: { node: string; match?: { result: string } }[];
  carried: { options: { factions: (string | null)[]; quick?: boolean }; fought: { winner: number | null }[] };
}
interface State1 {
  sides: { faction: string }[];
}

/** In format 1 the spoils were always these muster points, and there was no council. */
const LEVY = 4;

const BATTLES = [
  { id: 'spring', honours: 1, at: [2, 7], place: 'bridge', land: 'marsh' },
  { id: 'harvest', honours: 1, at: [7, 5], place: 'field', land: 'plains' },
  { id: 'winter', honours: 2, at: [11, 2], place: 'gate', land: 'snow' },
];

const ahead = (of: string, other: string) => ({ is: 'moreThan', of: { measure: of }, n: { measure: other } });
const ENDINGS = [
  { id: 'victory', result: 'won', if: ahead('honours', 'rivalHonours') },
  { id: 'defeat', result: 'lost', if: ahead('rivalHonours', 'honours') },
  { id: 'heralds-for', result: 'won', if: ahead('points', 'rivalPoints') },
  { id: 'heralds-against', result: 'lost', if: ahead('rivalPoints', 'points') },
  { id: 'truce', result: 'drawn' },
];

function nodes(): object[] {
  const reckoning = ENDINGS.map(({ id, result: _, ...condition }) => ({ ...condition, to: id }));
  const battles = BATTLES.map(({ honours, ...node }, index) => {
    const after = BATTLES[index + 1];
    return { ...node, type: 'match', play: { honours, levy: LEVY }, next: after ? [{ to: after.id }] : reckoning };
  });
  const picture = (result: string) => ({ figures: [result === 'lost' ? 'rival-champion' : 'champion'] });
  return [...battles, ...ENDINGS.map(({ id, result }) => ({ id, type: 'ending', result, picture: picture(result) }))];
}

export const warToGraph: GameMigration = {
  to: 2,
  options(options: { fought?: unknown[] }) {
    if (options.fought) Object.assign(options, { levy: LEVY });
  },
  campaign(war: War1, _, state?: State1) {
    const { options, fought } = war.carried;
    // Format 1 called every battle won.
    for (const [index, visit] of war.journal.entries()) {
      const winner = fought[index]?.winner;
      visit.node = BATTLES[index]?.id ?? visit.node;
      if (visit.match) visit.match.result = winner === 0 ? 'won' : winner === 1 ? 'lost' : 'drawn';
    }
    // A faction that was left to chance was known only to the first battle.
    const sides = options.factions.map((id, seat) => ({ faction: id ?? state?.sides[seat]?.faction, spoils: 0, stratagems: [] }));
    Object.assign(war.graph, { art: ['knight-banner'], nodes: nodes() });
    Object.assign(war, { carried: { quick: options.quick ?? false, sides, fought } });
  },
};

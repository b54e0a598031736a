import fc from 'fast-check';
import { type CampaignNode, type Graph, LANDS, PLACES } from '#shared/campaign/graph.ts';

export const graphOf = (nodes: object[], id = 'tale'): Graph => ({ id, art: [], nodes: nodes as CampaignNode[] });
export const match = (id: string, to: string[], more = {}) => ({
  id,
  type: 'match',
  play: {},
  next: to.map((each) => ({ to: each })),
  ...more,
});
export const ending = (id: string, more = {}) => ({ id, type: 'ending', result: 'won', ...more });

const coordinate = (most: number) => fc.integer({ min: 0, max: most });

/** Each node leads to the next and to any others, back as well. None, some or all have `at`, on a small or a large sheet. */
export const graphs = (most: number): fc.Arbitrary<Graph> =>
  fc.tuple(fc.constantFrom(0, 0.6, 1), fc.constantFrom(3, 12, 40), fc.nat(999)).chain(([drawn, sheet, seed]) =>
    fc
      .array(
        fc.record({
          type: fc.constantFrom('match', 'match', 'camp', 'scene'),
          jumps: fc.array(fc.integer({ min: -3, max: 5 }), { maxLength: 2 }),
          luck: fc.nat(99),
          at: fc.tuple(coordinate(sheet), coordinate(sheet)),
          place: fc.option(fc.constantFrom(...PLACES), { nil: undefined, freq: 2 }),
          land: fc.constantFrom(...LANDS),
        }),
        { minLength: 1, maxLength: most, size: 'max' },
      )
      .map((drafts) => {
        const name = (index: number) => `n${Math.min(drafts.length, Math.max(0, index))}`;
        const nodes = drafts.flatMap(({ type, jumps, luck, at, ...look }, index): object[] => {
          const ways = [1, ...jumps].map((jump, choice) => ({ id: `c${choice}`, to: name(index + jump) }));
          const node = { id: name(index), type, ...look, ...(luck < drawn * 100 && { at }) };
          if (type === 'scene') return [{ ...node, choices: ways }];
          const own = { ...node, play: {}, offers: {}, next: ways.map(({ to }) => ({ to })) };
          return luck % 5 ? [own] : [{ ...own, side: [{ id: `s${index}` }] }, match(`s${index}`, [])];
        });
        return graphOf([...nodes, ending(name(drafts.length))], `tale-${seed}`);
      }),
  );

const match = (id, more = {}) => ({ id, type: 'match', play: {}, ...more });

/** For the toy game: a node of each kind, a side trip, a defeat that leads on and two endings. */
export const TOY_CAMPAIGN = {
  id: 'tale',
  art: ['scroll-unfurled'],
  twists: [{ id: 'rain', if: 'hard' }],
  nodes: [
    {
      id: 'fork',
      type: 'scene',
      choices: [
        { id: 'spare', effects: [{ do: 'set', counter: 'mercy' }] },
        {
          id: 'rob',
          effects: [
            { do: 'coins', n: 3 },
            { do: 'twist', twist: 'hunted', until: 'end' },
          ],
        },
        { id: 'flee', if: 'gentle', to: 'home' },
      ],
      next: [{ to: 'ford' }],
    },
    match('ford', { keeps: ['steps'], next: [{ if: 'won', to: 'town' }, { to: 'cell' }] }),
    { id: 'cell', type: 'scene', next: [{ effects: [{ do: 'twist', twist: 'limping' }], to: 'town' }] },
    { id: 'town', type: 'camp', offers: { wares: ['rope', 'lamp', 'pie'] }, side: [{ id: 'rats' }], next: [{ to: 'keep' }] },
    match('rats', { next: [{ if: 'won', effects: [{ do: 'coins', n: 5 }] }] }),
    match('keep', {
      retry: 'town',
      next: [
        { if: { is: 'and', of: ['won', { is: 'flag', counter: 'mercy' }] }, to: 'crowned' },
        { if: 'won', to: 'home' },
      ],
    }),
    { id: 'crowned', type: 'ending', result: 'won' },
    { id: 'home', type: 'ending', result: 'drawn' },
  ],
  epilogue: [
    { id: 'robber', if: 'chose:rob' },
    { id: 'ratter', if: 'won:rats' },
    { id: 'rich', if: { is: 'atLeast', of: { measure: 'coins' }, n: 5 } },
    { id: 'unbeaten', if: { is: 'atMost', of: { measure: 'losses' }, n: 0 } },
  ],
};

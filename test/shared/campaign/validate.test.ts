import { expect, test } from 'vitest';
import { validateCampaigns } from '#shared/campaign/validate.ts';
import { toyGraph } from '#test/support/toy.ts';
import { TOY_CAMPAIGN } from '#test/support/toy-campaign.ts';

/** Each refusal of the toy's campaign after a change, as its check and its place. */
function refusals(change) {
  const graph = structuredClone(TOY_CAMPAIGN);
  change(Object.fromEntries(graph.nodes.map((node) => [node.id, node])), graph);
  const twists = ['rain', 'hunted', 'limping'].map((id) => ({ id }));
  const found = [];
  const content = { campaigns: [toyGraph.parse(graph)], twists, trials: [] };
  validateCampaigns(content, { play() {}, figures: [] }, (path, check) => found.push(`${check} ${path.slice(2).join('.')}`));
  return found;
}

const scene = (id, to) => ({ id, type: 'scene', next: [{ to }] });

test.for([
  ['nothing in a sound campaign', () => {}, []],
  ['a node that no road reaches', (_, { nodes }) => nodes.push(scene('attic', 'home')), ['unreachable nodes.8.id']],
  ['an edge to nowhere, and that alone', ({ cell }) => (cell.next[0].to = 'twon'), ['node nodes.2.next.0.to']],
  ['a camp whose every edge has a condition', ({ town }) => (town.next[0].if = 'hard'), ['deadEnd nodes.3.id']],
  ['a match that a win may not leave', ({ keep }) => (keep.next[1].if = 'drawn'), ['deadEndMatch nodes.5.id']],
  ['an edge of the main road with no end', ({ keep }) => keep.next.unshift({ if: 'lost' }), ['deadEndMatch nodes.5.id']],
  ['a loop with no way out', ({ cell }) => (cell.next[0].to = 'cell'), ['noEnding nodes.2.id']],
  [
    'a scene that may offer nothing',
    ({ fork }) => fork.choices.map((choice) => (choice.if = 'hard')),
    ['noSureChoice nodes.0.choices'],
  ],
  ['a flag that is never set', ({ fork }) => (fork.choices[0].effects = []), ['flagNeverSet nodes.5.next.0.if.of.1.counter']],
  ['a record of a flag that is never set', (_, graph) => (graph.record = 'depth'), ['flagNeverSet record']],
  ['a choice that no scene has', (_, { epilogue }) => (epilogue[0].if = 'chose:steal'), ['choice epilogue.0.if']],
  ['a result of what is no match', (_, { epilogue }) => (epilogue[1].if = 'won:town'), ['node epilogue.1.if']],
  ['an unknown twist', (_, { twists }) => (twists[0].id = 'snow'), ['twist twists.0.id']],
  [
    'a side trip that joins the main road',
    ({ rats }) => (rats.next[0].to = 'keep'),
    ['sideOnMainRoad nodes.3.id', 'sideOnMainRoad nodes.5.id'],
  ],
  ['a side trip from a side trip', ({ rats }) => (rats.side = [{ id: 'rats' }]), ['sideOfSide nodes.4.side']],
  [
    'a figure that the game lacks',
    ({ fork }) => (fork.picture = { figures: ['party', 'yeti'] }),
    ['campaignNeeds nodes.0.picture.figures.1'],
  ],
])('validation finds %s', ([, change, expected]) => {
  expect(refusals(change)).toEqual(expected);
});

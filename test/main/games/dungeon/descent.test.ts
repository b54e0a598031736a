import { expect, test } from 'vitest';
import { Campaign } from '#main/engine/campaign/campaign.ts';
import { range } from '#main/engine/list.ts';
import { Match } from '#main/engine/match.ts';
import { dungeon } from '#main/games/dungeon/index.ts';
import { entriesOf } from '#main/storage/profiles/results.ts';
import { begun } from '#test/support/campaigns.ts';
import { CONTENT } from './scene.ts';

const SAVE = begun('dungeon', { id: 'endless-descent' });

function at(node, flags) {
  const campaign = new Campaign(dungeon.campaigns, CONTENT, { ...SAVE.campaign, flags });
  campaign.arrive(node);
  return campaign;
}
const choose = (campaign, choice) => campaign.act({ type: 'choose', choice });
function finish(campaign, ending) {
  const { state } = Match.start(dungeon.create(CONTENT, campaign.options), 1);
  campaign.finish({ state, outcome: { winners: ending === 'won' ? [0, 1] : [], ending }, round: 1 });
}

test('D45 a stair chooses the region and the depth, and danger is half the depth, up to 6', () => {
  const campaign = at('winding-gear', { depth: 3 });
  choose(campaign, 'cut-the-rope');
  expect(campaign.options).toMatchObject({ adventure: 'delve', region: 'deep', danger: 2 });
  expect(campaign.progress.reached).toEqual({ n: 5, party: 2 });
  expect([1, 12, 40].map((depth) => at('halls', { depth }).options.danger)).toEqual([0, 6, 6]);
});

test("D45 each floor won from depth 7 on adds to the mountain's weight", () => {
  const weights = [{ depth: 6 }, { depth: 7 }, { depth: 30, weight: 20 }].map((flags) => {
    const campaign = at('halls', flags);
    finish(campaign, 'won');
    return campaign.view.flags.weight;
  });
  expect(weights).toEqual([undefined, 1, 21]);
  expect(at('deep', { depth: 8, weight: 1 }).view.twists).toContain('mountains-weight');
});

test('D45 the first defeat ends the descent, as does turning for home, and the depth is its result', () => {
  const [beaten, home] = [at('crypts', { depth: 4 }), at('toll-keeper', { depth: 5 })];
  finish(beaten, 'conceded');
  choose(home, 'go-home');
  expect([beaten, home].flatMap(({ record }) => entriesOf({ ...SAVE, campaign: record }, [0], 0))).toMatchObject([
    { result: 'lost', reached: { n: 4, party: 2 } },
    { result: 'won', reached: { n: 5, party: 2 } },
  ]);
});

test('chance decides which landing follows a floor, and any of them can', () => {
  const campaign = at('halls', { depth: 1 });
  const landings = range(40).map(() => {
    finish(campaign, 'won');
    campaign.act({ type: 'goOn' });
    const { id } = campaign.node;
    campaign.arrive('halls');
    return id;
  });
  expect(new Set(landings).size).toBe(6);
});

test('the pedlar has new stock at each visit, and the way goes on to the region that was chosen', () => {
  const campaign = at('toll-keeper', { depth: 1 });
  choose(campaign, 'by-the-barrow');
  const { stock } = campaign.view;
  campaign.act({ type: 'goOn' });
  expect(campaign.options.region).toBe('crypts');
  campaign.arrive('toll-keeper');
  choose(campaign, 'by-the-barrow');
  expect(campaign.view.stock).not.toEqual(stock);
});

import { expect, test } from 'vitest';
import { beginCampaign } from '#main/engine/campaign/begin.ts';
import { Campaign } from '#main/engine/campaign/campaign.ts';
import { parseCampaign } from '#main/engine/campaign/record.ts';
import { toy, toyGraph } from '#test/support/toy.ts';
import { TOY_CAMPAIGN } from '#test/support/toy-campaign.ts';

const content = { campaigns: [toyGraph.parse(TOY_CAMPAIGN)] };
const run = '00000000-0000-4000-8000-000000000000';

/** Each step is a choice's id, a number of steps in a match, a ware, `on`, `rats` or an action. It is saved and loaded after each. */
function after(steps, settings = {}) {
  let campaign = beginCampaign(toy.campaigns, content, { id: 'tale', run, seed: 1, options: {}, ...settings });
  for (const step of steps) {
    if (typeof step === 'number') campaign.finish({ state: { steps: step }, outcome: { winners: [0], ending: 'won' }, round: 1 });
    else if (step === 'on') campaign.act({ type: 'goOn' });
    else if (step.type) campaign.act(step);
    else if (step === 'rats') campaign.act({ type: 'sideTrip', to: step });
    else if (campaign.node.type === 'camp') campaign.act({ type: 'camp', action: { type: 'buy', ware: step } });
    else campaign.act({ type: 'choose', choice: step });
    campaign = new Campaign(toy.campaigns, content, parseCampaign(toy.campaigns, JSON.parse(JSON.stringify(campaign.record))));
  }
  return campaign;
}

test('a choice is offered only while its condition holds', () => {
  expect(after([]).actions.map(({ choice }) => choice)).toEqual(['spare', 'rob']);
  expect(() => after(['flee'])).toThrow('illegalAction');
  expect(after(['flee'], { difficulty: 'gentle' }).progress).toMatchObject({ node: 'home', status: 'drawn' });
});

test('a flag that a choice sets decides the ending', () => {
  expect(after(['spare', 1, 'on', 1]).progress).toMatchObject({ node: 'crowned', status: 'won', wins: 2 });
  expect(after(['rob', 1, 'on', 1]).progress).toMatchObject({ node: 'home', status: 'drawn' });
});

test('a defeat leads onward where an edge says so, with one life too', () => {
  expect(after(['spare', 0], { oneLife: true }).progress).toMatchObject({ node: 'cell', status: 'going' });
});

test('where no edge holds the match is tried again, by way of its camp, which has what was left', () => {
  const { view } = after(['spare', 2, 'rope', 'on', 0]);
  expect(view).toMatchObject({ node: 'town', carried: { coins: 1, bought: ['rope'] } });
  expect(view.stock).toEqual(after(['spare', 2, 'rope']).view.stock);
});

test('with one life, a match that would be tried again ends the campaign', () => {
  const campaign = after(['spare', 1, 'on', 0], { oneLife: true });
  expect(campaign.view).toMatchObject({ node: 'keep', status: 'lost', actions: [] });
  expect(() => campaign.act({ type: 'play' })).toThrow('campaignOver');
});

test.for([
  [1, 7],
  [0, 1],
])('a side trip of %i steps comes back to where it left, and is made once', ([steps, coins]) => {
  expect(after(['spare', 1, 'rats']).view).toMatchObject({ node: 'rats', base: 'town' });
  const { view } = after(['spare', 1, 'rats', steps], { oneLife: true });
  expect(view).toMatchObject({ node: 'town', status: 'going', base: undefined, carried: { coins } });
  expect(view.actions.map(({ type }) => type)).not.toContain('sideTrip');
});

test('a twist lasts for the next match and its retries, or until the end, and the difficulty adds its own', () => {
  const twists = (steps) => after(steps, { difficulty: 'hard' }).options.twists.map(({ id }) => id);
  expect(twists(['rob', 0, 'on', 'on'])).toEqual(['rain', 'hunted', 'limping']);
  expect(twists(['rob', 0, 'on', 'on', 0, 'on'])).toEqual(['rain', 'hunted', 'limping']);
  expect(after(['spare']).options).toEqual({ seats: 1, flags: { mercy: 1 } });
});

test("a match's kept counters become flags, with which later matches begin", () => {
  expect(after(['spare', 3, 'on']).options.flags).toEqual({ mercy: 1, steps: 3 });
});

test('the epilogue recalls what this player did', () => {
  expect(after(['rob', 1, 'rats', 1, 'on']).view.epilogue).toEqual([]);
  expect(after(['rob', 1, 'rats', 1, 'on', 1]).view.epilogue).toEqual(['robber', 'ratter', 'rich', 'unbeaten']);
  expect(after(['spare', 0, 'on', 'on', 1]).view.epilogue).toEqual([]);
});

test('play leaves the record that it began from as it was', () => {
  const { record } = after(['spare', 2]);
  const before = JSON.stringify(record);
  new Campaign(toy.campaigns, content, record).act({ type: 'camp', action: { type: 'buy', ware: 'pie' } });
  expect(JSON.stringify(record)).toBe(before);
});

test('a match says beforehand what a loss would mean', () => {
  const defeat = (steps, settings = {}) => after(steps, settings).view.defeat;
  expect([defeat(['spare']), defeat(['spare', 1, 'rats']), defeat(['spare', 1, 'on'])]).toEqual(['onward', 'back', 'retry']);
  expect(defeat(['spare', 1, 'on'], { oneLife: true })).toBe('ends');
});

test("a side trip does not use up a twist that waits for the main road's next match", () => {
  const twists = (steps) => after(steps).view.twists;
  expect(twists(['rob', 0, 'on', 'rats'])).toEqual(['hunted']);
  expect(twists(['rob', 0, 'on', 'rats', 0, 'on'])).toEqual(['hunted', 'limping']);
  expect(twists(['rob', 0, 'on', 'rats', 0, 'on', 1])).toEqual(['hunted']);
});

test('turning back from a side trip leaves no trace', () => {
  expect(after(['spare', 1, 'rats', { type: 'turnBack' }]).view).toEqual(after(['spare', 1]).view);
  expect(() => after(['spare', 1, 'rats', 0, { type: 'turnBack' }])).toThrow('illegalAction');
});

test('the difficulty can be lowered, a step at a time, only at a match that has been lost', () => {
  const ease = (difficulty) => ({ type: 'ease', difficulty });
  const hard = (...steps) => after(['spare', 1, 'on', ...steps], { difficulty: 'hard' });
  expect(hard(0, 'on', ease('standard')).view).toMatchObject({ difficulty: 'standard', twists: [] });
  expect(() => hard(ease('standard'))).toThrow('illegalAction');
  expect(() => hard(0, 'on', ease('gentle'))).toThrow('illegalAction');
});

import { expect, test } from 'vitest';
import { WorkerBots } from '#main/ai/worker-bots.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import type { Decision } from '#shared/game.ts';
import { scriptedBots } from '#test/support/scripted.ts';
import { toy } from '#test/support/toy.ts';

function botsThat(body: string, deadline?: number) {
  const rules = { game: 'realm', content: { title: 'Toy' }, options: { seats: 2 } } as const;
  const match = Match.start(toy.create(rules.content, rules.options), 1);
  const options = scriptedBots(body, deadline);
  const bots = new WorkerBots(rules, Random.seeded(1), options);
  const decision = match.next as Decision;
  const choose = (cancel = new AbortController().signal) =>
    bots.choose(match.game, match.state, decision, 'normal', 'turn', cancel);
  return { ...options, match, decision, choose };
}

test('a bot is sent only a determinized state, and leaves the dice of the match alone', async () => {
  const { choose, questions, match, log, workers } = botsThat("return { type: 'draw' };");
  const before = structuredClone(match.record);
  expect([await choose(), await choose()]).toEqual([[{ type: 'draw' }], [{ type: 'draw' }]]);
  expect(questions[0]?.determinized).toMatchObject({ hands: ['secret-0', 'guess'] });
  expect(JSON.stringify(questions)).not.toContain('secret-1');
  expect(match.record).toEqual(before);
  expect(workers).toHaveLength(1);
  expect(log).not.toHaveBeenCalled();
});

test.for([
  ['throws', "throw new Error('lost');", undefined],
  ['answers illegally', "return { type: 'cheat' };", undefined],
  ['goes on illegally', "return [{ type: 'step' }, { type: 'cheat' }];", undefined],
  ['goes on in another seat', "return [{ type: 'pass' }, { type: 'win' }];", undefined],
  ['answers nothing', '', undefined],
  ['hangs', 'for (;;);', 100],
  ['ends its thread', 'process.exit();', 100],
] as const)('a bot that %s is logged, and replaced by a legal move', async ([, body, deadline]) => {
  const { choose, decision, log } = botsThat(body, deadline);
  expect(decision.actions).toContain((await choose())[0]);
  expect(log).toHaveBeenCalledOnce();
});

test('a thread that hangs is ended', async () => {
  const { choose, running } = botsThat('for (;;);', 100);
  await choose();
  await expect.poll(running, { timeout: 30_000 }).toBe(0);
});

test('after a failure the next question goes to a new thread', async () => {
  const { choose, log, workers } = botsThat("if (asked === 1) throw new Error('lost'); return { type: 'draw' };");
  await choose();
  await choose();
  expect(await choose()).toEqual([{ type: 'draw' }]);
  expect(workers).toHaveLength(2);
  expect(log).toHaveBeenCalledOnce();
});

test('a cancelled bot gives no move, and is no failure', async () => {
  const { choose, running, log } = botsThat('for (;;);');
  const cancel = new AbortController();
  const choice = choose(cancel.signal);
  cancel.abort('left');
  await expect(choice).rejects.toBe('left');
  await expect.poll(running, { timeout: 30_000 }).toBe(0);
  expect(log).not.toHaveBeenCalled();
});

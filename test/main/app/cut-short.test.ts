import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Replays } from '#main/app/replay.ts';
import { Session } from '#main/app/session.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { builtInContent, games } from '#main/games/registry.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import { campaignOf } from '#main/storage/stored.ts';
import { GAME_IDS, isOutcome } from '#shared/game.ts';
import { arranged } from '#test/support/arranged.ts';
import { CAMPAIGNS, onward } from '#test/support/campaigns.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { spawn } from '#test/support/worker.ts';

const players = [
  { name: 'Ann', control: 'person' },
  { name: '', control: 'easy' },
];

function sit(game) {
  const saveStore = new SaveStore(temporaryFolder());
  const log = vi.fn();
  let seed = 0;
  const session = new Session(saveStore, { spawn, log, deadline: 60_000 }, () => ++seed);
  onTestFinished(async () => {
    session.leave();
    await saveStore.flush();
  });
  const { options } = games[game].scenarios(builtInContent(game), 2)[0];
  return { saveStore, session, log, first: session.start({ game, players, options }).update };
}

describe.for(GAME_IDS)('%s', (game) => {
  test('a conceded game is lost, stays so in its save, and can be watched', async () => {
    const { saveStore, session, first } = sit(game);
    expect(() => session.concede(1)).toThrow('badRequest');
    const outcome = { winners: ['arena', 'battle'].includes(game) ? [1] : [], ending: 'conceded', conceded: 0 };
    expect(session.concede(0).update).toMatchObject({ outcome, decision: null, canUndo: false });
    expect(() => session.concede(0)).toThrow('gameOver');
    session.leave();
    await saveStore.flush();

    const { save } = await saveStore.read(first.id);
    expect(save.match.next).toEqual(outcome);
    const replays = new Replays();
    expect(replays.seek(replays.begin(first.id, save).update.replay.steps, 0).outcome).toEqual(outcome);
  });

  test('a campaign goes on from a concession at any early prompt, of a first chapter or a later one', () => {
    const random = Random.seeded(3);
    let save = arranged({ game, campaign: CAMPAIGNS[game] });
    for (const prompts of [30, 12]) {
      const { match } = save;
      let next = save;
      for (let count = 0; count < prompts && !isOutcome(match.next); count++) {
        const given = { ...save, match: new Match(match.game, structuredClone(match.record)) };
        given.match.concede(0);
        const { progress, record } = campaignOf(given);
        expect(progress).toMatchObject({ matches: campaignOf(save).progress.matches + 1, wins: 0 });
        games[game].campaigns.carriedSchema.parse(record.carried);
        // A second defeat may lead to an ending.
        next = onward(given, Random.seeded(count));
        next.match?.game.check(next.match.state);
        match.playMove([random.pick(match.next.actions)]);
      }
      save = next;
    }
  });

  test('a restart deals a new game and keeps the old one, but a campaign stays in its one save', async () => {
    const single = sit(game);
    const again = single.session.restart();
    expect(again.players).toEqual(players);
    await single.saveStore.flush();
    const seeds = await Promise.all(
      [single.first, again.update].map(async ({ id }) => (await single.saveStore.read(id)).save.match.record.seed),
    );
    expect(new Set(seeds).size).toBe(2);

    const { session, saveStore } = single;
    const { update, campaign } = await session.load(await saveStore.add(arranged({ game, campaign: CAMPAIGNS[game] })));
    expect(session.restart()).toMatchObject({ update: { id: update.id }, campaign });
    expect(await saveStore.list()).toHaveLength(3);
  });
});

test('skipping to the result plays every seat to the end, and leaves the seats as they were', { timeout: 120_000 }, async () => {
  const { saveStore, session, log, first } = sit('arena');
  const { update, players: seated } = await session.finish();
  expect(update.outcome).toMatchObject({ ending: expect.not.stringMatching('conceded') });
  expect(seated).toEqual(players);
  expect(() => session.act(first.serial, [])).toThrow('stale');
  expect(await saveStore.list()).toMatchObject([{ outcome: update.outcome }]);
  expect(log).not.toHaveBeenCalled();
});

import { expect, onTestFinished, test, vi } from 'vitest';
import { Session } from '#main/app/session.ts';
import { Random } from '#main/engine/random.ts';
import { seenBy } from '#main/engine/referee.ts';
import { builtInContent, games } from '#main/games/registry.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import { GAME_IDS, HOUSE } from '#shared/game.ts';
import type { Player, Request } from '#shared/ipc.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { spawn } from '#test/support/worker.ts';

test.for(GAME_IDS)(
  'people and a bot play %s to its end, and the window and the save agree',
  { timeout: 300_000 },
  async (game) => {
    const saveStore = new SaveStore(temporaryFolder());
    const log = vi.fn();
    const session = new Session(saveStore, { spawn, log, deadline: 60_000 }, () => 7);
    onTestFinished(() => session.leave());
    const seats = games[game].scenarios(builtInContent(game), 3).length > 0 ? 3 : 2;
    const players = (['person', 'normal', 'person'] as const).slice(0, seats).map((control): Player => ({ name: '', control }));
    const options = games[game].scenarios(builtInContent(game), players.length)[0]?.options as Request<'start'>['options'];
    const random = Random.seeded(7);

    let { update } = session.start({ game, players, options });
    let events = update.log.events;
    while (update.decision) {
      const { serial, decision, canUndo } = update;
      if (decision.actions.length === 0) update = await session.proceed(serial);
      else if (canUndo && random.below(5) === 0) update = session.undo(serial);
      else update = session.act(serial, [random.pick(decision.actions)]);
      events = [...events.slice(0, update.log.from), ...update.log.events];
    }

    const { match } = (await saveStore.load(update.id)).save;
    expect(match.next).toEqual(update.outcome);
    const eyes = update.veiled ? HOUSE : update.viewer;
    expect(match.game.view(match.state, eyes)).toEqual(update.view);
    expect(match.log.map((entry) => seenBy(entry, eyes))).toEqual(events);
    expect(log).not.toHaveBeenCalled();
  },
);

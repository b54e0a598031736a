import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { FORMAT } from '#main/engine/migration.ts';
import { campaignOf } from '#main/storage/stored.ts';
import { GAME_IDS } from '#shared/game.ts';
import { begun, toMatch } from '#test/support/campaigns.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { inventedResults, putProfile } from '#test/support/history.ts';
import { releasedFiles } from '#test/support/released.ts';
import { computer, fresh, givenUp } from './computer.ts';

const arena = ({ records }) => records.games.arena;
const played = ({ all }) => Object.fromEntries(all.map(({ name, played: count }) => [name, count]));
const codes = ({ warnings }) => warnings.map(({ code }) => code);
const person = (name) => ({ name, control: 'person' });
const fileOf = (app) => app.recorder.profiles.current.path;

describe('a result', () => {
  test('is recorded as its match ends, in a profile that nobody had to make', async () => {
    const app = await computer();
    await app.play(0, fresh(['person', 'hard'], { marks: ['hints'] }));
    const [{ result }] = await app.ask('recorded');
    expect(result).toMatchObject({ game: 'arena', result: 'lost', rival: 'hard', marks: ['hints'] });
    const view = await (await app.again()).view();
    expect(view.all).toMatchObject([{ name: '', played: 1 }]);
    expect(arena(view).sides[result.sides[0]]).toMatchObject({ played: 1, won: 0, best: { marks: ['hints'] } });
    expect(view.warnings).toEqual([]);
  });

  test('is counted once, however its save is loaded, copied or played on to another end, and outlasts it', async () => {
    let app = await computer();
    const save = fresh();
    const id = await app.play(0, save);
    await app.ask('copySave', { id, name: 'Copy' });
    await app.ask('leave');
    await app.ask('load', id);
    app = await app.again();
    save.match.concede(1);
    await app.ask('load', await app.saveStore.add(save));
    expect(await app.ask('recorded')).toMatchObject([{ countedBefore: true, firstWin: false, result: { result: 'won' } }]);
    expect(arena(await app.view()).total).toMatchObject({ played: 1, won: 0 });
    for (const entry of await app.ask('saves')) await app.ask('destroySave', entry.id);
    expect(arena(await (await app.again()).view()).total).toMatchObject({ played: 1, won: 0 });
  });

  test('that only the autosave holds is counted at the next launch, and its file is not read at the one after', async () => {
    let app = await computer();
    await app.saveStore.add(givenUp(1, undefined, { profile: (await app.view()).current }));
    app = await app.again();
    expect(arena(await app.ask('profiles')).total).toMatchObject({ played: 1, won: 1 });
    app = await app.again();
    expect(played(await app.view())).toEqual({ '': 1 });
    expect(app.recorder.profiles.current.history.size).toBe(0);
  });

  test('that has not been counted yet is counted before its save is deleted', async () => {
    const app = await computer();
    const id = await app.saveStore.add(givenUp(1));
    await app.ask('saves');
    await app.ask('destroySave', id);
    expect(played(await app.view())).toEqual({ '': 1 });
  });

  test('is nobody’s where only computers played, or where the game was finished on another computer', async () => {
    const app = await computer();
    await app.saveStore.add(givenUp(1, ['normal', 'normal']));
    await app.ask('load', await app.saveStore.add(givenUp(1, undefined, { profile: crypto.randomUUID() })));
    expect(await app.ask('recorded')).toEqual([]);
    expect(played(await app.view())).toEqual({ '': 0 });
    await app.play(0, fresh(undefined, { profile: crypto.randomUUID() }));
    expect(played(await app.view())).toEqual({ '': 1 });
  });

  test('of each game of 1.0.0 is counted once, for the first profile', async () => {
    const app = await computer();
    await app.ask('createProfile', 'Bo');
    mkdirSync(join(app.home, 'saves'));
    for (const game of GAME_IDS)
      for (const name of [game, `${game} again`])
        writeFileSync(join(app.home, 'saves', `${name}.json`), releasedFiles(1, game)['finished.hexhall']);
    const view = await app.view();
    expect(app.log).not.toHaveBeenCalled();
    expect(played(view)).toEqual({ '': 4, Bo: 0 });
    await app.ask('switchProfile', view.all[0].id);
    const { games } = (await app.view()).records;
    for (const game of GAME_IDS) expect(games[game].total.best.score, game).toBeGreaterThan(0);
  });
});

describe('a campaign', () => {
  test('that ends is counted once, with its terms', async () => {
    const app = await computer();
    const id = await app.play(0, toMatch(begun('arena', { oneLife: true, difficulty: 'hard' })));
    // A defeat may lead onward.
    for (let save = await app.ask('resume'); (await app.ask('saves'))[0].campaign.status === 'going'; ) {
      save = await app.ask('toMap');
      while (!save.update && save.campaign.status === 'going')
        save = await app.ask('travel', { serial: save.serial, action: save.campaign.actions[0] });
      if (save.update) await app.ask('concede', 0);
    }
    const { save } = await app.saveStore.read(id);
    const { id: campaign, matches, status } = campaignOf(save).progress;
    await app.saveStore.add(save);
    const records = arena(await (await app.again()).view());
    expect(records.total.played).toBe(matches);
    expect(records.campaigns).toMatchObject({
      [campaign]: { finished: 1, ends: [{ result: status, difficulty: 'hard', oneLife: true }] },
    });
  });

  test('gives its past matches to a profile that is rebuilt', async () => {
    const app = await computer();
    await app.play(0, toMatch(begun('arena')));
    await app.ask('toMap');
    await app.quit();
    writeFileSync(fileOf(app), '');
    expect(arena(await (await computer(app.home)).view()).recent).toMatchObject([{ result: 'lost', inCampaign: true }]);
  });
});

describe('at a shared computer', () => {
  test('a game counts for the profile that began it', async () => {
    const app = await computer();
    await app.ask('load', await app.saveStore.add(fresh()));
    await app.ask('createProfile', 'Bo');
    await app.ask('concede', 0);
    expect(played(await app.view())).toEqual({ '': 1, Bo: 0 });
    await app.play(0);
    const view = await (await app.again()).view();
    expect(played(view)).toEqual({ '': 1, Bo: 1 });
    expect(view.current).toBe(view.all[1].id);
  });

  test('a seat with a profile’s name counts for that profile, and the other for the one that began', async () => {
    const app = await computer();
    await app.ask('createProfile', 'Bo');
    await app.ask('createProfile', 'Ann');
    await app.play(0, fresh([person('bo'), person('')]));
    expect(await app.ask('recorded')).toMatchObject([
      { name: 'Bo', streak: 0, result: { result: 'lost', rival: 'person' } },
      { name: 'Ann', streak: 1, result: { result: 'won', rival: 'person' } },
    ]);
  });

  test('one profile on both sides has played, and has neither a win nor a streak for it', async () => {
    const app = await computer();
    await app.play(0, fresh(['person', 'person']));
    expect(arena(await app.view())).toMatchObject({ total: { played: 1, won: 0 }, streak: 0 });
  });

  test('no two profiles have one name, and a deleted one goes to the trash and leaves its games to nobody', async () => {
    const app = await computer();
    await app.play(0);
    const { current } = await app.view();
    await expect(app.ask('deleteProfile', { id: current })).rejects.toThrow('lastProfile');
    await app.ask('createProfile', 'Bo');
    await expect(app.ask('renameProfile', { id: current, name: ' BO ' })).rejects.toThrow('profileNameTaken');
    await expect(app.ask('createProfile', ' ')).rejects.toThrow('badRequest');
    expect(await app.ask('deleteProfile', { id: current })).toBe('deleted');
    expect(readdirSync(app.home)).toContain(`${current}.json`);
    expect(played(await (await app.again()).view())).toEqual({ Bo: 0 });
  });
});

describe('export and import', () => {
  async function exported() {
    const [from, to] = [await computer(), await computer()];
    await from.play(0);
    await to.play(0);
    from.picked.path = join(from.home, 'mine');
    to.picked.path = from.picked.path;
    const send = async () => from.ask('exportProfile', (await from.view()).current);
    await send();
    return { from, to, send };
  }

  test('a stranger is merged when the player says so, and from then on unasked, with nothing counted twice', async () => {
    const { from, to, send } = await exported();
    expect(await to.ask('importProfile')).toEqual({ stranger: { name: '', played: 1 } });
    expect(await to.ask('placeProfile', { where: 'merge', unnamed: 'Player' })).toMatchObject({ added: 1 });
    await from.play(0);
    await send();
    expect(await to.ask('importProfile')).toMatchObject({ added: 1 });
    expect(await to.ask('importProfile')).toMatchObject({ added: 0 });
    cpSync(join(from.home, 'saves'), join(to.home, 'saves'), { recursive: true });
    expect(played(await (await to.again()).view())).toEqual({ '': 3 });
  });

  test('or it is added beside the others, under a name that is free', async () => {
    const { to } = await exported();
    await to.ask('importProfile');
    await to.ask('placeProfile', { where: 'add', unnamed: 'Player' });
    expect(played(await (await to.again()).view())).toEqual({ '': 1, 'Player (2)': 1 });
  });

  test.for([
    ['notAProfile', () => '{"hexhall":"save"}'],
    ['profileDamaged', (text) => text.slice(0, -20)],
    ['profileDamaged', (text) => text.replaceAll('"skirmish"', '"__proto__"')],
    ['profileNewer', (text) => text.replace(`"format":${FORMAT}`, '"format":99')],
  ])('%s is refused', async ([code, spoil]) => {
    const { to } = await exported();
    writeFileSync(to.picked.path, spoil(readFileSync(to.picked.path, 'utf8')));
    await expect(to.ask('importProfile')).rejects.toThrow(code);
  });
});

describe('a profile’s file', () => {
  /** Three results, of which the first is no longer in the library. */
  async function used() {
    const app = await computer();
    await app.ask('renameProfile', { id: (await app.view()).current, name: 'Ann' });
    await app.ask('destroySave', await app.play(0));
    await app.play(0);
    await app.play(0);
    await app.view();
    await app.quit();
    return { home: app.home, path: fileOf(app), text: readFileSync(fileOf(app), 'utf8') };
  }

  test.for([
    ['cut short', (text) => text.slice(0, -30), { Ann: 3 }],
    ['emptied', () => '', { '': 2 }],
    ['zeroed', (text) => '\0'.repeat(text.length), { '': 2 }],
    ['spoiled in its first line', (text) => `x${text.slice(1)}`, { Ann: 3 }],
  ])('that is %s is set aside and rebuilt, and the player is told once', async ([, spoil, wanted]) => {
    const { home, path, text } = await used();
    writeFileSync(path, spoil(text));
    const app = await computer(home);
    const view = await app.view();
    expect([played(view), codes(view)]).toEqual([wanted, ['profileRebuilt']]);
    const aside = readdirSync(join(home, 'profiles')).filter((name) => name.includes('.damaged-'));
    expect(aside.map((name) => readFileSync(join(home, 'profiles', name), 'utf8'))).toEqual([spoil(text)]);
    const later = await (await app.again()).view();
    expect([played(later), codes(later)]).toEqual([wanted, []]);
  });

  test('whose damage does not show at a glance is rebuilt when its history is next read', async () => {
    const { home, path, text } = await used();
    writeFileSync(path, text.replace(/"game"(?=[^\n]*\n]}\n$)/, '"gXme"'));
    const app = await computer(home);
    await app.play(0);
    await app.recorder.settled();
    const view = await app.view();
    expect([played(view), codes(view)]).toEqual([{ Ann: 4 }, ['profileRebuilt']]);
  });

  test('that a tool has laid out anew is read whole', async () => {
    const { home, path, text } = await used();
    writeFileSync(path, `\uFEFF${JSON.stringify(JSON.parse(text), null, 2)}`);
    const view = await (await computer(home)).view();
    expect([played(view), codes(view)]).toEqual([{ Ann: 3 }, []]);
  });

  test('that is put back from an older copy, or is lost with all others, is made up from the library', async () => {
    const { home, path, text } = await used();
    const app = await computer(home);
    await app.play(0);
    await app.view();
    await app.quit();
    writeFileSync(path, text);
    const restored = await computer(home);
    expect(played(await restored.view())).toEqual({ Ann: 4 });
    await restored.quit();
    rmSync(join(home, 'profiles'), { recursive: true });
    expect(played(await (await computer(home)).view())).toEqual({ '': 3 });
  });

  test('of a newer format is left alone, with its games', async () => {
    const { home, path, text } = await used();
    const newer = text.replace(`"format":${FORMAT}`, '"format":99');
    writeFileSync(path, newer);
    const app = await computer(home);
    await app.play(0);
    const view = await app.view();
    expect([played(view), codes(view)]).toEqual([{ '': 1 }, ['profileLeftAlone']]);
    expect(readFileSync(path, 'utf8')).toBe(newer);
  });

  test('that another computer writes too loses the results of neither', async () => {
    const { home } = await used();
    const apps = [await computer(home), await computer(home)];
    for (const app of [...apps, ...apps]) await app.ask('destroySave', await app.play(0));
    expect(played(await (await computer(home)).view())).toEqual({ Ann: 7 });
  });

  test('that cannot be written loses nothing while the app runs', async () => {
    const app = await computer();
    const folder = join(app.home, 'profiles');
    renameSync(folder, `${folder}-away`);
    writeFileSync(folder, '');
    await app.ask('destroySave', await app.play(0));
    const view = await app.view();
    expect([played(view), codes(view)]).toEqual([{ '': 1 }, ['profileNotSaved']]);
    rmSync(folder);
    renameSync(`${folder}-away`, folder);
    expect(played(await (await app.again()).view())).toEqual({ '': 1 });
  }, 30_000);

  test('of 5,000 games gives the hall its records from the first line alone', async () => {
    const home = temporaryFolder();
    const path = await putProfile(home, inventedResults(5000));
    expect(readFileSync(path, 'utf8').indexOf('\n')).toBeLessThan(40_000);
    const parse = vi.spyOn(JSON, 'parse');
    const app = await computer(home);
    expect(played(await app.view())).toEqual({ '': 5000 });
    expect(Math.max(...parse.mock.calls.map(([text]) => text.length))).toBeLessThan(40_000);
    parse.mockRestore();
  });
});

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { simulate } from '#main/cli/simulate.ts';
import { FORMAT } from '#main/engine/migration.ts';
import { cli } from '#test/support/command-line.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { releasedFiles } from '#test/support/released.ts';

const REALM = ['simulate', '--game', 'realm'];

test('the same seed gives the same digest, on one core or several, and another seed another', async () => {
  const plan = { game: 'realm', seats: ['random', 'random', 'random'], games: 6, seed: 5, check: true };
  const alone = await simulate(plan);
  const shared = JSON.parse(
    cli(...REALM, '--seats', 'random, random,random', '--games', '6', '--seed', '5', '--jobs', '2', '--json').stdout,
  );
  expect(alone).toMatchObject({ games: 6, finished: 6, wins: { length: 3 } });
  expect(shared).toEqual({ ...alone, seconds: expect.any(Number) });
  expect((await simulate({ ...plan, seed: 6 })).digest).not.toBe(alone.digest);
});

test('a simulation lets the event loop turn between games, so that Ctrl+C can end it', async () => {
  let played = 0;
  const heardAfter = new Promise((resolve) => setImmediate(() => resolve(played)));
  await simulate({ game: 'dungeon', seats: ['random'], games: 3, seed: 1 }, 1, () => played++);
  expect(await heardAfter).toBeLessThan(2);
});

test('wins go to the seat as it was named, wherever it sat', async () => {
  const { wins, sides } = await simulate({ game: 'realm', seats: ['random', 'normal'], games: 12, seed: 1 });
  expect(wins[0]).toBe(0);
  expect(wins[1]).toBeGreaterThan(3);
  expect(Object.keys(sides).length).toBeGreaterThan(5);
});

test('a game stopped early is saved, and inspect finds the same decisions and digest', async () => {
  const saveDir = join(temporaryFolder(), 'new folder');
  const { digest, finished } = await simulate({ game: 'realm', seats: ['normal'], games: 1, seed: 1, stopAfter: 40, saveDir });
  const [file] = readdirSync(saveDir);
  expect(finished).toBe(0);
  expect(JSON.parse(cli('inspect', join(saveDir, file), '--json').stdout)).toMatchObject({
    game: 'realm',
    format: FORMAT,
    decisions: 40,
    digest,
  });
});

test('odds reads a file with a byte-order mark, and answers for Arena', () => {
  const file = join(temporaryFolder(), 'fight.json');
  const question = { game: 'arena', attack: { dice: 2, symbol: 'smash' }, defence: { dice: 1, symbol: 'block' } };
  writeFileSync(file, `\ufeff${JSON.stringify(question)}`);
  expect(JSON.parse(cli('odds', file, '--json').stdout)).toEqual({
    hit: expect.closeTo(116 / 216),
    tie: expect.closeTo(30 / 216),
  });
});

test('list names the ids of a game', () => {
  expect(JSON.parse(cli('list', '--game', 'battle', '--json').stdout)).toEqual({
    sides: ['daqan', 'uthuk', 'undead'],
    scenarios: ['pitched-battle'],
    campaigns: ['war'],
  });
});

test('content counts the built-in cards', () => {
  expect(JSON.parse(cli('content', '--json').stdout).realm).toMatchObject({
    commonAdventures: 120,
    scenarioAdventures: 180,
    story: 60,
    skills: 90,
    assets: 90,
  });
});

test('content --all lists the mistakes that the fault only counts', () => {
  const folder = temporaryFolder();
  for (const name of 'abcdefg') writeFileSync(join(folder, `${name}.json`), '{}');
  const { status, stdout, stderr } = cli('content', folder, '--all');
  const lines = stdout.trimEnd().split('\n');
  expect(status).toBe(1);
  expect(lines.length).toBeGreaterThan(5);
  expect(stderr).toContain(`${lines[0]} (The first of ${lines.length} mistakes`);
});

test.each([
  [[...REALM, '--seats', 'normal,clever'], /"clever" is no player/],
  [[...REALM, '--seats', 'random', '--games', '0'], /--games.*whole number/],
  [[...REALM, '--seats', 'random,random,random,random,random', '--jobs', '2'], /cannot be played with 5 seats/],
  [[...REALM, '--seats', 'random', '--scenario', 'nowhere'], /no scenario "nowhere"/],
  [['content', 'assets/locales'], /locales.en.[\w-]+.json:1:1: Expected an object .*first of \d+ mistakes/],
  [[...REALM, '--seats', 'random', '--list', 'package.json', '--jobs', '2'], /realm has no decks or armies/],
  [['simulte'], /unknown command/],
  [['inspect', 'package.json'], /not a Hexhall save/],
])('%j is one line on standard error, and status 1', (words, cause) => {
  const { status, stdout, stderr } = cli(...words, '--json');
  expect({ status, stdout, lines: stderr.trimEnd().split('\n') }).toEqual({
    status: 1,
    stdout: '',
    lines: [expect.stringMatching(cause)],
  });
});

test('resume plays a campaign to its end and leaves the file as it was, or names what is wrong with it', () => {
  const path = join(temporaryFolder(), 'war.hexhall');
  const text = releasedFiles(1, 'battle')['campaigns/war-chapter-2-in-a-match.hexhall'];
  writeFileSync(path, text);
  const result = JSON.parse(cli('resume', path, '--json').stdout);
  expect(result).toEqual({ game: 'battle', finished: true, matches: 2, decisions: expect.any(Number) });
  expect(result.decisions).toBeGreaterThan(50);
  expect(readFileSync(path, 'utf8')).toBe(text);
  writeFileSync(path, text.slice(0, 5000));
  expect(cli('resume', path)).toMatchObject({ status: 1, stderr: expect.stringContaining('cut off') });
});

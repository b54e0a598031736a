import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import faults from '#assets/locales/en/faults.json';
import { answer, type Services } from '#main/app/requests.ts';
import { Fault } from '#shared/fault.ts';

vi.mock('#main/games/registry.ts', async () => (await import('#test/support/toy.ts')).registry);

const servicesWith = (session: object) => ({ session, saveStore: { caughtUp: vi.fn() }, log: vi.fn() }) as unknown as Services;

test.for([
  ['nonsense', undefined],
  ['constructor', undefined],
  [7, undefined],
  ['load', '../settings'],
  ['deleteSave', ''],
  ['renameSave', { id: crypto.randomUUID(), name: 'A'.repeat(61) }],
  ['setPicture', { id: crypto.randomUUID(), picture: 'picture.jpg' }],
  ['importSaves', 'game.hexhall'],
  ['importDropped', { file: 'game.hexhall', bytes: 'text' }],
  ['content', 'chess'],
  ['undo', -1],
  ['act', { serial: 1, actions: [] }],
  ['act', { serial: 1, actions: [{ type: 'step' }], seat: 1 }],
  ['start', { game: 'realm', players: [{ name: 'A'.repeat(41), control: 'person' }], options: {} }],
  ['leave', 'now'],
])('the request %j with %j is refused', async ([channel, argument]) => {
  expect(await answer(channel, argument, servicesWith({}))).toEqual({ fault: { code: 'badRequest', values: {} } });
});

const nested = (depth) => (depth ? [nested(depth - 1)] : 0);
const doubled = (depth) => Array(2).fill(depth ? doubled(depth - 1) : 0);
const circle = [];
circle.push(circle);

test.for([
  ['a long text', 'A'.repeat(1_000_000)],
  ['a long list', Array(1_000_000).fill(0)],
  ['a long key', { ['A'.repeat(1_000_000)]: 0 }],
  ['deep lists', nested(3000)],
  ['one list many times over', doubled(20)],
  ['itself', circle],
])('a request that holds %s is refused before it is read', async ([, list]) => {
  const services = servicesWith({});
  expect(await answer('checkList', { game: 'realm', list }, services)).toEqual({ fault: { code: 'badRequest', values: {} } });
  expect(services.log).not.toHaveBeenCalled();
});

test('a Fault is passed on as plain data, and any other error only to the log', async () => {
  const error = new Error('the top card is a dragon');
  const services = servicesWith({
    proceed: () => Promise.reject(new Fault('stale', { id: 1 })),
    load: () => Promise.reject(error),
  });
  expect(await answer('proceed', 1, services)).toStrictEqual({ fault: { code: 'stale', values: { id: 1 } } });
  expect(services.log).not.toHaveBeenCalled();
  expect(await answer('load', crypto.randomUUID(), services)).toEqual({ fault: { code: 'unexpected', values: {} } });
  expect(services.log).toHaveBeenCalledWith(expect.stringContaining('load'), error);
});

test('every Fault that the main process throws has a sentence', () => {
  const files = readdirSync('main', { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ts'));
  const codes = files.flatMap((name) => readFileSync(join('main', name), 'utf8').match(/(?<=new Fault\(')\w+/g) ?? []);
  expect(codes).toContain('illegalAction');
  expect(codes.filter((code) => !(code in faults))).toEqual([]);
});

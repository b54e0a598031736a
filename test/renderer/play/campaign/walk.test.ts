import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { useWalk, watchJournal } from '#renderer/play/campaign/map/walk.ts';
import { useCampaign } from '#renderer/play/campaign/store.ts';
import { type Shown, usePlayback } from '#renderer/play/playback.ts';
import { useSettings } from '#renderer/settings.ts';
import type { Visit } from '#shared/campaign/progress.ts';
import type { CampaignSnapshot } from '#shared/ipc.ts';
import { ending, graphOf, match } from './graphs.ts';

const graph = graphOf([match('a', ['b']), match('b', ['end']), ending('end')]);
const won = (node: string): Visit => ({ node, match: { result: 'won', round: 1 } });
const [AT_A, AT_B] = [[{ node: 'a' }], [won('a'), { node: 'b' }]];

const show = (journal?: Visit[]) =>
  useCampaign.setState({ shown: journal ? ({ campaign: { run: 'run', graph, journal } } as CampaignSnapshot) : null });
const travelling = () => useCampaign.getState().travelling;

/** As the shell does it: the map is shown before the match is cleared away. */
function backFromMatch(journal: Visit[]): void {
  show();
  usePlayback.setState({ shown: {} as Shown });
  show(journal);
  usePlayback.setState({ shown: null });
}

let stop = () => {};
beforeEach(() => {
  vi.useFakeTimers();
  useSettings.setState({ speed: 'brisk', motion: 'full' });
  show();
  stop = watchJournal();
});
afterEach(() => {
  stop();
  vi.useRealTimers();
});

test('a campaign that is opened is shown as it stands', () => {
  show(AT_A);
  show();
  show(AT_B);
  expect(travelling()).toBe(false);
});

test('the party walks on from a match once, also if its map was never shown before', () => {
  backFromMatch(AT_B);
  expect([travelling(), useWalk.getState().walk?.hexes.length]).toEqual([true, expect.any(Number)]);
  backFromMatch(AT_B);
  expect(travelling()).toBe(false);
});

test('a scene or an ending where the party stands needs no walk', () => {
  show(AT_B);
  show([won('a'), won('b'), { node: 'end' }]);
  expect(travelling()).toBe(false);
});

test.each([{ speed: 'instant' }, { motion: 'reduced' }] as const)('there is no walk with %o', (settings) => {
  useSettings.setState(settings);
  show(AT_A);
  show(AT_B);
  expect(travelling()).toBe(false);
});

test.each([
  ['the canvas is taken away', () => stop()],
  ['nothing draws the figures', () => vi.advanceTimersByTime(10_000)],
  ['the campaign is left', () => show()],
])('a walk ends if %s', (_, happen) => {
  show(AT_A);
  show(AT_B);
  expect(travelling()).toBe(true);
  happen();
  expect(travelling()).toBe(false);
});

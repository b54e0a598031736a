import { describe, expect, test } from 'vitest';
import type { Entry } from '#main/storage/profiles/history.ts';
import { recordsOf } from '#main/storage/profiles/records.ts';
import { describeSave } from '#renderer/games/registry.ts';
import { honoursOf } from '#renderer/play/honours.ts';
import { campaignsOf, isNew } from '#renderer/shell/hall/campaignList.ts';
import { savesOf } from '#renderer/shell/hall/ownSaves.ts';
import type { CampaignProgress } from '#shared/campaign/progress.ts';
import { idsOf } from '#shared/id.ts';
import type { SaveSummary } from '#shared/ipc.ts';
import type { MatchResult, RunResult } from '#shared/profile.ts';
import type { GameRepertoire } from '#shared/repertoire.ts';

const outline = (id: string) => ({ id, art: [], endings: ['crowned', 'exiled'], twists: { gentle: [], standard: [], hard: [] } });
const realm: GameRepertoire = {
  scenarios: ['margath', 'corpse-king', 'constructor'],
  sides: ['mok', 'lissa'],
  campaigns: [outline('first'), outline('second')],
  trials: 10,
  deeds: ['brave', 'quick'],
};

const save = (id: string, more: Partial<SaveSummary> = {}): SaveSummary => ({
  id,
  game: 'realm',
  players: [{ name: '', control: 'person' }],
  sides: ['mok'],
  scenario: '',
  round: 0,
  outcome: null,
  savedAt: 0,
  ...more,
});
const run = (id: string, run: string, status: CampaignProgress['status'] = 'going') => ({
  campaign: { id, run, status, node: 'ford', wins: 1, matches: 2, difficulty: 'hard', oneLife: false } as const,
});

const entry = { id: '', at: 0, game: 'realm', result: 'won' } as const;
const match = (more: Partial<MatchResult>): Entry => ({
  ...entry,
  scenario: 'margath',
  sides: ['mok'],
  rival: 'none',
  score: 1,
  round: 1,
  ...more,
});
const ended = (more: Partial<RunResult>): Entry => ({
  ...entry,
  campaign: 'first',
  difficulty: 'gentle',
  oneLife: false,
  ...more,
});

describe('the list of campaigns', () => {
  const listed = (saves: SaveSummary[]) => campaignsOf({ realm }, saves).map(({ id, runs }) => [id, ...idsOf(runs)]);

  test('leads with those under way, and keeps one whose pack is gone', () => {
    const saves = [
      save('a', run('of-a-pack', '1')),
      save('single'),
      save('b', run('second', '2')),
      save('c', run('second', '3')),
    ];
    expect(listed(saves)).toEqual([['of-a-pack', 'a'], ['second', 'b', 'c'], ['first']]);
    expect(campaignsOf({ realm }, saves)[0]?.outline).toBeUndefined();
  });

  test('has a run once, by the save that is played, and not at all once that is over', () => {
    const named = save('named', { ...run('first', '1'), frozen: true });
    expect(listed([named, save('live', run('first', '1'))])[0]).toEqual(['first', 'live']);
    expect(listed([named])[0]).toEqual(['first', 'named']);
    expect(listed([named, save('live', run('first', '1', 'won'))])[0]).toEqual(['first']);
  });

  test('calls new only what has been neither begun nor finished', () => {
    const fresh = (saves: SaveSummary[], history: Entry[]) =>
      idsOf(campaignsOf({ realm }, saves).filter((each) => isNew(each, recordsOf(history))));
    expect(fresh([save('a', run('second', '1'))], [])).toEqual(['first']);
    expect(fresh([], [ended({ result: 'lost' })])).toEqual(['second']);
  });
});

test("a profile goes on with its own games, those it sat down to and those of nobody here, but not another's", () => {
  const all = ['mira', 'tom'].map((id) => ({ id, name: id, played: 0, aliases: [`old-${id}`] }));
  const saves = [
    save('own', { profile: 'old-mira' }),
    save('other', { profile: 'tom' }),
    save('guest', { profile: 'tom', guests: { mira: 1 } }),
    save('imported', { profile: 'stranger' }),
    save('unnamed'),
  ];
  expect(idsOf(savesOf('mira', all, saves))).toEqual(['own', 'guest', 'imported', 'unnamed']);
});

test('honours count each win, ending and deed once, and only of what is on offer', () => {
  const { games } = recordsOf([
    match({ trial: 3, deeds: ['brave', 'withdrawn'] }),
    match({ sides: ['lissa'], deeds: ['brave'] }),
    match({ scenario: 'corpse-king', result: 'lost', trial: 7 }),
    match({ scenario: 'of-a-pack' }),
    ended({ ending: 'crowned' }),
    ended({ ending: 'crowned', difficulty: 'hard' }),
    ended({ campaign: 'of-a-pack', ending: 'exiled' }),
  ]);
  expect(honoursOf(games.realm, realm)).toEqual({
    ticks: { done: 1, of: 3 },
    endings: { done: 1, of: 4 },
    trial: { done: 3, of: 10 },
    deeds: { done: 1, of: 2 },
  });
  expect(honoursOf(games.realm, { ...realm, scenarios: ['margath'] }).ticks).toEqual({ done: 2, of: 2 });
});

describe("a campaign's save", () => {
  const key = 'realm-story:campaigns.of-a-pack';
  const messages = { en: { [`${key}.name`]: 'The Long Way', [`${key}.nodes.ford.name`]: 'The Ford' } };
  const onMap = save('a', { ...run('of-a-pack', '1'), messages });

  test('goes by its own name and place, in the words of its pack', () => {
    expect(describeSave(onMap)).toEqual({ line: 'The Long Way', stands: 'The Ford', seats: ['Elder Mok'] });
  });

  test('tells of the match on the table only until that is over', () => {
    const inMatch = { ...onMap, scenario: 'corpse-king', round: 4 };
    expect(describeSave(inMatch).stands).toBe('The Ford · The Corpse King, round 4');
    expect(describeSave({ ...inMatch, outcome: { winners: [0], ending: 'slain' } }).stands).toBe('The Ford');
  });

  test('shows no id when its words are gone', () => {
    expect(describeSave({ ...onMap, messages: undefined })).toMatchObject({ line: 'Campaign', stands: '' });
  });
});

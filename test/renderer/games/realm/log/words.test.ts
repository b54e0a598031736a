import { describe, expect, test } from 'vitest';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { endingLines, lineInPlay, lineOf, SUSPENSEFUL } from '#renderer/games/realm/log/lines.ts';
import { plainWords } from '#renderer/games/realm/log/names.ts';
import { narrator, resultNarrator } from '#renderer/games/realm/log/narrator.tsx';
import { changesOf, newsOf } from '#renderer/games/realm/log/news.ts';
import { hexesOf, mainEvent, rowsOf } from '#renderer/games/realm/log/rows.ts';
import { askLine } from '#renderer/games/realm/panels/askLine.ts';
import { SYMBOL_LOOKS, symbolsOf } from '#renderer/games/realm/symbols.ts';
import { i18next } from '#renderer/i18n.ts';
import { type Shown, usePlayback } from '#renderer/play/playback.ts';
import { isOutcome } from '#shared/game.ts';
import { ASKS, type Ask } from '#shared/games/realm/actions.ts';
import { REASONS } from '#shared/games/realm/advice.ts';
import { allCards, type RealmContent } from '#shared/games/realm/content.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import type { RealmView } from '#shared/games/realm/view.ts';
import { arranged } from '#test/support/arranged.ts';

const save = arranged({ players: [{ name: 'Ann', control: 'person' }, { name: 'Bo', control: 'normal' }, 'normal'] });
const content = save.content as RealmContent;
const { game, state } = save.match as unknown as Match<unknown, Realm>;
const view: RealmView = game.view(state, 0);
usePlayback.setState({ shown: { game: 'realm', content, options: save.options, players: save.players, view } as Shown });

const card = content.skills[0]?.id ?? '';
const ids = allCards(content).flatMap(({ id }) => (id.includes('-') ? id : []));

function expectWords(text: string): void {
  expect(text).not.toMatch(/^$|\w\.\w|\{\{|undefined|NaN|\s\s|\s[.,]/);
  expect(ids.filter((id) => text.includes(id))).toEqual([]);
  for (const [, word = ''] of text.matchAll(/\[(\w+)\]/g)) expect(symbolsOf(content)).toHaveProperty(word);
}

const deed = { seat: 0, hex: 0 };
const blow = { ...deed, side: 0, by: view.heroes[0]?.id ?? '' } as const;
const offer = { from: 0, to: 1, gold: -2, assets: [card] };

/** The compiler sees to it that every type of event is here. */
const SAMPLES: Record<RealmEvent['type'], object> = {
  turn: deed,
  placed: deed,
  trained: deed,
  rested: deed,
  delayed: deed,
  stood: deed,
  defeated: deed,
  out: deed,
  walkedAway: deed,
  moved: { ...deed, from: 1 },
  travelled: { ...deed, from: 1 },
  rolled: { ...deed, purpose: 'rest', dice: ['wild', 'plainsForest'], thrown: [0, 1] },
  gold: { ...deed, change: 2 },
  lore: { ...deed, change: -1 },
  allies: { ...deed, change: 1 },
  carried: { ...deed, card },
  met: { ...deed, marker: 0, kind: 'zombie', at: 0 },
  destroyed: { ...deed, marker: 0, kind: 'zombie', at: 1 },
  clue: { ...deed, clue: { seat: 0, tell: 'gloves', witness: 'guest-poet' }, answer: true },
  accused: { ...deed, suspect: 'guest-poet', right: false },
  health: { ...deed, change: -3 },
  actions: { ...deed, change: 1 },
  drewSkills: { ...deed, count: 2 },
  exerted: { ...deed, card },
  discarded: { ...deed, card },
  learned: { ...deed, card },
  forgot: { ...deed, card },
  gainedAsset: { ...deed, card },
  lostAsset: { ...deed, card },
  traded: { ...deed, card },
  bought: { ...deed, card, gold: 0 },
  sold: { ...deed, card, gold: 4 },
  stowed: { ...deed, card, stowed: false },
  stocked: { ...deed, card, city: view.markets[0]?.city },
  dismissed: { ...deed, card, city: view.markets[0]?.city },
  gainedTrophy: { ...deed, colour: 'social' },
  lostTrophy: { ...deed, colour: 'combat' },
  adventured: { ...deed, card, colour: 'exploration' },
  kept: { ...deed, card },
  faced: { ...deed, card },
  attempted: { ...deed, card },
  questStays: { ...deed, card },
  chose: { ...deed, card: allCards(content).find(({ type }) => type === 'event')?.id, option: 0 },
  eventEnded: { ...deed, card, success: false },
  questDone: { ...deed, card, tier: 0 },
  tested: { ...deed, attribute: 'mind', cards: [], successes: 0 },
  used: { ...deed, card, ability: 0 },
  offered: { ...deed, offer },
  bartered: { ...deed, offer },
  declined: { ...deed, offer },
  called: deed,
  callEnded: deed,
  fronted: deed,
  followed: { ...deed, leader: 1 },
  wentAlong: { ...deed, leader: 1 },
  parted: { ...deed, leader: 1 },
  lent: { ...deed, token: 'axe/blank' },
  contested: { ...deed, card, rival: 1 },
  tookQuest: { ...deed, card, rival: 1 },
  challenged: { ...deed, rival: 1, stake: { boon: 'lore' } },
  fightBegan: { ...deed, foe: card },
  fightEnded: { ...deed, foe: card, result: 'foeFled', rounds: 1, dealt: 0, taken: 0 },
  cast: { ...blow, round: 1 },
  initiative: { ...blow, gold: [2, 1] },
  attacked: { ...blow, symbol: 'axe', tokens: [0], damage: 2 },
  struck: { ...blow, kind: 'magic', damage: 1 },
  blocked: { ...blow, tokens: [0], damage: 1 },
  countered: { ...blow, tokens: [], damage: 0 },
  guarded: { ...blow, damage: 1 },
  wounded: { ...blow, damage: 1 },
  recovered: { ...blow, damage: 3 },
  invoked: { ...blow, card, ability: 0, tokens: [] },
  flipped: { ...blow, pool: 0, tokens: [0] },
  recast: { ...blow, pool: 1, tokens: [0, 1] },
  removed: { ...blow, pool: 1, tokens: [0] },
  doubled: { ...blow, token: 0, onto: 1 },
  passed: blow,
  retreatFailed: blow,
  cardActed: { seat: 0, card, how: 'prevented', of: 'damage', n: 1 },
  round: { round: 3 },
  story: { card },
  storyQuest: { card, slot: 3, hex: 0, replaced: card },
  gemsWoke: { hexes: [1] },
  reshuffled: { deck: 'skill' },
  villainAppeared: { card, hex: 0 },
  villainChanged: { card, hex: 0 },
  markerPlaced: { marker: 0, kind: 'zombie', hex: 0 },
  markerRemoved: { marker: 0, kind: 'zombie', hex: 0 },
  markersGrew: { kind: 'briar', markers: [0], hexes: [1] },
  markersWithered: { kind: 'briar', markers: [0, 1], hexes: [1, 2] },
  victim: { suspect: 'guest-admiral', hex: 0 },
  markersMoved: { kind: 'zombie', hexes: [1, 2] },
  pathRolled: { path: 'march', dice: ['wild'], wilds: 1 },
  villainMoved: { card, from: 0, hex: 1, path: 'march', left: 0 },
  cardAdded: { card, deck: 'story' },
};

const sample = (type: RealmEvent['type'], change: object = {}) => ({ type, ...SAMPLES[type], ...change }) as RealmEvent;
const told = (event: RealmEvent, steps?: number) => plainWords(lineOf(event, steps));

describe('words', () => {
  test.each(Object.keys(SAMPLES) as RealmEvent['type'][])('the event %s has a sentence', (type) =>
    expectWords(told(sample(type))),
  );

  test.each(Object.keys(ASKS) as Ask[])('the ask %s is worded for the viewer, and names a rival', (ask) => {
    for (const count of [0, 1, 2]) {
      const words = (viewer: number) =>
        plainWords(askLine({ seat: 1, prompt: { ask, rule: ASKS[ask], count, card }, actions: [] }, { ...view, offer }, viewer));
      expectWords(words(1));
      expectWords(words(0));
      expect(words(0)).toContain('Bo');
    }
  });

  test('a hero whose dice enter no hex is not told to choose one', () => {
    const words = (...actions: Realm['action'][]) =>
      plainWords(askLine({ seat: 0, prompt: { ask: 'move', rule: ASKS.move }, actions }, view, 0));
    expect(words({ type: 'enter', hex: 1, die: 'plains' }, { type: 'done' })).toContain('glowing hex');
    expect(words({ type: 'reroll', die: 'plains' }, { type: 'done' })).toBe('Your dice lead nowhere. Reroll, or stop here.');
  });

  test.each(['defeated', 'delayed'])('a hero who is %s with no action left is told to end the turn', (plight) => {
    const heroes = view.heroes.map((hero) => ({ ...hero, [plight]: true }));
    const words = (count: number) =>
      plainWords(askLine({ seat: 0, prompt: { ask: 'turn', rule: ASKS.turn, count }, actions: [] }, { ...view, heroes }, 0));
    expect(words(0)).toMatch(new RegExp(`${plight}.*End your turn`));
    expect(words(1)).not.toContain('End your turn');
  });

  test('every refusal and symbol is named', () => {
    const keys = [
      ...REASONS.map((reason) => `realm:reasons.${reason}`),
      ...Object.values(SYMBOL_LOOKS).map(({ label }) => label),
    ];
    expect(keys.filter((key) => !i18next.exists(key))).toEqual([]);
  });

  test('all that random games say and ask has words, the buttons too', () => {
    const texts = new Set<string>();
    for (let seed = 1; seed <= 12; seed++) {
      const match = Match.start(game, seed);
      const random = Random.seeded(seed);
      for (let { next } = match; !isOutcome(next); { next } = match) {
        const { ask, count = 0 } = next.prompt;
        if (ask !== 'turn' && ask !== 'combat')
          texts.add(plainWords(askLine(next, game.view(match.state, next.seat), next.seat)));
        for (const { type } of next.actions) {
          if (type === 'done' || type === 'accept') texts.add(i18next.t(`realm:${type}.${ask}`, { count }));
          if (type === 'card') texts.add(i18next.t(`realm:verbs.${ask}`));
        }
        match.play(random.pick(next.actions));
      }
      for (const { event } of match.log) texts.add(told(event));
    }
    expect(texts.size).toBeGreaterThan(500);
    for (const text of texts) expectWords(text);
  });

  test('a marker and a path speak in their own words, or else in the game’s', () => {
    expect(told(sample('met'))).toBe('A zombie falls upon Ann.');
    expect(told(sample('markerRemoved'))).toBe('One zombie is gone from the map.');
    expect(told(sample('villainMoved'))).toMatch(/ reaches the city\.$/);
    expect(told(sample('villainMoved', { path: 'other', left: 2 }))).toMatch(/ moves on, with 2 hexes to go\.$/);
  });

  test('a barter is told from the side of the hero who offered it', () => {
    expect(told(sample('bartered', { seat: 1, offer: { ...offer, assets: [] } }))).toBe('Bo gives Ann 2 [gold].');
  });
});

describe('the log', () => {
  const bo = { seat: 1 };
  const log = [
    sample('round'),
    sample('turn'),
    sample('fightBegan'),
    sample('attacked'),
    sample('fightEnded', { result: 'won' }),
    sample('gold'),
    sample('turn', bo),
    sample('moved', { ...bo, hex: 4 }),
    sample('moved', { ...bo, hex: 5 }),
    sample('used', bo),
    sample('gold', { ...bo, change: 5 }),
    sample('discarded', bo),
    sample('gold', { ...bo, change: -2 }),
  ];

  test('tells a fight by its result, and a walk as one line', () => {
    const [, fight, , , walk] = rowsOf(log);
    expect(mainEvent(fight).type).toBe('fightEnded');
    expect(fight.details).toMatchObject([{ events: [{ type: 'attacked' }] }]);
    expect([mainEvent(walk).hex, hexesOf(walk)]).toEqual([5, [4, 5]]);
  });

  test('sums up a rival, and keeps the end of a fight that the viewer was in', () => {
    const [own, ...rivals] = newsOf(log.slice(3), 0);
    expect(own?.rows.map((row) => mainEvent(row).type)).toEqual(['fightEnded', 'gold']);
    expect(rivals).toMatchObject([{ seat: 1, isRival: true }]);
    expect(rivals[0].rows.map(hexesOf)).toEqual([[4, 5], [0]]);
  });

  test('heads the viewer’s fight as its own result, apart from what rivals did meanwhile', () => {
    const absence = { viewer: 0, view, log, unseen: [], from: 3, hasChosen: true, prompt: { ask: 'turn' } };
    const told = ({ title, passages }) => [title, passages.map(({ seat }) => seat)];
    expect(told(narrator.news(absence))).toEqual(['Meanwhile', [1]]);
    expect(told(resultNarrator.news(absence))).toEqual(['You won the fight', [0]]);
  });

  test('gives a rival’s gains and losses with what caused them', () => {
    const events = ['turn', 'met', 'health', 'used', 'fightBegan', 'wounded', 'fightEnded', 'gold', 'lore', 'turn', 'gold'];
    const [news] = newsOf(
      events.map((type) => sample(type, bo)),
      0,
    );
    expect(news.rows.map((row) => [mainEvent(row).type, Object.fromEntries(changesOf(row))])).toEqual([
      ['met', { health: -3 }],
      ['fightEnded', { gold: 2, lore: -1 }],
      ['gold', {}],
    ]);
  });

  test('says that a test was passed only where there was one', () => {
    expect(told(sample('eventEnded', { success: true, tested: true }))).toContain('passes the test');
    expect(told(sample('eventEnded', { success: true }))).not.toContain('test');
  });

  test('ends with who won, or that all have lost', () => {
    const ending = (outcome) => endingLines({ ending: 'any', winners: [], ...outcome }).map(plainWords);
    expect([{ winners: [1] }, {}, { conceded: 0 }].flatMap(ending)).toEqual([
      'Bo wins the game.',
      'The game is over, and every hero has lost.',
      'Ann concedes, and the game is over.',
    ]);
  });

  test('tells a new round’s story after the turns that came before it, and before what it does to the viewer', () => {
    const later = [...log, sample('round'), sample('story'), sample('gold')];
    expect(newsOf(later.slice(3), 0).map(({ seat }) => seat)).toEqual([0, 1, null, 0]);
  });
});

test.each(SUSPENSEFUL)('%s is told without its result while it plays', (type) => {
  const event = { type, ...SAMPLES[type] } as RealmEvent;
  const words = plainWords(lineInPlay(event, 1));
  expectWords(words);
  expect(words).toMatch(/^[^\d:]+…$/);
  expect(words).not.toContain('success');
});

test('a challenged hero is called what its player is called', () => {
  const event = { type: 'fightBegan', ...deed, foe: view.heroes[1]?.id } as RealmEvent;
  expect(plainWords(lineOf(event))).toBe('Ann fights Bo.');
});

import { expect, test } from 'vitest';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import { normal } from '#main/games/realm/ai/normal.ts';
import { newCase } from '#main/games/realm/rules/mystery.ts';
import { contentSchema } from '#shared/games/realm/content.ts';
import { content, files } from '#test/support/realm-cards.ts';
import { event, hex, scene } from './scene.ts';

const printed = content.scenarios.find(({ id }) => id === 'masked-guest').mystery;

/** Each goes by the name of its place. */
const suspects = [
  ['town', ['gloves'], 'fan'],
  ['shrine', ['gloves', 'fan'], 'gloves'],
  ['stronghold', ['fan'], 'gloves'],
  ['city', [], 'gloves'],
  ['capital', [], 'fan'],
].map(([place, tells, knows]) => ({ id: place, place, tells, knows }));

function masque(culprit, more = {}) {
  const rules = { land: undefined, appearsAt: 'field', mystery: { ...printed, suspects, dealt: undefined } };
  const it = scene({ scenario: 'masked-guest', rules, ...more });
  it.state.mystery.culprit = culprit;
  return it.trophies('combat', 'combat');
}
const suspected = (it, seat = 0) =>
  it
    .view(seat)
    .mystery.suspects.filter(({ standing }) => standing === 'suspected')
    .map(({ id }) => id);
const RIVALS = { heroes: ['hawthorne', 'mok'] };

test('R66: a witness tells the truth, once, for an action and a trophy', () => {
  const it = masque('shrine').at('town').do('question');
  expect(it.view().mystery.clues).toEqual([{ seat: 0, tell: 'fan', witness: 'town', answer: true }]);
  expect([it.actionsLeft, it.hero.trophies.combat.length, it.hero.lore]).toEqual([2, 1, 1]);
  expect(it.whyNot('question')).toBe('questioned');
});

test('R66: what the suspects know is dealt anew, and in Act I they talk of only two tells', () => {
  const deals = [1, 2, 3].map((seed) => newCase(printed, new Referee(Random.seeded(seed), () => {})));
  expect(new Set(deals.map(({ knows }) => printed.suspects.map(({ id }) => knows[id]).join())).size).toBe(3);
  for (const { knows, late } of deals) {
    expect(printed.suspects.filter(({ id, tells }) => tells.includes(knows[id]))).toEqual([]);
    expect([new Set(Object.values(knows)).size, late.length]).toEqual([6, 4]);
  }
  const it = masque('shrine').at('town');
  Object.assign(it.state.mystery, { knows: { town: 'pipe' }, late: ['pipe'] });
  expect(it.whyNot('question')).toBe('silent');
  it.state.round = 13;
  expect(it.do('question').view().mystery.clues).toMatchObject([{ tell: 'pipe', answer: false }]);
});

test('R66: the villain lies, so a witness stays a suspect if its answer does not fit itself', () => {
  for (const culprit of ['shrine', 'town'])
    expect(suspected(masque(culprit).at('town').do('question'))).toEqual(['town', 'shrine', 'stronghold']);
  expect(suspected(masque('city').at('town').do('question'))).toEqual(['city', 'capital']);
});

test('R66: a rival knows what was asked and not the answer, and a friend knows both', () => {
  const seen = (culprit, more) => {
    const it = masque(culprit, more).at('town').do('question');
    return { view: it.view(1), events: it.events, suspected: suspected(it, 1) };
  };
  expect(seen('shrine', RIVALS)).toEqual(seen('city', RIVALS));
  expect(seen('city', { ...RIVALS, together: true }).suspected).toEqual(['city', 'capital']);
});

test('R66: for the computer, the villain is any of those whom its own clues leave', () => {
  const it = masque('city', RIVALS).at('town').do('question');
  const random = Random.seeded(1);
  const imagined = (seat) =>
    new Set(Array.from({ length: 40 }, () => it.game.determinize(it.state, seat, random).mystery.culprit));
  expect(imagined(0)).toEqual(new Set(['city', 'capital']));
  expect(imagined(1).size).toBe(5);
});

test.each([
  [{ do: 'clue', tell: 'gloves' }, ['town', 'shrine']],
  [{ do: 'clue', within: 3 }, ['town', 'stronghold', 'capital']],
])('R66: a card’s clue %o is true', (clue, left) => {
  const it = masque('town', { cards: [event('find', { reward: [clue] })] });
  expect(suspected(it.meets('find'))).toEqual(left);
});

test('R66: a clue about a distance names those who stand within it, whoever the villain is', () => {
  for (const culprit of ['town', 'city']) {
    const it = masque(culprit, { cards: [event('find', { reward: [{ do: 'clue', within: 3 }] })] }).meets('find');
    expect(it.view().mystery.clues[0].inside).toEqual(['shrine', 'city']);
  }
});

test('R66: a clue by chance is about a new tell, and overhearing gives a rival’s', () => {
  const it = masque('town', {
    cards: [event('find', { reward: [{ do: 'overhear' }, { do: 'clue' }, { do: 'clue' }] })],
    ...RIVALS,
  });
  it.state.mystery.clues.push({ seat: 1, tell: 'pipe' });
  const [, ...own] = it.meets('find').state.mystery.clues.map(({ tell }) => tell);
  expect(own[0]).toBe('pipe');
  expect(new Set(own).size).toBe(3);
});

test('R66: a victim is never the villain, and cannot be questioned; the last at large appears', () => {
  const victims = (n) => [event('night', { reward: Array(n).fill({ do: 'victim' }) })];
  const it = masque('town', { cards: victims(3) }).meets('night');
  expect(suspected(it)).toHaveLength(2);
  expect(it.at(it.state.mystery.victims[0]).offers('question')).toEqual([]);
  expect(masque('town', { cards: victims(4) }).meets('night').state.villain.hex).toBe(hex.town);
});

test('R67: a wrong accusation clears the accused for all, costs lore and time, and a victim is taken', () => {
  const it = masque('shrine', RIVALS).at('town');
  it.hero.lore = 3;
  it.do('accuse');
  expect([it.hero.lore, it.hero.delayed, it.state.mystery.victims.length, it.state.villain.hex]).toEqual([1, true, 1, null]);
  expect(suspected(it, 1)).not.toContain('town');
});

test('R67: a right one makes the villain appear there and pays the accuser, and five rounds later it has sailed', () => {
  const it = masque('shrine').at('shrine').do('accuse');
  expect([it.state.villain.hex, it.hero.lore, it.actionsLeft]).toEqual([hex.shrine, 2, 3]);
  expect([it.can('fightVillain'), it.can('question'), it.view().mystery.culprit]).toEqual([true, false, 'shrine']);
  expect(it.until(5).state.outcome).toBeNull();
  expect(it.until(6).state.outcome).toEqual({ winners: [], ending: 'sailed' });
});

test('the computer does not name a villain for which it is not ready, until time runs out', () => {
  const it = masque('shrine').at('shrine');
  it.state.mystery.clues.push({ seat: 0, tell: 'gloves' }, { seat: 0, tell: 'fan' });
  expect(normal(it, it.next).type).not.toBe('accuse');
  it.state.round = 23;
  expect(normal(it, it.next).type).toBe('accuse');
});

test('the printed suspects can all be told apart by their tells', () => {
  expect(new Set(printed.suspects.map(({ tells }) => tells.toSorted().join())).size).toBe(printed.suspects.length);
});

test.each([
  ['checks.tell', { mystery: { ...printed, tells: printed.tells.slice(1) } }],
  ['checks.namedTwice', { mystery: { ...printed, suspects: printed.suspects.map((each) => ({ ...each, place: 'forge' })) } }],
  ['checks.mysteryAppears', { appearsIf: undefined }],
])('a faulty mystery is refused with %s', (message, change) => {
  const scenarios = files.scenarios.map((each) => (each.mystery ? { ...each, ...change } : each));
  expect(contentSchema.safeParse({ ...files, scenarios }).error?.issues[0]).toMatchObject({ message });
});

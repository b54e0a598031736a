import { expect, test } from 'vitest';
import english from '#assets/locales/en/arena.json';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { seenBy } from '#main/engine/referee.ts';
import { arena } from '#main/games/arena/index.ts';
import { choicesOf } from '#renderer/games/arena/board/choices.ts';
import {
  cardLanguage,
  cardName,
  flavour,
  inspireText,
  rulesText,
  twistText,
  weaponName,
} from '#renderer/games/arena/cards/text.ts';
import { countedFaces } from '#renderer/games/arena/dice/rollOff.ts';
import { blowsOf, describeMove } from '#renderer/games/arena/hint/describe.ts';
import { lineOf } from '#renderer/games/arena/log/lines.ts';
import { askLine } from '#renderer/games/arena/panels/askLine.ts';
import { BLANK } from '#renderer/games/arena/state.ts';
import { SYMBOL_LOOKS } from '#renderer/games/arena/symbols.ts';
import { plainSentence } from '#renderer/hud/Sentence.tsx';
import { isOutcome } from '#shared/game.ts';
import { ASKS } from '#shared/games/arena/actions.ts';
import { REASONS } from '#shared/games/arena/advice.ts';
import { DEEDS, STANDINGS } from '#shared/games/arena/constants.ts';
import { allCards } from '#shared/games/arena/content.ts';
import { cardOf, content } from '#test/main/games/arena/scene.ts';

/** No key, gap or unknown symbol shows. */
function expectWords(text) {
  expect(text).not.toMatch(/\{\{|undefined|NaN|\w\.\w|^$/);
  for (const [, word] of text.matchAll(/\[(\w*)\]/g)) expect(SYMBOL_LOOKS).toHaveProperty(word);
}
const written = (card) => rulesText(card).map(({ heading, text }) => [heading, text].filter(Boolean).join(': '));

test('everything has a name of its own, a line of flavour and its rules in words', () => {
  const things = [...allCards(content), ...content.warbands, ...content.boards];
  expect(new Set(things.map(({ id }) => cardName(id))).size).toBe(things.length);
  for (const { id } of things) for (const text of [cardName(id), flavour(id)]) expectWords(text);
  for (const card of allCards(content)) {
    expectWords(written(card).join(' '));
    for (const { id } of card.weapons ?? []) expectWords(weaponName(id));
  }
  for (const warband of content.warbands) expectWords(inspireText(warband).text);
  for (const measure of [...DEEDS, ...STANDINGS])
    for (const n of [1, 2])
      expectWords(cardLanguage.statement({ is: 'atLeast', of: { measure: measure.replace(':', ':1') }, n }));
  expect(Object.keys(english.reasons)).toEqual(expect.arrayContaining([...REASONS]));
  expect(Object.keys(english.waits).toSorted()).toEqual(Object.keys(ASKS).toSorted());
});

test.for([
  ['moonbolt', ['A [moon] wizard casts it with 1 [focus]. Choose an enemy within 4 hexes. Deal it 1 damage.']],
  ['arbalest', ['New attack: Range 3, dice 2 [smash], damage 1.']],
  ['forced-march', ['Choose a friend.', 'Until its next activation ends: +2 move.']],
  ['rooted-stance', ['It cannot be driven back.', 'While it holds an objective: +1 defence die.']],
  ['red-harvest', ['Score in an end phase if: You take 2 enemies out of action in a round.']],
])('%s reads as its data says', ([id, paragraphs]) => {
  expect(written(cardOf(id))).toEqual(paragraphs);
});

test("a twist's rules are written from its data, where it has no wording of its own", () => {
  const text = (twist) => twistText(twist).map(({ heading, text }) => [heading, text].filter(Boolean).join(': '));
  for (const twist of content.twists) for (const id of [twist.id, 'unworded']) expectWords(text({ ...twist, id }).join(' '));
  expect(text({ id: 'unworded', for: 'rivals', hand: { power: -1 }, opening: [{ do: 'glory', n: 2 }] })).toEqual([
    'Each rival has this rule as its own. Power cards in a full hand: −1.',
    'As the match begins: Gain 2 [glory].',
  ]);
});

const ON_THE_BOARD = ['lay', 'hex', 'place', 'attack', 'move', 'charge'];

/** The actions that clicks on the board can send, by way of every draft that the panels and the board can make. */
function reachable(shown) {
  const sent = [];
  const visit = (draft) => {
    const choices = choicesOf(shown, draft);
    expect(new Set(choices.map(({ hex }) => hex)).size).toBe(choices.length);
    for (const choice of choices) {
      if (choice.kind === 'quarry' && draft.target === null) visit({ ...draft, ...choice.draft });
      sent.push(...(choice.actions ?? []).map((action) => JSON.stringify(action)));
    }
  };
  const fighters = new Set(shown.decision.actions.map(({ fighter }) => fighter ?? null));
  for (const fighter of fighters) {
    const weapons = shown.view.fighters[fighter]?.profile.weapons.keys() ?? [null];
    for (const weapon of weapons)
      for (const mode of [null, 'charge']) visit({ ...BLANK, fighter, weapon, mode, turned: mode !== null });
  }
  return sent;
}

test.for([2, 4])(
  'in a match of %i, every prompt and event has words, and the board can send every action that it should',
  (seats) => {
    const game = arena.create(content, { sides: Array(seats).fill(null), quick: false });
    const match = Match.start(game, seats);
    const random = Random.seeded(1);
    const speak = (line) => expectWords(plainSentence(line, () => 'Name'));
    while (!isOutcome(match.next)) {
      const { next: decision, state } = match;
      speak(askLine(decision, BLANK, game.view(state, decision.seat).active));
      const sent = reachable({ decision, view: game.view(state, decision.seat), advice: game.explain(state, decision.seat) });
      const wanted = decision.actions.filter(({ type }) => ON_THE_BOARD.includes(type)).map((action) => JSON.stringify(action));
      expect(wanted.filter((action) => !sent.includes(action))).toEqual([]);
      match.play(game.normal(state, decision, random));
    }
    for (const entry of match.log) speak(lineOf(seenBy(entry, 0), game.view(match.state, 0)));
  },
);

const FOLLOWING = ['move', 'charge', 'equip', 'caster', 'aim', 'push', 'recall', 'freeAttack'];
const asLines = ({ lines }) => lines.map((line) => plainSentence(line, (name) => Object.keys(name)[0])).join(' ');

test.for([
  ['knights', 'raiders'],
  ['coven', 'swarm'],
])('between %s and %s, a hint has words and a mark for every action, and for every run of them by one seat', (warbands) => {
  const game = arena.create(content, { sides: warbands.map((warband) => ({ warband })), quick: false });
  const match = Match.start(game, 3);
  const random = Random.seeded(1);
  const expectHint = (table, move) => {
    const told = describeMove(table, move);
    expectWords(asLines(told));
    expect(told.hexes.length + told.things.length).toBeGreaterThan(0);
  };
  const asked = new Set();
  let run = {};
  while (!isOutcome(match.next)) {
    const { next: decision, state } = match;
    const table = { content, decision, view: game.view(state, decision.seat), advice: game.explain(state, decision.seat) };
    const kinds = new Map(decision.actions.map((action) => [`${action.type} ${action.card}`, [action]]));
    const fresh = decision.actions.length > 1 && !asked.has(decision.prompt.ask);
    if (fresh) asked.add(decision.prompt.ask);
    const listed = fresh ? game.heuristics.shortlist(state, decision, random).candidates : [];
    for (const move of [...kinds.values(), ...listed.map((each) => each.move)]) expectHint(table, move);
    const action = game.normal(state, decision, random);
    if (!FOLLOWING.includes(decision.prompt.ask)) run = { table, move: [] };
    run.move.push(action);
    expectHint(run.table, run.move);
    match.play(action);
  }
});

test('a hint tells a move of several actions as one', () => {
  const game = arena.create(content, { sides: [{ warband: 'coven' }, { warband: 'swarm' }], quick: true });
  const match = Match.start(game, 1);
  while (match.next.prompt.ask === 'redraw') match.play({ type: 'pass' });
  const { state, next: decision } = match;
  const view = game.view(state, decision.seat);
  const tell = (...move) => asLines(describeMove({ content, decision, view, advice: null }, move));
  const [first, second] = [0, 1].map((fighter) => ({ type: 'fighter', fighter }));
  expect(tell({ type: 'move', fighter: 0 }, { type: 'hex', hex: view.tokens[0].hex })).toBe('Move fighter onto objective 1.');
  expect(tell({ type: 'play', card: 'moonbolt' }, first, second)).toBe('Have fighter cast cards. Choose fighter for it.');
  expect(tell({ type: 'play', card: 'rooted-stance' }, first)).toBe('Give cards to fighter.');

  const target = view.fighters.length - 1;
  const blow = { type: 'attack', fighter: 0, weapon: 0, target };
  const { hex } = view.tokens[0];
  expect(blowsOf({ view }, [{ ...blow, hex }])).toEqual([[hex, view.fighters[target].hex]]);
  expect(blowsOf({ view }, [blow])).toEqual([]);
});

test('an activation with no fighter to pick does not ask for one', () => {
  const decision = { seat: 0, prompt: { ask: 'activate' }, actions: [{ type: 'pass' }, { type: 'draw' }] };
  expect(plainSentence(askLine(decision, BLANK), () => 'Name')).toMatch(/No fighter can act/);
});

test('a roll-off marks the faces that it took to settle it', () => {
  expect(countedFaces([['critical', 'single'], ['double']])).toEqual(['critical']);
  expect(countedFaces([['critical', 'double'], ['critical'], ['double']])).toEqual(['critical', 'double']);
  expect(countedFaces([['single'], ['single']])).toEqual(['critical', 'double', 'single']);
});

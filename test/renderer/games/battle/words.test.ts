import { expect, test } from 'vitest';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { seenBy } from '#main/engine/referee.ts';
import { battle } from '#main/games/battle/index.ts';
import { describeMove, isAlternative } from '#renderer/games/battle/hint/describe.ts';
import { askLine, lineOf } from '#renderer/games/battle/log/lines.ts';
import { listOf, numeralOf } from '#renderer/games/battle/log/names.ts';
import { lastTurn, newsOf } from '#renderer/games/battle/log/news.ts';
import { headline, rowsOf } from '#renderer/games/battle/log/rows.ts';
import { SYMBOL_LOOKS } from '#renderer/games/battle/symbols.ts';
import { flavourOf, nameOf } from '#renderer/games/battle/text/names.ts';
import { abilityName, abilityText, commandText, loreText, scenarioText, timingText } from '#renderer/games/battle/text/rules.ts';
import { twistText } from '#renderer/games/battle/text/twists.ts';
import { topics } from '#renderer/games/battle/topics.ts';
import { plainSentence } from '#renderer/hud/Sentence.tsx';
import { i18next } from '#renderer/i18n.ts';
import { turnsOf } from '#renderer/play/log/turns.ts';
import { isOutcome } from '#shared/game.ts';
import { ASKS } from '#shared/games/battle/actions.ts';
import { REASONS } from '#shared/games/battle/advice.ts';
import { COORDINATES, hexAt } from '#shared/games/battle/field.ts';
import { twistCard } from '#shared/games/battle/twists.ts';
import { builtIn, duel, skirmish } from '#test/main/games/battle/scene.ts';

/** A missing message shows as its dotted key, and a missing value as its placeholder or as nothing. */
const UNFINISHED = /[a-z]\.[a-z]|[{}]|undefined|Unnamed|\[\]| {2}| [.:]|^$/i;
const unknownSymbols = (text) => [...text.matchAll(/\[(\w+)\]/g)].some(([, word]) => !(word in SYMBOL_LOOKS));
const unfinished = (texts) => texts.filter((text) => UNFINISHED.test(text) || unknownSymbols(text));
const said = (line) => plainSentence(line, () => 'X');
const turnsIn = (log) =>
  turnsOf(
    log,
    log.flatMap(({ type, round, seat }, from) => (type === 'turn' ? { round, seat, from } : [])),
  );
const all = (part) => builtIn.factions.flatMap((faction) => faction[part]);

test('every card has a name, a line of flavour and finished rules', () => {
  const named = [...builtIn.commands, ...builtIn.factions, ...['units', 'lists', 'lore', 'decks', 'scenarios'].flatMap(all)];
  const texts = [
    ...named.flatMap(({ id }) => [nameOf(id), flavourOf(id)]),
    ...builtIn.commands.flatMap(commandText),
    ...builtIn.twists.flatMap((twist) => [nameOf(twistCard(twist.id)), ...twistText(twist)]),
    ...all('lore').flatMap((card) => [timingText(card), ...loreText(card)]),
    ...all('scenarios').flatMap(scenarioText).flat(),
    ...all('units').flatMap(({ abilities }) => abilities.flatMap((ability) => [abilityName(ability), abilityText(ability)])),
  ];
  expect(unfinished(texts)).toEqual([]);
});

test('a twist’s text says who holds it, and what it changes in the set-up', () => {
  expect(twistText({ id: 'fog', for: 'both', setup: { scenarios: -1, lore: 2 }, abilities: [] })).toEqual([
    'This holds for both sides.',
    'Draw 1 scenario card fewer.',
    'Begin with 2 more [lore].',
  ]);
});

test('a card’s text follows its data', () => {
  const card = {
    effects: [
      {
        do: 'choose',
        of: { who: 'friends', with: ['cavalry'] },
        count: 2,
        effects: [{ do: 'boost', stat: 'dice', n: 3, until: 'turn' }],
      },
    ],
  };
  expect(loreText(card)).toEqual([
    'For each of up to 2 of your cavalry units:',
    'It rolls 3 more dice.',
    'This lasts until the turn ends.',
  ]);
});

test('a scoring rule with any condition is one sentence', () => {
  const condition = { is: 'none', of: { who: 'enemies', with: ['invading'] } };
  expect(scenarioText({ abilities: [{ when: 'score', if: condition, effects: [{ do: 'points', n: 2 }] }] })).toEqual([
    ['When you score, gain 2 [points] if there are no enemy units in the other side’s half.'],
  ]);
});

test('every prompt has words, for the seat that is asked and for its rival, and so has every reason', () => {
  const lines = Object.entries(ASKS).flatMap(([ask, rule]) =>
    [[], [{ type: 'done' }, { type: 'lore', card: 'valour' }]].map((actions) =>
      askLine(
        {
          seat: 0,
          prompt: { ask, rule, unit: 0, card: 'valour', count: 2 },
          actions,
          window: rule === 'B12' ? 'reaction' : undefined,
        },
        null,
      ),
    ),
  );
  expect(unfinished([...lines.map(said), ...REASONS.map((reason) => i18next.t(`battle:reason.${reason}`))])).toEqual([]);
});

test('the prompt for orders names no unit while none is picked', () => {
  const decision = { seat: 0, prompt: { ask: 'order', rule: ASKS.order }, actions: [{ type: 'order', unit: 0 }] };
  expect(unfinished([1, 2].map((left) => said(askLine(decision, null, left))))).toEqual([]);
});

test('a prompt in a replay, which offers no action, names nothing that it lacks', () => {
  const lines = Object.entries(ASKS).map(([ask, rule]) => askLine({ seat: 0, prompt: { ask, rule }, actions: [] }, null));
  expect(unfinished(lines.map(said))).toEqual([]);
});

test('every event of whole games has words', () => {
  const game = battle.create(builtIn, { factions: ['undead', null], quick: false });
  const events = [1, 2, 3, 4].flatMap((seed) => {
    const [match, random] = [Match.start(game, seed), Random.seeded(seed)];
    while (!isOutcome(match.next))
      match.play(game.normal(game.determinize(match.state, match.next.seat, random), match.next, random));
    return match.log.map((entry) => seenBy(entry, 0));
  });
  const headlines = turnsIn(events).flatMap(rowsOf).flatMap(headline);
  expect(new Set(events.map(({ type }) => type)).size).toBeGreaterThan(22);
  expect(unfinished([...events.map(lineOf), ...headlines].map(said))).toEqual([]);
});

test('every legal action and every move that a hint may give has words, and its ways lie on the field', () => {
  const game = battle.create(builtIn, { factions: ['undead', null], quick: false });
  const [lines, types, hexes] = [new Map(), new Set(), new Set()];
  for (const seed of [1, 2]) {
    const [match, random] = [Match.start(game, seed), Random.seeded(seed)];
    while (!isOutcome(match.next)) {
      const { next: decision, state } = match;
      const table = { content: builtIn, view: game.view(state, decision.seat), advice: null, decision };
      const { candidates } = game.heuristics.shortlist(game.determinize(state, decision.seat, random), decision, random);
      const kinds = new Map(decision.actions.map((action) => [action.type, [action]]));
      const moves = [...kinds.values(), [random.pick(decision.actions)], ...candidates.slice(0, 4).map(({ move }) => move)];
      for (const move of moves) {
        const told = describeMove(table, move);
        types.add(move[0].type);
        for (const line of told.lines) lines.set(JSON.stringify([line.key, line.values, Object.keys(line.names ?? {})]), line);
        for (const hex of told.ways.flat()) hexes.add(hex);
      }
      match.play(candidates[0].move[0]);
    }
  }
  expect(types.size).toBeGreaterThan(18);
  expect(unfinished([...lines.values()].map(said))).toEqual([]);
  expect([...hexes].filter((hex) => !(hex in COORDINATES))).toEqual([]);
});

test('a hint tells a command card and its orders in two sentences, and marks each unit', () => {
  const scene = skirmish({ south: { a: ['guards', 2, 4], b: ['horrors', 8, 4] } }).until('command');
  const table = { content: builtIn, view: scene.game.view(scene.state, 0), advice: scene.advice(), decision: scene.next };
  const orders = [scene.ids.a, scene.ids.b].map((unit) => ({ type: 'order', unit }));
  const { lines, ways } = describeMove(table, [{ type: 'command', card: 'pincers' }, ...orders, { type: 'done' }]);
  expect(lines.map((line) => plainSentence(line, ({ ids }) => listOf(ids)))).toEqual([
    'Play Pincers.',
    'Order Oathguard and Bone Horrors.',
  ]);
  expect(ways).toEqual([[hexAt([2, 4])], [hexAt([8, 4])]]);
});

test('while an army is mustered and deployed, no next best move undoes the hint before it', () => {
  const game = battle.create(builtIn, { factions: ['daqan', 'uthuk'], quick: false });
  const [match, random] = [Match.start(game, 1), Random.seeded(1)];
  const seconds = [];
  while (match.next.prompt.ask !== 'command') {
    const [best, next] = game.heuristics.shortlist(match.state, match.next, random).candidates;
    if (next) seconds.push(next.move);
    match.play(best.move[0]);
  }
  const types = (moves) => [...new Set(moves.map(([{ type }]) => type))].sort();
  expect(types(seconds.filter((move) => !isAlternative(move)))).toEqual(['lift']);
  expect(types(seconds.filter(isAlternative))).toEqual(expect.arrayContaining(['card', 'lay', 'list']));
});

test('a rival’s turn is summed up by its cards, the damage on each side and the fallen', () => {
  const scene = duel('guards', ['golems', { health: 1 }])
    .fight('strike')
    .until('command', 1);
  const lines = newsOf(lastTurn(turnsIn(scene.events)), scene.game.view(scene.state, 1).units);
  expect(lines.map((line) => plainSentence(line, ({ ids }) => (ids ? listOf(ids) : 'X')))).toEqual([
    'X plays X.',
    'Your units take 1 damage, and you lose Waystone Golems.',
  ]);
});

test('a combat folds into one line with its result', () => {
  const rows = rowsOf(turnsIn(duel('guards', 'guards').fight('strike strike morale').events).findLast(({ seat }) => seat === 0));
  expect(rows.flatMap(headline).map(said)).toEqual(['X plays X.', 'X drive X back with 2 damage.']);
  expect(rows[1].details.map(({ events }) => events[0].type)).toEqual(['rolled', 'damaged', 'moved']);
});

test('panic’s damage is told with the attack that caused it, though a counter or an advance comes between', () => {
  const told = ({ events }) =>
    rowsOf(turnsIn(events).findLast(({ seat }) => seat === 0))
      .slice(1)
      .flatMap(headline);
  const panicked = (more) => duel('guards', ['guards', { panic: true }], more).fight('strike morale');
  const countered = panicked({ north: { c: ['guards', 6, 4] } }).counter('strike');
  expect(told(countered).map(({ values }) => values.count)).toEqual([2, 1]);
  expect(told(panicked().move('a', [5, 4])).map(said)).toEqual(['X drive X back with 2 damage.', 'X advance.']);
});

const attack = { type: 'attacked', seat: 0, unit: 0, target: 1, counter: false, dice: 3 };
const chronicle = (...events) =>
  rowsOf({ round: 1, events })
    .flatMap(headline)
    .map((line) => plainSentence(line, (name) => String(name.units ?? name.unit ?? name.lore ?? 'X')));

test('a combat has no result while its dice are being committed, and then tells of the marker that it left', () => {
  const rolled = [attack, { type: 'committed', seat: 0, unit: 0, use: 'mark' }];
  expect(chronicle(...rolled)).toEqual(['0 attack 1 with 3 dice.']);
  expect(
    chronicle(...rolled, { type: 'marked', seat: 1, unit: 1, marker: 'panic' }, { type: 'missed', seat: 1, unit: 1 }),
  ).toEqual(['0 attack 1 for no damage.', '1 panic [panic].']);
});

test('a lore card is told before the combat that it changed, and after the one that it followed', () => {
  const [before, after] = ['before', 'after'].map((card) => ({ type: 'played', seat: 1, card }));
  expect(chronicle(attack, before, { type: 'damaged', seat: 1, unit: 1, n: 1, cause: 'hits' }, after)).toEqual([
    'X casts before.',
    '0 hit 1 for 1 damage.',
    'X casts after.',
  ]);
});

test('a boon for several units is one line', () => {
  const boons = [0, 1].flatMap((unit) => ['ward', 'move'].map((stat) => ({ type: 'boon', seat: 0, unit, stat, n: 1 })));
  expect(chronicle(...boons)).toEqual([
    expect.stringMatching(/^0,1, this turn: .1 \[dice\] for attackers/),
    '0,1, this turn: +1 [move].',
  ]);
});

test('units of one kind in one army are numbered, and keep their numbers when one falls', () => {
  const scene = duel('guards', ['guards', { health: 1 }], { south: { c: ['golems', 8, 4] } }).fight('strike');
  const { units } = scene.game.view(scene.state, 0);
  const numerals = ['a', 'c', 'reserve0', 'b', 'reserve1'].map((name) => numeralOf(units, units[scene.ids[name]]));
  expect(numerals).toEqual(['I', '', 'II', 'I', 'II']);
});

test('a line about a legend has a singular verb', () => {
  const line = lineOf({ type: 'moved', seat: 0, unit: 0, from: 0, path: [1, 2], gait: 'march' });
  expect([line, { ...line, values: { ...line.values, context: 'legend' } }].map(said)).toEqual([
    'X move 2 hexes.',
    'X moves 2 hexes.',
  ]);
});

test('each setting of each topic has words', () => {
  const texts = topics().flatMap(({ label, options }) => [label, ...Object.values(options).flatMap(Object.values)]);
  expect(texts.length).toBeGreaterThan(30);
  expect(unfinished(texts)).toEqual([]);
});

import { expect, test } from 'vitest';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { dungeon } from '#main/games/dungeon/index.ts';
import { squarePoint } from '#renderer/games/dungeon/board/places.ts';
import { describeMove } from '#renderer/games/dungeon/hint/describe.ts';
import { actionKey } from '#renderer/games/dungeon/panels/actionKey.ts';
import { isOutcome } from '#shared/game.ts';
import { ASKS, type Ask, type DungeonAction } from '#shared/games/dungeon/actions.ts';
import { optionsSchema } from '#shared/games/dungeon/content.ts';
import { SIDES } from '#shared/games/dungeon/squares.ts';
import { CONTENT, type Scene, scene, square } from '#test/main/games/dungeon/scene.ts';

const hinted = ({ view, decision, advice }: Scene, ...move: DungeonAction[]) =>
  describeMove({ content: CONTENT, players: [], view, decision, advice }, move);

test('a move of several actions is told in order, and leads from the hero to its target', () => {
  const game = scene({ cards: ['cleaving-arc'] }).stand(square(1, 1, 3));
  const foe = game.foe('tomb-spider', square(1, 1, 0));
  const { words, places, things } = hinted(
    game,
    { type: 'square', square: square(1, 1, 1) },
    { type: 'attack', card: 'cleaving-arc', foe: foe.id },
  );
  expect(words).toBe('Move 2 north. Attack Tomb Spider with Cleaving Arc.');
  expect([places?.[0], places?.at(-1)]).toEqual([square(1, 1, 3), foe.square].map((each) => squarePoint(game.view.tiles, each)));
  expect(things).toContain('[data-card-id="cleaving-arc"]');
});

test('a card to be used is marked in the hand and on the prompt’s button', () => {
  const use: DungeonAction = { type: 'use', card: 'bodyguard' };
  const { things } = hinted(scene({}).stand(square(1, 1, 3)), use);
  expect(things?.split(', ')).toEqual(['[data-hand] [data-card-id="bodyguard"]', `[data-action="${actionKey(use)}"]`]);
});

const notWords = (text: string) => !/^[A-Z].*\.$/.test(text) || /\{\{|undefined|false|unknown|[a-z]\.[a-z]/.test(text);

test('each kind of action, at each prompt that offers it, has a sentence of its own', () => {
  const game = scene({ heroes: ['brenna', 'maren'] }).stand(square(1, 1, 3));
  const foe = game.foe('tomb-spider', square(1, 1, 0)).id;
  const card = 'cleaving-arc';
  const on = (type: 'use' | 'card' | 'disable' | 'pickUp' | 'drop'): DungeonAction => ({ type, card });
  const step: DungeonAction = { type: 'square', square: square(1, 1, 1) };
  const hero: DungeonAction = { type: 'hero', seat: 1 };
  const pay: DungeonAction = { type: 'pay', values: [3, 2] };
  const done: DungeonAction = { type: 'done' };
  const offered: Record<Ask, DungeonAction[]> = {
    hero: [
      step,
      { type: 'attack', card, foe },
      ...(['use', 'disable', 'pickUp', 'drop'] as const).map(on),
      { type: 'open', tile: 1 },
      { type: 'unlock', tile: 1 },
      { type: 'escape' },
      done,
    ],
    shift: [{ type: 'square', square: square(1, 1, 2) }, done],
    side: SIDES.map((side) => ({ type: 'side', side })),
    victim: [hero],
    land: [step],
    drop: [step],
    smite: [{ type: 'foe', foe }, done],
    option: [{ type: 'option', option: 0 }, done],
    owner: [hero],
    loseItem: [on('card')],
    ally: [hero, done],
    recharge: [on('card')],
    tire: [on('card')],
    reroll: [on('use'), done],
    parry: [on('use'), done],
    cancel: [on('use'), done],
    payCancel: [pay, done],
    payLevel: [pay, done],
    learn: [on('card')],
    shop: [on('card'), done],
  };
  const { view, advice } = game;
  const texts = (Object.keys(offered) as Ask[]).flatMap((ask) => {
    const decision = { seat: 0, prompt: { ask, rule: ASKS[ask], card, hero: 1 }, actions: offered[ask] };
    return offered[ask].map((action) => describeMove({ content: CONTENT, players: [], view, decision, advice }, [action]).words);
  });
  expect(texts.filter(notWords)).toEqual([]);
  expect(new Set(texts).size).toBe(texts.length);
});

test('over seeded games, the legal actions and the moves that the computer thinks of have hints in words', () => {
  const random = Random.seeded(1);
  const met = new Set<string>();
  const texts: string[] = [];
  for (const adventure of ['lamplighter', 'drowned-crown']) {
    const options = { adventure, party: [{}, {}, {}], tieBreakers: [0], purse: { gold: 2000, shop: true } };
    const game = dungeon.create(CONTENT, optionsSchema.parse(options));
    const match = Match.start(game, random.seed());
    for (let { next } = match; !isOutcome(next); { next } = match) {
      const { state } = match;
      const { seat, prompt, actions } = next;
      const kinds = actions.map(({ type }) => `${prompt.ask} ${type}`);
      if (kinds.some((kind) => !met.has(kind)) || random.below(12) === 0) {
        const asked = {
          content: CONTENT,
          players: [],
          view: game.view(state, seat),
          decision: next,
          advice: game.explain(state, seat),
        };
        const thought = game.heuristics.shortlist(state, next, random).candidates.map(({ move }) => move);
        for (const move of [...actions.map((action) => [action]), ...thought.filter(({ length }) => length > 1)])
          texts.push(describeMove(asked, move).words);
        for (const kind of kinds) met.add(kind);
      }
      match.play(game.normal(state, next, random));
    }
  }
  expect(met.size).toBeGreaterThan(10);
  expect(texts.filter(notWords)).toEqual([]);
});

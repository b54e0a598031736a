import { expect, test } from 'vitest';
import { copy } from '#main/engine/copy.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import { dungeon } from '#main/games/dungeon/index.ts';
import { consult } from '#main/games/dungeon/view/threats.ts';
import { isOutcome, same } from '#shared/game.ts';
import { optionsSchema } from '#shared/games/dungeon/content.ts';
import { CONTENT, NORTH, type Scene, scene, square } from './scene.ts';

const threatsIn = (game: Scene) => Object.fromEntries(game.reach.map((each) => [each, consult(game, 0, { threatsOn: each })]));

/** Some of the hero phases of seeded games. */
function* heroPhases() {
  const random = Random.seeded(1);
  for (const adventure of ['gaolers-keys', 'lamplighter', 'cindermaws-bed']) {
    const game = dungeon.create(CONTENT, optionsSchema.parse({ adventure, party: [{}, {}, {}] }));
    const match = Match.start(game, random.seed());
    for (let { next } = match; !isOutcome(next); { next } = match) {
      if (next.prompt.ask === 'hero' && random.below(8) === 0) yield { game, state: match.state, seat: next.seat, random };
      match.play(game.normal(match.state, next, random));
    }
  }
}

test('every move of several actions that is offered is legal, and the offers and threats betray nothing hidden', () => {
  const step = (to: number) => ({ type: 'square', square: to });
  let moves = 0;
  for (const { game, state, seat, random } of heroPhases()) {
    const before = copy(state);
    const question = { threatsOn: state.heroes[seat].square };
    const [advice, threats] = [game.explain(state, seat), game.consult(state, seat, question)];
    expect(state).toEqual(before);
    const other = game.determinize(state, seat, random);
    expect([game.explain(other, seat), game.consult(other, seat, question)]).toEqual([advice, threats]);
    for (const move of [
      ...advice.attacks.flatMap(({ card, foe, from }) =>
        from === undefined ? [] : [[step(from), { type: 'attack', card, foe }]],
      ),
      ...advice.doubleMoves.map(({ via, square: to }) => [step(via), step(to)]),
      ...advice.explorations.map((each) => each.move),
    ]) {
      const [tried, referee] = [copy(state), new Referee(random)];
      for (const action of move) {
        if (referee.sealed) break;
        if (!game.decision(tried).actions.some((legal) => same(legal, action))) expect.fail(JSON.stringify(move));
        game.apply(tried, action, referee);
      }
      moves++;
    }
  }
  expect(moves).toBeGreaterThan(200);
});

test('an attack that reaches from here keeps the move, and one that no move brings in reach is refused', () => {
  const game = scene({ cards: ['cleaving-arc', 'thrown-hatchet'] }).stand(square(1, 1, 3));
  game.foe('orc-breaker', square(1, 1, 0));
  expect(game.advice.attacks.map(({ card, from }) => [card, from !== undefined])).toEqual([
    ['thrown-hatchet', false],
    ['cleaving-arc', true],
  ]);
  expect(game.moves(square(1, 2, 3)).advice.refusals).toEqual([{ card: 'cleaving-arc', reason: 'noTarget' }]);
});

function corridor(heroes = ['brenna']): Scene {
  const game = scene({
    heroes,
    laid: [
      ['white', 1, NORTH],
      ['white', 2, NORTH],
    ],
  });
  return game.stand(square(1, 1, 1));
}

test('the threats on each square are the attacks that follow when the hero ends its phase there', () => {
  const arranged = () => {
    const game = corridor();
    game.foe('orc-breaker', square(3, 1, 1));
    game.foe('bone-archer', square(3, 2, 0));
    game.foe('tomb-spider', square(2, 0, 0));
    return game;
  };
  const threats = threatsIn(arranged());
  for (const to of arranged().reach) {
    const blows = arranged().moves(to).ends().told('roll');
    expect(threats[to]?.map(({ foe, chance }) => [foe, chance])).toEqual(
      blows.map(({ foe, bonus, need }) => [foe, (21 - need + bonus) / 20]),
    );
  }
  expect(new Set(Object.values(threats).map(({ length }) => length))).toEqual(new Set([0, 2, 3]));
});

test("a monster in another hero's row is a later threat, and only where the hero is the one that it would go for", () => {
  const game = corridor(['brenna', 'maren']).stand(square(1, 1, 1), square(1, 0, 0));
  const { id } = game.foe('goblin-cutter', square(3, 1, 1), 1);
  const threats = threatsIn(game);
  expect(threats[square(2, 1, 1)]).toMatchObject([{ foe: id, card: 'goblin-cutter', chance: 0.6, damage: 1, later: true }]);
  expect(threats[square(0, 1, 0)]).toEqual([]);
});

test('a square on which the hero could not stand has no answer, and any other question is refused', () => {
  const game = corridor();
  const taken = game.foe('goblin-cutter', square(2, 1, 1)).square;
  expect([taken, square(1, 0, 0), 9999].map((threatsOn) => consult(game, 0, { threatsOn }))).toEqual([null, null, null]);
  expect(() => consult(game, 0, { threatsOn: 'the stack' })).toThrow('threatsOn');
});

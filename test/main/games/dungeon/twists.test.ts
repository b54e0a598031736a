import { expect, test } from 'vitest';
import { Match } from '#main/engine/match.ts';
import { normal } from '#main/games/dungeon/ai/normal.ts';
import { dungeon } from '#main/games/dungeon/index.ts';
import { consult } from '#main/games/dungeon/view/threats.ts';
import { contentSchema, optionsSchema } from '#shared/games/dungeon/content.ts';
import { CONTENT, NORTH, type Setting, scene, square } from './scene.ts';

const laid = (...ids: string[]) => ids.map((id) => ({ id, seats: [0] }));
const under = (id: string, setting: Setting = {}) => scene({ ...setting, options: { twists: laid(id), ...setting.options } });
const site = (depth: [number, number]) => ({ sites: [{ tile: 'cistern', depth }] });

test('D37 twists change the surges, the experience and the depth of the sites, but never below the least', () => {
  const { view } = scene({ adventure: site([2, 9]), options: { twists: laid('last-candle', 'by-the-drains') } });
  expect([view.surges, view.experience.length, view.adventure.sites[0]?.depth]).toEqual([1, 2, [1, 5]]);
  expect(under('last-candle', { options: { surges: 0 } }).state.surges).toBe(0);
});

test('D37 further surges chosen at set-up do not count in a trial, and are never scored', () => {
  expect(under(CONTENT.trials[0], { options: { surges: 5 } }).state.surges).toBe(2);
  const scores = [2, 5].map((surges) => {
    const game = dungeon.create(CONTENT, optionsSchema.parse({ adventure: 'gaolers-keys', party: [{}], surges }));
    return game.score(Match.start(game, 1).state, 0, { winners: [0], ending: 'won' });
  });
  expect(scores[1]).toBe(scores[0]);
});

test('D37 a twist’s modifier holds only while its condition does', () => {
  const game = under('stragglers', { heroes: ['pip', 'maren'] });
  expect(game.view.heroes[0]?.ac).toBe(15);
  expect(game.stand(square(1, 1, 1)).view.heroes[0]?.ac).toBe(13);
});

test('D37 monsters that share a tile are harder to hit under Back to Back', () => {
  const game = under('shield-wall');
  game.foe('cave-ooze', square(1, 1, 1));
  expect(game.view.foes[0]?.ac).toBe(11);
  game.foe('bat-swarm', square(1, 2, 1));
  expect(game.view.foes.map(({ ac }) => ac)).toEqual([13, 15]);
});

test('D37 the log names a twist as it acts', () => {
  const game = under('cold-floor').ends();
  expect([game.hero().conditions, game.told('twistActs')]).toEqual([
    ['slowed'],
    [{ type: 'twistActs', card: 'twist:cold-floor' }],
  ]);
});

test('D37 Backlash comes only from a foe on the hero’s tile that survives the hit', () => {
  const wounds = (card: string, tile: number) => {
    const game = under('backlash', { cards: ['arcane-dart'] });
    return game
      .rolls(19, 20)
      .attacks('arcane-dart', game.foe(card, square(tile, 2, 2)))
      .hero().tally.taken;
  };
  expect([wounds('cave-ooze', 0), wounds('cave-ooze', 1), wounds('bat-swarm', 0)]).toEqual([1, 0, 0]);
});

test('D37 a hero who falls under A Hard Fall turns a power over', () => {
  const game = under('hard-fall', { cards: ['anvil-blow'] });
  game.foe('goblin-cutter', square(0, 2, 2));
  game.hero().hp = 1;
  game.rolls(19).ends();
  if (game.ask === 'tire') game.does({ type: 'card', card: 'anvil-blow' });
  expect(game.hero().spent).toEqual(['anvil-blow']);
});

test('the threats on a square count a twist', () => {
  const chance = (twists: string[]) => {
    const game = scene({ options: { twists: laid(...twists) } });
    game.foe('goblin-cutter', square(0, 2, 2));
    return consult(game, 0, { threatsOn: game.hero().square })?.[0]?.chance;
  };
  expect([chance([]), chance(['kindly-torches'])]).toEqual([0.6, 0.55]);
});

test('a normal hero with nowhere to go keeps moving on a cold floor', () => {
  const choice = (twists: string[]) => {
    const game = scene({ laid: [['end', 1, NORTH]], options: { twists: laid(...twists) } });
    return normal(game, game.decision).type;
  };
  expect([choice([]), choice(['cold-floor'])]).toEqual(['done', 'square']);
});

test('a campaign’s flags are the first counters, and an unknown twist is refused', () => {
  expect(scene({ options: { flags: { crown: 1 } } }).state.counters).toEqual({ crown: 1 });
  const options = optionsSchema.parse({ adventure: 'bounty', party: [{}], twists: laid('nothing') });
  expect(() => dungeon.create(CONTENT, options)).toThrow('badOptions');
});

test('a twist’s abilities are checked as a card’s are', () => {
  const twist = { id: 'odd', art: ['bee'], abilities: [{ when: 'turn', who: 'heroes', effects: [{ do: 'stun' }] }] };
  const { error } = contentSchema.safeParse({ ...CONTENT, twists: [...CONTENT.twists, twist] });
  expect(error?.issues.map(({ message }) => message)).toEqual(['checks.foesOnly']);
});

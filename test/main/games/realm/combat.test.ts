import { expect, test } from 'vitest';
import { HOUSE } from '#shared/game.ts';
import { card, content } from '#test/support/realm-cards.ts';
import { always, asset, enemy, fightWith, hex, scene, skill } from './scene.ts';

const BASE = ['skull/blank*', 'skull/shield', 'skull/agility', 'skull*/surge', 'double/blank*'];
const pool = (game, side) => game.state.fight.sides[side].tokens.map(({ token }) => token);
const surge = (surges, ...effects) => ({ when: 'surge', surges, effects });
const bolt = (n, more) => ({ do: 'strike', n, kind: 'magic', ...more });

test('R28 an enemy casts the five base tokens, in Act II the master token too, and the villain its own as well', () => {
  const referee = () => scene({ cards: [enemy('foe')] });
  expect(pool(referee().meets('foe'), 1)).toEqual(BASE);
  expect(pool(referee().until(13).meets('foe'), 1)).toEqual([...BASE, '2skull/surge*']);
  expect(pool(referee().until(13).at('stronghold').do('fightVillain'), 1)).toEqual([...BASE, '2skull/surge*', '2skull/surge']);
});

test('R29 a hero casts its three tokens and any that its assets give', () => {
  const referee = () => scene({ cards: [enemy('foe'), asset('club', { token: 'axe/blank' })] }).gives('assets', ['club']);
  expect(pool(referee().meets('foe'), 0)).toEqual([...card('hawthorne').tokens, 'axe/blank']);
  expect(pool(referee().do('stow', { card: 'club' }).meets('foe'), 0)).toEqual(card('hawthorne').tokens);
});

test('R30 the computer controls the enemy, unless the table gives it to the player on the right', () => {
  const controller = (referee) => fightWith({ hero: ['axe'], enemy: ['skull*'], ...referee }).next.seat;
  const heroes = ['hawthorne', 'corbin', 'mok'];
  expect(controller({ heroes })).toBe(HOUSE);
  expect(controller({ heroes, playersControlEnemies: true })).toBe(2);
  expect(controller({ playersControlEnemies: true })).toBe(HOUSE);
});

test("R30 the player on the right is the one before the hero's, whichever hero fights", () => {
  const game = scene({ heroes: ['hawthorne', 'corbin', 'mok'], cards: [enemy('foe')], playersControlEnemies: true });
  game.at('combat', game.rival).draws('foe').do('end').do('adventure');
  expect(game.view().fight.sides[1].controller).toBe(0);
});

test('R31 every token is cast in each round, and lands on either face as often', () => {
  const fight = fightWith({ hero: Array(3).fill('blank'), enemy: Array(5).fill('blank') });
  const casts = Array.from({ length: 45 }, () => {
    fight.do('pass').do('pass').do('fightOn');
    return [0, 1].flatMap((side) => fight.side(side).tokens.map(({ up }) => up));
  });
  expect(casts[0].map((_, token) => new Set(casts.map((faces) => faces[token])).size)).toEqual(Array(8).fill(2));
  const backs = casts.flat().filter(Boolean).length / casts.flat().length;
  expect(Math.abs(backs - 1 / 2)).toBeLessThan(0.08);
});

test('R31 the side with more gold faces acts first, the hero on a tie', () => {
  expect(fightWith({ hero: ['axe*'], enemy: ['skull*', 'blank*'] }).state.fight.first).toBe(1);
  expect(fightWith({ hero: ['axe*'], enemy: ['skull*', 'skull'] }).state.fight.first).toBe(0);
});

test.each(content.heroes.map(({ id }) => [id, { corbin: 5, lissa: 11, quill: 5 }[id] ?? 8]))(
  'R31 %s acts first %i times in 16',
  (id, sixteenths) => {
    const casts = Array.from({ length: 256 }, (_, bits) => Array.from({ length: 8 }, (_, token) => (bits >> token) & 1));
    const game = scene({ heroes: [id], cards: [enemy('foe')] });
    const before = structuredClone(game.at('combat').state);
    const first = casts.filter((faces) => {
      Object.assign(game.state, structuredClone(before));
      return game.casts(faces).meets('foe').state.fight.first === 0;
    });
    expect(first).toHaveLength(sixteenths * 16);
  },
);

test('R32 the sides alternate; after one passes, the other carries on alone', () => {
  const fight = fightWith({ hero: ['axe', 'axe', 'axe'], enemy: ['skull', 'skull'] });
  const acting = [
    fight.do('attack', { tokens: [0] }).next.prompt.side,
    fight.do('pass').next.prompt.side,
    fight.do('attack', { tokens: [1] }).next.prompt.side,
  ];
  expect(acting).toEqual([1, 0, 0]);
});

test('R32 when both have passed a new round begins, and spent tokens return', () => {
  const fight = fightWith({ hero: ['axe'], enemy: ['skull'] })
    .do('attack', { tokens: [0] })
    .do('pass');
  expect(fight.showing(0)).toEqual([]);
  fight.do('pass').casts(0, 0).do('fightOn');
  expect([fight.state.fight.round, fight.showing(0), fight.side(1).damage]).toEqual([2, ['axe'], 1]);
});

test('R33 an attack spends any number of tokens that show one damage symbol, and deals their total', () => {
  const fight = fightWith({ hero: ['2axe', 'magic', 'axe'], enemy: ['blank'] });
  expect(fight.offers('attack').map(({ tokens }) => tokens)).toEqual([[0], [2], [0, 2], [1]]);
  expect(fight.do('attack', { tokens: [0, 2] }).side(1).damage).toBe(3);
});

test('R34 a shield blocks after its side has passed, and blocking is no action', () => {
  const fight = fightWith({ hero: ['shield'], enemy: ['skull', 'skull'] });
  fight
    .do('pass')
    .do('attack', { tokens: [0, 1] })
    .do('block', { tokens: [0] });
  expect(fight.hero.damage).toBe(1);
  const blocker = fightWith({ hero: ['axe'], enemy: ['shield'] })
    .do('attack', { tokens: [0] })
    .do('block', { tokens: [0] });
  expect(blocker.next.prompt).toMatchObject({ ask: 'combat', side: 1 });
});

test('R34 any number of shields block their total', () => {
  const fight = fightWith({ hero: ['2shield', 'shield'], enemy: ['4skull*'] }).do('attack', { tokens: [0] });
  expect(fight.do('block', { tokens: [0, 1] }).hero.damage).toBe(1);
});

test('R34 surplus shields are lost, and a side may keep its shields', () => {
  const attacked = () => fightWith({ hero: ['2shield'], enemy: ['skull*', 'skull'] }).do('attack', { tokens: [0] });
  expect(
    attacked()
      .do('block', { tokens: [0] })
      .do('pass')
      .do('attack', { tokens: [1] }).hero.damage,
  ).toBe(1);
  expect(attacked().do('block', { tokens: [] }).showing(0)).toEqual(['2shield']);
});

test("R34 shields block an ability's damage too, unless it says otherwise", () => {
  const struck = (pierce) =>
    fightWith({ hero: ['shield'], enemy: ['surge*'], foe: { abilities: [surge(1, bolt(2, { pierce }))] } }).do('ability', {
      card: 'foe',
      ability: 0,
      tokens: [0],
    });
  expect(struck(false).do('block', { tokens: [0] }).hero.damage).toBe(1);
  expect(struck(true).hero.damage).toBe(2);
});

test("R35 agility turns over another of its side's tokens, or recasts one of the foe's", () => {
  const fight = () => fightWith({ hero: ['agility', 'blank/2axe'], enemy: ['skull/shield'] });
  expect(fight().offers('flip')).toEqual([{ type: 'flip', agility: 0, token: 1 }]);
  expect(fight().do('flip', { agility: 0, token: 1 }).showing(0)).toEqual(['2axe']);
  expect(fight().casts(0).do('recast', { agility: 0, token: 0 }).showing(1)).toEqual(['skull']);
  expect(fight().casts(1).do('recast', { agility: 0, token: 0 }).showing(1)).toEqual(['shield']);
});

test('R35 turning a token over leaves nothing to chance, and either use spends the agility', () => {
  const fight = () => fightWith({ hero: ['agility', 'blank/2axe'], enemy: ['skull'] }).casts(0);
  expect(fight().do('flip', { agility: 0, token: 1 }).showing(0)).toEqual(['2axe']);
  expect(fight().do('recast', { agility: 0, token: 0 }).showing(0)).toEqual(['blank']);
});

test('R35 a spent token can be neither turned over nor recast', () => {
  const fight = fightWith({ hero: ['agility', 'axe'], enemy: ['skull'] })
    .do('attack', { tokens: [1] })
    .do('attack', { tokens: [0] });
  expect(fight.next.actions.map(({ type }) => type)).toEqual(['ability', 'pass']);
});

test('R36 a token on a double counts twice, and the two are spent together', () => {
  const fight = fightWith({ hero: ['double', '2axe'], enemy: ['blank'] }).do('double', { token: 1, onto: 0 });
  fight.do('pass').do('attack', { tokens: [1] });
  expect([fight.side(1).damage, fight.showing(0)]).toEqual([4, []]);
});

test('R36 the token beneath cannot be turned or recast; the top one can, and stays there', () => {
  const fight = fightWith({ hero: ['double', 'axe/2magic', 'agility'], enemy: ['agility'] }).do('double', { token: 1, onto: 0 });
  expect(fight.offers('recast').map(({ token }) => token)).toEqual([1, 2]);
  expect(
    fight
      .do('pass')
      .offers('flip')
      .map(({ token }) => token),
  ).toEqual([1]);
  expect(
    fight
      .do('flip', { agility: 2, token: 1 })
      .do('attack', { tokens: [1] })
      .side(1).damage,
  ).toBe(4);
});

test('R36 no double goes on a double, no token on two, and a top token that comes to show double does nothing', () => {
  const fight = fightWith({ hero: ['double', 'double', 'axe/double', 'agility'], enemy: ['blank'] });
  expect(fight.offers('double').map(({ token }) => token)).toEqual([2, 3, 2, 3]);
  fight.do('double', { token: 2, onto: 0 }).do('pass');
  expect(fight.offers('double')).toEqual([{ type: 'double', token: 3, onto: 1 }]);
  expect(fight.do('flip', { agility: 3, token: 2 }).offers('double')).toEqual([]);
});

test('R36 a top token that is recast stays there, and carries nothing if it comes to show double', () => {
  const fight = fightWith({ hero: ['double', 'axe/double', 'axe'], enemy: ['agility'] }).do('double', { token: 1, onto: 0 });
  fight.casts(1).do('recast', { agility: 0, token: 1 });
  expect([fight.side(0).tokens[1].on, fight.offers('double')]).toEqual([0, []]);
});

test('R36 agility on top acts once', () => {
  const fight = fightWith({ hero: ['double', 'agility', 'blank/axe'], enemy: ['blank'] })
    .do('double', { token: 1, onto: 0 })
    .do('pass');
  expect(fight.do('flip', { agility: 1, token: 2 }).showing(0)).toEqual(['axe']);
});

test('R37 surges pay for one ability, once a combat round, and surplus is lost', () => {
  const cards = [skill('bolt', { abilities: [surge(1, bolt(1)), surge(3, bolt(1))] })];
  const fight = fightWith({ hero: ['2surge', 'surge', 'surge'], enemy: ['blank'], cards });
  expect(
    fight
      .offers('ability')
      .filter(({ ability, card }) => card === 'bolt' && ability === 1)
      .map(({ tokens }) => tokens),
  ).toEqual([
    [0, 1],
    [0, 2],
  ]);
  fight.do('ability', { card: 'bolt', ability: 0, tokens: [0] }).do('pass');
  expect([0, 1].map((ability) => fight.whyNot('ability', { card: 'bolt', ability }))).toEqual(['usedThisRound', 'surges']);
  expect(fight.do('pass').casts(0, 0, 0, 0).do('fightOn').can('ability', { card: 'bolt', ability: 0 })).toBe(true);
});

test("R37 the Sorcerer's surge removes all the hero's magic", () => {
  const fight = fightWith({
    hero: ['2magic', 'axe', 'magic'],
    enemy: ['surge*'],
    foe: { abilities: card('sorcerer').abilities },
  });
  expect(fight.do('ability', { card: 'foe', ability: 0, tokens: [0] }).showing(0)).toEqual(['axe']);
});

test('R38 a side falls at once; a winning hero takes the reward and the trophy', () => {
  const fight = fightWith({ hero: ['5axe'], enemy: ['9skull'] }).do('attack', { tokens: [0] });
  expect([fight.ask, fight.hero.damage, fight.hero.gold, fight.hero.trophies.combat]).toEqual([
    'turn',
    0,
    2,
    [{ card: 'foe', seen: true }],
  ]);
});

test('R38 a side with 1 health left fights on', () => {
  expect(
    fightWith({ hero: ['4axe'], enemy: ['skull'] })
      .do('attack', { tokens: [0] })
      .side(1),
  ).toMatchObject({ health: 5, damage: 4 });
});

test('damage that pays for an ability counts as taken in the fight', () => {
  const abilities = [{ when: 'combat', once: 'round', cost: { pay: 'damage', n: 1 }, effects: [bolt(9)] }];
  const fight = fightWith({ hero: ['axe'], enemy: ['blank'], cards: [skill('blood', { abilities })] });
  expect(fight.do('ability', { card: 'blood', ability: 0, tokens: [] }).told('fightEnded')).toMatchObject([{ taken: 1 }]);
});

test('R38 an enemy that wins is discarded', () => {
  const fight = fightWith({ hero: ['5axe'], enemy: ['9skull*', '9skull'], foe: { defeat: [{ do: 'delay' }] } }).do('attack', {
    tokens: [0, 1],
  });
  expect(fight.hero).toMatchObject({ damage: 9, defeated: true, delayed: true, gold: 0 });
  expect(fight.state.decks.combat.discards).toEqual(['foe']);
});

const betweenRounds = (referee) =>
  fightWith({ hero: ['blank'], enemy: ['blank'], ...referee })
    .do('pass')
    .do('pass');

test('R40 between rounds a hero may roll one die, and escapes by entering an adjacent hex with it', () => {
  expect(fightWith({ hero: ['blank'], enemy: ['blank'] }).can('retreat')).toBe(false);
  const fight = betweenRounds();
  expect(fight.chance('retreat')).toBeCloseTo(5 / 6, 10);
  fight.rolls('forestHills').do('retreat');
  expect(
    fight
      .offers('enter')
      .map((action) => action.hex)
      .toSorted(),
  ).toEqual([hex.forest, hex.hills]);
  fight.do('enter', { hex: hex.forest, die: 'forestHills' });
  expect([fight.hero.hex, fight.ask, fight.state.decks.combat.discards]).toEqual([hex.forest, 'turn', ['foe']]);
});

test('R38 R40 a retreat brings no reward, no trophy and no penalty', () => {
  const fight = betweenRounds({ foe: { defeat: [{ do: 'delay' }] } })
    .rolls('wild')
    .do('retreat');
  fight.do('enter', { hex: hex.forest, die: 'wild' });
  expect(fight.hero).toMatchObject({ gold: 0, delayed: false, trophies: { combat: [] } });
});

test('R40 on a failure the next round begins', () => {
  expect(betweenRounds().rolls('mountainWater').do('retreat').state.fight.round).toBe(2);
});

test('R40 there is no retreat from a relentless foe', () => {
  expect(betweenRounds({ foe: { abilities: [always('relentless')] } }).whyNot('retreat')).toBe('relentless');
});

const GOLDEN = [0, 0, 0, 0, 0, 0];
const duel = () =>
  scene({ heroes: ['corbin', 'hawthorne'] })
    .casts([0, 1, 0], [0, 0, 0])
    .do('challenge', { rival: 1 });

test('R41 the challenger acts first in every round, and each hero plays its own side', () => {
  const game = duel();
  expect([pool(game, 0), pool(game, 1)]).toEqual([card('corbin').tokens, card('hawthorne').tokens]);
  expect([game.next.seat, game.do('pass').next.seat]).toEqual([0, 1]);
  expect(game.do('pass').do('fightOn').casts(GOLDEN).do('fightOn').next.seat).toBe(0);
});

test('R41 either may try to retreat, the challenger first', () => {
  const game = duel().do('pass').do('pass');
  expect([game.next.seat, game.do('fightOn').next.seat]).toEqual([0, 1]);
  game.rolls('plains').do('retreat').do('enter', { hex: hex.plains, die: 'plains' });
  expect([game.rival.hex, game.hero.gold, game.ask]).toEqual([hex.plains, 0, 'turn']);
});

test("R41 Corbin's challenge pays 2 gold and a combat trophy, and meets each undefeated rival in his hex once a game", () => {
  const game = duel();
  game.rival.damage = 7;
  game.do('attack', { tokens: [0] });
  expect([game.hero.gold, game.hero.trophies.combat.length, game.rival.defeated, game.actionsLeft]).toEqual([2, 1, true, 2]);
  expect(game.whyNot('challenge')).toBe('alreadyChallenged');
  const other = scene({ heroes: ['corbin', 'hawthorne'] });
  Object.assign(other.rival, { damage: 9, defeated: true });
  expect([other.whyNot('challenge'), other.at('field').whyNot('challenge')]).toEqual(['rivalDefeated', 'noRival']);
});

import { expect, test } from 'vitest';
import { Match } from '#main/engine/match.ts';
import { realm } from '#main/games/realm/index.ts';
import { buildBoard } from '#shared/games/realm/board.ts';
import { DECKS } from '#shared/games/realm/constants.ts';
import { card, content } from '#test/support/realm-cards.ts';
import { enemy, event, fightWith, gold, hex, quest, scene, story } from './scene.ts';

const start = (heroes, seed = 1) =>
  Match.start(realm.create(content, realm.optionsSchema.parse({ scenario: content.scenarios[0].id, heroes })), seed);
const omen = (id, more) => story(event(id, { reward: gold(1) }), more);
const errand = (id) => story(quest(id, { by: 'explore', tiers: [{ dice: ['plains'], effects: gold(1) }] }, { lore: 2 }));
const NO_WILD = Array(5).fill('plains');

test('R1 turns go round the table from the first player', () => {
  const game = scene({ heroes: ['hawthorne', 'corbin', 'mok', 'lissa'] })
    .until(2)
    .do('end');
  expect(game.told('turn').map(({ seat }) => seat)).toEqual([1, 2, 3, 0, 1]);
});

test('R1 one to four heroes play, and no hero twice', () => {
  const seats = [0, 1, 2, 3, 4, 5].filter((count) => realm.scenarios(content, count).length > 0);
  expect(seats).toEqual([1, 2, 3, 4]);
  expect(() => start(['mok', 'mok'])).toThrow('heroTaken');
  expect(new Set(start(['mok', null, null, null]).state.heroes.map(({ id }) => id)).size).toBe(4);
});

test('R2 three adventure decks of 30, ten story cards, every gem face up, and three assets in each of four markets', () => {
  const { decks, spentGems, markets } = start(['mok']).state;
  expect(['combat', 'exploration', 'social', 'story'].map((deck) => decks[deck].cards.length)).toEqual([30, 30, 30, 10]);
  expect(spentGems).toEqual([]);
  expect(markets.map((market) => market.length)).toEqual([3, 3, 3, 3]);
});

test.each(DECKS)('R2 the %s deck is shuffled', (deck) => {
  const [first, second] = [1, 2].map((seed) => start(['mok'], seed).state.decks[deck].cards);
  expect(first).not.toEqual(second);
});

test.each(content.heroes)(
  'R3 $id takes its gold, tokens and hand, and starts on a $startsAt',
  ({ id, gold, hand, tokens, startsAt }) => {
    const match = start([id]);
    expect(match.game.view(match.state, 0).heroes[0]).toMatchObject({ gold, handCount: hand, tokens, hex: null });
    const sites = buildBoard(content.map).cells.filter(({ site }) => site?.kind === startsAt);
    expect(match.next.actions.map((action) => action.hex)).toEqual(sites.map((site) => site.hex));
  },
);

test('R3 each hero carries out its set-up effect before the next is placed', () => {
  const game = scene({ heroes: ['mok', 'laurel'], setup: true }).do('hex', { hex: hex.shrine });
  game.rolls('plains', 'forestHills').do('colour', { colour: 'social' });
  expect(game.view().heroes[0].trophies.social).toBe(1);
  expect(game.next).toMatchObject({ seat: 1, prompt: { ask: 'learnFree' } });
  expect(game.do('done').ask).toBe('move');
  expect(game.state.roll.dice).toHaveLength(2);
  expect(game.do('done').state.round).toBe(1);
});

test('R4 story cards come in rounds 2, 5, 8 and 11 of each act', () => {
  const game = scene({ stories: [omen('omen')] })
    .rolls(...NO_WILD, ...NO_WILD)
    .until(26);
  const rounds = game.events.flatMap((each, index) =>
    each.type === 'story' ? game.events.findLast((earlier, at) => at < index && earlier.type === 'round').round : [],
  );
  expect(rounds).toEqual([2, 5, 8, 11, 14, 17, 20, 23]);
});

test('R4 Act II begins with round 13', () => {
  const game = scene().until(12);
  expect(game.view().act).toBe(1);
  expect(game.until(13).view().act).toBe(2);
});

test.each([6, 12, 18, 24])('R4 as round %i begins, spent gems turn face up, except under a hero', (round) => {
  const game = scene()
    .until(round - 2)
    .at('social');
  game.state.spentGems = [hex.combat, hex.social];
  expect(game.until(round - 1).state.spentGems).toHaveLength(2);
  expect(game.until(round).state.spentGems).toEqual([hex.social]);
});

test('R4 spent gems turn face up in no other round, and never under a rival', () => {
  const game = scene({ heroes: ['hawthorne', 'corbin'] });
  game.at('social', game.rival);
  const woken = [];
  for (let round = 2; round <= 24; round++) {
    game.state.spentGems = [hex.combat, hex.social];
    if (game.until(round).state.spentGems.length < 2) woken.push([round, ...game.state.spentGems]);
  }
  expect(woken).toEqual([6, 12, 18, 24].map((round) => [round, hex.social]));
});

test('R5 each hero faces a story event in turn order, and it is discarded and never a trophy', () => {
  const game = scene({ heroes: ['hawthorne', 'corbin'], stories: [omen('omen')] }).until(2);
  expect(game.told('faced').map(({ seat }) => seat)).toEqual([0, 1]);
  expect(game.state.heroes.map(({ gold }) => gold)).toEqual([1, 1]);
  expect(game.told('gainedTrophy')).toEqual([]);
  expect(game.state.decks.story.discards).toEqual(['omen']);
});

test.each([
  ['mostLore', 1],
  ['leastLore', 0],
  ['mostGold', 0],
])('R5 a story card may single out the hero with the %s', (faces, seat) => {
  const game = scene({ heroes: ['hawthorne', 'corbin'], stories: [omen('omen', { faces })] });
  game.rival.lore = 1;
  game.hero.gold = 1;
  expect(game.until(2).told('faced')).toMatchObject([{ seat }]);
});

test('R5 a defeated hero faces a story event, but one that is out of the game does not', () => {
  const game = scene({ heroes: ['hawthorne', 'corbin'], stories: [omen('omen')] });
  Object.assign(game.hero, { damage: 9, defeated: true });
  Object.assign(game.rival, { damage: 10, defeated: true, out: true, hex: null });
  expect(game.until(2).told('faced')).toMatchObject([{ seat: 0 }]);
});

test('R5 R39 a story enemy is no trophy, and passes by a defeated hero', () => {
  const game = scene({ heroes: ['corbin', 'hawthorne'], stories: [story(enemy('herald', { health: 2 }))] });
  Object.assign(game.hero, { damage: 10, defeated: true });
  game
    .casts([0, 0, 0], [0, 0, 0, 1, 0])
    .until(2)
    .do('attack', { tokens: [0] });
  expect(game.told('fightEnded')).toMatchObject([{ seat: 1, result: 'won' }]);
  expect(game.view().heroes[1]).toMatchObject({ gold: 2, trophies: { combat: 0 } });
  expect(game.state.decks.story.discards).toEqual(['herald']);
});

test('R5 a story quest marks its hex, is open to every hero, and gives its lore to the one who completes it', () => {
  const game = scene({ heroes: ['hawthorne', 'corbin'], stories: [errand('errand')] }).until(2);
  expect(game.view().storyQuests).toEqual([{ slot: 0, card: 'errand', hex: hex.field, lore: 2, allies: 0 }]);
  expect(game.at('field').can('quest', { card: 'errand' })).toBe(true);
  game.at('field', game.rival).do('end').rolls('plains').do('quest', { card: 'errand' }).do('tier', { tier: 0 });
  expect(game.state.heroes.map(({ lore }) => lore)).toEqual([0, 2]);
  expect(game.state).toMatchObject({ storyQuests: [], decks: { story: { discards: ['errand'] } } });
});

test('R5 a story quest takes the lowest free slot, or else replaces the oldest', () => {
  const ids = [...'abcdefgh'];
  const game = scene({ stories: ids.map(errand) })
    .draws(...ids)
    .until(8);
  game.at('field').rolls('plains').do('quest', { card: 'b' }).do('tier', { tier: 0 }).until(23);
  expect(game.told('storyQuest').map(({ slot, replaced }) => [slot, replaced])).toEqual(
    [[0], [1], [2], [1], [3], [4], [5], [0, 'a']].map(([slot, replaced]) => [slot, replaced]),
  );
});

test('R6 an empty deck is rebuilt from its discards', () => {
  const game = scene();
  const { social } = game.state.decks;
  social.discards = social.cards.splice(0);
  game.at('social').do('adventure');
  expect([social.cards.length, social.discards.length, game.hero.trophies.social.length]).toEqual([3, 0, 1]);
});

test('R6 the discards are shuffled', () => {
  const game = scene();
  const { skill } = game.state.decks;
  skill.discards = skill.cards.splice(0);
  const unshuffled = skill.discards.slice(0, -3);
  game.do('train');
  expect(skill.cards).toHaveLength(unshuffled.length);
  expect(skill.cards).not.toEqual(unshuffled);
});

test('R6 with no cards and no discards, the draw is skipped', () => {
  const game = scene().trophies('social', 'social', 'social', 'social').at('social').do('adventure');
  expect(game.told('adventured')).toEqual([]);
  expect(game.ask).toBe('turn');
});

/** In the villain's hex in Act II, with the hero's tokens to show their first faces and the villain's as given. */
function confront(villain, { lore = 0, ...options } = {}) {
  const game = scene(options).until(13).at('stronghold');
  game.hero.lore = lore;
  return game.casts([0, 0, 0], villain).do('fightVillain');
}
const SKULLS = [0, 0, 0, 0, 0, 0, 0];
const SURGES = [0, 0, 0, 1, 0, 1, 1];

test('R42 fighting the villain costs 1 action in its hex', () => {
  const game = scene().until(13);
  expect(game.whyNot('fightVillain')).toBe('noVillain');
  expect(game.at('stronghold').do('fightVillain').actionsLeft).toBe(2);
});

test('R42 a villain that has marched is fought where it now stands', () => {
  const game = scene()
    .rolls('wild', ...NO_WILD)
    .until(25);
  expect(game.at('stronghold').whyNot('fightVillain')).toBe('noVillain');
  game.hero.hex = game.view().villain.hex;
  expect(game.can('fightVillain')).toBe(true);
});

test('R1 R42 any seat wins by defeating the villain', () => {
  const game = scene({ heroes: ['corbin', 'hawthorne'], tokens: { hawthorne: ['9axe*/blank', '9axe*/blank', 'axe*/blank'] } });
  game.until(13).at('stronghold', game.rival).do('end').casts([0, 0, 0], SKULLS).do('fightVillain');
  expect(game.do('attack', { tokens: [0, 1] }).next.winners).toEqual([1]);
});

test('R42 the villain stays after a fight, and its damage clears', () => {
  const game = confront(SKULLS)
    .do('attack', { tokens: [0] })
    .do('attack', { tokens: [0, 1] })
    .do('pass')
    .do('pass');
  game.rolls('wild').do('retreat').do('enter', { hex: hex.road, die: 'wild' });
  game.at('stronghold').do('fightVillain');
  expect(game.view().fight.sides[1]).toMatchObject({ card: 'margath', damage: 0 });
});

test('R42 whoever defeats the villain wins, in the middle of the fight', () => {
  const game = confront(SKULLS, {
    heroes: ['hawthorne', 'corbin'],
    tokens: { hawthorne: ['9axe*/blank', '9axe*/blank', 'axe*/blank'] },
  });
  expect(game.do('attack', { tokens: [0, 1] }).next).toEqual({ winners: [0], ending: 'slain' });
});

test.each([undefined, true])('R42 with last stand %s, a hero whom the villain defeats is out of the game only then', (chosen) => {
  const lastStand = chosen ?? false;
  const game = confront(SKULLS, { heroes: ['hawthorne', 'corbin'], lastStand: chosen });
  game.hero.damage = 8;
  game.do('pass').do('attack', { tokens: [0] });
  expect(game.hero).toMatchObject({ defeated: true, out: lastStand });
  expect(
    game
      .until(14)
      .told('turn')
      .slice(-2)
      .map(({ seat }) => seat),
  ).toEqual([1, lastStand ? 1 : 0]);
});

test('R42 a last stand does not put out a hero who retreats, or who falls to another enemy', () => {
  const fled = confront(SKULLS, { lastStand: true }).do('pass').do('pass').rolls('wild').do('retreat');
  expect(fled.do('enter', { hex: hex.road, die: 'wild' }).hero.out).toBe(false);
  const beaten = fightWith({ hero: ['blank'], enemy: ['9skull*'], lastStand: true }).do('attack', { tokens: [0] });
  expect(beaten.hero).toMatchObject({ defeated: true, out: false });
});

test('R42 when the last hero falls in a last stand, the game is lost', () => {
  const game = confront(SKULLS, { lastStand: true });
  game.hero.damage = 8;
  expect(game.do('pass').do('attack', { tokens: [0] }).next).toEqual({ winners: [], ending: 'fallen' });
});

test('R43 the dragon appears at the start of its march when Act I ends', () => {
  const game = scene().until(12);
  expect(game.view().villain.hex).toBeNull();
  expect(game.until(13).view().villain).toEqual({ card: 'margath', hex: hex.stronghold, left: 6, slain: false });
  expect(content.map.paths[0].hexes[0]).toEqual(content.map.sites.find(({ id }) => id === 'skydown').at);
});

test.each([
  [0, 15],
  [3, 12],
  [7, 8],
  [9, 8],
])('R43 against %i lore the dragon has %i health', (lore, health) => {
  expect(confront(SKULLS, { lore }).view().fight.sides[1].health).toBe(health);
});

test("R43 only the attacking hero's lore counts", () => {
  const game = scene({ heroes: ['hawthorne', 'corbin'] }).until(13);
  game.hero.lore = 5;
  game.rival.lore = 2;
  expect(game.at('stronghold', game.rival).do('end').do('fightVillain').view().fight.sides[1].health).toBe(13);
});

test('R43 for 1 surge the token is turned over, not recast', () => {
  const game = confront(SURGES)
    .do('pass')
    .casts(0)
    .do('ability', { card: 'margath', ability: 0, tokens: [3] });
  expect(game.do('target', { tokens: [0] }).state.fight.sides[0].tokens.map(({ up }) => up)).toEqual([1, 0, 0]);
});

test('R43 for 2 surges it heals exactly 3', () => {
  const game = confront(SURGES).do('pass');
  game.state.fight.sides[1].damage = 5;
  expect(game.do('ability', { card: 'margath', ability: 1, tokens: [3, 5] }).view().fight.sides[1].damage).toBe(2);
});

test('R43 for 3 surges no symbol but the skull counts double', () => {
  const game = confront([0, 1, 0, 1, 0, 1, 1])
    .do('pass')
    .do('ability', { card: 'margath', ability: 2, tokens: [3, 5, 6] });
  const [skull, shield] = game.view().fight.sides[1].tokens;
  expect([skull.value, shield.value]).toEqual([2, 1]);
});

test('R43 for 1 surge the dragon turns over a hero token, and for 2 it heals 3', () => {
  const game = confront(SURGES).do('attack', { tokens: [0, 1] });
  game.do('ability', { card: 'margath', ability: 1, tokens: [3, 5] });
  expect(game.view().fight.sides[1].damage).toBe(0);
  game.do('pass').do('ability', { card: 'margath', ability: 0, tokens: [6] });
  expect(game.state.fight.sides[0].tokens[2].up).toBe(1);
  expect(card('margath').abilities.map(({ surges }) => surges)).toEqual([1, 2, 3, undefined]);
});

test('R43 the dragon breathes 3 damage as each combat round begins', () => {
  const game = confront(SKULLS);
  expect(game.hero.damage).toBe(3);
  expect(game.do('pass').do('pass').casts([0, 0, 0], SKULLS).do('fightOn').hero.damage).toBe(6);
});

test('R43 for 3 surges its skulls count double for the rest of the combat round', () => {
  const game = confront(SURGES)
    .do('pass')
    .do('ability', { card: 'margath', ability: 2, tokens: [3, 5, 6] });
  expect(game.do('attack', { tokens: [0, 1] }).hero.damage).toBe(3 + 4);
  game.hero.damage = 0;
  game.do('pass').casts([0, 0, 0], SKULLS).do('fightOn');
  expect(game.view().fight.sides[1].tokens[0].value).toBe(1);
});

test('R44 after round 24 the dragon moves one hex for each wild of five dice', () => {
  const game = scene().until(24);
  expect(game.told('pathRolled')).toEqual([]);
  game.rolls('wild', 'plains', 'wild', 'mountainWater', 'forestHills').do('end');
  expect(game.view()).toMatchObject({ round: 25, villain: { left: 4 } });
  expect(
    game
      .rolls(...NO_WILD)
      .do('end')
      .view(),
  ).toMatchObject({ round: 26, villain: { left: 4 } });
});

test('R44 five dice are rolled, and only a wild moves the dragon', () => {
  const left = (...dice) =>
    scene()
      .rolls(...dice)
      .until(25)
      .view().villain.left;
  expect(left(...Array(6).fill('wild'))).toBe(1);
  expect(left('plains', 'plainsForest', 'forestHills', 'hillsPlains', 'mountainWater')).toBe(6);
});

test('R44 when the dragon arrives, everyone loses', () => {
  const game = scene({ heroes: ['hawthorne', 'corbin'] })
    .rolls(...Array(10).fill('wild'))
    .until(26);
  expect(game.next).toEqual({ winners: [], ending: 'razed' });
  expect(game.view().villain).toMatchObject({ hex: hex.capital, left: 0 });
});

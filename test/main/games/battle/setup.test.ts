import { expect, test } from 'vitest';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { battle } from '#main/games/battle/index.ts';
import { spread } from '#shared/games/battle/army.ts';
import { COORDINATES, facing, HEXES, halfOf, hexAt, sectionsOf } from '#shared/games/battle/field.ts';
import { builtIn, KINDS, Scene } from './scene.ts';

const [daqan, , undead] = builtIn.factions;
const start = (factions = ['undead', 'daqan'], seed = 1) => new Scene(builtIn, factions, seed);
const recruit = (...words) => words.map((word) => ({ type: 'recruit', kind: KINDS[word] ?? word }));
const list = (faction, index = 0) => ({ type: 'list', list: faction.lists[index].id });
const deploy = (scene) =>
  scene
    .done()
    .act(...scene.advice().suggestion)
    .done();

/** Both have kept these scenarios, and seat 0 is mustering. */
function mustering(cards = ['the-misty-fens', 'the-long-meadow']) {
  const scene = start();
  for (const [seat, card] of cards.entries()) scene.sides[seat].plan.offered[0] = card;
  return scene.act(...cards.map((card) => ({ type: 'card', card })));
}

test('B1 the field has nine rows of 12 and 11, and a hex that a line cuts is in both sections', () => {
  const row = (number) => COORDINATES.filter(([, each]) => each === number).map((at) => sectionsOf(0, hexAt(at)));
  expect([0, 1, 2, 3, 4, 5, 6, 7, 8].map((number) => row(number).length)).toEqual([12, 11, 12, 11, 12, 11, 12, 11, 12]);
  expect(row(4)).toEqual([1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4, 4]);
  expect(row(3)).toEqual([1, 1, 1, 3, 2, 2, 2, 6, 4, 4, 4]);
  expect(sectionsOf(1, hexAt([0, 4]))).toBe(4);
  expect(COORDINATES.every((_, hex) => halfOf(hex) !== halfOf(facing(1, hex)))).toBe(true);
});

test('B2 any faction meets any, itself too, and chance deals two different ones', () => {
  expect(builtIn.factions.map(({ id }) => id)).toEqual(['daqan', 'uthuk', 'undead']);
  for (const { id: south } of builtIn.factions)
    for (const { id: north } of builtIn.factions) {
      const { state } = Match.start(battle.create(builtIn, { factions: [south, north], quick: true }), 1);
      const owns = ({ seat, kind }) =>
        builtIn.factions.find(({ id }) => id === [south, north][seat]).units.some(({ id }) => id === kind);
      expect(state.units.length).toBeGreaterThan(16);
      expect(state.units.every(owns)).toBe(true);
    }
  for (let seed = 0; seed < 9; seed++) expect(start([null, 'uthuk'], seed).sides[0].faction).not.toBe('uthuk');
  expect(() => battle.create(builtIn, { factions: ['elves', null], quick: false })).toThrow('unknownFaction');
});

test('B2 a faction musters only its own units and lists', () => {
  const scene = mustering();
  expect(scene.offered('recruit')).toEqual(recruit('reanimates', 'barghests', 'necromancers', 'horrors', 'banshee', 'graveyard'));
  expect(scene.offered('list')).toEqual(undead.lists.map((_, index) => list(undead, index)));
});

test('B3 each keeps one of three scenarios in secret, and the two lay out the field', () => {
  const scene = start();
  const offered = scene.offered('card').map(({ card }) => card);
  expect(offered.filter((card) => undead.scenarios.some(({ id }) => id === card))).toHaveLength(3);
  scene.act({ type: 'card', card: offered[1] });
  expect(JSON.stringify(scene.game.view(scene.state, 1))).not.toContain(offered[1]);

  const view = mustering().game.view(mustering().state, 0);
  expect(view.ground[hexAt([0, 5])]).toBe('r');
  expect(view.sides.map(({ deployment }) => deployment.filter((hex) => halfOf(hex) === 0).length)).toEqual([18, 0]);
});

test('B3 chance picks the three from all seven, and settles equal ranks', () => {
  const scenes = Array.from({ length: 12 }, (_, seed) => start(['undead', 'undead'], seed));
  expect(new Set(scenes.flatMap((scene) => scene.offered('card').map(({ card }) => card))).size).toBe(7);
  const firsts = scenes.map((scene) => {
    const [card] = scene.sides[0].plan.offered;
    scene.sides[1].plan.offered[0] = card;
    return scene.act({ type: 'card', card }, { type: 'card', card }).state.first;
  });
  expect(new Set(firsts)).toEqual(new Set([0, 1]));
});

test('B3 the lower rank goes first', () => {
  expect(mustering(['the-misty-fens', 'the-long-meadow']).state.first).toBe(1);
  expect(mustering(['the-barrow-downs', 'the-long-meadow']).state.first).toBe(0);
});

test('B4 an army has up to 50 points and one legend, and at least one unit', () => {
  const scene = mustering();
  expect(scene.offers({ type: 'done' })).toBe(false);
  scene.act(...recruit('banshee'));
  expect(scene.advice().refusals).toContainEqual({ action: recruit('banshee')[0], reason: 'legends' });
  scene.act(...recruit(...Array(6).fill('horrors'), 'reanimates'));
  expect(scene.offered('recruit')).toEqual(recruit('reanimates', 'graveyard'));
  expect(scene.act(...recruit('reanimates')).offered('recruit')).toEqual([]);
  expect(scene.act(list(undead, 1)).sides[0].plan.army).toEqual(spread(undead.lists[1].army));
});

test.each([
  [8, 2],
  [1, 3],
])('B4 with %i units of 6 points, %i lore is left over', (count, lore) => {
  const scene = deploy(mustering(['the-barrow-downs', 'the-long-meadow']).act(...recruit(...Array(count).fill('horrors'))));
  expect(deploy(scene.act(list(daqan))).sides[0].lore).toBe(lore);
});

test('B5 the undead pick one of two decks, and swap up to 5 cards, never to a third copy', () => {
  const scene = mustering().act({ type: 'deck', deck: undead.decks[1].id });
  const cards = () => scene.game.view(scene.state, 0).own.cards;
  expect(cards()).toEqual(spread(undead.decks[1].cards).sort());
  scene.act({ type: 'swap', out: 'siphon', in: 'raise-dead' });
  expect(cards().filter((card) => card === 'raise-dead')).toHaveLength(2);
  expect(scene.offered('swap').map((swap) => swap.in)).not.toContain('raise-dead');
  expect(scene.offered('swap').map((swap) => swap.in)).not.toContain('valour');
  for (let swaps = 1; swaps < 5; swaps++) scene.act(scene.offered('swap')[0]);
  expect(scene.offered('swap')).toEqual([]);
  const mustered = cards();
  deploy(deploy(scene.act(list(undead))).act(list(daqan)));
  expect(scene.sides[0].loreDeck.cards.toSorted()).toEqual(mustered);
});

test('B5 no more copies come in than the faction owns', () => {
  const scene = mustering();
  const owned = (card) => undead.decks.reduce((total, { cards }) => total + (cards[card] ?? 0), 0);
  const held = undead.decks[0].cards;
  const only = Object.keys(held).filter((card) => owned(card) === 1);
  expect(only).not.toEqual([]);
  expect(scene.offered('swap').filter((swap) => only.includes(swap.in))).toEqual([]);
});

test('B6 cards are laid on the deployment hexes, and nowhere else', () => {
  const scene = mustering()
    .act(...recruit('banshee'))
    .done();
  expect(scene.offered('lay').map(({ hex }) => hex)).toEqual(scene.game.view(scene.state, 0).sides[0].deployment);
});

test('B6 all 18 cards lie face down until both have deployed, and the decoys then leave', () => {
  const seen = (...actions) => {
    const scene = deploy(mustering().act(...actions));
    return [scene.game.view(scene.state, 1), scene.game.determinize(scene.state, 1, Random.seeded(1)), scene.events];
  };
  expect(seen(list(undead))).toEqual(seen(...recruit('banshee'), { type: 'deck', deck: undead.decks[1].id }));

  const scene = mustering()
    .act(...recruit('banshee', 'barghests'))
    .done();
  const [first, second] = scene.game.view(scene.state, 0).sides[0].deployment;
  scene.act({ type: 'lay', kind: KINDS.banshee, hex: first });
  expect(scene.offers({ type: 'done' }) || scene.offers({ type: 'lay', kind: KINDS.barghests, hex: first })).toBe(false);
  deploy(scene.act({ type: 'lay', kind: KINDS.barghests, hex: second }).done().act(list(daqan)));
  expect(scene.state.units.filter(({ seat }) => seat === 0).map(({ hex }) => hex)).toEqual([first, second]);
});

test('B6 each may put one ford on a river in its own half', () => {
  const scene = deploy(deploy(mustering(['the-misty-fens', 'twin-bridges']).act(list(undead, 2))).act(list(daqan))).until(
    'ford',
    0,
  );
  expect(scene.offered('hex').every(({ hex }) => scene.state.ground[hex] === 'r' && halfOf(hex) === 0)).toBe(true);
  scene.act({ type: 'hex', hex: hexAt([0, 5]) });
  expect([scene.state.ground[hexAt([0, 5])], scene.state.ground.length, scene.ask]).toEqual(['~', HEXES, 'openingCommand']);
});

test('B6 the ford is a choice, and both players have it', () => {
  const scene = deploy(deploy(mustering(['the-misty-fens', 'twin-bridges']).act(...recruit('banshee'))).act(list(daqan)));
  const asked = [0, 1].map(() => {
    const { seat, prompt } = scene.next;
    scene.done();
    return `${prompt.ask} ${seat}`;
  });
  expect([asked.toSorted(), scene.state.ground.includes('~')]).toEqual([['ford 0', 'ford 1'], false]);
});

test('B7 each keeps 4 of 6 command cards and 2 of 3 lore cards, and the second player has 2 lore more', () => {
  const scene = deploy(deploy(mustering().act(...recruit('banshee'))).act(...recruit('bird'))).until('openingCommand');
  const hands = () => scene.sides.map(({ commandHand, loreHand, lore }) => [commandHand.length, loreHand.length, lore]);
  expect(hands()[0]).toEqual([6, 3, 5]);
  scene.until('command');
  expect(hands()).toEqual([
    [4, 2, 5],
    [4, 2, 3],
  ]);
});

test('B26 the undead alone muster graveyards, two at most, and place them on open ground in their half', () => {
  const scene = mustering().act(...recruit('reanimates', 'graveyard', 'graveyard'));
  expect(scene.offers(recruit('graveyard')[0])).toBe(false);
  expect(deploy(scene).offers(recruit('graveyard')[0])).toBe(false);
  deploy(scene.act(list(daqan))).until('graveyard');
  expect(scene.offered('hex').every(({ hex }) => scene.state.ground[hex] === '.' && halfOf(hex) === 0)).toBe(true);
  expect(scene.until('ford').state.graveyards.map(({ hex }) => hex)).toEqual([52, 53]);
});

test('B4 B26 a graveyard costs 2 points, and is no unit', () => {
  expect(
    mustering()
      .act(...recruit('graveyard'))
      .offers({ type: 'done' }),
  ).toBe(false);
  const fits = (...words) =>
    mustering()
      .act(...recruit(...Array(6).fill('horrors'), ...words))
      .offers(recruit('graveyard')[0]);
  expect([fits('horrors', 'horrors'), fits('banshee', 'barghests')]).toEqual([true, false]);
});

test('a quick start does the whole set-up, but leaves each seat to choose its opening hand', () => {
  const match = Match.start(battle.create(builtIn, { factions: [null, null], quick: true }), 5);
  match.game.check(match.state);
  const asked = [];
  for (; match.state.stage !== 'battle'; match.play(match.next.actions[0])) asked.push(match.next.prompt.ask);
  const hand = ['openingCommand', 'openingCommand', 'openingLore'];
  expect(asked).toEqual([...hand, ...hand]);
});

test('a saved army is checked against the rules of mustering', () => {
  const faults = (change) =>
    battle.lists
      .faults(builtIn, { faction: 'undead', army: ['banshee'], deck: undead.decks[0].id, swaps: [], ...change })
      .map(({ code }) => code);
  expect(faults({ swaps: [{ out: 'rigor', in: 'siphon' }] })).toEqual([]);
  expect(faults({ faction: 'elves' })).toEqual(['unknownFaction']);
  expect(faults({ army: Array(7).fill('banshee') })).toEqual(['points', 'legends']);
  expect(faults({ army: [KINDS.guards] })).toEqual(['unknownUnit']);
  expect(faults({ swaps: [{ out: 'rigor', in: 'raise-dead' }] })).toEqual(['loreDeck']);
  expect(faults({ deck: 'gone', swaps: [{ out: 'rigor', in: 'siphon' }] })).toEqual(['loreDeck']);
});

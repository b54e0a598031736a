import { expect, test } from 'vitest';
import { at, must } from '#main/engine/list.ts';
import { bring } from '#main/games/dungeon/rules/arrivals.ts';
import { hurtFoe } from '#main/games/dungeon/rules/harm.ts';
import { announce, befall } from '#main/games/dungeon/rules/pieces.ts';
import { rules } from '#main/games/dungeon/rules/rules.ts';
import { armourClass, foeArmour } from '#main/games/dungeon/rules/stats.ts';
import { laid } from '#main/games/dungeon/rules/tiles.ts';
import type { Effect } from '#shared/games/dungeon/language.ts';
import { behaviourOf, shareUnique } from '#test/support/variety.ts';
import { CONTENT, NORTH, type Outline, type Scene, scene, square } from './scene.ts';

/** The hero stands on tile 2 of a corridor that runs north from the start, through tiles 2, 3 and 4. */
function crypts(flooded: number[], adventure: Outline = {}, danger = 0) {
  const game = scene({
    builtIn: true,
    laid: [1, 2, 3].map((from) => ['corridor', from, NORTH]),
    adventure: { region: 'crypts', ...adventure },
    options: { danger },
  }).stand(square(2, 1, 2));
  for (const tile of flooded) at(game.state.tiles, tile).flooded = true;
  return game;
}

/** At a danger that puts this monster in the deck. */
const meeting = (card: string, flooded: number[] = []) =>
  crypts(flooded, {}, CONTENT.monsters.find(({ id }) => id === card)?.tougher?.from);

/** With the rules and events of a built-in adventure. */
function during(id: string, flooded: number[] = []) {
  const { abilities, events, lose } = must(
    CONTENT.adventures.find((each) => each.id === id),
    'adventure',
  );
  return crypts(flooded, { abilities, events, lose });
}

function settled(game: Scene, act: () => void): Scene {
  act();
  rules.settle(game);
  return game;
}

const happen = (game: Scene, ...effects: Effect[]) => settled(game, () => befall(game, 0, 'spring-tide', effects));
const water = ({ view }: Scene) => view.tiles.flatMap(({ flooded }, tile) => (flooded ? tile : []));
const foes = ({ state }: Scene) => state.foes.map(({ card }) => card);
const lost = (game: Scene) => game.hero().tally.taken;
const slay = (game: Scene, card: string, tile = 4) => settled(game, () => hurtFoe(game, game.foe(card, square(tile, 1, 1)), 30));

function carry(game: Scene, card: string): Scene {
  bring(game, card, 2);
  Object.assign(at(game.state.burdens, 0), { square: null, bearer: 0 });
  return game;
}

function use(game: Scene, card: string): Scene {
  bring(game, card, 2);
  return game.does(must(game.offered('operate')[0], 'furnishing at hand'));
}

test('D49 in the crypts, water costs a hero 2 armour class and gives a monster 2', () => {
  const armour = (game: Scene) => [armourClass(game, game.hero()), foeArmour(game, game.foe('sump-eel', square(3, 1, 1)))];
  const [hero = 0, eel = 0] = armour(crypts([]));
  expect(armour(crypts([2]))).toEqual([hero - 2, eel]);
  expect(armour(crypts([3]))).toEqual([hero, eel + 2]);
  const halls = crypts([2], { region: 'halls' });
  expect(armourClass(halls, halls.hero())).toBe(hero);
});

test('D49 a tile is laid flooded or dry, until a card floods or drains it; stairs never flood', () => {
  const game = crypts([]);
  expect(['old-wharf', 'paupers-row'].map((id) => laid(game.world, id, 0, 0, 0).flooded)).toEqual([true, undefined]);
  expect(water(happen(game, { do: 'flood' }))).toEqual([2]);
  expect(water(happen(game, { do: 'rise' }))).toEqual([1, 2, 3]);
  expect(water(happen(game, { do: 'rise' }))).toEqual([1, 2, 3, 4]);
  expect(water(happen(game, { do: 'drain' }))).toEqual([1, 3, 4]);
  expect(water(happen(game, { do: 'drain', near: true }))).toEqual([4]);
  expect(water(happen(game, { do: 'ebb' }, { do: 'rise' }))).toEqual([]);
  expect([game.told('flooded').length, game.told('drained').length]).toEqual([3, 3]);
});

test.each([
  ['bloater', 2, [2]],
  ['bloated-alderman', 3, [1, 2, 3]],
])('%s bursts beside a hero, and only there', (card, damage, flooded) => {
  const [beside, far] = [meeting(card), meeting(card)];
  beside.foe(card, square(2, 1, 1));
  far.foe(card, square(4, 1, 1));
  expect([foes(beside.rolls(20).ends()), lost(beside), water(beside)]).toEqual([[], damage, flooded]);
  expect([foes(far.ends()), water(far)]).toEqual([[card], []]);
});

test('a mudlark that is only wounded gets away, and a dredger may', () => {
  const stays = (card: string, hp: number, die = 2) => {
    const game = meeting(card);
    game.foe(card, square(4, 1, 1)).hp = hp;
    return foes(game.rolls(die).ends()).length === 1;
  };
  expect([stays('mudlark', 2), stays('mudlark', 1)]).toEqual([true, false]);
  expect([stays('master-dredger', 1, 11), stays('master-dredger', 1, 10)]).toEqual([true, false]);
});

test('what is slain leaves dry ground, or what was in the coffin', () => {
  expect(water(slay(crypts([2, 3, 4]), 'corpse-candle'))).toEqual([3, 4]);
  expect(water(slay(meeting('wreckers-light', [2, 3, 4]), 'wreckers-light'))).toEqual([4]);
  expect(foes(slay(crypts([]), 'pallbearer'))).toEqual(['sump-eel']);
  expect(foes(slay(meeting('chief-mourner'), 'chief-mourner'))).toEqual(['vault-conger', expect.stringMatching(/-leech$/)]);
});

test.each([
  ['blind-heron', 3, [2], 1],
  ['blind-heron', 3, [], 0],
  ['blind-heron', 4, [2], 0],
  ['widow-heron', 4, [2], 1],
  ['the-tenor', 3, [], 1],
  ['the-tenor', 4, [], 0],
])('%s on tile %i, with water on %j, deals %i as a phase ends', (card, tile, flooded, damage) => {
  const game = meeting(card, flooded).rolls(20);
  game.foe(card, square(tile, 1, 1));
  expect(lost(settled(game, () => announce(game, 'phaseEnd', game.hero())))).toBe(damage);
});

test('the Ferryman is roused by any wound, and Grandfather Eel suffers out of water', () => {
  const game = crypts([]);
  const ferryman = game.foe('ferryman', square(4, 1, 1));
  hurtFoe(game, ferryman, 1);
  expect(ferryman.phase).toBe(1);
  const wounds = (flooded: number[]) => {
    const pool = crypts(flooded);
    pool.foe('grandfather-eel', square(4, 1, 1));
    return pool.ends().told('foeHurt').length;
  };
  expect([wounds([]), wounds([4])]).toEqual([1, 0]);
});

test('the Queen punishes fidgeting, and her fountain floods her tile and then heals her', () => {
  const blows = (moves: boolean) => {
    const game = crypts([]);
    game.foe('drowned-queen', square(3, 1, 1)).stunned = true;
    return (moves ? game.moves(square(2, 2, 2)) : game).ends().told('roll').length;
  };
  expect([blows(false), blows(true)]).toEqual([0, 1]);
  const game = crypts([]);
  const queen = game.foe('drowned-queen', square(4, 1, 1));
  game.foe('queens-fountain', square(4, 2, 2));
  const hp = --queen.hp;
  const act = () => [water(settled(game, () => announce(game, 'acts', queen))), queen.hp];
  expect([act(), act()]).toEqual([
    [[4], hp],
    [[4], hp + 1],
  ]);
});

test('the roused Ferryman shoves, and the risen Queen drowns waders', () => {
  const ferry = crypts([]);
  ferry.foe('ferryman', square(2, 1, 1)).phase = 1;
  expect(ferry.rolls(20).ends().told('flung')).toHaveLength(1);
  const court = crypts([2]);
  Object.assign(court.foe('drowned-queen', square(3, 1, 1)), { phase: 1, stunned: true });
  expect(lost(court.ends())).toBe(1);
});

test('the seventh wave spares whoever reaches dry ground, and a summons stirs only what is in water', () => {
  const drawn = (game: Scene, card: string) =>
    happen(game, ...CONTENT.encounters.flatMap((each) => (each.id === card && 'effects' in each ? each.effects : [])));
  const wave = () => drawn(crypts([2]), 'seventh-wave');
  expect([lost(wave().ends()), lost(wave().moves(square(3, 1, 3)))]).toEqual([2, 0]);
  const game = crypts([4]);
  game.foe('coffin-crab', square(3, 1, 1));
  game.foe('sump-eel', square(4, 1, 1));
  expect(drawn(game, 'court-summons').told('tactic')).toMatchObject([{ card: 'sump-eel' }]);
});

test('the tide hurts waders only while it is in, and takes all the water with it', () => {
  const game = during('low-tide', [2]);
  for (let turn = 0; turn < 4; turn++) game.ends();
  expect([lost(game), water(game)]).toEqual([0, [1, 2, 3, 4]]);
  for (let turn = 0; turn < 4; turn++) game.ends();
  expect([lost(game), water(game)]).toEqual([4, []]);
  expect(slay(game, 'tithe-barge').state.counters.salvaged).toBe(1);
});

test('the Ferryman takes his fare in blood only while he is unhurt', () => {
  const atLanding = (wounds: number) => {
    const game = use(during('ferrymans-fare'), 'paupers-pennies');
    at(game.state.tiles, 2).id = 'ferry-landing';
    game.foe('ferryman', square(4, 1, 1)).hp -= wounds;
    return game.ends();
  };
  const paid = atLanding(0).does({ type: 'option', option: 0 });
  expect([paid.state.counters, lost(paid)]).toEqual([{ pennies: 4, robbed: 1 }, 2]);
  expect(atLanding(1).offered('option')).toEqual([]);
});

test('the first sluice lets the water in, and the cat climbs whoever wades', () => {
  const game = use(carry(during('sluice-gates'), 'keepers-cat'), 'sluice-wheel');
  expect([game.state.counters.sluices, water(game), lost(game.ends())]).toEqual([1, [1, 2, 3, 4], 1]);
});

test('a singer is easier to hit for a hero who has not moved, and the Bass floods those who come near', () => {
  const game = during('choir-invisible');
  const bass = game.foe('the-bass', square(3, 1, 1));
  const listening = foeArmour(game, bass);
  expect(foeArmour(game.moves(square(2, 2, 2)), bass)).toBe(listening + 5);
  expect(water(game.ends())).toEqual([2]);
});

test('the bride soaks up water, and melts away if she is put down and left', () => {
  const game = carry(during('salt-wedding', [2]), 'salt-bride').ends();
  expect([water(game), game.state.counters.melted]).toEqual([[], 1]);
  game.state.counters.escorted = 1;
  Object.assign(at(game.state.burdens, 0), { square: square(2, 1, 1), bearer: null });
  expect(game.ends().ends().ask).toBe('bride-melted');
});

test('eels come only from what is slain in water, or from a villain', () => {
  const eels = (card: string, flooded: number[]) => slay(during('eel-pie', flooded), card).state.counters.eels ?? 0;
  expect([eels('coffin-crab', []), eels('coffin-crab', [4]), eels('grandfather-eel', [])]).toEqual([0, 1, 4]);
});

test('Brother Anselm reads a verse each turn, and goes back one when his escort is hit', () => {
  const game = use(carry(during('last-rites'), 'brother-anselm'), 'hanged-mans-name');
  at(game.state.tiles, 2).id = 'common-grave';
  expect(game.ends().state.counters).toEqual({ 'hanged-man': 1, verses: 1 });
  expect(happen(game.rolls(20), { do: 'strike', blow: { bonus: 9, damage: 1 } }).state.counters.verses).toBe(0);
});

test('the petition is read out only on a villain’s tile', () => {
  const read = (tile: number) => {
    const game = carry(crypts([]), 'town-petition');
    game.foe('drowned-queen', square(tile, 1, 1)).stunned = true;
    return game.ends().state.counters.grievances;
  };
  expect([read(2), read(3)]).toEqual([1, undefined]);
});

test('the crypts’ monsters and encounters differ in more than their numbers', () => {
  for (const cards of [CONTENT.monsters, CONTENT.encounters]) {
    const own = cards.filter(({ region }) => region === 'crypts');
    expect(shareUnique(own.map((card) => behaviourOf(card, ['tougher'])))).toBeGreaterThanOrEqual(0.85);
  }
});

import { expect, test } from 'vitest';
import { layoutOf } from '#main/games/dungeon/rules/play.ts';
import { explore } from '#main/games/dungeon/rules/tiles.ts';
import { EAST, type Goal, NORTH, type Setting, type Shape, SOUTH, scene, square, WEST } from './scene.ts';

const NORTH_EDGE = square(1, 1, 0);
const exploring = (setting: Setting) => scene({ encounters: ['old-campfire'], ...setting }).stand(NORTH_EDGE);
const acted = (game: ReturnType<typeof scene>) => game.told('tactic').map(({ card }) => card);

test('D3 the goal tile is drawn at its depth, or sooner if the stack runs out', () => {
  const found = (stack: Setting['stack']) => {
    const game = scene({ stack, adventure: { goal: { kind: 'hold', count: 9 }, sites: [{ tile: 'cistern', depth: [3, 3] }] } });
    game.experience(...game.state.decks.monster.cards);
    for (let tile = 1; game.state.found === 0; tile++) game.stand(square(tile, 1, 0)).ends();
    return game.state.drawn;
  };
  expect([found(['white', 'white', 'white', 'white']), found(['white'])]).toEqual([3, 2]);
});

test('D4 D10 a tile’s walls and spawn square turn with it, and its monster appears on that square', () => {
  const game = scene({ stack: ['end'] }).stand(square(0, 3, 1));
  const spawned = game.monsters('bone-archer').ends().state.foes[0]?.square;
  const floor = [square(2, 0, 1), square(2, 3, 1), square(2, 1, 0)].map((each) => layoutOf(game).isFloor(each));
  expect([spawned, floor]).toEqual([square(2, 2, 1), [true, false, false]]);
});

test('D8 a hero on an unexplored edge joins a tile there by its triangle; elsewhere, or with no stack, nothing happens', () => {
  const game = scene({ stack: ['end'] }).ends();
  expect(game.state.tiles).toHaveLength(2);
  expect(game.moves(square(0, 3, 1)).advice.explores).toBe(true);
  expect(game.ends().state.tiles[2]).toMatchObject({ x: 1, y: 0, turn: EAST });
  expect(layoutOf(game).joined(2)).toEqual([0]);
  expect(game.stand(square(1, 1, 0)).ends().state.tiles).toHaveLength(3);
});

test('D8 on a corner the hero chooses the edge; pitfall: none is offered where a tile already lies', () => {
  const game = scene({ stack: ['white', 'white'], laid: [['white', 1, EAST]] })
    .stand(square(2, 3, 3))
    .ends();
  expect(game.offered('side').map(({ side }) => side)).toEqual([EAST, SOUTH]);
  game.does({ type: 'side', side: SOUTH }).stand(square(0, 3, 2));
  expect(game.view.unexplored).not.toContainEqual({ tile: 0, side: EAST });
  expect(game.ends().state.stack).toHaveLength(1);
});

test('D9 D10 D11 a hallway brings another tile, which takes the one monster and decides the encounter', () => {
  const game = exploring({ stack: ['hallway', 'white'] }).ends();
  expect(game.state.tiles.slice(2).map(({ y }) => y)).toEqual([-2, -3]);
  expect([game.told('spawned').length, game.told('foeMoved')[0]?.path[0], game.told('encounter')]).toEqual([
    1,
    square(3, 1, 1),
    [],
  ]);
});

test('D9 a hallway beyond a hallway brings a tile of its own, unless the stack is empty', () => {
  const laid = (...stack: Shape[]) => exploring({ stack }).ends().told('tile').length;
  expect([laid('hallway', 'hallway', 'white', 'white'), laid('hallway')]).toEqual([3, 1]);
});

test('D9 where no tile fits beyond it, the hallway counts as the extra tile', () => {
  const round: Setting['laid'] = [
    ['white', 1, EAST],
    ['white', 2, NORTH],
    ['white', 3, NORTH],
    ['white', 4, WEST],
  ];
  const game = exploring({ stack: ['hallway', 'white'], laid: round }).ends();
  expect([game.state.stack.length, game.told('spawned').length, game.told('encounter').length]).toEqual([1, 1, 1]);
});

test('D10 pitfall: a white tile brings a monster too; a card already held is redrawn', () => {
  const game = exploring({ stack: ['white'] });
  game.foe('goblin-cutter', square(0, 1, 2));
  game.monsters('goblin-cutter', 'bone-archer').ends();
  expect([game.hero().row, game.state.decks.monster.discards]).toEqual([['goblin-cutter', 'bone-archer'], ['goblin-cutter']]);
  expect(game.state.foes[1]?.square).toBe(square(2, 1, 1));
});

test('D10 the card joins the active player’s row, though another player holds its like', () => {
  const game = scene({ heroes: ['brenna', 'pip'], stack: ['black'] }).ends();
  game.foe('goblin-cutter', square(0, 1, 2), 0);
  game
    .stand(square(0, 1, 1), NORTH_EDGE)
    .monsters('goblin-cutter')
    .ends();
  expect(game.state.heroes.map(({ row }) => row)).toEqual([['goblin-cutter'], ['goblin-cutter']]);
});

test('D10 a goal tile brings a monster too', () => {
  const game = exploring({ adventure: { goal: { kind: 'race' }, sites: [{ tile: 'cistern', depth: [1, 1] }] } }).ends();
  expect(game.hero().row).toHaveLength(1);
});

test('D10 no monster appears when no other card is left', () => {
  const game = exploring({ stack: ['white'] });
  game.foe('goblin-cutter', square(0, 1, 2));
  game.experience(...game.state.decks.monster.cards.filter((card) => card !== 'goblin-cutter')).ends();
  expect(game.state.foes).toHaveLength(1);
});

test('D11 an encounter is drawn after a black tile or none, and not after a white one', () => {
  const drawn = (stack: Setting['stack']) => exploring({ stack }).ends().told('encounter').length;
  expect([drawn(['black']), drawn([]), drawn(['white'])]).toEqual([1, 1, 0]);
});

test('D11 the encounter is resolved before the villains, and is drawn for a hero at 0 HP too', () => {
  const game = scene({ heroes: ['brenna', 'pip'], encounters: ['old-campfire'] });
  game.foe('snagtooth', square(1, 1, 1));
  game.hero().hp = 0;
  const told = game.ends().events.map(({ type }) => type);
  expect(told.filter((type) => type === 'guarded' || type === 'tactic')).toEqual(['guarded', 'tactic']);
});

test('D12 every villain acts', () => {
  const game = scene();
  game.foe('snagtooth', square(1, 1, 1));
  game.foe('warden', square(1, 2, 1));
  expect(acted(game.ends())).toEqual(['snagtooth', 'warden']);
});

test("D12 a villain acts in every player's villain phase, before the row", () => {
  const game = scene({ heroes: ['brenna', 'pip'] });
  game.foe('goblin-cutter', square(1, 2, 1));
  game.foe('snagtooth', square(1, 1, 1));
  expect(acted(game.ends().ends())).toEqual(['snagtooth', 'goblin-cutter', 'snagtooth']);
});

test('D13 the row acts in the order drawn, and a card moves every figure of its name', () => {
  const game = scene({ heroes: ['brenna', 'pip'] });
  game.foe('cave-ooze', square(1, 1, 1));
  game.foe('goblin-cutter', square(1, 2, 1));
  game.foe('cave-ooze', square(1, 1, 2), 1);
  game.foe('bone-archer', square(1, 2, 2), 1);
  expect(acted(game.ends())).toEqual(['cave-ooze', 'cave-ooze', 'goblin-cutter']);
});

test('D13 pitfall: a monster that arrives in the villain phase acts in it', () => {
  const game = scene({ stack: ['black'] });
  game.foe('lantern-sentry', square(1, 1, 1));
  expect(acted(game.monsters('bone-archer').ends())).toEqual(['lantern-sentry', 'bone-archer']);
  expect(game.state.tiles).toHaveLength(3);
});

test('D14 a monster does the first line that applies, and lands on the spawn square or, if it is taken, another', () => {
  const game = scene({
    laid: [
      ['white', 1, NORTH],
      ['white', 2, NORTH],
    ],
  });
  const [goblin, orc] = [game.foe('goblin-cutter', square(3, 0, 0)), game.foe('orc-breaker', square(3, 3, 0))];
  game.ends();
  expect([goblin.square, orc.square >> 4]).toEqual([square(2, 1, 1), 2]);
  expect(
    game
      .ends()
      .ends()
      .ends()
      .told('tactic')
      .filter(({ foe }) => foe === orc.id)
      .map(({ line }) => line),
  ).toEqual([2, 2, 1, 0]);
});

test('D14 a monster goes for the closest hero, and an adjacent one is the closest of all', () => {
  const victim = (place: number) => {
    const game = scene({ heroes: ['brenna', 'ysolde'] }).stand(place, square(1, 1, 2));
    game.foe('goblin-cutter', square(1, 1, 1));
    return game.ends().told('roll')[0]?.seat;
  };
  expect([victim(square(0, 1, 1)), victim(square(1, 3, 3))]).toEqual([1, 1]);
});

test('D14 a stunned monster misses one activation', () => {
  const game = scene();
  game.foe('goblin-cutter', square(1, 1, 1)).stunned = true;
  expect([acted(game.ends()).length, acted(game.ends()).length]).toEqual([0, 1]);
});

test('D14 pitfall: an archer shoots from where it stands, and backs away from a hero', () => {
  const game = scene({ laid: [['white', 1, NORTH]] });
  const archer = game.foe('bone-archer', square(2, 0, 0));
  expect([game.ends().told('roll').length, archer.square]).toEqual([1, square(2, 0, 0)]);
  archer.square = square(0, 0, 0);
  expect([game.ends().told('roll').length, archer.square >> 4]).toEqual([2, 1]);
});

test('D14 pitfall: a tie stalls nothing: the app breaks it, or asks the active player', () => {
  const tied = (tieBreakers: number[]) => {
    const game = scene({ heroes: ['ysolde', 'brenna'], options: { tieBreakers } });
    game.foe('goblin-cutter', square(1, 1, 1));
    return game.ends();
  };
  expect([tied([]), tied([1])].map((each) => each.told('roll')[0]?.seat)).toEqual([1, 1]);
  const game = tied([0]).does({ type: 'hero', seat: 0 });
  expect(game.ask).toBe('land');
  expect(game.moves(square(0, 0, 2)).told('roll')[0]?.seat).toBe(0);
});

test('D14 pitfall: a monster with no legal move, or nobody to attack, stalls nothing', () => {
  const game = scene({ heroes: ['brenna', 'pip', 'maren'], laid: [['end', 1, NORTH]] }).stand(
    square(2, 1, 3),
    square(2, 2, 3),
    square(2, 1, 2),
  );
  const dragon = game.foe('cindermaw', square(0, 1, 1));
  game.foe('goblin-cutter', square(1, 1, 1));
  expect(game.ends().decision.seat).toBe(1);
  expect(dragon.hp).toBeGreaterThan(0);
  const alone = scene({ encounters: ['bad-omen'] });
  alone.foe('goblin-cutter', square(1, 1, 1));
  alone.hero().hp = 1;
  expect(alone.rolls(15).ends().told('idle')).toHaveLength(1);
});

test('D14 pitfall: an area attack rolls against each hero, and the phase goes on', () => {
  const game = scene({ heroes: ['brenna', 'pip'] });
  game.foe('ember-cultist', square(1, 1, 1));
  game.foe('goblin-cutter', square(1, 2, 1));
  expect(
    game
      .ends()
      .told('roll')
      .map(({ card }) => card),
  ).toEqual(['ember-cultist', 'ember-cultist', 'goblin-cutter']);
});

test('D14 a hunter goes for the weakest hero, and an enraged villain follows its other card', () => {
  const game = scene({ heroes: ['brenna', 'ysolde'], cards: ['thrown-hatchet'] }).stand(square(0, 0, 2), square(0, 3, 2));
  const korrag = Object.assign(game.foe('korrag', square(1, 1, 1)), { hp: 6 });
  game.rolls(19).attacks('thrown-hatchet', korrag).ends();
  expect([game.told('tactic')[0], game.told('roll')[1]?.seat, game.view.foes[0]?.ac]).toMatchObject([
    { line: 1, phase: 1 },
    1,
    13,
  ]);
});

test('D28 an event is discarded, an environment lasts until the next, and a curse until its own condition', () => {
  const game = scene({
    heroes: ['brenna', 'pip'],
    encounters: ['rising-water', 'restless-fever', 'war-drums', 'old-campfire'],
  }).ends();
  expect(game.view.heroes.map(({ speed }) => speed)).toEqual([4, 5]);
  expect(game.ends().ends().view).toMatchObject({
    environment: 'war-drums',
    heroes: [{ curses: [] }, { curses: ['restless-fever'] }],
  });
  expect(game.ends().state.decks.encounter.discards).toEqual(['rising-water', 'restless-fever', 'old-campfire']);
});

test('D28 a curse weighs on its own hero alone, and nothing but its own condition lifts it', () => {
  const game = scene({ heroes: ['pip', 'maren'], encounters: ['marked-for-death', 'rising-water', 'war-drums'] }).ends();
  expect(game.view.heroes.map(({ ac }) => ac)).toEqual([15 - 2, 16]);
  expect(game.ends().rolls(20).ends().hero().curses).toEqual(['marked-for-death']);
});

test("D29 a trap marks the hero's tile and joins its row; on a marked tile another encounter is drawn", () => {
  const game = scene({ encounters: ['lava-seep', 'iron-jaws', 'old-campfire'] }).ends();
  expect([game.state.traps, game.hero().row, game.hero().hp, game.offered('disable')]).toEqual([
    [{ card: 'lava-seep', tile: 0 }],
    ['lava-seep'],
    9,
    [],
  ]);
  expect(
    game
      .ends()
      .told('encounter')
      .map(({ card }) => card),
  ).toEqual(['lava-seep', 'old-campfire']);
});

test('D29 the tile and the row are the active hero’s, and the trap strikes only as far as it says', () => {
  const game = scene({ heroes: ['brenna', 'pip'], encounters: ['rising-water', 'spear-gauntlet'] });
  game
    .stand(square(0, 1, 1), square(1, 1, 1))
    .ends()
    .ends();
  expect([game.state.traps, game.state.heroes.map(({ row }) => row), game.told('roll').map(({ seat }) => seat)]).toEqual([
    [{ card: 'spear-gauntlet', tile: 1 }],
    [[], ['spear-gauntlet']],
    [1],
  ]);
});

test('D29 a moving trap follows the closest hero', () => {
  const game = scene({ encounters: ['rolling-boulder'] })
    .ends()
    .moves(square(1, 1, 1))
    .ends();
  expect([game.state.traps[0]?.tile, game.told('roll').length]).toEqual([1, 2]);
});

/** Two heroes stand before a closed door, on the north side of tile 2. */
function atDoor(kind: string) {
  const game = scene({ heroes: ['brenna', 'pip'], stack: ['door', 'white'], adventure: { doors: true } }).stand(NORTH_EDGE);
  game
    .experience(...game.state.decks.monster.cards)
    .ends()
    .ends()
    .stand(square(2, 1, 1), square(2, 2, 1));
  game.state.doors.cards.sort((a, b) => Number(a === kind) - Number(b === kind));
  return game;
}

test('D30 a doorway gets a closed door, which is a wall until an adjacent hero opens it for nothing', () => {
  const game = atDoor('unlocked');
  expect(game.reach).not.toContain(square(2, 1, 0));
  expect(game.view.unexplored).not.toContainEqual({ tile: 2, side: NORTH });
  expect(game.stand(square(2, 1, 2)).offered('open')).toEqual([]);
  game.stand(square(2, 1, 1)).does({ type: 'open', tile: 2 });
  expect([game.reach.includes(square(2, 1, 0)), game.view.left]).toEqual([true, { moves: 2, attacks: 1 }]);
  expect(exploring({ stack: ['door'] }).ends().state.tiles[2]?.door).toBe('none');
});

test('D31 of eight doors, two are trapped and hurt each adjacent hero, and two are locked until a 10', () => {
  const trapped = atDoor('trapped');
  expect(trapped.state.doors.cards.toSorted().join()).toBe('locked,locked,trapped,trapped,unlocked,unlocked,unlocked,unlocked');
  expect(trapped.does({ type: 'open', tile: 2 }).state.heroes.map(({ hp }) => hp)).toEqual([9, 7]);
  const locked = atDoor('locked').does({ type: 'open', tile: 2 }).rolls(9, 5).does({ type: 'unlock', tile: 2 });
  expect([locked.state.tiles[2]?.door, locked.offered('unlock')]).toEqual(['locked', []]);
  expect(locked.ends().does({ type: 'unlock', tile: 2 }).state.tiles[2]?.door).toBe('none');
});

test('D30 D31 a locked door is still a wall; a trapped one opens, and spares a hero who is not beside it', () => {
  const tried = (kind: string) =>
    atDoor(kind)
      .stand(square(2, 1, 1), square(2, 2, 2))
      .does({ type: 'open', tile: 2 });
  expect(['locked', 'trapped'].map((kind) => tried(kind).reach.includes(square(2, 1, 0)))).toEqual([false, true]);
  expect(tried('trapped').state.heroes.map(({ hp }) => hp)).toEqual([9, 8]);
});

test('D7 D30 a move that stops at a door goes on once it is open', () => {
  const game = atDoor('unlocked').stand(square(2, 1, 3));
  game
    .moves(square(2, 1, 1))
    .does({ type: 'open', tile: 2 })
    .moves(square(2, 1, 0));
  expect(game.view.left).toEqual({ moves: 1, attacks: 1 });
});

const CHAMBER: Setting['adventure'] = { goal: { kind: 'clear' }, sites: [{ tile: 'ossuary', depth: [1, 1], villain: 'vesper' }] };

test('D32 an entrance lays its whole chamber, with the villain and a monster for each hero, whoever drew it', () => {
  const game = scene({ heroes: ['brenna', 'pip', 'maren'], adventure: CHAMBER }).experience('orc-breaker', 'grave-wight');
  game.foe('lantern-sentry', square(1, 1, 1));
  game.ends();
  expect([game.state.tiles.length, game.state.foes.length, game.state.heroes.map(({ row }) => row.length)]).toEqual([
    6,
    5,
    [2, 1, 1],
  ]);
  expect(game.ask).toBe('hero');
});

test('D32 the monsters appear in the chamber', () => {
  const game = scene({ heroes: ['brenna', 'pip', 'maren'], adventure: CHAMBER });
  explore(game, 1, NORTH);
  expect(game.state.foes.map((foe) => foe.square >> 4)).toEqual([2, 3, 4, 5]);
});

test('D32 pitfall: a chamber that is hemmed in joins no tile through a wall', () => {
  const hemmed: Setting['laid'] = [
    ['side', 1, EAST],
    ['white', 1, WEST],
    ['corridor', 3, NORTH],
  ];
  const game = exploring({ adventure: CHAMBER, laid: hemmed }).ends();
  const layout = layoutOf(game);
  expect(game.state.tiles).toHaveLength(9);
  for (const tile of [6, 7, 8])
    expect(layout.joined(tile)).toContain(layout.beyond(tile, (((game.state.tiles[tile]?.turn ?? 0) + 2) % 4) as 0));
});

test('D32 a villain counts as a monster, and is worth its level', () => {
  const game = scene({ cards: ['thrown-hatchet'], treasure: ['battle-hymn'], encounters: ['ambush'] });
  game
    .rolls(15)
    .attacks('thrown-hatchet', Object.assign(game.foe('warden', square(1, 1, 1)), { hp: 1 }))
    .ends();
  expect([game.state.blessings.length, game.offered('pay')]).toEqual([1, [{ type: 'pay', values: [6] }]]);
});

/** The hero explores the last unexplored edge. */
const closing = (last: Shape, adventure: Setting['adventure'] = {}) =>
  exploring({
    stack: [last, 'white'],
    laid: [
      ['end', 0, EAST],
      ['end', 0, WEST],
      ['end', 1, EAST],
      ['end', 1, WEST],
    ],
    adventure: { doors: true, goal: { kind: 'race' }, sites: [{ tile: 'cistern', depth: [9, 9] }], ...adventure },
  }).ends();

test('D33 a secret passage opens when the last unexplored edge is gone, unless a door hides one', () => {
  expect([closing('end').told('passage').length, closing('end').view.unexplored.length]).toEqual([1, 1]);
  expect(closing('door').told('passage')).toEqual([]);
});

test('D33 it opens in the outer wall nearest to the hero', () => {
  const game = closing('end');
  expect(game.told('passage')).toEqual([{ type: 'passage', tile: 0 }]);
});

test('D33 none opens once no goal tile is to come, except in a hunt', () => {
  const passages = (goal: Goal) => closing('end', { goal, sites: [] }).told('passage').length;
  expect([passages({ kind: 'escape', exit: 'start-north' }), passages({ kind: 'hunt', count: 9 })]).toEqual([0, 1]);
});

import { expect, test } from 'vitest';
import { layoutOf } from '../../../../main/games/dungeon/play';
import { EAST, NORTH, type Setting, SOUTH, scene, square, WEST } from './scene';

const NORTH_EDGE = square(1, 1, 0);
const exploring = (setting: Setting) => scene({ encounters: ['old-campfire'], ...setting }).stand(NORTH_EDGE);
const acted = (game: ReturnType<typeof scene>) => game.told('tactic').map(({ card }) => card);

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
  expect(tied([]).told('roll')[0]?.seat).toBe(1);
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
    { line: 1, enraged: true },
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

test('D33 a secret passage opens when the last unexplored edge is gone, unless a door hides one', () => {
  const closing = (last: 'end' | 'door') =>
    exploring({
      stack: [last, 'white'],
      laid: [
        ['end', 0, EAST],
        ['end', 0, WEST],
        ['end', 1, EAST],
        ['end', 1, WEST],
      ],
      adventure: { doors: true, goal: { kind: 'race' }, sites: [{ tile: 'cistern', depth: [9, 9] }] },
    }).ends();
  expect([closing('end').told('passage').length, closing('end').view.unexplored.length]).toEqual([1, 1]);
  expect(closing('door').told('passage')).toEqual([]);
});

import { expect, test } from 'vitest';
import { Match } from '#main/engine/match.ts';
import { dungeon } from '#main/games/dungeon/index.ts';
import { layoutOf, relay } from '#main/games/dungeon/rules/play.ts';
import type { Adventure } from '#shared/games/dungeon/adventures.ts';
import { optionsSchema } from '#shared/games/dungeon/content.ts';
import { CONTENT, EAST, NORTH, scene, square } from './scene.ts';

const start = (options: object, seed = 1) =>
  Match.start(dungeon.create(CONTENT, optionsSchema.parse({ adventure: 'gaolers-keys', party: [{}, {}], ...options })), seed)
    .state;

/** The first hero, beside a goblin. */
function melee(cards: string[], more: Parameters<typeof scene>[0] = {}, monster = 'goblin-cutter') {
  const game = scene({ cards, ...more }).stand(square(0, 1, 1));
  return { game, foe: game.foe(monster, square(0, 1, 0)) };
}

/** The most squares that the hero may walk now. */
const furthest = (game: ReturnType<typeof scene>) => Math.max(0, ...game.advice.routes.map(({ path }) => path.length - 1));

test('D1 the party loses when a hero begins its phase at 0 HP with no surge left, and not before', () => {
  const game = scene({ heroes: ['brenna', 'pip', 'maren'], options: { surges: 0 } });
  game.hero(2).hp = 0;
  expect(game.ends().ask).toBe('hero');
  expect(game.ends().state.outcome).toEqual({ winners: [], ending: 'fallen' });
});

test('D1 the last surge saves a hero, and the next fall loses', () => {
  const game = scene({ options: { surges: 1 } });
  game.hero().hp = 0;
  expect([game.ends().ask, game.state.surges]).toEqual(['hero', 0]);
  game.hero().hp = 0;
  expect(game.ends().ask).toBe('fallen');
});

test('D2 turns go round the table in seat order, and heroes begin with all their HP', () => {
  const game = scene({ heroes: ['brenna', 'pip', 'ysolde'] });
  expect(game.state.heroes.map(({ hp }) => hp)).toEqual([10, 8, 6]);
  expect([1, 2, 3].map(() => game.ends().decision.seat)).toEqual([1, 2, 0]);
});

test('D2 each hero begins at level 1 with five powers and an item, and the party with 2 surges', () => {
  const { heroes, surges } = start({});
  expect(surges).toBe(2);
  expect(start({ surges: 4 }).surges).toBe(4);
  for (const { id, level, cards } of heroes) {
    const { fixed, pick } = CONTENT.heroes.find((hero) => hero.id === id) ?? {};
    expect([level, ...cards.slice(0, 5)]).toEqual([1, fixed, ...(pick ?? [])]);
    expect(cards.slice(5).map((card) => CONTENT.treasure.find((each) => each.id === card)?.type)).toEqual(['item']);
  }
});

test('D2 a hero picks two at-will powers, a daily and a utility of its own', () => {
  const powers = ['thrown-hatchet', 'shield-bash', 'skull-ringer', 'dig-in'];
  const picking = (picked: string[]) => () => start({ party: [{ hero: 'brenna', powers: picked }] });
  expect(picking(powers)().heroes[0]?.cards.slice(1, 5)).toEqual(powers);
  for (const wrong of ['anvil-blow', 'blink', 'second-wind', 'shield-bash'])
    expect(picking(powers.with(3, wrong))).toThrow('badOptions');
  expect(() => start({ adventure: 'alone-in-the-dark' })).toThrow('wrongSeats');
  expect(() => start({ party: [{ hero: 'pip' }, { hero: 'pip' }] })).toThrow('heroTaken');
});

test('D2 an adventure gives its starting rewards', () => {
  const game = scene({ treasure: ['battle-hymn', 'runeblade'], adventure: { items: 1, experience: 2 } });
  expect(game.state.experience).toHaveLength(2);
  expect(game.state.decks.treasure).toEqual({ cards: [], discards: ['battle-hymn'] });
});

test('D3 heroes begin on the start tile, and the goal tile lies 9th to 12th', () => {
  const states = Array.from({ length: 40 }, (_, seed) => start({}, seed * 7919));
  expect(new Set(states.flatMap(({ depths }) => depths))).toEqual(new Set([9, 10, 11, 12]));
  expect(states.flatMap(({ heroes }) => heroes).every((hero) => (hero.square ?? 99) < 32)).toBe(true);
});

test('D3 the stack is shuffled for each game', () => {
  expect(start({}, 1).stack).not.toEqual(start({}, 2).stack);
});

test('D3 an empty deck is shuffled anew from its discards', () => {
  const game = scene({ encounters: ['old-campfire', 'rising-water', 'war-drums'] });
  game.referee.shuffle = (cards) => cards.reverse();
  game.ends().ends().ends().ends();
  expect(game.told('encounter').map(({ card }) => card)).toEqual(['old-campfire', 'rising-water', 'war-drums', 'old-campfire']);
  expect(game.told('reshuffled')).toEqual([{ type: 'reshuffled', deck: 'encounter' }]);
});

test('D4 the start tile counts as two', () => {
  expect(layoutOf(scene()).distance(0, 1)).toBe(1);
});

test('D5 range is never diagonal, and goes only through open shared edges', () => {
  const game = scene({
    cards: ['thrown-hatchet'],
    laid: [
      ['corridor', 1, EAST],
      ['corridor', 0, EAST],
    ],
  }).stand(square(2, 1, 1));
  const [behindWall, diagonal, next] = [square(3, 1, 1), square(0, 1, 1), square(1, 1, 1)].map((place, index) =>
    game.foe(['goblin-cutter', 'bone-archer', 'cave-ooze'][index] ?? '', place),
  );
  expect(layoutOf(game).distance(2, 3)).toBe(3);
  expect(game.offered('attack').map(({ foe }) => foe)).toEqual([next?.id]);
  expect([behindWall, diagonal].every(Boolean)).toBe(true);
});

test('D5 an edge that is walled on one side joins nothing, from either side', () => {
  const layout = layoutOf(
    scene({
      laid: [
        ['corridor', 1, EAST],
        ['white', 0, EAST],
      ],
    }),
  );
  expect([layout.distance(2, 3), layout.distance(3, 2)]).toEqual([3, 3]);
});

test('D5 a large figure is on every tile under its base', () => {
  const game = scene({ heroes: ['aldous'], cards: ['radiant-circle'] }).stand(square(0, 3, 2));
  game.foe('cindermaw', square(1, 0, 2));
  expect(game.offered('attack')).toEqual([]);
  Object.assign(game.state.foes[0] ?? {}, { square: square(1, 0, 3) });
  expect(game.offered('attack')).toHaveLength(1);
  expect(game.reach).not.toContain(square(0, 1, 0));
});

test('pitfall: adjacency holds across the border of two tiles', () => {
  const game = scene({ cards: ['shield-bash'] }).stand(square(0, 1, 0));
  game.foe('goblin-cutter', square(1, 2, 3));
  expect(game.offered('attack')).toHaveLength(1);
});

test('D6 a hero moves and attacks in either order, or moves twice', () => {
  const first = melee(['thrown-hatchet']);
  first.game.attacks('thrown-hatchet', first.foe);
  expect(first.game.offered('attack')).toEqual([]);
  expect(first.game.moves(square(0, 2, 1)).reach).toEqual([]);
  const { game } = melee(['thrown-hatchet']);
  expect(game.moves(square(0, 2, 1)).offered('attack')).toHaveLength(1);
  expect(game.moves(square(0, 2, 2)).decision.actions).toEqual([{ type: 'done' }]);
});

test('D6 poison strikes before the surge is spent; pitfall: no surge is spent above 0 HP', () => {
  const game = scene({ heroes: ['brenna', 'pip', 'maren'] });
  Object.assign(game.hero(1), { hp: 1, conditions: ['poisoned'] });
  game.hero(2).hp = 1;
  expect([game.ends().hero(1).hp, game.state.surges]).toEqual([4, 1]);
  expect([game.ends().hero(2).hp, game.state.surges]).toEqual([1, 1]);
});

test('D7 a hero passes through a hero, but stops on none, and a monster blocks', () => {
  const game = scene({ heroes: ['brenna', 'pip'], laid: [['corridor', 1, NORTH]] }).stand(square(2, 1, 3), square(2, 1, 2));
  game.foe('goblin-cutter', square(2, 2, 2));
  expect(game.reach).toContain(square(2, 1, 0));
  expect(game.reach).not.toContain(square(2, 1, 2));
  game.stand(square(2, 1, 3), square(0, 1, 1)).foe('cave-ooze', square(2, 1, 2));
  expect(game.reach).not.toContain(square(2, 1, 1));
});

test('D7 pitfall: a move is measured round the walls, and not in a straight line', () => {
  const game = scene({
    laid: [
      ['corridor', 1, EAST],
      ['corridor', 0, EAST],
    ],
  }).stand(square(2, 3, 2));
  expect(game.reach).not.toContain(square(3, 3, 1));
  expect(furthest(game)).toBe(5);
});

test('D7 pitfall: no step squeezes between two walls that touch at a corner', () => {
  const game = scene().stand(square(0, 0, 0));
  const [south, north] = game.state.tiles;
  Object.assign(south ?? {}, { walls: 0xf000 | 0b10 });
  expect(layoutOf(game).neighbours(square(0, 0, 0))).toContain(square(1, 1, 3));
  Object.assign(north ?? {}, { walls: 0x1009 });
  relay(game);
  expect(layoutOf(game).neighbours(square(0, 0, 0))).not.toContain(square(1, 1, 3));
});

test('D7 a move that stops beside an object goes on for the squares that are left, but not after an attack', () => {
  const paused = () => {
    const game = scene({ cards: ['arcane-dart'], laid: [['white', 1, NORTH]] }).stand(square(0, 1, 2));
    game.state.burdens.push({ card: 'queens-crown', square: square(1, 0, 3), bearer: null, wounds: 0 });
    return { game, foe: game.foe('warden', square(0, 3, 2)) };
  };
  const { game, foe } = paused();
  game.attacks('arcane-dart', foe).moves(square(0, 1, 0));
  expect(furthest(game)).toBe(5 - 2);
  const late = paused();
  expect(late.game.moves(square(0, 1, 0)).attacks('arcane-dart', late.foe).reach).toEqual([]);
});

test('D15 an attack hits when the roll and its bonus reach the armour class', () => {
  const { game, foe } = melee(['thrown-hatchet'], {}, 'orc-breaker');
  expect(game.advice.attacks[0]?.targets).toEqual([{ foe: foe.id, chance: 0.6, damage: 1 }]);
  game.rolls(8).attacks('thrown-hatchet', foe).ends();
  expect(foe.hp).toBe(2);
  game.rolls(9).attacks('thrown-hatchet', foe);
  expect(foe.hp).toBe(1);
});

test('D15 a monster too hits when it reaches the armour class, and some deal damage on a miss', () => {
  const left = (monster: string, die: number) => melee([], {}, monster).game.rolls(die).ends().hero().hp;
  expect([left('goblin-cutter', 17 - 8 - 1), left('goblin-cutter', 17 - 8), left('orc-breaker', 1)]).toEqual([10, 9, 9]);
});

test('D15 an attack has one target, unless it strikes all on a tile', () => {
  const struck = (card: string) => {
    const { game, foe } = melee([card], {}, 'warden');
    game.foe('snagtooth', square(0, 3, 2));
    game.foe('korrag', square(1, 1, 3));
    return game
      .attacks(card, foe)
      .told('roll')
      .map((roll) => roll.card);
  };
  expect([struck('arcane-dart'), struck('cinder-burst')]).toEqual([['warden'], ['warden', 'snagtooth']]);
});

test('D15 a hit deals its damage with the hero’s bonus', () => {
  const { game, foe } = melee(['anvil-blow', 'ogre-gauntlets'], {}, 'warden');
  expect(game.rolls(19).attacks('anvil-blow', foe).told('foeHurt')[0]?.n).toBe(3 + 1);
});

test('D15 each target has its own roll, and some attacks deal damage on a miss', () => {
  const { game, foe } = melee(['iron-whirlwind'], {}, 'orc-breaker');
  const other = game.foe('cave-ooze', square(0, 2, 0));
  game.rolls(1, 15).attacks('iron-whirlwind', foe);
  expect([foe.hp, other.hp]).toEqual([1, 0]);
});

test('D15 a bonus to the next attack counts for each of its rolls, a reroll too, and for no later attack', () => {
  const { game, foe } = melee(['cleaving-arc', 'battle-fury', 'loaded-die'], {}, 'orc-breaker');
  game.foe('grave-wight', square(0, 2, 0));
  expect(game.uses('battle-fury').rolls(1, 15, 15).attacks('cleaving-arc', foe).advice.odds[0]?.chance).toBe(0.75);
  game.uses('loaded-die').attacks('cleaving-arc', foe);
  expect(game.told('roll').map(({ bonus }) => bonus)).toEqual([9, 9, 9, 7, 7]);
});

test('D15 a bonus that an attack earns its own hero is kept for the next one', () => {
  const spark = melee(['guiding-spark'], { heroes: ['maren'] }, 'warden');
  spark.game.rolls(19).attacks('guiding-spark', spark.foe);
  expect(spark.game.view.heroes[0]?.attacks['guiding-spark']?.bonus).toBe(7 + 1);
  const { game, foe } = melee(['thrown-hatchet'], { treasure: ['fresh-resolve'] });
  game.rolls(19).attacks('thrown-hatchet', foe).does({ type: 'hero', seat: 0 }).ends();
  game.attacks('thrown-hatchet', game.foe('warden', square(1, 1, 1)));
  expect(game.told('roll').map(({ bonus }) => bonus)).toEqual([6, 6 + 2]);
});

test("D16 each figure has its own HP, and the active player's card goes first, then the next in turn order", () => {
  const game = scene({ heroes: ['brenna', 'pip', 'maren'], cards: ['cleaving-arc'] }).stand(
    square(0, 0, 1),
    square(1, 1, 1),
    square(1, 2, 1),
  );
  const [near, far] = [game.foe('cave-ooze', square(0, 0, 0), 2), game.foe('cave-ooze', square(0, 3, 2), 1)];
  near.hp = 1;
  game.rolls(15).attacks('cleaving-arc', near);
  expect([far.hp, game.hero(1).row, game.hero(2).row, game.state.experience]).toEqual([2, [], ['cave-ooze'], ['cave-ooze']]);
  const own = melee(['cleaving-arc'], { heroes: ['brenna', 'pip'] });
  own.game.foe('goblin-cutter', square(1, 1, 1), 1);
  own.game.rolls(15).attacks('cleaving-arc', own.foe);
  expect(own.game.state.heroes.map(({ row }) => row)).toEqual([[], ['goblin-cutter']]);
});

test('D16 the turn order for that card is counted from the active player', () => {
  const game = scene({ heroes: ['brenna', 'pip', 'maren'] }).ends();
  game.hero(1).cards = ['arcane-dart'];
  game.foe('goblin-cutter', square(1, 1, 1), 0);
  game.rolls(19).attacks('arcane-dart', game.foe('goblin-cutter', square(1, 2, 1), 2));
  expect(game.state.heroes.map(({ row }) => row)).toEqual([['goblin-cutter'], [], []]);
});

test('D17 each turn has a first kill of its own', () => {
  const { game, foe } = melee(['arcane-dart'], { treasure: ['battle-hymn', 'following-wind'] });
  game.rolls(19).attacks('arcane-dart', foe).ends();
  game.rolls(19).attacks('arcane-dart', game.foe('bat-swarm', square(1, 1, 1)));
  expect(game.told('treasure')).toHaveLength(2);
});

test('D17 only the first kill of a turn draws treasure, whose owner the leader chooses at once', () => {
  const { game, foe } = melee(['cleaving-arc'], {
    heroes: ['brenna', 'pip'],
    treasure: ['runeblade', 'shadow-cloak'],
    options: { leaders: [1] },
  });
  game.foe('bone-archer', square(0, 2, 0));
  expect(game.rolls(15, 15).attacks('cleaving-arc', foe).decision).toMatchObject({ seat: 1, prompt: { ask: 'owner' } });
  game.does({ type: 'hero', seat: 1 });
  expect([game.hero(1).cards, game.state.foes, game.told('treasure').length]).toEqual([['runeblade'], [], 1]);
});

test.for(['runeblade', 'battle-hymn', 'short-cut'])(
  'D17 %s is drawn once the attack has been rolled against all its targets',
  (card) => {
    const { game, foe } = melee(['cleaving-arc', 'loaded-die'], { treasure: [card] });
    game.foe('orc-breaker', square(0, 2, 0));
    expect([game.rolls(15, 1, 15).attacks('cleaving-arc', foe).ask, game.told('treasure')]).toEqual(['reroll', []]);
    game.uses('loaded-die');
    expect(game.told('roll').map(({ bonus }) => bonus)).toEqual([7, 7, 7]);
    expect(game.events.slice(-2)).toMatchObject([{ type: 'foeHurt' }, { type: 'treasure', card }]);
  },
);

test('D17 a kill by the damage of a miss waits for the other rolls too', () => {
  const { game, foe } = melee(['iron-whirlwind'], { treasure: ['battle-hymn'] });
  game.foe('warden', square(0, 2, 0));
  game.rolls(1, 1).attacks('iron-whirlwind', foe);
  expect([game.told('roll').map(({ bonus }) => bonus), game.view.blessings]).toEqual([[8, 8], ['battle-hymn']]);
});

test('D15 the effects of each hit follow the last roll, in the order of the hits', () => {
  const { game, foe } = melee(['winters-grip'], { heroes: ['ysolde'] }, 'warden');
  const other = game.foe('snagtooth', square(0, 2, 0));
  game.rolls(19, 19).attacks('winters-grip', foe);
  expect(game.events.slice(-3)).toMatchObject([
    { type: 'foeHurt', foe: other.id },
    { type: 'stunned', foe: foe.id },
    { type: 'stunned', foe: other.id },
  ]);
});

test('D17 a fortune takes effect at once, on the chosen one of the heroes in the dungeon', () => {
  const { game, foe } = melee(['cleaving-arc'], { heroes: ['brenna', 'pip', 'maren'], treasure: ['moments-rest'] });
  for (const hero of game.state.heroes) hero.hp = 3;
  game.hero(2).square = null;
  expect(
    game
      .rolls(15)
      .attacks('cleaving-arc', foe)
      .offered('hero')
      .map(({ seat }) => seat),
  ).toEqual([0, 1]);
  game.does({ type: 'hero', seat: 1 });
  expect([game.state.heroes.map(({ hp }) => hp), game.state.decks.treasure.discards]).toEqual([[3, 5, 3], ['moments-rest']]);
});

test('D18 items turn over or are discarded, and give one attack bonus and one defence bonus at most', () => {
  const { game, foe } = melee([
    'storm-wand',
    'healing-draught',
    'runeblade',
    'keen-whetstone',
    'shadow-cloak',
    'dragonscale-coat',
  ]);
  game.hero().hp = 1;
  game.uses('healing-draught').attacks('storm-wand', foe);
  expect([game.told('roll')[0]?.bonus, game.view.heroes[0]?.ac]).toEqual([8 + 2, 17 + 2]);
  expect([game.hero().spent, game.state.decks.treasure.discards]).toEqual([['storm-wand'], ['healing-draught']]);
});

test("D18 a blessing helps everyone until the end of its finder's next hero phase", () => {
  const { game, foe } = melee(['cleaving-arc'], { heroes: ['brenna', 'pip'], treasure: ['following-wind'] });
  game.rolls(15).attacks('cleaving-arc', foe).ends();
  expect(game.view.heroes[1]?.speed).toBe(8);
  expect(game.ends().view.blessings).toEqual(['following-wind']);
  expect(game.ends().view.blessings).toEqual([]);
});

test('D19 a daily power stays turned over until an effect turns it back', () => {
  const { game, foe } = melee(['shield-bash', 'anvil-blow', 'pearl-of-memory'], {}, 'warden');
  game.attacks('anvil-blow', foe).ends();
  expect(game.advice.refusals).toContainEqual({ card: 'anvil-blow', reason: 'spent' });
  game.attacks('shield-bash', foe).uses('pearl-of-memory').does({ type: 'card', card: 'anvil-blow' });
  expect(game.hero().spent).toEqual([]);
});

test('D19 only the at-will power is ready again in the next turn, and an effect turns back one card', () => {
  const { game, foe } = melee(['arcane-dart', 'anvil-blow', 'dig-in', 'pearl-of-memory'], {}, 'snagtooth');
  const ready = () => [...game.offered('attack'), ...game.offered('use')].map(({ card }) => card);
  game.uses('dig-in').attacks('anvil-blow', foe).ends().attacks('arcane-dart', foe).ends();
  expect(ready()).toEqual(['arcane-dart', 'pearl-of-memory']);
  game.uses('pearl-of-memory').does({ type: 'card', card: 'dig-in' });
  expect(ready()).toEqual(['arcane-dart', 'dig-in']);
});

test('D19 a power that is no attack costs no action, and its guard lasts until the hero’s next turn', () => {
  const game = scene({ heroes: ['brenna', 'pip'], cards: ['dig-in'] }).uses('dig-in');
  expect(game.view.left).toEqual({ moves: 2, attacks: 1 });
  expect([game.ends().view.heroes[0]?.ac, game.ends().view.heroes[0]?.ac]).toEqual([17 + 4, 17]);
});

test('D19 a reaction helps another hero only if it says so, and only within 1 tile', () => {
  const asked = (card: string, tile: number) => {
    const game = scene({ heroes: ['brenna', 'pip'], encounters: ['old-campfire'], laid: [['white', 1, NORTH]] });
    game.hero(1).cards = [card];
    return game.stand(square(0, 1, 1), square(tile, 2, 1)).ends().ask;
  };
  expect([asked('sanctuary', 1), asked('sanctuary', 2), asked('sixth-sense', 0)]).toEqual(['cancel', 'hero', 'hero']);
});

test('D19 a reaction rolls a miss again, turns a hit aside, or cancels an encounter', () => {
  const { game, foe } = melee(
    ['thrown-hatchet', 'loaded-die', 'mirror-buckler', 'sixth-sense'],
    { encounters: ['ambush'] },
    'orc-breaker',
  );
  expect(game.rolls(1, 15, 20).attacks('thrown-hatchet', foe).advice.odds[0]?.chance).toBe(0.6);
  game.uses('loaded-die').ends().uses('sixth-sense').uses('mirror-buckler');
  expect([foe.hp, game.state.foes.length, game.hero().hp]).toEqual([1, 1, 10]);
});

test('D20 five experience, in whole cards and with no change, cancels an encounter', () => {
  expect(
    scene({ encounters: ['ambush'] })
      .experience('cave-ooze', 'bone-archer')
      .ends().state.foes,
  ).toHaveLength(1);
  expect(
    scene({ encounters: ['ambush'] })
      .experience('cave-ooze', 'orc-breaker')
      .ends().ask,
  ).toBe('payCancel');
  const game = scene({ encounters: ['ambush'] })
    .experience('orc-breaker', 'grave-wight', 'goblin-cutter')
    .ends();
  expect(game.offered('pay')).toEqual([{ type: 'pay', values: [3, 3] }]);
  game.does({ type: 'pay', values: [3, 3] });
  expect([game.state.experience, game.state.foes]).toEqual([['goblin-cutter'], []]);
});

test('D21 a natural 20 may buy level 2, and the kill just made may pay', () => {
  const { game, foe } = melee(['thrown-hatchet', 'anvil-blow'], {}, 'bone-archer');
  game
    .experience('orc-breaker')
    .rolls(20)
    .attacks('thrown-hatchet', foe)
    .does({ type: 'pay', values: [3, 2] });
  const dailies = CONTENT.powers.filter(({ id, hero, kind }) => hero === 'brenna' && kind === 'daily' && id !== 'anvil-blow');
  expect(
    game
      .offered('card')
      .map(({ card }) => card)
      .toSorted(),
  ).toEqual(dailies.map(({ id }) => id).toSorted());
  expect(game.does({ type: 'card', card: 'skull-ringer' }).view.heroes[0]).toMatchObject({
    level: 2,
    hp: 12,
    maxHp: 12,
    ac: 18,
    surge: 6,
  });
  const warden = game.ends().foe('warden', square(1, 1, 1));
  game.experience('cave-ooze', 'grave-wight').rolls(20).attacks('thrown-hatchet', warden);
  expect([game.told('foeHurt').at(-1)?.n, game.ask]).toEqual([2, 'hero']);
});

test('D21 level 2 costs 5 experience, and heals only the 2 HP that it adds', () => {
  const { game, foe } = melee(['thrown-hatchet'], {}, 'warden');
  game.experience('orc-breaker', 'cave-ooze').hero().hp = 3;
  game
    .rolls(20)
    .attacks('thrown-hatchet', foe)
    .does({ type: 'pay', values: [3, 2] });
  expect([game.hero().hp, game.state.experience]).toEqual([3 + 2, []]);
});

test('D21 it takes a natural 20 in that very attack, and 5 experience', () => {
  const after = (die: number, ...experience: string[]) => {
    const { game, foe } = melee(['thrown-hatchet', 'battle-fury'], {}, 'warden');
    return {
      game: game
        .experience(...experience)
        .rolls(die)
        .attacks('thrown-hatchet', foe),
      foe,
    };
  };
  expect(after(19, 'orc-breaker', 'cave-ooze').game.ask).toBe('hero');
  expect(after(20, 'bone-archer', 'cave-ooze').game.ask).toBe('hero');
  const { game, foe } = after(20, 'orc-breaker', 'cave-ooze');
  expect(game.ask).toBe('payLevel');
  expect(game.ends().uses('battle-fury').attacks('thrown-hatchet', foe).ask).toBe('hero');
});

test('D21 a natural 20 to disable a trap counts too, and no other success does', () => {
  const asked = (die: number) =>
    scene({ encounters: ['spear-gauntlet'] })
      .ends()
      .experience('orc-breaker', 'cave-ooze')
      .rolls(die)
      .does({ type: 'disable', card: 'spear-gauntlet' }).ask;
  expect([asked(19), asked(20)]).toEqual(['hero', 'payLevel']);
});

test('D21 only the natural 20 of a level 2 hero deals 1 more damage', () => {
  const dealt = (level: 1 | 2, die: number) => {
    const { game, foe } = melee(['thrown-hatchet'], {}, 'warden');
    game.hero().level = level;
    return game.rolls(die).attacks('thrown-hatchet', foe).told('foeHurt')[0]?.n;
  };
  expect([dealt(1, 20), dealt(2, 19), dealt(2, 20)]).toEqual([1, 1, 2]);
});

test('D22 a hero at 0 HP keeps its conditions, is ignored, takes no damage and uses nothing', () => {
  const game = scene({ heroes: ['brenna', 'pip', 'maren'], encounters: ['grave-chill'] }).stand(
    square(1, 1, 0),
    square(1, 2, 0),
    square(0, 1, 1),
  );
  Object.assign(game.hero(2), { hp: 0, conditions: ['dazed'], cards: ['sanctuary'] });
  game.foe('goblin-cutter', square(0, 1, 2));
  game.ends();
  expect(game.told('roll').map(({ seat }) => seat)).toEqual([0, 1, 0]);
  expect(game.hero(2)).toMatchObject({ hp: 0, conditions: ['dazed'], spent: [] });
});

test('D22 a hero keeps its conditions as it falls', () => {
  const game = scene({ heroes: ['maren', 'brenna'], encounters: ['grave-chill'] });
  Object.assign(game.hero(1), { hp: 1, conditions: ['slowed'] });
  game.rolls(1, 20).ends();
  expect([game.told('down').length, game.hero(1).conditions]).toEqual([1, ['slowed']]);
});

test('D22 a hero at 0 HP shelters nobody, and can be healed', () => {
  const game = scene({ heroes: ['maren', 'brenna'], cards: ['word-of-comfort'] });
  game.hero(1).hp = 0;
  expect(game.view.heroes[0]?.ac).toBe(16);
  game.uses('word-of-comfort').does({ type: 'hero', seat: 1 });
  expect([game.hero(1).hp, game.view.heroes[0]?.ac]).toEqual([3, 16 + 1]);
});

test('D22 D8 a hero that falls in its own phase does no more in it, and explores nothing', () => {
  const game = scene({ heroes: ['brenna', 'pip'], stack: ['white'] }).stand(square(1, 1, 1));
  game.hero().hp = 0;
  expect([game.moves(square(1, 1, 0)).decision.seat, game.told('tile')]).toEqual([1, []]);
});

test('D23 an adjacent object is picked up and dropped for nothing, and a move goes on after it', () => {
  const game = scene().stand(square(0, 0, 2));
  game.state.burdens.push({ card: 'sun-key', square: square(0, 3, 2), bearer: null, wounds: 0 });
  expect(game.offered('pickUp')).toEqual([]);
  game
    .moves(square(0, 2, 2))
    .does({ type: 'pickUp', card: 'sun-key' })
    .moves(square(1, 2, 3));
  expect(game.view).toMatchObject({ left: { moves: 1, attacks: 1 }, heroes: [{ ac: 16 }] });
  game.does({ type: 'drop', card: 'sun-key' }).moves(square(1, 2, 3));
  expect(game.view).toMatchObject({ left: { moves: 1, attacks: 1 }, burdens: [{ square: square(1, 2, 3), bearer: null }] });
});

test('D23 an object is dropped on the hero’s square or an adjacent one, but not in a wall or under a monster', () => {
  const game = scene({ heroes: ['brenna', 'pip'], laid: [['corridor', 1, NORTH]] }).stand(square(2, 1, 1), square(2, 2, 1));
  game.foe('goblin-cutter', square(2, 1, 0));
  game.state.burdens.push({ card: 'sun-key', square: null, bearer: 0, wounds: 0 });
  game.does({ type: 'drop', card: 'sun-key' });
  expect(new Set(game.reach)).toEqual(
    new Set([square(2, 2, 0), square(2, 1, 1), square(2, 2, 1), square(2, 1, 2), square(2, 2, 2)]),
  );
  expect(game.advice.routes.filter(({ path, explores }) => path.length > 0 || explores)).toEqual([]);
  game.moves(square(2, 2, 2));
  expect([game.state.burdens[0]?.square, game.hero().square, game.view.left.moves]).toEqual([
    square(2, 2, 2),
    square(2, 1, 1),
    2,
  ]);
});

test('D23 an object on the hero’s own square is picked up too, and only its bearer drops it', () => {
  const game = scene({ heroes: ['brenna', 'pip'] });
  game.state.burdens.push({ card: 'sun-key', square: game.hero().square, bearer: null, wounds: 0 });
  expect(game.does({ type: 'pickUp', card: 'sun-key' }).ends().offered('drop')).toEqual([]);
});

test('D23 a captive is hurt only when a monster hits its escort', () => {
  const wounds = (bearer: number, encounters: string[]) => {
    const game = scene({ heroes: ['brenna', 'pip'], encounters }).stand(square(0, 1, 1), square(1, 1, 1));
    game.state.burdens.push({ card: 'tam', square: null, bearer, wounds: 0 });
    if (encounters.length === 0) game.foe('goblin-cutter', square(0, 1, 2));
    return game.rolls(20).ends().state.burdens[0]?.wounds;
  };
  expect([wounds(0, []), wounds(1, []), wounds(0, ['falling-masonry'])]).toEqual([1, 0, 0]);
});

test('D23 an object with HP can be attacked, and yields nothing', () => {
  const { game, foe } = melee(['anvil-blow'], { treasure: ['runeblade'] }, 'ember-ward');
  game.rolls(15).attacks('anvil-blow', Object.assign(foe, { hp: 3 }));
  expect([game.state.foes, game.state.experience, game.told('treasure')]).toEqual([[], [], []]);
});

test("D24 a hero on a trap's tile may disable it in place of an attack, and a natural 20 counts for D21", () => {
  const game = scene({ encounters: ['spear-gauntlet'] }).ends();
  const disable = { type: 'disable', card: 'spear-gauntlet' } as const;
  expect(game.advice.odds).toEqual([{ action: disable, chance: 0.55 }]);
  expect(game.rolls(9).does(disable).offered('disable')).toEqual([]);
  expect(
    game
      .moves(square(1, 1, 2))
      .ends()
      .offered('disable'),
  ).toEqual([]);
  game
    .experience('orc-breaker', 'cave-ooze')
    .moves(square(0, 1, 1))
    .rolls(20)
    .does(disable);
  expect([game.state.traps, game.hero().row, game.ask]).toEqual([[], [], 'payLevel']);
});

test('D24 the roll must reach the trap’s difficulty, with the hero’s finesse', () => {
  const disables = (hero: string, die: number) =>
    scene({ heroes: [hero], encounters: ['spear-gauntlet'] })
      .ends()
      .rolls(die)
      .does({ type: 'disable', card: 'spear-gauntlet' }).state.traps.length === 0;
  expect([disables('brenna', 9), disables('brenna', 10), disables('pip', 4), disables('pip', 5)]).toEqual([
    false,
    true,
    false,
    true,
  ]);
});

test('D25 a hero escapes only from the exit’s tile, and only once every site has been found', () => {
  const leaving = (sites: Adventure['sites']) => scene({ adventure: { goal: { kind: 'escape', exit: 'start-south' }, sites } });
  const games = [leaving([]), leaving([]).stand(square(1, 1, 1)), leaving([{ tile: 'cistern', depth: [9, 9] }])];
  expect(games.map((game) => game.offered('escape').length)).toEqual([1, 0, 0]);
});

test('D25 it takes only what it carries, and villains still act on its turn', () => {
  const game = scene({ heroes: ['brenna', 'pip'], adventure: { goal: { kind: 'escape', exit: 'start-south' } } });
  game.state.burdens = ['sun-key', 'moon-key'].map((card, bearer) => ({ card, square: null, bearer, wounds: 0 }));
  game.foe('snagtooth', square(1, 1, 1));
  game.does({ type: 'escape' });
  expect([game.state.burdens.map(({ bearer }) => bearer), game.told('tactic').length]).toEqual([[null, 1], 1]);
});

test('D25 an escaped hero skips its phase and encounters, but still runs its row', () => {
  const game = scene({
    heroes: ['brenna', 'pip'],
    encounters: ['old-campfire'],
    adventure: { goal: { kind: 'escape', exit: 'start-south' } },
  });
  game.foe('goblin-cutter', square(1, 1, 1));
  game.does({ type: 'escape' }).ends();
  expect([game.decision.seat, game.told('encounter').map(({ seat }) => seat), game.told('tactic').length]).toEqual([1, [1], 2]);
  expect(game.does({ type: 'escape' }).state.outcome).toEqual({ winners: [0, 1], ending: 'won' });
});

test('D26 slowed, immobilized and dazed each last until the phase ends, and do not stack', () => {
  const { game, foe } = melee(['thrown-hatchet', 'winged-sandals'], { encounters: [] }, 'orc-breaker');
  game.hero().conditions = ['slowed'];
  expect(furthest(game)).toBe(2);
  game.hero().conditions = ['immobilized'];
  expect(game.reach).toEqual([]);
  game
    .uses('winged-sandals')
    .moves(square(0, 2, 1))
    .hero().conditions = ['dazed'];
  expect(game.attacks('thrown-hatchet', foe).reach).toEqual([]);
  expect(game.ends().hero().conditions).toEqual([]);
  const twice = scene({ heroes: ['brenna', 'pip'], encounters: ['earth-tremor'] })
    .ends()
    .ends();
  expect(twice.hero().conditions).toEqual(['slowed']);
});

test.for(['slowed', 'immobilized', 'dazed'] as const)(
  'D26 %s ends with the hero’s own phase, and not with another’s',
  (condition) => {
    const game = scene({ heroes: ['brenna', 'pip'] });
    game.hero(1).conditions = [condition];
    expect(game.ends().hero(1).conditions).toEqual([condition]);
    expect(game.ends().hero(1).conditions).toEqual([]);
  },
);

test('D27 poison deals 1 as the phase starts, and a 10 or more cures it as the phase ends', () => {
  const game = scene();
  game.hero().conditions = ['poisoned'];
  expect(game.rolls(9).ends().hero()).toMatchObject({ hp: 9, conditions: ['poisoned'] });
  expect(game.rolls(10).ends().hero()).toMatchObject({ hp: 9, conditions: [] });
});

test('D19 a hero who may turn a blow aside is told what the blow would do', () => {
  const game = scene({ cards: ['bodyguard'] }).stand(square(1, 1, 1));
  game.foe('tomb-spider', square(1, 1, 2));
  expect(game.advice.blow).toBeUndefined();
  expect(game.rolls(20).ends().advice.blow).toEqual({ damage: 2, condition: 'immobilized' });
});

test("the view gives an attack's numbers with its holder's bonuses", () => {
  const bonus = (...items) => scene({ cards: ['thrown-hatchet', ...items] }).view.heroes[0].attacks['thrown-hatchet'].bonus;
  expect([bonus(), bonus('hawks-eye-ring')]).toEqual([6, 7]);
});

test('whoever gives out a treasure is told how near each hero is to a monster', () => {
  const game = scene({
    heroes: ['brenna', 'pip'],
    cards: ['thrown-hatchet'],
    treasure: ['lucky-ricochet'],
    laid: [
      ['white', 1, 3],
      ['white', 2, 3],
    ],
  });
  game.stand(square(2, 1, 1), square(3, 1, 1)).foe('cave-ooze', square(3, 2, 2));
  game.rolls(19).attacks('thrown-hatchet', game.foe('goblin-cutter', square(2, 1, 2)));
  expect([game.ask, game.advice.nearest]).toEqual(['owner', [1, 0]]);
});

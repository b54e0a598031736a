import { describe, expect, test } from 'vitest';
import { enemy, event, hex, quest, scene, story } from './scene.ts';

/** The first turn against the Corpse King, with zombies on these spots. */
function haunted(spots = [], options = {}) {
  const game = scene({ scenario: 'corpse-king', ...options });
  game.state.markers = spots.map((spot, id) => ({ id, kind: 'zombie', cell: hex[spot] }));
  return game;
}
const zombies = (game) => game.view().markers.map((zombie) => zombie.hex);
const routeTo = (game, spot) => game.advice.routes.find((route) => route.hex === hex[spot]);
/** Meets an event whose only option has these effects. */
const suffering = (reward, spots, more = {}) =>
  haunted(spots, { cards: [{ ...event('card', { reward }), ...more }] }).meets('card');

describe('R45', () => {
  test('each hero starts with 1 ally, and with none against the dragon', () => {
    expect(haunted([], { heroes: ['mok', 'lissa'] }).view().heroes).toMatchObject([{ allies: 1 }, { allies: 1 }]);
    expect(scene().hero.allies).toBe(0);
  });

  test('entering a zombie’s hex deals 2 damage each time, and leaving deals none', () => {
    const game = haunted(['plains']);
    expect(routeTo(game, 'plains').harm).toEqual({ damage: 2, lethal: false });
    expect(routeTo(game, 'combat')).not.toHaveProperty('harm');
    expect(game.do('hex', { hex: hex.plains }).hero.damage).toBe(2);
    expect(game.do('hex', { hex: hex.home }).hero.damage).toBe(2);
    expect(game.do('hex', { hex: hex.plains }).hero.damage).toBe(4);
  });

  test('1 action in its hex destroys a zombie and pays 1 gold', () => {
    const game = haunted(['plains', 'town']);
    expect(game.whyNot('destroy')).toBe('noMarker');
    game.at('plains').do('destroy');
    expect([game.actionsLeft, game.hero.gold, zombies(game)]).toEqual([2, 1, [hex.town]]);
    expect(scene().whyNot('destroy')).toBeUndefined();
  });

  test('a zombie that defeats a hero ends its move, with dice or without', () => {
    const rolling = haunted(['combat']);
    rolling.hero.damage = 7;
    rolling.rolls('wild', 'wild', 'wild').do('roll').do('enter', { hex: hex.combat, die: 'wild' });
    expect([rolling.ask, rolling.state.roll, rolling.whyNot('roll')]).toEqual(['turn', null, 'defeated']);

    const carried = suffering([{ do: 'move', n: 3 }], ['field']);
    carried.hero.damage = 8;
    carried.do('hex', { hex: hex.field });
    expect([carried.ask, carried.hero.defeated, carried.hero.damage]).toEqual(['turn', true, 9]);
  });

  test('a retreat into a zombie escapes the fight, and may defeat the hero', () => {
    const game = haunted(['home'], { cards: [enemy('foe')] });
    game.hero.damage = 7;
    game.casts(Array(8).fill(0)).meets('foe');
    while (game.ask === 'combat') game.do('pass');
    game.rolls('wild').do('retreat');
    expect(routeTo(game, 'home').harm).toEqual({ damage: 2, lethal: true });
    game.do('enter', { hex: hex.home, die: 'wild' });
    expect(game.told('fightEnded')).toMatchObject([{ result: 'retreated' }]);
    expect([game.ask, game.hero.defeated, game.state.decks.combat.discards]).toEqual(['turn', true, ['foe']]);
  });

  test('a journey to a zombie’s site is warned of, and bitten', () => {
    const game = suffering([{ do: 'travel', to: 'town' }], ['town']);
    expect(routeTo(game, 'town').harm.damage).toBe(2);
    expect(game.do('hex', { hex: hex.town }).hero.damage).toBe(2);
  });

  test('a route goes round a zombie if the dice allow, and warns if they do not', () => {
    const round = haunted(['combat']).rolls('wild', 'wild', 'wild').do('roll');
    expect(routeTo(round, 'exploration').path).toHaveLength(3);
    expect(routeTo(round, 'exploration')).not.toHaveProperty('harm');
    expect(routeTo(round, 'social')).toMatchObject({ harm: { damage: 2, lethal: false } });

    const free = suffering([{ do: 'move', n: 3 }], ['exploration']);
    expect(routeTo(free, 'combat').path).not.toContain(hex.exploration);
  });

  test('no route leads on past the zombie that would defeat the hero', () => {
    const game = haunted(['combat']);
    game.hero.damage = 7;
    game.rolls('wild', 'wild', 'wild').do('roll');
    expect(routeTo(game, 'combat').harm.lethal).toBe(true);
    expect(routeTo(game, 'social')).toBeUndefined();
  });

  test('a zombie rises at its place or, if one is there, next to it, and harms no hero under it', () => {
    const raise = { do: 'place', marker: 'zombie', place: 'town' };
    const game = suffering([raise, raise, { do: 'placeHere', marker: 'zombie' }]);
    const [first, second, third] = zombies(game);
    expect([first, third, game.hero.damage]).toEqual([hex.town, hex.social, 0]);
    expect(game.at('town').offers('hex')).toContainEqual({ type: 'hex', hex: second });
  });

  test('there are never more zombies than the scenario has', () => {
    const game = suffering([{ do: 'placeHere', marker: 'zombie' }], Object.keys(hex).slice(10, 22));
    expect([zombies(game).length, game.told('markerPlaced')]).toEqual([12, []]);
  });

  test('zombies move toward the nearest city, one to a hex, and stop there', () => {
    const game = suffering([{ do: 'advance', marker: 'zombie', n: 2, toward: 'city' }], ['outskirts', 'water', 'forest']);
    expect(zombies(game)).toEqual([hex.city, hex.outskirts, hex.mountain]);
  });

  test('a card destroys the zombie of the hero’s choice, for no gold', () => {
    const game = suffering([{ do: 'choose', of: 'markers', effects: [{ do: 'remove' }] }], ['town', 'shrine']).do('hex', {
      hex: hex.shrine,
    });
    expect([zombies(game), game.hero.gold]).toEqual([[hex.town], 0]);
  });

  test('a story card’s omens happen once, however many face it', () => {
    const omens = [{ do: 'place', marker: 'zombie', place: 'town' }];
    const game = haunted([], { heroes: ['mok', 'lissa'], stories: [story(event('tale', { reward: [] }), { omens })] }).until(2);
    expect([game.told('faced').length, zombies(game)]).toEqual([2, [hex.town]]);
  });

  test('allies are won, lost and given up, and never owed', () => {
    expect(suffering([{ do: 'allies', n: 2 }]).hero.allies).toBe(3);
    expect(suffering([{ do: 'loseAllies', n: 2 }]).hero.allies).toBe(0);
    const costly = (n) => ({ cost: { pay: 'allies', n }, reward: [] });
    const game = haunted([], { cards: [event('card', costly(1), costly(2))] }).meets('card');
    expect(game.whyNot('option', { option: 1 })).toBe('allies');
    expect(game.do('option', { option: 0 }).hero.allies).toBe(0);
  });

  test('a story quest gives the allies on it', () => {
    const errand = story(quest('errand', { by: 'explore', tiers: [{ dice: ['plains'], effects: [] }] }), { allies: 1 });
    const game = haunted([], { stories: [errand] }).until(2);
    game.at('field').rolls('wild', 'wild', 'wild').do('quest', { card: 'errand' }).do('tier', { tier: 0 });
    expect(game.hero.allies).toBe(2);
  });

  test.each([
    ['mostAllies', 1],
    ['leastAllies', 0],
  ])('a story card for those with the %s singles out seat %i', (faces, seat) => {
    const game = haunted([], { heroes: ['mok', 'lissa'], stories: [story(event('tale', { reward: [] }), { faces })] });
    game.rival.allies = 2;
    expect(game.until(2).told('faced')).toMatchObject([{ seat }]);
  });

  test('the bot destroys a zombie in its hex, and goes round one on its way', () => {
    const choice = (game) => game.game.normal(game.state, game.next);
    expect(choice(haunted(['home']))).toEqual({ type: 'destroy' });
    const game = haunted([], { heroes: ['lissa'] }).until(24);
    game.state.markers = [{ id: 0, kind: 'zombie', cell: hex.mountain }];
    game.at('hills').rolls('wild', 'wild', 'wild').do('roll');
    expect(choice(game)).toMatchObject({ type: 'enter' });
    expect(choice(game).hex).not.toBe(hex.mountain);
  });
});

describe('R46', () => {
  /** A fight with Vorakesh in which the hero has passed, and he shows four surges and nothing else that matters. */
  function fighting(cards = []) {
    const game = haunted([], { cards, enemyTokens: ['surge/blank'] }).until(13);
    for (const { id } of cards) game.draws(id).state.decks.combat.discards.push(game.state.decks.combat.cards.pop());
    return game.at('water').casts([0, 0, 0], [0, 1, 0]).do('fightVillain').do('pass');
  }
  const invoke = (game, ability, tokens) => game.do('ability', { card: 'vorakesh', ability, tokens });
  const surge = (surges, ...effects) => ({ when: 'surge', surges, effects });
  const strike = (n) => ({ do: 'strike', n, kind: 'magic' });

  test('Vorakesh and one zombie appear at the Cursed Ruins when Act I ends', () => {
    const game = haunted().until(12);
    expect([game.view().villain.hex, zombies(game)]).toEqual([null, []]);
    expect([game.until(13).view().villain.hex, zombies(game)]).toEqual([hex.water, [hex.water]]);
  });

  test.each([
    [0, 0, 10],
    [5, 1, 13],
    [5, 3, 9],
    [1, 2, 7],
  ])('with %i zombies and %i allies his health is %i, whatever the hero’s lore', (count, allies, health) => {
    const game = haunted().until(13);
    game.state.markers = Array.from({ length: count }, (_, id) => ({ id, kind: 'zombie', cell: id }));
    Object.assign(game.hero, { allies, lore: 3 });
    expect(game.at('water').do('fightVillain').view().fight.sides[1].health).toBe(health);
  });

  test('he casts the base tokens, the master token and his own', () => {
    const { tokens } = haunted().until(13).at('water').do('fightVillain').state.fight.sides[1];
    expect(tokens.map(({ token }) => token).slice(5)).toEqual(['2skull/surge*', '2surge/skull']);
  });

  test('1 surge: he uses a surge ability of a discarded combat enemy, whatever it costs', () => {
    const game = invoke(fighting([enemy('dead', { abilities: [surge(3, strike(3))] })]), 0, [0]);
    expect(game.hero.damage).toBe(3);
    expect(game.state.fight.sides[1].tokens.map(({ spent }) => spent)).toEqual([true, false, false]);
  });

  test('the discarded enemy is picked at random', () => {
    const game = fighting([1, 2].map((n) => enemy(`dead-${n}`, { abilities: [surge(1, strike(n))] })));
    const before = structuredClone(game.state);
    const dealt = Array.from({ length: 12 }, () => {
      Object.assign(game.state, structuredClone(before));
      return invoke(game, 0, [0]).state.heroes[0].damage;
    });
    expect(new Set(dealt)).toEqual(new Set([1, 2]));
  });

  test('his controller picks between that enemy’s surge abilities, and he never flees', () => {
    const abilities = [surge(1, strike(1)), surge(1, { do: 'flee' }), { when: 'eachRound', effects: [strike(5)] }];
    const game = invoke(fighting([enemy('dead', { abilities })]), 0, [0]);
    expect([game.ask, game.next.actions.length]).toEqual(['borrow', 2]);
    expect(game.game.house(game.state, game.next)).toMatchObject({ ability: 0 });
    expect(game.do('ability', { card: 'dead', ability: 1, tokens: [] }).ask).toBe('combat');
  });

  test('with no such enemy discarded, the surge does nothing', () => {
    const game = invoke(fighting([enemy('dead', { abilities: [surge(1, { do: 'borrow' })] })]), 0, [0]);
    expect([game.ask, game.told('invoked').length]).toEqual(['combat', 1]);
  });

  test('1 surge: he deals 1 and heals 1', () => {
    const game = fighting();
    game.state.fight.sides[1].damage = 3;
    invoke(game, 1, [0]);
    expect([game.hero.damage, game.state.fight.sides[1].damage]).toEqual([1, 2]);
    expect(game.told('struck')).toMatchObject([{ kind: 'magic' }]);
  });

  test('2 surges: he turns over all the hero’s tokens', () => {
    expect(fighting().can('ability', { ability: 2, tokens: [0] })).toBe(false);
    expect(invoke(fighting(), 2, [2]).state.fight.sides[0].tokens.map(({ up }) => up)).toEqual([1, 1, 1]);
  });

  test('if he stands when Act II ends, everyone loses, and he never marches', () => {
    const game = haunted([], { heroes: ['mok', 'lissa'] })
      .until(24)
      .do('end');
    expect(game.ask).toBe('turn');
    expect(game.do('end').next).toEqual({ winners: [], ending: 'razed' });
    expect([game.state.round, game.told('pathRolled')]).toEqual([24, []]);
  });
});

import { describe, expect, test } from 'vitest';
import { copy } from '#main/engine/copy.ts';
import { GROUND, SECTIONS } from '#shared/games/battle/constants.ts';
import { builtIn, duel, skirmish } from './scene.ts';

const lore = builtIn.factions.flatMap((faction) => faction.lore);
const scenarios = builtIn.factions.flatMap((faction) => faction.scenarios);

describe('command cards', () => {
  /** Four of each troop, the last of them weak, across the three sections. */
  const south = Object.fromEntries(
    ['guards', 'riders', 'archers'].flatMap((kind, row) =>
      [1, 5, 9].flatMap((column) =>
        [0, 1].map((step) => [`${kind}${column + step}`, [kind, column + step, 2 + 2 * row, { health: step ? 3 : 1 }]]),
      ),
    ),
  );

  test.each(builtIn.commands.filter(({ orders }) => orders.by !== 'copy'))(
    '$id orders what it says',
    ({ id, orders, effects = [] }) => {
      const scene = skirmish({ south }).command(id);
      while (scene.offered('order').length > 0) scene.act(scene.offered('order')[0]);
      const ordered = scene.game.view(scene.state, 0).units.filter((unit) => unit.ordered);
      const sectionOf = (unit) => SECTIONS[Math.floor(scene.place(Object.keys(scene.ids)[unit.id])[0] / 4)];
      if (orders.by === 'section')
        expect(SECTIONS.map((name) => ordered.filter((unit) => sectionOf(unit) === name).length)).toEqual(orders.counts);
      else
        expect(
          ordered.filter(({ kind, weak }) => (orders.troop ? scene.world.kind(kind).troop === orders.troop : !weak)),
        ).toHaveLength(orders.n);
      for (const unit of ordered) expect(unit.boons).toEqual(expect.arrayContaining(effects.map(({ stat, n }) => ({ stat, n }))));
    },
  );

  test('a bonus lasts for the turn', () => {
    const scene = skirmish({ south: { a: ['riders', 0, 4] }, north: { b: ['guards', 6, 4] } })
      .command('full-gallop')
      .order('a')
      .done();
    expect(scene.move('a', [5, 4]).done().attack('a', 'b').dice()).toBe(3);
    expect(scene.until('command', 1).attacking('b').attack('b', 'a').counter().dice()).toBe(2);
  });

  test('a copy repeats the rival’s last card, and cannot be played before there is one', () => {
    expect(() => skirmish({ south }).command('answer-in-kind')).toThrow();
    const scene = skirmish({ south, north: { b: ['guards', 11, 0] } })
      .command('probe-left')
      .until('command', 1)
      .command('answer-in-kind');
    expect([scene.mayOrder('b'), scene.mayOrder('reserve1')]).toEqual([true, false]);
  });
});

describe('lore cards', () => {
  const OWN = ['order', 'move', 'attack', 'rolled', 'enemyFell'];
  const ailing = { health: 2, panic: true, poison: true };
  const army = (row, toward) => ({
    [`minion${row}`]: ['reanimates', 2, row, ailing],
    [`rider${row}`]: ['riders', 5, row, { health: 2 }],
    [`archer${row}`]: ['archers', 9, row, { health: 2 }],
    [`spare${row}`]: ['reanimates', 10, row + toward],
  });

  /** The card is in the hand of the seat that could play it in seat 0's turn, and play has gone on until it can. */
  function ready(card, armies = { south: army(5, 2), north: army(3, -2) }) {
    const seat = OWN.includes(card.when) ? 0 : 1;
    const hands = seat ? [[], [card.id]] : [[card.id]];
    const scene = duel('guards', ['guards', { health: card.when.endsWith('Fell') ? 1 : 3 }], { ...armies, hands, lore: [6, 6] });
    const steps = [
      () => scene.ordering('a', ...Object.keys(armies.south ?? {}).slice(0, 3)),
      () => scene.done(),
      () => scene.done(),
      () => scene.attack('a', 'b', 'strike morale pierce'),
    ];
    for (const step of steps) if (scene.ask !== card.when) step();
    return { scene, seat };
  }

  const asksToReroll = ({ n }, { scene, seat }) =>
    expect(scene.next).toMatchObject({ seat, prompt: { ask: 'reroll', count: n } });

  /** Each effect's mark on the game: `now` and `was` are its target, or its player's side. */
  const SIGNS = {
    boost: ({ stat, n }, { scene, now }) =>
      expect(scene.told('boon')).toContainEqual({ type: 'boon', seat: now.seat, unit: now.id, stat, n }),
    heal: ({ n }, { now, was }) => expect(now.health).toBe(Math.min(3, was.health + n)),
    damage: ({ n }, { now, was }) => expect(now.health).toBe(was.health - n),
    blast: ({ n }, { scene, now, was }) =>
      expect([scene.told('blasted')[0].faces.length, now.health]).toEqual([n, was.health - 2]),
    mark: ({ marker }, { now, was }) => expect([was[marker], now[marker]]).toEqual([false, true]),
    cleanse: (_, { now }) => expect(now).toMatchObject({ panic: false, poison: false }),
    order: (_, { scene, now }) => expect(scene.state.turn.armed).toContain(now.id),
    shift: ({ n }, { scene, now }) => expect(scene.next.prompt).toMatchObject({ ask: 'shift', unit: now.id, count: n }),
    strike: (_, { scene, now }) => expect(scene.next.prompt).toMatchObject({ ask: 'strike', unit: now.id }),
    raise: (_, { scene, now }) => expect(now).toMatchObject({ health: 3, hex: scene.told('destroyed')[0].hex }),
    assault: (_, { scene, now }) => expect(scene.told('moved')).toMatchObject([{ unit: now.id, gait: 'shadow' }]),
    gainLore: ({ n }, { scene, seat, card }) => expect(scene.sides[seat].lore).toBe(6 - card.cost + n),
    drainLore: ({ n }, { scene, seat }) => expect(scene.sides[1 - seat].lore).toBe(6 - n),
    drawLore: ({ n }, { scene, seat }) => expect(scene.sides[seat].loreHand).toHaveLength(n),
    reroll: asksToReroll,
    forceReroll: asksToReroll,
  };

  test.each(lore)('$id is paid for at its time, and does what it says', (card) => {
    const { scene, seat } = ready(card);
    const before = copy(scene.state);
    const effects = card.effects.flatMap((effect) => effect.effects ?? effect);
    scene.rolls(effects[0].do === 'blast' ? 'strike cleave pierce' : '').cast(card.id);
    const picked = [];
    while (scene.ask === 'pick') {
      const [action] = scene.offered('unit');
      picked.push(action.unit);
      scene.act(action);
    }
    if (scene.ask === 'assault') scene.act(scene.next.actions[0]);
    const [first] = card.effects;
    expect(picked.length).toBeLessThanOrEqual(first.do === 'choose' ? (first.count ?? 1) : 0);
    const id =
      picked[0] ?? scene.events.slice(scene.events.indexOf(scene.told('played')[0])).find((event) => 'unit' in event)?.unit;
    const facts = { scene, seat, card, now: scene.state.units[id], was: before.units[id] };
    for (const effect of effects) SIGNS[effect.do](effect, facts);
    expect(scene.sides[seat].loreDeck.discards).toEqual([card.id]);
    if (first.of) expect(scene.sides[seat].lore).toBe(6 - card.cost);
  });

  test.each(lore)('$id leaves the game playable with few targets, an empty deck and an empty purse', (card) => {
    const { scene, seat } = ready(card, {});
    const { loreDeck } = scene.sides[seat];
    loreDeck.discards = loreDeck.cards.splice(0);
    scene.sides[1 - seat].lore = 0;
    const playable = scene.offers({ type: 'lore', card: card.id });
    if (playable) scene.cast(card.id);
    else expect(scene.sides[seat].loreHand).toEqual([card.id]);
    expect(scene.until('command', 1).state.turn.seat).toBe(1);
  });

  test.each([
    ['dice', 2, (scene) => scene.fight().dice(), 5],
    ['dice', -5, (scene) => scene.fight().told('rolled'), []],
    ['move', 1, (scene) => scene.moving('a').reaches('a', [1, 4]), true],
    ['move', -1, (scene) => scene.moving('a').reaches('a', [2, 4]), false],
    ['armour', 1, (scene) => scene.fight().counter('strike strike').health('a'), 2],
    ['steady', 1, (scene) => scene.fight().counter('morale morale').place('a'), [3, 4]],
    ['ward', 1, (scene) => scene.fight().counter().dice(), 2],
    ['rerolls', 1, (scene) => scene.fight('lore lore lore strike').act({ type: 'reroll', face: 'lore' }).health('b'), 2],
    ['pursue', 2, (scene) => scene.fight('morale').act({ type: 'pursue' }).next.prompt.count, 2],
  ])('a boon to %s of %i takes effect', (stat, n, play, expected) => {
    const scene = duel('brutes', 'guards');
    scene.boost('a', stat, n);
    expect(play(scene)).toEqual(expected);
  });

  test('a boon to range lengthens a shot, and gives none to melee', () => {
    const scene = skirmish({ south: { a: ['archers', 0, 4], c: ['guards', 5, 6] }, north: { b: ['guards', 5, 4] } });
    for (const name of ['a', 'c']) scene.boost(name, 'range', 1);
    expect([scene.attacking('a', 'c').mayAttack('a', 'b'), scene.mayAttack('c', 'b')]).toEqual([true, false]);
  });
});

describe('scenario cards', () => {
  const row = (count, at) => Array.from({ length: count }, (_, index) => [2 + index, at]);
  const units = (name, places, changes) =>
    Object.fromEntries(places.map((at, index) => [name + index, ['guards', ...at, changes]]));

  /** A turn in which a condition is met, with `short` units too few. */
  function meeting(rule, short) {
    const { of, n = 1 } = rule.if;
    const [trait] = (of.count ?? of).with ?? [];
    const count = n - short;
    const rules = [rule];
    const marker = { panicked: 'panic', poisoned: 'poison' }[trait];
    if (trait in GROUND) return skirmish({ rules, south: units('u', row(count, 6)), terrain: { [trait]: row(n, 6) } });
    if (trait === 'invading') return skirmish({ rules, south: units('u', row(count, 2)) });
    if (trait === 'engaged') return skirmish({ rules, south: units('u', row(count, 6)), north: units('e', row(n, 5)) });
    if (marker) return skirmish({ rules, south: {}, north: units('e', row(count, 2), { [marker]: true }) });
    return duel('guards', ['guards', { health: 1 + short }], { rules }).fight('strike');
  }

  test.each(scenarios)('the rules of $id hold', ({ abilities }) => {
    for (const rule of abilities) {
      if (rule.when === 'always') {
        const scene = duel('guards', 'guards', {
          rules: [rule],
          terrain: {
            [rule.who.with[0]]: [
              [4, 4],
              [5, 4],
            ],
          },
        });
        expect(scene.game.view(scene.state, 0).units.map(({ boons }) => boons)).toEqual([
          [{ stat: rule.stat, n: rule.n }],
          [],
          [],
          [],
        ]);
      } else {
        const [pay] = rule.effects;
        const gained = (short) => {
          const scene = meeting(rule, short).until('income');
          return scene.game.view(scene.state, 0).sides[0][pay.do === 'points' ? 'points' : 'lore'];
        };
        expect([gained(0), gained(1)]).toEqual([pay.n, 0]);
      }
    }
  });
});

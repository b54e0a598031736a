import { describe, expect, test } from 'vitest';
import { bonus } from '#main/games/arena/rules/fighter.ts';
import { buildWorld } from '#main/games/arena/rules/world.ts';
import { effectsIn } from '#shared/cards/validate.ts';
import { isOutcome } from '#shared/game.ts';
import { isDeed } from '#shared/games/arena/constants.ts';
import { cardOf, content, duel, hex, scene } from './scene.ts';

/** Each card beside a warband that may play it. The coven takes the universal ones, since it has wizards. */
const OWNED = [
  ...content.warbands.flatMap(({ id, cards, fighters }) => [...fighters, ...cards].map((card) => ({ ...card, warband: id }))),
  ...content.universal.map((card) => ({ ...card, warband: 'coven' })),
];
const fightersOf = (warband) => content.warbands.find(({ id }) => id === warband).fighters.map(({ id }) => id);
const rivalOf = (warband) => (warband === 'knights' ? 'raiders' : 'knights');

/** The card's fighter, or else the leader, is hurt and has moved; it faces the enemy leader, hurt and on a token. */
function staged(card) {
  const own = fightersOf(card.warband);
  const actor = card.type === 'fighter' ? card.id : own[0];
  const friend = own.find((each) => each !== actor);
  const [foe] = fightersOf(rivalOf(card.warband));
  const match = scene(
    [card.warband, rivalOf(card.warband)],
    { [actor]: [2, 2], [friend]: [1, 2], [foe]: [3, 2] },
    {
      tokens: [
        [3, 2],
        [2, 2],
      ],
    },
  );
  match.set(actor, { wounds: 1, moved: true }).set(friend, { wounds: 1 });
  match.wears(actor, 'iron-constitution').wears(foe, 'iron-constitution');
  return { match, actor, foe };
}

function clash(match, attacker, target, hits) {
  const [{ dice, symbol }] = match.profile(attacker).weapons;
  const defence = match.profile(target).defence;
  const failure = symbol === 'channel' ? 'focus' : 'double';
  match.referee.faces = [...Array(dice).fill(hits ? symbol : failure), ...Array(defence).fill('double')];
  match.attacks(attacker, target);
  if (match.ask === 'drive') match.passes();
}

function trigger(match, on, actor, foe) {
  const nearDeath = (card) => match.set(card, { wounds: match.profile(card).wounds - 1 });
  if (on === 'slew') nearDeath(foe);
  if (on === 'fell') nearDeath(actor);
  if (['hit', 'slew', 'missed'].includes(on)) clash(match, actor, foe, on !== 'missed');
  else clash(match.passes(), foe, actor, on !== 'defended');
}

const TOLD = {
  damage: ({ n }) => ({ type: 'hurt', n }),
  heal: () => ({ type: 'healed' }),
  push: () => ({ type: 'moved', gait: 'push' }),
  draw: ({ n }) => ({ type: 'drew', seat: 0, deck: 'power', count: n }),
  glory: ({ n }) => ({ type: 'glory', seat: 0, n }),
  guard: () => ({ type: 'guarded' }),
  inspire: () => ({ type: 'inspired' }),
  tire: () => ({ type: 'tired' }),
  refresh: () => ({ type: 'refreshed' }),
  recall: () => ({ type: 'recalled' }),
  attack: () => ({ type: 'attacked' }),
  boost: () => ({ type: 'boosted' }),
};

describe.each(OWNED.filter(({ power }) => power))('$id', (card) => {
  const { on, spell, effects } = card.power;

  test('does each thing that it says, to the side that it says', () => {
    const { match, actor, foe } = staged(card);
    if (card.type === 'gambit') match.gives(0, card.id);
    if (card.type === 'upgrade') match.wears(actor, card.id);
    if (on) trigger(match, on, actor, foe);
    else if (card.type === 'gambit') match.passes();
    match.log.length = 0;
    match.referee.faces = spell ? Array(match.profile(actor).level).fill(spell.symbol) : [];
    match.does(
      card.type === 'gambit' ? { type: 'play', card: card.id } : { type: 'use', fighter: match.id(actor), card: card.id },
    );
    while (match.next.prompt.card === card.id) match.does(match.next.actions.find(({ type }) => type !== 'pass'));
    for (const { effect, target } of effectsIn(effects).filter((each) => !each.effect.effects)) {
      const told = TOLD[effect.do](effect);
      const event = match.events(told.type)[0];
      expect(event).toMatchObject(told);
      if ('fighter' in event)
        expect(match.state.fighters[event.fighter].seat).toBe(Number(['other', 'enemies'].includes(target)));
    }
  });

  test('stalls nothing with no enemy, no glory and empty decks', () => {
    const [leader] = fightersOf(card.warband);
    const actor = card.type === 'fighter' ? card.id : leader;
    const match = scene([card.warband, rivalOf(card.warband)], { [actor]: [2, 2] });
    if (card.type === 'gambit') match.gives(0, card.id);
    if (card.type === 'upgrade') match.wears(actor, card.id);
    for (const { power, objectives } of match.state.players)
      for (const piles of [power, objectives]) piles.discards = piles.cards.splice(0);
    match.state.round = 3;
    while (!isOutcome(match.next)) {
      const { actions } = match.next;
      match.does(actions.find((action) => action.card === card.id) ?? actions.at(-1));
    }
    expect(match.state.steps).toEqual([]);
  });
});

test.for(OWNED.filter(({ type }) => type === 'upgrade'))('$id gives its bearer what it says', (card) => {
  const { match, actor } = staged(card);
  const fighter = match.fighter(actor);
  if (card.id === 'iron-constitution') return expect(match.profile(actor).wounds).toBe(cardOf(actor).wounds + 1);
  const bonuses = () =>
    card.abilities.map(({ stat }) => bonus({ world: buildWorld(content), state: match.state }, fighter, stat, { range: 1 }));
  fighter.charged = true;
  const before = bonuses();
  match.state.players[0].glory++;
  match.gives(0, card.id).passes().plays(card.id);
  if (match.ask === 'equip') match.chooses(actor);
  expect(fighter.upgrades).toContain(card.id);
  expect(bonuses().map((after, index) => after - before[index])).toEqual(card.abilities.map(({ n }) => n));
  expect(match.profile(actor).weapons.slice(cardOf(actor).weapons.length)).toMatchObject(
    card.weapon ? [{ id: card.weapon.id }] : [],
  );
});

test('each kind of boost changes what it names, and only while its condition holds', () => {
  const boosted = (card, boost, others, field) => duel(others, field).boosts(card, boost.stat, boost.n, boost.when);
  const struck = (match, ...rolls) => match.rolls(...rolls).attacks('brannoc', 'skarra');
  const wounds = (match, attack) => struck(match, attack, 'block').fighter('skarra').wounds;
  expect(wounds(boosted('skarra', { stat: 'armour' }), 'smash smash')).toBe(1);
  expect(wounds(boosted('skarra', { stat: 'armour', n: 3 }), 'smash smash')).toBe(1);
  expect(wounds(boosted('brannoc', { stat: 'criticalDamage' }), 'critical smash')).toBe(3);
  expect(wounds(boosted('brannoc', { stat: 'criticalDamage' }), 'smash smash')).toBe(2);
  expect(wounds(boosted('brannoc', { stat: 'support' }), 'single fury')).toBe(2);
  expect(struck(boosted('skarra', { stat: 'steadfast' }), 'smash smash', 'block').ask).toBe('activate');
  expect(
    boosted('brannoc', { stat: 'surefoot' }, {}, { lethal: [[1, 2]] })
      .moves('brannoc', 1, 2)
      .fighter('brannoc').wounds,
  ).toBe(0);
  expect(boosted('brannoc', { stat: 'move', n: -3 }).profile('brannoc').move).toBe(1);
  expect(boosted('brannoc', { stat: 'level' }).profile('brannoc').level).toBe(0);
  for (const when of ['charged', 'holding', 'wounded'])
    expect(boosted('brannoc', { stat: 'defence', when }).profile('brannoc').defence).toBe(1);
  const spearman = boosted('ser-tavish', { stat: 'damage', when: 'melee' }, { 'ser-tavish': [0, 0] });
  expect(spearman.profile('ser-tavish').weapons[0].damage).toBe(2);
});

test('a boost lasts for the attack, the activation or the round that it names', () => {
  const match = duel().gives(0, 'forced-march', 'raise-the-shield').passes().plays('forced-march');
  match.rolls('fury fury fury', 'single single').attacks('skarra', 'brannoc').plays('raise-the-shield').passes();
  expect(match.events('attacked')[0].defence.dice).toHaveLength(2);
  expect(match.profile('brannoc')).toMatchObject({ move: 5, defence: 1 });
  expect(match.guards('brannoc').profile('brannoc').move).toBe(3);
});

const raid = (places, field) => scene(['raiders', 'knights'], places, field);
const slaying = () => duel().set('skarra', { wounds: 3 }).rolls('smash smash', 'block');
const casting = () =>
  scene(['coven', 'raiders'], { 'mother-yarrow': [1, 2], skarra: [3, 2] })
    .set('skarra', { wounds: 3 })
    .rolls('channel focus', 'block');

/** A scene, and what seat 0 then does in it. */
const DEEDS = {
  charge: [() => duel({ brannoc: [0, 2] }), (match) => match.charges('brannoc', 2, 2, 'skarra')],
  invade: [() => raid({ vesh: [2, 4] }), (match) => match.moves('vesh', 2, 6)],
  inspire: [() => raid({ vesh: [2, 4] }), (match) => match.moves('vesh', 2, 6)],
  dash: [() => raid({ vesh: [0, 2] }), (match) => match.moves('vesh', 4, 2)],
  claim: [() => duel({}, { tokens: [[1, 2]] }), (match) => match.moves('brannoc', 1, 2)],
  guard: [duel, (match) => match.guards('brannoc')],
  hit: [slaying, (match) => match.attacks('brannoc', 'skarra')],
  kill: [slaying, (match) => match.attacks('brannoc', 'skarra')],
  leaderKill: [slaying, (match) => match.attacks('brannoc', 'skarra')],
  chargeKill: [slaying, (match) => match.charges('brannoc', 2, 1, 'skarra')],
  critical: [duel, (match) => match.rolls('critical fury', 'block').attacks('brannoc', 'skarra')],
  heavy: [() => duel({ 'dame-oriel': [4, 2] }).rolls('smash smash', 'block'), (match) => match.attacks('dame-oriel', 'skarra')],
  supported: [() => duel({ 'dame-oriel': [4, 2] }).rolls('smash smash', 'block'), (match) => match.attacks('brannoc', 'skarra')],
  drive: [duel, (match) => match.rolls('smash fury', 'dodge').attacks('brannoc', 'skarra').picks(4, 2)],
  hazard: [
    () => duel({}, { lethal: [[4, 2]] }),
    (match) => match.rolls('smash fury', 'dodge').attacks('brannoc', 'skarra').picks(4, 2),
  ],
  ranged: [casting, (match) => match.attacks('mother-yarrow', 'skarra')],
  spell: [casting, (match) => match.attacks('mother-yarrow', 'skarra')],
  spellKill: [casting, (match) => match.attacks('mother-yarrow', 'skarra')],
  defend: [duel, (match) => match.passes().rolls('smash smash smash', 'block').attacks('skarra', 'brannoc')],
  gambit: [duel, (match) => match.gives(0, 'forced-march').passes().plays('forced-march')],
  upgrade: [slaying, (match) => match.gives(0, 'pike').attacks('brannoc', 'skarra').plays('pike')],
  loss: [() => duel({}, { lethal: [[1, 2]] }).set('brannoc', { wounds: 3 }), (match) => match.moves('brannoc', 1, 2)],
};

const own = ({ state }, n) => state.fighters.filter(({ seat }) => seat === 0).slice(0, n);
const theirs = ({ state }, n) => state.fighters.filter(({ seat }) => seat === 1).slice(0, n);
const lineUp = (fighters, row) =>
  fighters.map((fighter, column) => Object.assign(fighter, { hex: hex(column, row), out: false }));
const holding = (row) => (match, n) => {
  match.state.tokens = lineUp(own(match, n), row).map((fighter) => fighter.hex);
};

/** Brings an empty field, between two swarms, to exactly `n`. */
const STANDINGS = {
  held: holding(2),
  heldHome: (match, n) => holding(n ? 2 : 6)(match, n || 1),
  heldAway: (match, n) => holding(n ? 6 : 5)(match, n || 1),
  heldMore(match, n) {
    holding(2)(match, n + 1);
    match.state.tokens.push(lineUp(theirs(match, 1), 8)[0].hex);
  },
  token(match, n, { number }) {
    match.state.tokens = [0, 1, 2, 3, 4].map((column) => hex(column, 3));
    Object.assign(own(match, 1)[0], { hex: match.state.tokens[n ? number - 1 : number % 5], out: false });
  },
  leaderHolds(match, n) {
    match.state.tokens = [lineUp(own(match, 2), 2)[n ? 0 : 1].hex];
  },
  invaders: (match, n) => lineUp(own(match, n), 6),
  leaderAway: (match, n) => lineUp(own(match, 2).slice(1 - n), 6),
  between: (match, n) => lineUp(own(match, 1), n ? 5 : 4),
  homeClear: (match, n) => lineUp(theirs(match, 1), n ? 5 : 4),
  standing: (match, n) => lineUp(own(match, n), 2),
  leaderStands: (match, n) => lineUp(own(match, 2).slice(1 - n), 2),
  unbroken(match, n) {
    lineUp(own(match, 1), 2);
    match.state.players[0].deeds.loss = 1 - n;
  },
  inspired: (match, n) =>
    lineUp(own(match, n + 1), 2).forEach((fighter, index) => void Object.assign(fighter, { inspired: index < n })),
  upgrades: (match, n) => match.wears(lineUp(own(match, 1), 2)[0].card, ...['pike', 'keen-eye', 'strong-arm'].slice(0, n)),
  engaged: (match, n) => [lineUp(own(match, n), 2), lineUp(theirs(match, n), 3)],
  enemiesOut: (match, n) => lineUp(theirs(match, 7 - n), 8),
  enemiesWounded: (match, n) =>
    lineUp(theirs(match, n + 1), 8).forEach((fighter, index) => void Object.assign(fighter, { wounds: Number(index < n) })),
};

test.for(OWNED.filter(({ type }) => type === 'objective'))('$id scores when it is met, and not one short of it', (card) => {
  const { when, glory } = card;
  const [measure, number] = card.goal.of.measure.split(':');
  const goal = { measure, number, n: card.goal.n };
  const outcome = (n, round = 3) => {
    const [arrange, act] = DEEDS[goal.measure] ?? [() => scene(['swarm', 'swarm'], {})];
    const match = arrange();
    // The card is played by whichever warband the scene has, so its deck is not checked.
    match.game.check = () => {};
    match.state.round = round;
    match.gives(0, card.id);
    if (!isDeed(goal.measure)) STANDINGS[goal.measure](match, n, goal);
    else if (n > 0) {
      match.state.players[0].deeds[goal.measure] = n - 1;
      act(match);
    }
    const atOnce = match.state.players[0].scored.includes(card.id);
    match.until(({ state }) => state.round > round);
    const paid =
      match.glory[0] - match.events('glory').filter(({ seat }) => seat === 0).length - (goal.measure === 'upgrades' ? n : 0);
    return { atOnce, scored: match.state.players[0].scored.includes(card.id), paid };
  };
  const met = outcome(goal.n);
  expect(met).toMatchObject({ atOnce: when === 'immediate', scored: true });
  if (when !== 'immediate') expect(met.paid).toBe(glory);
  expect(outcome(goal.n - 1).scored).toBe(false);
  expect(outcome(goal.n, 2).scored).toBe(when !== 'final');
});

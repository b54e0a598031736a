import { expect, test } from 'vitest';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { deckFaults } from '#main/games/arena/rules/decks.ts';
import { games } from '#main/games/registry.ts';
import { isOutcome } from '#shared/game.ts';
import { readyMade } from '#shared/games/arena/content.ts';

// Content that is valid, and would go on for ever or roll dice by the bucket, but for the limits in docs/content.md.

/** Plays until `enough` happens, giving the first answer, or `done` where there is one. It returns the events of a type. */
function play(id, change, options, enough: (event) => boolean, choose?) {
  const kit = games[id];
  const content = structuredClone(kit.builtIn);
  change(content);
  const game = kit.create(kit.contentSchema.parse(content), kit.optionsSchema.parse(options));
  const match = Match.start(game, 1);
  for (let seen = 0; !isOutcome(match.next) && !match.log.slice(seen).some(({ event }) => enough(event)); ) {
    const { actions } = match.next;
    seen = match.log.length;
    match.play(choose?.(game, match) ?? actions.find(({ type }) => type === 'done') ?? actions[0]);
  }
  const events = match.log.map(({ event }) => event);
  return (type: string) => events.slice(0, events.findIndex(enough) + 1).filter((event) => event.type === type);
}
const is = (wanted: string) => (event) => event.type === wanted;
const random = Random.seeded(1);
const normal = (game, { state, next }) => game.normal(state, next, random);

const REALM = { scenario: 'return-of-margath', heroes: ['hawthorne'] };
function fillDeck({ adventures, scenarios }, colour, card) {
  for (const deck of [adventures[colour], scenarios[0].adventures[colour]])
    deck.splice(0, deck.length, ...deck.map(({ id, art }) => ({ id, art, ...card })));
}

test('Realm: adventures that draw adventures stop at eight', () => {
  const another = { do: 'adventure', colour: 'social' };
  const change = (content) => {
    content.heroes[0].setup = [another];
    fillDeck(content, 'social', { type: 'event', options: [{ reward: [another, another], discard: true }] });
  };
  expect(play('realm', change, REALM, is('turn'))('adventured')).toHaveLength(8);
});

test('Realm: a fight in which nobody can be hurt, and nobody can retreat, ends after 50 combat rounds', () => {
  const guard = { when: 'eachRound', effects: [{ do: 'guard', n: 20 }] };
  const change = (content) => {
    Object.assign(content.heroes[0], { abilities: [guard], setup: [{ do: 'adventure', colour: 'combat' }] });
    fillDeck(content, 'combat', {
      type: 'enemy',
      health: 1,
      reward: [],
      abilities: [guard, { when: 'always', stat: 'relentless' }],
    });
  };
  expect(play('realm', change, REALM, is('turn'))('fightEnded')).toMatchObject([{ result: 'foeFled', rounds: 50 }]);
});

test('Realm: the fastest hero moves with eight dice', () => {
  const change = ({ heroes }) => Object.assign(heroes[0], { abilities: Array(4).fill({ when: 'always', stat: 'speed', n: 4 }) });
  const roll = (_, { next }) => next.actions.find(({ type }) => type === 'roll');
  expect(play('realm', change, REALM, is('rolled'), roll)('rolled')[0].dice).toHaveLength(8);
});

const DUNGEON = { adventure: 'gaolers-keys', party: [{ hero: 'brenna' }] };
const allEncounters = (effects) => (content) => {
  content.encounters = content.encounters.map(({ id, art }) => ({ id, art, type: 'event', effects }));
};

test('Dungeon: encounters that draw encounters stop at twenty more', () => {
  const party = [{ hero: 'brenna' }, { hero: 'aldous' }];
  const events = play(
    'dungeon',
    allEncounters(Array(4).fill({ do: 'encounter' })),
    { ...DUNGEON, party },
    ({ type, seat }) => type === 'turn' && seat === 1,
  );
  expect(events('encounter')).toHaveLength(21);
});

test('Dungeon: an adventure that nothing can lose is over after 500 turns', () => {
  const events = play('dungeon', allEncounters([{ do: 'cure' }]), DUNGEON, is('over'));
  expect([events('turn').length, events('over')[0].ending]).toEqual([500, 'late']);
});

test('Arena: no attack rolls more than ten dice', () => {
  const change = ({ warbands: [knights] }) => {
    knights.inspire = { all: { is: 'any', of: 'friends' } };
    for (const fighter of knights.fighters) fighter.inspired = Array(4).fill({ when: 'always', stat: 'dice', n: 3 });
  };
  const sides = [{ warband: 'knights' }, { warband: 'knights' }];
  expect(play('arena', change, { sides, quick: true }, is('attacked'), normal)('attacked')[0].attack.dice).toHaveLength(10);
});

test('Arena: a warband with more objectives and gambits than a deck may hold still has a legal ready-made deck', () => {
  const content = games.arena.contentSchema.parse(games.arena.builtIn);
  const [warband] = content.warbands;
  const before = readyMade(warband);
  warband.cards.push(...content.universal.filter(({ type }) => type !== 'upgrade'));
  expect(readyMade(warband)).toEqual(before);
  expect(deckFaults(content, before)).toEqual([]);
});

test('Battle: no attack rolls more than twelve dice', () => {
  const change = ({ factions }) => {
    for (const unit of factions.flatMap(({ units }) => units))
      Object.assign(unit, {
        attack: 12,
        health: 6,
        abilities: [{ id: 'legion', when: 'always', stat: 'dice', n: { measure: 'health' } }],
      });
    for (const card of factions.flatMap(({ scenarios }) => scenarios))
      card.terrain = card.terrain.map((row) => row.replace(/\S/g, '.'));
  };
  expect(play('battle', change, { factions: [null, null], quick: true }, is('rolled'), normal)('rolled')[0].faces).toHaveLength(
    12,
  );
});

test('Battle: the bot can weigh a boon while the target of the combat lies destroyed', () => {
  const boon = {
    cost: 0,
    when: 'enemyFell',
    effects: [{ do: 'choose', of: 'friends', effects: [{ do: 'boost', stat: 'dice', n: 1, until: 'turn' }] }],
  };
  const change = ({ factions }) => {
    for (const card of factions.flatMap(({ lore }) => lore)) Object.assign(card, boon);
  };
  const weighed = [];
  const choose = (game, match) => {
    if (match.next.prompt.ask === 'enemyFell') weighed.push(normal(game, match));
    return normal(game, match);
  };
  play('battle', change, { factions: [null, null], quick: true }, () => weighed.length > 0, choose);
  expect(weighed).toHaveLength(1);
});

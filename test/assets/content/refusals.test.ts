import { describe, expect, test } from 'vitest';
import { games } from '#main/games/registry.ts';
import { faultText } from '#main/storage/faults.ts';
import { validate } from '#main/storage/packs/issues.ts';
import { LANGUAGES } from '#shared/language.ts';

const on = (when, word, more = {}) => ({ when, effects: [{ do: word, ...more }] });
const action = (...words) => ({ as: 'action', effects: words.map((word) => ({ do: word })) });
const attack = (more) => ({ as: 'attack', reach: 1, bonus: 5, damage: 1, ...more });
const ploy = (of, word) => ({ effects: [{ do: 'each', of, effects: [{ do: word }] }] });
const EFFECT = '.effects.0.do';

/** What is set, to what, what the refusal says, and where it points: after what is set, or with `/` from the top. */
// biome-ignore format: a table
const MISTAKES = {
  realm: [
    ['skills.0.abilities.0', on('trained', 'train'), /its own trigger “trained”, without end/, EFFECT],
    ['skills.0.abilities.0', on('trophy', 'trophy'), /its own trigger/, EFFECT],
    ['skills.0.abilities.0', on('won', 'adventure', { colour: 'combat' }), /its own trigger/, EFFECT],
    ['heroes.0.abilities', [on('bought', 'learn'), on('learned', 'shop')], /sets off “learned”, whose abilities lead back/, `.0${EFFECT}`],
    ['skills.0.abilities.0', on('rested', 'actions', { n: 1 }), /gives back the action/, EFFECT],
    ['skills.0.abilities.0', on('eachRound', 'flee'), /only for enemies/, EFFECT],
    ['skills.0.abilities.0', on('eachRound', 'overpower'), /only for surge/, EFFECT],
    ['adventures.combat.0.abilities.0', on('eachRound', 'gold', { n: 1 }), /only for heroes/, EFFECT],
    ['adventures.combat.0.abilities.0', on('turn', 'healAll'), /an enemy only fights/, '.when'],
    ['skills.1.id', 'toughness', /two things have the id/],
    ['skills.1.id', 'constructor', /reserved/],
    ['skills', [], /least length is 20/],
    ['heroes.0.setup.0', { do: 'place', marker: 'zombie', place: 'nowhere' }, /a site or region of the map \(tamalir, /, '.place'],
    ['scenarios.0.handicaps', { nobody: 1 }, /a hero \(hawthorne, /, '.nobody'],
    ['scenarios.1.markers.0.figure', 'zombi', /a figure/],
    ['scenarios.1.id', 'corpse-short', /“-short”/],
    ['scenarios.0.omens', [{ do: 'spread', marker: 'zombie', n: 1 }], /a piece of the scenario/, '.0.marker'],
    ['scenarios.0.omens', [{ do: 'addCard', card: 'ghoul' }], /sets aside/, '.0.card'],
    ['scenarios.0.omens', [{ do: 'follow', path: 'road', n: 1 }], /a path of the map \(march\)/, '.0.path'],
    ['scenarios.0.omens', [{ do: 'gold', n: 1 }], /only for heroes/, '.0.do'],
    ['scenarios.0.omens', [{ do: 'choose', of: 'villain', effects: [{ do: 'placeHere', marker: 'zombie' }] }], /only one villain/, '.0.of'],
    ['scenarios.0.setup', [{ do: 'gold', n: 1 }], /needs a target/, '.0.do'],
    ['heroes.0.setup', [{ do: 'remove' }], /only for markers/, '.0.do'],
    ['scenarios.1.markers.0.abilities.0', on('met', 'move', { n: 1 }), /its own trigger/, EFFECT],
    ['campaigns.0.nodes.2.play.scenario', 'nothing', /a scenario/],
    ['enemyTokens.base', Array(7).fill('skull/blank'), /greatest length is 6/],
    ['map.sites.1.at', [7, 4], /already has a site/],
    ['map.sites.1.at', [20, 4], /has none at 20,4/],
    ['map.paths.0.hexes.1', [0, 0], /next to 7,10/],
    ['map.rivers.0.1', [[0, 0], [1, 0]], /meets the one before/],
    ['map.terrain.0', 'mmmhpffffphhmmm..p', /17,0 is cut off/],
  ],
  dungeon: [
    ['powers.1.use', action('cure'), /at-will “action” could be used without end/, '/powers.1.kind'],
    ['powers.1.use', { as: 'reroll' }, /without end/, '/powers.1.kind'],
    ['powers.1.use', attack({ after: [{ do: 'test', tiers: [{ need: 2, effects: [{ do: 'again' }] }] }] }), /without end/, '.after.0.tiers.0.effects.0.do'],
    ['powers.1.use', attack({ after: [{ do: 'push' }] }), /only for foes/, '.after.0.do'],
    ['treasure.0', { id: 'a', art: ['b'], type: 'item', price: 1, use: action('recharge') }, /ready each other/, `.use${EFFECT}`],
    ['powers.0.hero', 'nobody', /a hero/],
    ['heroes.0.pick.0', 'fireball', /a power of “brenna”/],
    ['heroes.0.pick.2', 'shield-bash', /two at-will/, '/heroes.0.pick'],
    ['villains.4.phases.0.figure', 'nothing', /a figure/],
    ['tiles.2.role', 'start', /first two tiles/],
    ['tiles.0.rows', ['####', '.o..', '....', '####'], /halves of the start tile join/],
    ['tiles.2.rows', ['#+.#', '.o..', '....', '....'], /doorway/],
    ['adventures.0.sites.0.tile', 'passage-1', /a goal or entrance tile/],
    ['adventures.0.sites', [], /a foe that the adventure brings/, '/adventures.0.win'],
    ['adventures.0.win', { is: 'none', of: 'heroes' }, /an “exit”/],
    ['villains.4.phases.0', { ac: 9 }, /when the phase begins/],
    ['adventures.1.events.0.effects', [{ do: 'place', card: 'brenna', at: 'here' }], /a villain or an object/, '.0.card'],
    ['heroes.0.abilities.0', on('acts', 'surge'), /only for foes/, '.when'],
    ['adventures.0.sideGoal', { is: 'any', of: { who: 'heroes', with: ['ground:lava'] } }, /kind of ground/, '.of.with.0'],
    ['adventures.0.id', 'delve', /random delve/],
    ['adventures.1.exit', 'belfry', /a start tile or one of its sites/],
    ['adventures.2.sites.0.objects.0', 'ember-ward', /an object to bring out/, '/adventures.2.win'],
    ['campaigns.0.nodes.6.play.adventure', 'alone-in-the-dark', /room for/],
  ],
  arena: [
    ['universal.14.power', ploy('other', 'guard'), /only a reaction or a trigger has another party/, '.effects.0.of'],
    ['universal.14.power', { effects: [{ do: 'guard' }] }, /“guard” needs a target/, EFFECT],
    ['universal.14.power', ploy('enemies', 'recall'), /only a friend/, `.effects.0${EFFECT}`],
    ['universal.14.power', ploy({ who: 'friends', within: 2 }, 'guard'), /no piece of its own/, '.effects.0.of'],
    ['universal.14.power', ploy({ who: 'friends', named: ['nobody'] }, 'guard'), /“nobody” is none. There are: dame-oriel/, '.effects.0.of.named.0'],
    ['universal.0.goal.of.measure', 'token:ten', /from 1 to 9/],
    ['universal.0.goal', 'wounded', /needs a target/],
    ['warbands.0.fighters.0.inspired.0', { when: 'always', stat: 'wounds', who: 'friends' }, /changes only by a constant/],
    ['universal.0.id', 'coven', /two things have the id/],
    ['warbands.0.cards', [], /at least 12 objectives/],
    ['warbands.0.fighters.1.leader', true, /exactly one leader/, '/warbands.0.fighters'],
    ['warbands.0.fighters.0.inspired.0', { when: 'always', stat: 'armour', n: -1 }, /a rise/, '.n'],
    ['warbands.2.fighters.0.level', 0, /wizard level/],
    ['boards.0.rows', ['S#SSSSSS', '#......', '........', '.......', '........'], /walled in/],
    ['boards.0.rows', ['.SSSSSSS', '!!!!!!!', '!!!!!!!!', '!!!!!!!', '........'], /15 plain hexes/],
  ],
  battle: [
    ['factions.2.units.0.abilities.0', { id: 'a', does: 'influence', face: 'lore', n: 1 }, /without end/, '.does'],
    ['factions.0.units.0.health', 7, /each point is a figure/],
    ['factions.0.lore.4.effects.0.of', 'enemies', /your own units/, '/factions.0.lore.4.effects.0.effects.0.do'],
    ['factions.0.units.0.abilities.0', { id: 'a', when: 'rolled', effects: [{ do: 'damage', n: 1 }] }, /no meaning at the time/, '.effects.0.do'],
    ['factions.0.lists.0.army', { nobody: 1 }, /a unit of “daqan”/, '.nobody'],
    ['factions.0.decks.0.cards.valour', -1, /no lower than 1/],
    ['factions.0.units.0.id', 'graveyard', /reserved/],
    ['commands.0.orders', { by: 'section', counts: [0, 0, 0] }, /at least one order/, '.counts'],
    ['commands', [], /at least 12/],
  ],
};

function parseWith(game: string, path: string, value: unknown) {
  const content = structuredClone(games[game].builtIn);
  const keys = path.split('.');
  keys.slice(0, -1).reduce((data, key) => data[key], content)[keys.at(-1)] = value;
  return validate(games[game].contentSchema, content, 'en').issues;
}

describe.each(Object.entries(MISTAKES))('%s refuses a mistake at its place', (game, mistakes) => {
  test.for(mistakes)('%s: %#', ([path, value, message, place = '']) => {
    const issues = parseWith(game, path, value);
    const told = issues.map((issue) => [issue.path.join('.'), faultText(issue.cause)]);
    expect(told).toContainEqual([place.startsWith('/') ? place.slice(1) : path + place, expect.stringMatching(message)]);
    for (const language of LANGUAGES)
      for (const { cause } of issues) expect(faultText(cause, language)).not.toMatch(/\{\{|checks\./);
  });
});

test.for([
  ['realm', 'figures.hawthorne'],
  ['dungeon', 'figures.brenna'],
  ['arena', 'figures.dame-oriel'],
  ['battle', 'factions.0.units.0.figure'],
])('%s does without a figure', ([game, path]) => {
  const content = structuredClone(games[game].builtIn);
  const keys = path.split('.');
  delete keys.slice(0, -1).reduce((data, key) => data[key], content)[keys.at(-1)];
  expect(games[game].contentSchema.safeParse(content).error).toBeUndefined();
});

test('a chain of triggers that does not come round again is welcome', () => {
  expect(parseWith('realm', 'heroes.0.abilities', [on('bought', 'learn'), on('learned', 'train')])).toEqual([]);
});

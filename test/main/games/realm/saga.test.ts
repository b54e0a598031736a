import { describe, expect, test } from 'vitest';
import { realm } from '#main/games/realm/index.ts';
import { afterMatch, travel } from '#main/storage/new-match.ts';
import { compile } from '#main/storage/packs/compile.ts';
import { decodeSave } from '#main/storage/save.ts';
import { resumed } from '#main/storage/stored.ts';
import { begun, toMatch } from '#test/support/campaigns.ts';
import { content } from '#test/support/realm-cards.ts';
import { releasedSaves } from '#test/support/released.ts';

const skillsOf = (attribute) =>
  content.skills.filter((card) => card.attribute === attribute && card.abilities.every(({ when }) => when !== 'always'));
const [[body], [mind, otherMind], [spirit]] = ['body', 'mind', 'spirit'].map((attribute) =>
  skillsOf(attribute).map(({ id }) => id),
);
const HELD = [
  { assets: ['giants-bane', 'wool-bales', 'courser'], skills: [body, mind, otherMind, spirit] },
  { assets: ['hatchet', 'chain-mail'], skills: [] },
];

const choose = (save, ...choices) =>
  choices.reduce((now, choice) => travel(now, choice ? { type: 'choose', choice } : { type: 'goOn' }), save);
const inCamp = (save, action) => travel(save, { type: 'camp', action: { seat: 0, ...action } });
const heroesOf = ({ campaign }) => campaign.carried.heroes;
const nodeOf = (save) => resumed(save).node.id;
const offered = (save, type) =>
  resumed(save).actions.flatMap(({ action }) => (action?.type === type && action.seat === 0 ? action : []));

/** The campaign after its match has ended so, with the heroes holding `HELD`. */
function ended(save, winners, ending = winners.length > 0 ? 'slain' : 'razed') {
  const campaign = resumed(save);
  const heroes = heroesOf(save).map(({ id }, seat) => ({ id, seat, ...HELD[seat], tally: { wins: 0, quests: 0 } }));
  const state = { counters: {}, heroes, villain: { slayer: null } };
  campaign.finish({ state, outcome: { winners, ending }, round: 20 });
  return { ...save, campaign: campaign.record };
}

const atMuster = (more) => choose(begun('realm', { options: { heroes: ['thorn', 'mok'] }, ...more }), 'take-nothing');
const atMargath = (more) => choose(atMuster(more), '', 'hold-bridge');
const atRiverwatch = (more) => choose(ended(atMargath(more), [0]), 'give-back', 'ring-bells');

describe('R48', () => {
  test('heroes that were left to chance are dealt as the saga begins', () => {
    const { party } = resumed(begun('realm', { players: ['person', 'normal', 'normal', 'normal'] }));
    expect(new Set(party.filter(Boolean)).size).toBe(4);
  });

  test('a win gives renown, and packs a useful asset and a skill that the hero has room for', () => {
    const [thorn, mok] = heroesOf(ended(atMargath({ players: ['person', 'person'] }), [0]));
    expect([thorn.means.renown, mok.means.renown]).toEqual([4 + 3, 4 + 1]);
    expect(thorn.kept).toEqual({ assets: ['giants-bane'], skills: [expect.toBeOneOf([mind, otherMind, spirit])] });
  });

  test('a defeat, or giving up, leads to the ashes with nothing gained', () => {
    const before = atMargath();
    const given = travel(before, { type: 'play' });
    given.match.concede(0);
    for (const after of [ended(before, []), afterMatch(given)])
      expect([nodeOf(after), heroesOf(after)]).toEqual(['ashes', heroesOf(before)]);
  });

  test('a card that is kept replaces the one chosen longest ago, and one with no room is not offered', () => {
    const save = atRiverwatch();
    expect(offered(save, 'keep').map(({ card }) => card)).not.toContain(body);
    const more = inCamp(save, { type: 'buy', favour: 0, gives: { do: 'keepAssets', n: 1 } });
    expect(heroesOf(more)[0].kept.assets).toEqual(['courser', 'giants-bane']);
    expect(heroesOf(inCamp(more, { type: 'keep', card: 'wool-bales' }))[0].kept.assets).toEqual(['wool-bales', 'courser']);
  });

  test('a favour is bought once, with renown that the hero has, and only if it is of use', () => {
    const save = atMuster();
    expect(offered(save, 'buy').map(({ gives }) => gives.do)).toEqual(['gold', 'lore']);
    const bought = inCamp(save, offered(save, 'buy')[0]);
    expect([heroesOf(bought)[0].means, offered(bought, 'buy')]).toMatchObject([{ renown: 2, gold: 2 }, []]);
  });

  test("the computer's hero spends its renown as the party arrives, and a person's is left alone", () => {
    const [person, computer] = heroesOf(atMuster()).map(({ means }) => means.renown);
    expect(person).toBe(4);
    expect(computer).toBeLessThan(4);
  });

  test('what was chosen in the camp opens the next game, and its retry', () => {
    const before = choose(inCamp(atRiverwatch(), { type: 'keep', card: 'courser' }), '');
    const again = choose(ended(before, []), 'refuse', '');
    for (const save of [before, again])
      expect(travel(save, { type: 'play' }).match.state.heroes[0]).toMatchObject({ assets: ['courser'], allies: 1 + 2 });
  });

  test('a side match is short in a saga of full games, and its winner is no slayer', () => {
    const aside = travel(atMuster(), { type: 'sideTrip', to: 'brood' });
    expect([aside, atMargath()].map((save) => resumed(save).options.length)).toEqual(['short', 'full']);
    const won = ended(aside, [1], 'culled');
    expect([nodeOf(won), won.campaign.carried.slayers]).toEqual(['egg', []]);
  });

  test('the egg that was kept hatches, fights Vorakesh, and has an ending of its own', () => {
    const aside = travel(atMuster({ players: ['person', 'person'] }), { type: 'sideTrip', to: 'brood' });
    const kept = choose(ended(aside, [0], 'culled'), 'keep-egg', '', 'ride-on');
    const last = choose(ended(kept, [0]), 'take-hide', 'go-quietly', '', '');
    expect(resumed(last).view.twists).toEqual([
      'tall-tale',
      'forewarned',
      'the-drowned',
      'dragon-hide',
      'unannounced',
      'hatchling',
    ]);
    const { view } = resumed(choose(ended(last, [1]), 'break-crown'));
    expect([view.node, view.epilogue]).toEqual(['heir', ['unpaid', 'red-bridge', 'coat', 'rivals']]);
  });

  test.each([
    ['the person slew both', [0], [0], 'crown'],
    ['the person slew the last', [1], [0], 'crown'],
    ['the computer slew the last', [0], [1], 'second-fiddle'],
    ['the computer slew both', [1], [1], 'second-fiddle'],
    ['they won both together', [1, 0], [1, 0], 'crown'],
  ])('where %s, the ending goes by who stands first', (_, first, second, node) => {
    expect(nodeOf(ended(choose(ended(atMargath(), first), 'give-back', 'ring-bells', ''), second))).toBe(node);
  });

  test('two wins stand before one that is later', () => {
    const aside = ended(travel(atMuster(), { type: 'sideTrip', to: 'brood' }), [0], 'culled');
    const last = choose(ended(choose(aside, 'sell-egg', '', 'ride-on'), [0]), 'give-back', 'ring-bells', '');
    expect(nodeOf(ended(last, [1]))).toBe('crown');
  });
});

describe('a saga of 1.0.0', () => {
  const packed = async (saga, more) => {
    const { built, mistakes } = await compile([
      { name: 'pack', files: [{ path: 'a.json', text: JSON.stringify({ game: 'realm', saga, ...more }) }] },
    ]);
    expect(mistakes).toEqual([]);
    return built.realm.combined;
  };

  test("a pack's list makes a row of those scenarios, with a camp between each two", async () => {
    const row = ['corpse-king', 'return-of-margath', 'corpse-king'];
    const { content: own, packed: words } = await packed(row);
    let save = begun('realm', { content: own, options: { heroes: ['thorn', 'mok'] } });
    for (const [part, scenario] of row.entries()) {
      if (part > 0) save = choose(save, '');
      expect(resumed(save).options.scenario).toBe(scenario);
      save = ended(save, [0]);
    }
    expect(resumed(save).progress.status).toBe('won');
    expect(words.messages.en).toEqual({});
  });

  test('a pack that removes a scenario is left with its own saga', async () => {
    const { content: own } = await packed(['return-of-margath'], { scenarios: [{ id: 'corpse-king', remove: true }] });
    expect(own.campaigns.map(({ id }) => id)).toEqual(['saga']);
  });

  test('an empty list makes no saga', async () => {
    expect((await packed([])).content.campaigns).toEqual([]);
  });

  test('after a defeat in the second part, the heirlooms are chosen anew in a camp', () => {
    const save = decodeSave(releasedSaves(1, 'realm')['campaigns/saga-chapter-2-lost.hexhall']);
    const after = afterMatch(save);
    expect([nodeOf(after), heroesOf(after).map(({ held }) => held)]).toEqual(['camp-1', save.options.heirlooms]);
    const { options } = toMatch(after);
    expect(realm.optionsSchema.parse(options).luggage.map(({ assets }) => assets.length)).toEqual(
      save.options.heirlooms.map(({ assets }) => Math.min(1, assets.length)),
    );
  });
});

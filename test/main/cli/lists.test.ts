import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contentWithPacks } from '#main/cli/content.ts';
import { listIds } from '#main/cli/list.ts';
import { simulate } from '#main/cli/simulate.ts';
import { FORMAT } from '#main/engine/migration.ts';
import { builtInContent, games } from '#main/games/registry.ts';
import { readSave } from '#main/storage/save.ts';
import { GAME_IDS } from '#shared/game.ts';
import { begun } from '#test/support/campaigns.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { releasedFiles } from '#test/support/released.ts';

const PACK = 'docs/example-pack';

const stored = Object.entries(releasedFiles(1, 'folders')).flatMap(([path, text]) =>
  path.includes('/lists/') ? JSON.parse(text) : [],
);
const storedList = (wanted) => stored.find(({ name }) => name === wanted);
const deck = storedList('The swarm');
const army = storedList('the-wild-hunt');

function fileOf(data) {
  const path = join(temporaryFolder(), 'list.json');
  writeFileSync(path, JSON.stringify(data));
  return path;
}

/** The first seat named is `easy`. For each game: its seat, and the save. */
async function playedWith(game, data, seats, stopAfter) {
  const saveDir = temporaryFolder();
  await simulate({ game, seats, games: seats.length, seed: 1, list: fileOf(data), check: true, stopAfter, saveDir });
  const saves = await Promise.all(readdirSync(saveDir).map((file) => readSave(join(saveDir, file))));
  return saves.map((save) => ({ ...save, seat: save.players.findIndex(({ control }) => control === 'easy') }));
}

test.for(GAME_IDS)('list names each scenario of %s once, and campaigns that begin', (game) => {
  const content = builtInContent(game);
  const { sides, scenarios, campaigns } = listIds(game, content);
  const offered = [1, 2, 3, 4, 5].flatMap((seats) => games[game].scenarios(content, seats));
  expect(scenarios).toEqual([...new Set(offered.map(({ id }) => id))]);
  expect(sides.length).toBeGreaterThan(2);
  expect(campaigns).not.toEqual([]);
  for (const id of campaigns) expect(begun(game, { id }).campaign.graph.id).toBe(id);
});

test('list includes what a pack adds', async () => {
  const [plain, packed] = [builtInContent('realm'), (await contentWithPacks('realm', [PACK])).content];
  expect(listIds('realm', packed).sides.length).toBeGreaterThan(listIds('realm', plain).sides.length);
});

test.for([1, FORMAT])('the first seat named plays a deck of format %i, wherever it sits', async (format) => {
  const saves = await playedWith('arena', format > 1 ? { format, ...deck } : deck, ['easy', 'random', 'random'], 0);
  expect(saves.map(({ seat }) => seat).sort()).toEqual([0, 1, 2]);
  for (const { seat, match } of saves) {
    const { warband, objectives, power } = match.state.players[seat];
    expect(warband).toBe('swarm');
    expect([objectives, power].flatMap((piles) => Object.values(piles).flat()).sort()).toEqual(deck.list.cards.toSorted());
  }
});

test('the first seat named musters an army with its lore deck, wherever it sits', async () => {
  const saves = await playedWith('battle', army, ['easy', 'normal'], 70);
  expect(saves.map(({ seat }) => seat).sort()).toEqual([0, 1]);
  for (const { seat, match } of saves) {
    const { loreDeck, loreHand } = match.state.sides[seat];
    const kinds = match.state.units.flatMap((unit) => (unit.seat === seat ? unit.kind : []));
    expect(kinds.sort()).toEqual(army.list.army.toSorted());
    expect([...loreDeck.cards, ...loreDeck.discards, ...loreHand]).toContain(army.list.swaps[0].in);
    expect(match.record.actions).toContainEqual({ type: 'swap', ...army.list.swaps[0] });
  }
});

const changed = ({ name, list }, change) => ({ name, list: { ...list, ...change } });

test.for([
  ['arena', changed(deck, { cards: deck.list.cards.slice(2) }), 'A deck has exactly 12 objectives. Add 2 more.'],
  ['arena', changed(deck, { warband: 'geese' }), 'The warband geese is not in the game'],
  ['arena', storedList('With a pack'), 'not in the game with the packs that are on'],
  ['battle', changed(army, { army: [...army.list.army, 'pit-brutes'] }), 'That army costs too many points.'],
  ['battle', deck, 'this is not a deck or an army for battle'],
  ['battle', [], 'this is not a deck or an army for battle'],
  ['arena', { ...deck, format: FORMAT + 1 }, 'needs a newer version'],
  ['dungeon', deck, 'dungeon has no decks or armies'],
])('%s refuses a list with the reason (%#)', async ([game, data, reason]) => {
  await expect(simulate({ game, seats: ['random', 'random'], games: 1, seed: 1, list: fileOf(data) })).rejects.toThrow(reason);
});

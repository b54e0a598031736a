import { join } from 'node:path';
import { expect, test } from 'vitest';
import { repertoireOf } from '#main/app/repertoire.ts';
import { twistsOfDifficulty } from '#main/engine/campaign/conditions.ts';
import { Packs } from '#main/storage/packs/library.ts';
import { DIFFICULTIES, type Graph } from '#shared/campaign/graph.ts';
import { idsOf } from '#shared/id.ts';
import { CAMPAIGNS } from '#test/support/campaigns.ts';
import { temporaryFolder } from '#test/support/folder.ts';

const EXAMPLE = join(import.meta.dirname, '../../../docs/example-pack');

test("a pack's campaign is offered, with its words, only while the pack is chosen and there", async () => {
  const packs = new Packs(temporaryFolder(), () => 'en');
  const { id } = await packs.add(EXAMPLE);
  const plain = await repertoireOf(packs, {});
  expect(idsOf(plain.dungeon.campaigns)).toEqual([CAMPAIGNS.dungeon, 'what-the-fire-kept', 'endless-descent']);
  // One adventure is for a lone hero.
  expect(plain.dungeon.scenarios).toContain('alone-in-the-dark');

  const { dungeon, realm } = await repertoireOf(packs, { dungeon: [id] });
  const added = dungeon.campaigns.at(-1);
  const words = dungeon.packed?.messages.en ?? {};
  expect(added?.endings).not.toHaveLength(0);
  for (const part of ['name', 'about', `nodes.${added?.endings[0]}.name`])
    expect(words[`dungeon-story:campaigns.${added?.id}.${part}`]).toBeTruthy();
  expect(Object.keys(words).filter((key) => key.endsWith('.text'))).toEqual([]);
  expect(realm).toEqual(plain.realm);

  await packs.remove(id);
  expect(await repertoireOf(packs, { dungeon: [id] })).toEqual(plain);
});

test('a difficulty is told by the twists that depend on nothing else', () => {
  const twists: Graph['twists'] = [
    { id: 'always' },
    { id: 'boon', if: 'gentle' },
    { id: 'toll', if: { is: 'not', of: 'gentle' } },
    { id: 'either', if: { is: 'or', of: ['gentle', 'hard'] } },
    { id: 'grudge', if: { is: 'and', of: ['hard', { is: 'not', of: 'lost' }] } },
  ];
  const told = DIFFICULTIES.map((difficulty) => twistsOfDifficulty({ id: 'tale', art: [], nodes: [], twists }, difficulty));
  expect(told).toEqual([['boon', 'either'], ['toll'], ['toll', 'either']]);
});

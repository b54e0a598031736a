import { expect, test } from 'vitest';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { games } from '#main/games/registry.ts';
import { isOutcome } from '#shared/game.ts';

const PLAYED = [
  ['realm', 'return-of-margath-short', 2],
  ['realm', 'corpse-king-short', 2],
  ['dungeon', 'delve', 2],
  ['dungeon', 'delve', 4],
  ['arena', 'skirmish', 2],
  ['arena', 'skirmish', 3],
  ['battle', undefined, 2],
];

// A change to the rules, the content or `normal` shows here as the first line that differs. If it is meant, run vitest with -u.
test.for(PLAYED)('`normal` plays %s, %s, with %i seats as it did', async ([id, scenario, seats]) => {
  const kit = games[id];
  const content = kit.contentSchema.parse(kit.builtIn);
  const { options } = kit.scenarios(content, seats).find((each) => each.id === (scenario ?? each.id));
  const game = kit.create(content, options);
  const match = Match.start(game, seats);
  const random = Random.seeded(1);
  const lines = [];
  while (!isOutcome(match.next)) {
    const { seat, prompt } = match.next;
    const action = game.normal(game.determinize(match.state, seat, random), match.next, random);
    lines.push(`${game.summary(match.state).round}.${seat} ${prompt.ask}: ${Object.values(action).join(' ')}\n`);
    match.play(action);
  }
  lines.push(`${match.next.ending}: ${match.next.winners}\n`);
  await expect(lines.join('')).toMatchFileSnapshot(`../../fixtures/playthroughs/${id}-${scenario ?? 'standard'}-${seats}.txt`);
});

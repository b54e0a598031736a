import { expect, test } from 'vitest';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { hintLines, type Position } from '#renderer/games/realm/hint/lines.ts';
import { thingsOf } from '#renderer/games/realm/hint/marks.ts';
import { plainWords } from '#renderer/games/realm/log/names.ts';
import { libraryOf } from '#renderer/games/realm/state.ts';
import { i18next } from '#renderer/i18n.ts';
import { type Shown, usePlayback } from '#renderer/play/playback.ts';
import { isOutcome } from '#shared/game.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { allCards, type RealmContent } from '#shared/games/realm/content.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { arranged } from '#test/support/arranged.ts';

function table(scenario: string) {
  const save = arranged<unknown, Realm>({
    players: ['person', 'person', 'person'],
    options: { scenario, length: 'short', heroes: ['corbin', 'hawthorne', 'laurel'] },
  });
  const { game, state } = save.match as unknown as Match<unknown, Realm>;
  const content = save.content as RealmContent;
  const view = game.view(state, 0);
  usePlayback.setState({ shown: { game: 'realm', content, options: save.options, players: save.players, view } as Shown });
  return { game, content, view, library: libraryOf({ content, options: save.options }) };
}

const said = (position: Position, move: RealmAction[]) => hintLines(position, move).map(plainWords).join(' ');

test.each(['return-of-margath', 'corpse-king'])('in %s, every action and every shortlisted move has words', (scenario) => {
  const { game, content, library } = table(scenario);
  const ids = allCards(content).flatMap(({ id }) => (id.includes('-') ? id : []));
  const met = new Set<string>();
  for (let seed = 1; seed <= 10; seed++) {
    const match = Match.start(game, seed);
    const random = Random.seeded(seed);
    for (let { next } = match; !isOutcome(next); { next } = match) {
      const { seat, prompt, actions } = next;
      const moves = [...actions.map((action) => [action])];
      if (seed === 1 && game.heuristics)
        moves.push(
          ...game.heuristics
            .shortlist(game.determinize(match.state, seat, random), next, random)
            .candidates.map(({ move }) => move),
        );
      for (const move of moves) {
        const kind = [prompt.ask, prompt.card, ...move.map(({ type }) => type)].join();
        if (met.has(kind)) continue;
        met.add(kind);
        const position = { ...next, view: game.view(match.state, seat), library };
        for (const { key, values } of hintLines(position, move)) expect(i18next.exists(key, values), key).toBe(true);
        const words = said(position, move);
        expect(words).toMatch(/^\p{Lu}.*[.”]$/u);
        expect(words).not.toMatch(/\{\{|undefined|NaN|“”|\s\s|\s[.,]/);
        expect(ids.filter((id) => words.includes(id))).toEqual([]);
        for (const action of move) expect(thingsOf(position, action).join()).not.toContain('undefined');
      }
      match.play(random.pick(actions));
    }
  }
  expect(met.size).toBeGreaterThan(40);
});

test('a walk is one sentence, with its dice and its end', () => {
  const { view, library } = table('return-of-margath');
  const hex = view.markets[0]?.hex ?? 0;
  const move: RealmAction[] = [
    { type: 'enter', hex: hex + 1, die: 'plains' },
    { type: 'enter', hex, die: 'wild' },
    { type: 'done' },
  ];
  expect(said({ seat: 0, prompt: { ask: 'move', rule: 'R8' }, view, library }, move)).toMatch(
    /^Spend plains and wild to move: \w+\. Move no further\.$/,
  );
});

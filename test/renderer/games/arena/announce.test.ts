import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { announce } from '#renderer/games/arena/log/announce.tsx';

const log = vi.hoisted(() =>
  [0, 1].flatMap(() => [
    { type: 'scored', seat: 0, card: 'give-ground' },
    { type: 'played', seat: 1, card: 'moonbolt' },
  ]),
);

vi.mock('#renderer/play/held.ts', () => ({ useHeld: { getState: () => ({ seen: {}, opened: 2 }) } }));
vi.mock('#renderer/games/arena/state.ts', () => ({ arenaNow: () => ({ log, view: { fighters: [] } }) }));
vi.mock('#renderer/games/arena/library.ts', () => ({ useLibrary: () => ({ card: () => ({ type: 'upgrade', abilities: [] }) }) }));
vi.mock('#renderer/games/arena/cards/ArenaCard.tsx', () => ({ Paragraphs: () => 'rules' }));
vi.mock('#renderer/games/arena/log/LineText.tsx', () => ({ LineText: ({ line }) => line.key }));

test('what the recap tells is not told again, but for the rules of a card', () => {
  expect(log.map((event) => renderToStaticMarkup(announce(event, 0)))).toEqual([
    '<p>arena:log.scored</p>',
    '<p>arena:log.played</p><small>rules</small>',
    '',
    '<h3>Moonbolt</h3><small>rules</small>',
  ]);
});

import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { inscription, ribbon, useFontsReady } from '#renderer/table/lettering.ts';
import { type Sign, Signs } from '#renderer/table/Signs.tsx';
import type { Board } from '#shared/games/realm/board.ts';
import { numeral } from '../cards/look.ts';
import { useBoon, useLibrary, useRealm } from '../state.ts';
import { placeName } from '../text/names.ts';
import { questPin, storyShield } from './badges.ts';
import { standingPoint } from './ground.ts';
import { useHeldQuests } from './quests.ts';

const CITY = { ink: '#2b2017', ground: '#f4e6c4', edge: '#4a3320' };

function siteName(board: Board, { hex, site, at, edges }: Board['cells'][number]): Sign[] {
  if (!site) return [];
  const [name, of] = [placeName(site.id), standingPoint(board, hex)];
  if (site.kind === 'city') return [{ ...ribbon(name, 14, CITY), at: standingPoint(board, hex, 0, 0.85), of, offset: [0, 0.1] }];
  // A name goes behind its site when another site stands right in front.
  const crowded = edges.some(({ to }) => board.cell(to).site && board.cell(to).at[1] > at[1]);
  return [{ ...inscription(name, 12.5, 'bold'), at: standingPoint(board, hex, 0, crowded ? -1.2 : 0.72), of }];
}

function namesOf(board: Board): Sign[] {
  const sites = board.cells.flatMap((cell) => siteName(board, cell));
  const regions = [...board.places].flatMap(([id, [hex, ...more]]): Sign[] => {
    if (hex === undefined || board.cell(hex).site?.id === id) return [];
    return [
      { ...inscription(placeName(id), 12, 'faint'), at: standingPoint(board, hex, 0, more.length ? 0.3 : 0.75), optional: true },
    ];
  });
  return [...sites, ...regions];
}

function useMarkers(board: Board): Sign[] {
  const viewer = useRealm((shown) => shown.viewer);
  const boon = useBoon();
  const held = useHeldQuests();
  // Compared as text, so that the atlas is painted again only for a change that it shows.
  const story = useRealm(useShallow(({ view }) => view.storyQuests.map((quest) => `${quest.slot} ${quest.hex} ${quest[boon]}`)));
  return useMemo(() => {
    const counts = new Map<number, number>();
    const beside = (hex: number, width: number): Pick<Sign, 'at' | 'of' | 'offset'> => {
      const before = counts.get(hex) ?? 0;
      counts.set(hex, before + width);
      return {
        at: standingPoint(board, hex, 0.55, -0.1),
        of: standingPoint(board, hex),
        offset: [before + width / 2 - 1, -0.95],
      };
    };
    const shields = story.map((quest) => {
      const [slot = 0, hex = 0, prize = 0] = quest.split(' ').map(Number);
      return { ...storyShield(numeral(slot), prize, boon), ...beside(hex, prize ? 3.7 : 2.1) };
    });
    const pins = held
      .toSorted((a, b) => Number(b.seat === viewer) - Number(a.seat === viewer))
      .flatMap(({ seat, hexes }) =>
        hexes.slice(0, 1).map((hex) => ({ ...questPin(seat, seat === viewer), ...beside(hex, seat === viewer ? 2 : 1.3) })),
      );
    return [...shields, ...pins];
  }, [board, boon, held, story, viewer]);
}

/** The names of places, and the markers of quests. */
export function Names() {
  const { board } = useLibrary();
  const markers = useMarkers(board);
  const signs = useMemo(() => [...markers, ...namesOf(board)], [board, markers]);
  return useFontsReady() && <Signs signs={signs} />;
}

import type { GameId, Terms } from '../../shared/game';
import { type Shown, useSitting } from './sitting';

/** The sitting in one game's own types, for that game's screen: as a hook, and as it is at this moment. */
export function gameOnTable<T extends Terms>(game: GameId) {
  let last: Shown<T> | undefined;

  function own({ shown }: { shown: Shown | null }): Shown<T> {
    // The canvas is a React root of its own, and may draw once more after the game has been left.
    if (shown?.game === game) last = shown as Shown<T>;
    if (!last) throw new Error(`${game} is not on the table`);
    return last;
  }

  return {
    use: function useShown<Part>(select: (shown: Shown<T>) => Part): Part {
      return useSitting((state) => select(own(state)));
    },
    now: (): Shown<T> => own(useSitting.getState()),
  };
}

import { use, useMemo } from 'react';
import type { Decision, GameId, GameTypes } from '#shared/game.ts';
import { Content } from './context.tsx';
import { useHeld } from './held.ts';
import { act, type Shown, usePlayback } from './playback.ts';

/** The playback in one game's own types, for that game's screen. */
export function typedPlayback<T extends GameTypes>(game: GameId) {
  let last: Shown<T> | undefined;

  function own({ shown }: { shown: Shown | null }): Shown<T> {
    // The canvas is a React root of its own, and may draw once more after the game has been left.
    if (shown?.game === game) last = shown as Shown<T>;
    if (!last) throw new Error(`${game} is not on the table`);
    return last;
  }

  const useShown = <Part>(select: (shown: Shown<T>) => Part): Part => usePlayback((state) => select(own(state)));

  function useView<Part = T['view']>(select = (view: T['view']) => view as Part): Part {
    return useShown(({ playing, view }) => select(playing?.view ?? view));
  }

  function useViewData<Data>(select: (view: T['view']) => Data): Data {
    const text = useView((view) => JSON.stringify(select(view)));
    return useMemo(() => JSON.parse(text), [text]);
  }

  function useContent(): T['content'] {
    // The canvas is outside the provider, and shows only the match.
    const given = use(Content) as T['content'] | undefined;
    return usePlayback((state) => given ?? own(state).content);
  }

  return {
    use: useShown,
    now: (): Shown<T> => own(usePlayback.getState()),
    /** The table as the event being shown leaves it, so that the panels change as it is told; or one part of that. */
    useView,
    /** Plain data made from that view. It is the same value until the data differs. */
    useViewData,
    /** That of the match or, in the set-up and the compendium, the one that is shown there. */
    useContent,
    /** The last prompt and its advice, which stay while its answer plays. */
    useDecision: () => useHeld(({ decision }) => decision as Decision<T> | null),
    useAdvice: () => useHeld(({ advice }) => advice as T['advice'] | null),
    act: (...actions: T['action'][]) => act(...actions),
  };
}

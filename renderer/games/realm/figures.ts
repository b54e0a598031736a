import { useMemo } from 'react';
import type { RealmContent } from '#shared/games/realm/content.ts';
import { useContent, useRealm } from './state.ts';

/** The content's figures, with each hero that has changed shape as it now looks. */
export function useFigures(): RealmContent['figures'] {
  const { figures, heroes } = useContent();
  const changed = useRealm(({ view, playing }) =>
    (playing?.view ?? view).heroes.flatMap((hero) => (hero.changed ? hero.id : [])).join(),
  );
  return useMemo(() => {
    const shown = { ...figures };
    for (const { id, shape } of heroes) {
      const figure = shape && changed.split(',').includes(id) && figures[shape.figure];
      if (figure) shown[id] = figure;
    }
    return shown;
  }, [figures, heroes, changed]);
}

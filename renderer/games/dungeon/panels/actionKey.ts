import type { DungeonAction } from '#shared/games/dungeon/actions.ts';

/** Names an action in its button's `data-action`, by which a hint finds it. */
export const actionKey = (action: DungeonAction): string => Object.values(action).toSorted().join(' ');

// What a scenario, a kind of marker or a path may say in its own words. docs/content/realm-scenarios.md says where each is shown.

export const SCENARIO_MESSAGES = ['goal', 'goal_phases', 'overtime'] as const;

// biome-ignore format: a list of words reads best filled
export const MARKER_MESSAGES = [
  'place', 'placeHere', 'muster', 'advance', 'spread', 'spread_toward', 'removeAny', 'addsHealth',
  'count', 'tip', 'hexTip', 'harm', 'harmLethal', 'destroy', 'destroyTip', 'ask', 'wait', 'hintDestroy', 'hintChoose',
  'met', 'destroyed', 'destroyed_place', 'placed', 'placed_place', 'removed', 'moved',
  'sow', 'creep', 'grew', 'withered',
] as const;

export const PATH_MESSAGES = ['name', 'left', 'tip', 'hexTip', 'dice', 'rolling', 'rolled', 'moved'] as const;

export const TRACK_MESSAGES = ['rise', 'fall', 'clear', 'log'] as const;

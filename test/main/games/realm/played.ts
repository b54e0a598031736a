/** What `normal` would do in a scene. */
export const normal = (game) => game.game.normal(game.state, game.next);

/** Plays the fight on the table to its end: the hero as `normal` would, and its foe anyhow. */
export function fightOut(game) {
  while (game.state.fight) {
    const { type, ...more } = game.next.seat < 0 ? game.next.actions[0] : normal(game);
    game.do(type, more);
  }
  return game;
}

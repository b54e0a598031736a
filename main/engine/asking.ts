import type { AskingOf } from '#shared/asking.ts';
import type { Decision, GameTypes } from '#shared/game.ts';

/** A window's pass, unless the person wishes to be asked about one of its plays. */
export function passUnlessWanted<T extends GameTypes>(
  { actions: [pass, ...plays] }: Decision<T>,
  askingOf: AskingOf,
  topicOf: (play: T['action']) => string,
  matters: (play: T['action']) => boolean,
): T['action'] | undefined {
  const wanted = plays.some((play) => {
    const asking = askingOf(topicOf(play));
    return asking === 'always' || (asking === 'matters' && matters(play));
  });
  return wanted ? undefined : pass;
}

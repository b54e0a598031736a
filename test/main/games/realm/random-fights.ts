// Small made-up fights, and every way in which chance can take them on the real rules.
import { copy } from '#main/engine/copy.ts';
import { range } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import { rules } from '#main/games/realm/rules/rules.ts';

export function randomTokens(random, count, symbols) {
  const face = () => `${random.pick(['', '', '2', '3'])}${random.pick(symbols)}${random.pick(['', '', '*'])}`;
  return range(count).map(() => `${face()}/${face()}`);
}

const UNUSED = Random.seeded(0);

/** Rolls the faces that it is given, by their places, and after those the first. */
class ScriptedReferee extends Referee {
  sizes = [];

  constructor(script, listener) {
    super(UNUSED, listener);
    this.script = script;
  }

  roll(faces) {
    return faces[this.script[this.sizes.push(faces.length) - 1] ?? 0];
  }
}

/** Each result of an action, with its chance and its events. `answer` may go on to answer the prompts that follow. */
export function resultsOf({ world, state }, action, answer = () => undefined, script = []) {
  const events = [];
  const referee = new ScriptedReferee(script, ({ event }) => events.push(event));
  const play = { world, state: copy(state), referee };
  for (let next = action; next; next = play.state.fight && answer(play, rules.ask(play))) rules.answer(play, next);
  const { sizes } = referee;
  const others = sizes.flatMap((size, roll) =>
    range(roll < script.length ? 0 : size - 1).flatMap((face) =>
      resultsOf({ world, state }, action, answer, [...range(roll).map((each) => script[each] ?? 0), face + 1]),
    ),
  );
  return [{ world, state: play.state, events, chance: sizes.reduce((chance, size) => chance / size, 1) }, ...others];
}

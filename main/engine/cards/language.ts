import { Abilities } from './abilities.ts';
import { handlersOf } from './effects.ts';
import { foresightOf } from './foresight.ts';
import { queriesOf } from './queries.ts';
import { targetsOf } from './targets.ts';
import type { CardTypes, Vocabulary } from './vocabulary.ts';

/** The card language, in one game's words. */
export function cardLanguage<T extends CardTypes>(words: Vocabulary<T>) {
  const queries = queriesOf(words);
  const targets = targetsOf(words, queries);
  return {
    ...queries,
    ...targets,
    ...foresightOf(words, queries, targets),
    words,
    steps: handlersOf(words, queries, targets),
    /** One for each game that is made, to compile its content's abilities into. */
    abilities: () => new Abilities(words, queries),
  };
}
export type CardLanguage<T extends CardTypes> = ReturnType<typeof cardLanguage<T>>;

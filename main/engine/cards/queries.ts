import { counterKey, type Scope } from '#shared/cards/play.ts';
import {
  type Amount,
  type Condition,
  filterOf,
  isReference,
  type Reference,
  type Selector,
  splitWord,
  type Variable,
} from '#shared/cards/terms.ts';
import { remember } from '../remember.ts';
import { type CardTypes, meaning, type Vocabulary } from './vocabulary.ts';

/** Makes a function of each piece of data once. A copied state holds copies, whose functions are forgotten with them. */
function compiler<Data extends string | object, Compiled>(compile: (data: Data) => Compiled): (data: Data) => Compiled {
  const words = new Map<Data, Compiled>();
  const objects = new WeakMap<object, Compiled>();
  return (data) =>
    typeof data === 'string'
      ? (words.get(data) ?? remember(words, data, compile(data)))
      : (objects.get(data) ?? remember<object, Compiled>(objects, data, compile(data)));
}

const COMPARE = {
  atLeast: (a: number, b: number) => a >= b,
  atMost: (a: number, b: number) => a <= b,
  moreThan: (a: number, b: number) => a > b,
  lessThan: (a: number, b: number) => a < b,
};

export const scaled = ({ times = 1, most = Number.POSITIVE_INFINITY }: Variable, n: number): number =>
  times * Math.min(most, n) || 0;

/** As much of a vocabulary as conditions need. */
type Nouns<T extends CardTypes> = Pick<
  Vocabulary<T>,
  'pieces' | 'piece' | 'idOf' | 'cardOf' | 'isPresent' | 'distance' | 'groups' | 'traits' | 'measures'
>;

/** Reads selectors, amounts and conditions off a position. It changes nothing. */
export function queriesOf<T extends CardTypes>(words: Nouns<T>) {
  type Position = T['position'];
  type Piece = T['piece'];
  type Matcher = (position: Position, piece: Piece, scope: Scope) => boolean;
  type Reader<Value> = (position: Position, scope: Scope) => Value;

  function referred(position: Position, scope: Scope, reference: Reference): Piece | undefined {
    const id = scope[reference];
    return id === null ? undefined : words.piece(position, id);
  }

  function traitOf(word: string): Matcher {
    const [name, argument] = splitWord(word);
    const has = meaning(words.traits, name);
    return (position, piece, scope) => has(position, piece, scope, argument);
  }

  /** Far beyond any range, if either piece is missing. */
  function distance(position: Position, scope: Scope, from: Reference, piece: Piece): number {
    const origin = referred(position, scope, from);
    const placed = origin && words.isPresent(origin) && words.isPresent(piece);
    return placed ? words.distance(position, origin, piece) : Number.POSITIVE_INFINITY;
  }

  const matcher = compiler((selector: Selector): Matcher => {
    const { who, with: traits = [], named, within, from = 'self', except } = filterOf(selector);
    const tests: Matcher[] = [
      isReference(who) ? (_, piece, scope) => words.idOf(piece) === scope[who] : meaning(words.groups, who),
    ];
    if (except) tests.push((_, piece, scope) => words.idOf(piece) !== scope[except]);
    if (named) tests.push((position, piece) => named.includes(words.cardOf(piece, position)));
    if (within !== undefined) tests.push((position, piece, scope) => distance(position, scope, from, piece) <= within);
    return [...tests, ...traits.map(traitOf)].reduce(
      (first, second) => (position, piece, scope) => first(position, piece, scope) && second(position, piece, scope),
    );
  });

  function counterOf(selector: Selector): Reader<number> {
    const matches = matcher(selector);
    return (position, scope) => {
      let count = 0;
      for (const piece of words.pieces(position)) if (matches(position, piece, scope)) count++;
      return count;
    };
  }

  function unscaled(variable: Variable): Reader<number> {
    if ('count' in variable) return counterOf(variable.count);
    if ('counter' in variable) return ({ state }, { seat }) => state.counters[counterKey(variable, seat)] ?? 0;
    if ('roll' in variable) return () => Math.ceil(variable.roll / 2);
    const [name, argument] = splitWord(variable.measure);
    const measure = meaning(words.measures, name);
    return (position, scope) => measure(position, scope, argument);
  }

  const variableOf = compiler((variable: Variable): Reader<number> => {
    const read = unscaled(variable);
    return (position, scope) => scaled(variable, read(position, scope));
  });
  const amountOf = (amount: Amount): Reader<number> => (typeof amount === 'number' ? () => amount : variableOf(amount));

  function traitCondition(trait: string, of: Reference): Reader<boolean> {
    const has = traitOf(trait);
    return (position, scope) => {
      const piece = referred(position, scope, of);
      return piece !== undefined && words.isPresent(piece) && has(position, piece, scope);
    };
  }

  const conditionOf: (condition: Condition) => Reader<boolean> = compiler((condition: Condition): Reader<boolean> => {
    if (typeof condition === 'string') return traitCondition(condition, 'target');
    switch (condition.is) {
      case 'trait':
        return traitCondition(condition.trait, condition.of);
      case 'any':
      case 'none': {
        const [count, wanted] = [counterOf(condition.of), condition.is === 'any'];
        return (position, scope) => count(position, scope) > 0 === wanted;
      }
      case 'all': {
        const has = traitOf(condition.trait);
        return (position, scope) => {
          const pieces = select(position, condition.of, scope);
          return pieces.length > 0 && pieces.every((piece) => has(position, piece, scope));
        };
      }
      case 'and':
      case 'or': {
        const [parts, method] = [condition.of.map(conditionOf), condition.is === 'and' ? 'every' : 'some'] as const;
        return (position, scope) => parts[method]((part) => part(position, scope));
      }
      case 'not': {
        const part = conditionOf(condition.of);
        return (position, scope) => !part(position, scope);
      }
      case 'flag': {
        const count = unscaled(condition);
        return (position, scope) => count(position, scope) > 0;
      }
      default: {
        const [compare, left, right] = [COMPARE[condition.is], amountOf(condition.of), amountOf(condition.n)];
        return (position, scope) => compare(left(position, scope), right(position, scope));
      }
    }
  });

  function select(position: Position, selector: Selector, scope: Scope): Piece[] {
    const matches = matcher(selector);
    return words.pieces(position).filter((piece) => matches(position, piece, scope));
  }

  return {
    referred,
    distance,
    matcher,
    /** For a rule that asks so often that it keeps the function. */
    conditionOf,
    select,
    /** A roll counts as its middle. */
    amount: (position: Position, amount: Amount, scope: Scope): number =>
      typeof amount === 'number' ? amount : variableOf(amount)(position, scope),
    /** No condition at all holds. */
    holds: (position: Position, condition: Condition | undefined, scope: Scope): boolean =>
      condition === undefined || conditionOf(condition)(position, scope),
  };
}
export type Queries<T extends CardTypes> = ReturnType<typeof queriesOf<T>>;

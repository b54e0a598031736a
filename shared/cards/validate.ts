import { type Path, type Placed, placed, type Refuse, validateName } from '../validate.ts';
import { type Ability, type Effect, isComposed, isPassive, isReplacement, type Verb } from './effects.ts';
import { type Condition, filterOf } from './terms.ts';

/** Each `each` multiplies the steps, and deeper cards could not be read. */
const DEEPEST = 4;
const MOST_LOOPS = 2;

export interface Nested<V extends Verb> {
  effect: Effect<V>;
  path: Path;
  /** The group or reference that its target comes from. */
  target: string | undefined;
  /** The effects that it is inside, the outermost first. */
  inside: Effect<V>[];
}

function listsIn<V extends Verb>(effect: Effect<V>): Placed<Effect<V>[] | undefined>[] {
  if (!isComposed(effect)) return [];
  const parts =
    effect.do === 'either' ? placed(effect.options, 'options') : effect.do === 'test' ? placed(effect.tiers, 'tiers') : [];
  return [
    ...parts.map(([{ effects }, at]): Placed<Effect<V>[]> => [effects, [...at, 'effects']]),
    ['effects' in effect ? effect.effects : undefined, ['effects']],
    ['else' in effect ? effect.else : undefined, ['else']],
    [effect.do === 'grant' && !isPassive(effect.ability) ? effect.ability.effects : undefined, ['ability', 'effects']],
  ];
}

/** The effects of a list, and all those inside them. */
export function effectsIn<V extends Verb>(
  effects: readonly Effect<V>[] | undefined,
  path: Path = [],
  target?: string,
  inside: Effect<V>[] = [],
): Nested<V>[] {
  return placed(effects, ...path).flatMap(([effect, at]) => {
    const aims = isComposed(effect) && (effect.do === 'each' || effect.do === 'choose');
    const who = aims ? filterOf(effect.of).who : 'target';
    const inner = listsIn(effect).flatMap(([list, key]) =>
      effectsIn(list, [...at, ...key], who === 'target' ? target : who, [...inside, effect]),
    );
    return [{ effect, path: at, target, inside }, ...inner];
  });
}

/** Every string in some data, for finding the ids and words that cards name. */
export function stringsIn(data: unknown, path: Path = []): Placed<string>[] {
  const found: Placed<string>[] = [];
  // One path serves the whole walk, which may be of all the content.
  const here = [...path];
  function visit(value: unknown): void {
    if (typeof value === 'string') found.push([value, here.slice()]);
    if (typeof value !== 'object' || value === null) return;
    for (const [key, part] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      here.push(key);
      visit(part);
      here.pop();
    }
  }
  visit(data);
  return found;
}

/** The ids that some content names in one field, each once. */
export const idsIn = (content: unknown, field: string): { id: string }[] =>
  [
    ...new Set(
      stringsIn(content)
        .filter(([, path]) => path.at(-1) === field)
        .map(([id]) => id),
    ),
  ].map((id) => ({ id }));

export const countersIn = (content: unknown): { id: string }[] => idsIn(content, 'counter');

/** Refuses a selector that names any card but these. */
export function validateNamed(content: unknown, pieces: string[], refuse: Refuse): void {
  for (const [id, at] of stringsIn(content)) if (at.at(-2) === 'named') validateName(id, pieces, 'namedCard', at, refuse);
}

/** What a game's cards are checked against. */
export interface Usage {
  /** The verbs that need no target. */
  seatVerbs: readonly string[];
  /** The stats that only a card's own constant can change, since a piece could not survive their sudden fall. */
  fixedStats?: readonly string[];
}

/** Which references stand for something where the effects are. `target` is a group, or any other word for what it is. */
export interface Given {
  self?: boolean;
  target?: string;
  other?: boolean;
}

const REFERRING = ['of', 'who', 'from', 'except'];

function validateReferences(data: unknown, path: Path, { self, other }: Given, refuse: Refuse): void {
  for (const [word, at] of stringsIn(data, path)) {
    if (!REFERRING.includes(String(at.at(-1)))) continue;
    if (word === 'self' && !self) refuse(at, 'noSelf');
    if (word === 'other' && !other) refuse(at, 'noOther');
  }
}

function validateEffect<V extends Verb>(nested: Nested<V>, given: Given, usage: Usage, refuse: Refuse): void {
  const { effect, path, target, inside } = nested;
  const word = effect.do;
  const loops = [...inside, effect].filter((each) => each.do === 'each' || each.do === 'choose').length;
  if (inside.length > DEEPEST || loops > MOST_LOOPS) refuse(path, 'nestedTooDeep', { most: DEEPEST, loops: MOST_LOOPS });
  if (!target && (word === 'boost' || !(isComposed(effect) || usage.seatVerbs.includes(word))))
    refuse([...path, 'do'], 'noTarget', { word });
  if (!isComposed(effect)) return;
  if (effect.do === 'each' || effect.do === 'choose') {
    const { who, within, from } = filterOf(effect.of);
    if (who === 'target' && !target) refuse([...path, 'of'], 'noTarget', { word: who });
    if ((within !== undefined || effect.nearest) && !from && !given.self) refuse([...path, 'of'], 'noSelf');
  }
  if (effect.do === 'test' && effect.tiers.some(({ need }, index) => need <= (effect.tiers[index - 1]?.need ?? 0)))
    refuse([...path, 'tiers'], 'tiersRise');
  const modifier =
    effect.do === 'boost' ? effect : effect.do === 'grant' && isPassive(effect.ability) ? effect.ability : undefined;
  if (modifier?.n === 0) refuse(path, 'noChange');
  if (modifier && usage.fixedStats?.includes(modifier.stat)) refuse(path, 'fixedStat', { stat: modifier.stat });
}

/** Refuses what could not happen as its text would say. */
export function validateEffects<V extends Verb>(
  effects: readonly Effect<V>[] | undefined,
  path: Path,
  given: Given,
  usage: Usage,
  refuse: Refuse,
): void {
  const all = effectsIn(effects, path, given.target);
  // An ability that is left behind has a piece and a moment of its own.
  const leaves = all.some(({ effect }) => effect.do === 'later' || effect.do === 'grant');
  if (!leaves) validateReferences(effects, path, given, refuse);
  for (const nested of all) validateEffect(nested, given, usage, refuse);
}

/** `self` is absent for a card that belongs to no piece, such as a scenario. */
export function validateAbility<V extends Verb>(
  ability: Ability<V>,
  path: Path,
  given: Given,
  usage: Usage,
  refuse: Refuse,
): void {
  if (isPassive(ability)) {
    const { stat, n, who } = ability;
    validateReferences(ability, path, { self: given.self }, refuse);
    if (n === 0) refuse([...path, 'n'], 'noChange');
    if (!who && !given.self) refuse(path, 'noSelf');
    if (usage.fixedStats?.includes(stat) && (who || ability.while || typeof n !== 'number')) refuse(path, 'fixedStat', { stat });
    return;
  }
  const target = ability.who
    ? filterOf(ability.who).who
    : (given.target ?? (given.self || isReplacement(ability) ? 'self' : undefined));
  validateEffects(ability.effects, [...path, 'effects'], { self: target !== undefined, target, other: true }, usage, refuse);
}

/** For a condition that is about a seat or the table, such as a goal: it has no piece to refer to. */
export function validateCondition(condition: Condition, path: Path, refuse: Refuse): void {
  validateReferences(condition, path, {}, refuse);
  if (typeof condition === 'string') refuse(path, 'noTarget', { word: condition });
  else if (condition.is === 'not') validateCondition(condition.of, [...path, 'of'], refuse);
  else if (condition.is === 'and' || condition.is === 'or')
    for (const [part, at] of placed(condition.of, ...path, 'of'))
      if (typeof part === 'string') validateCondition(part, at, refuse);
}

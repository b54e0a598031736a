// The content, compiled into what the rules ask of it.
import type { Abilities, CardAbilities } from '#main/engine/cards/abilities.ts';
import type { Holder } from '#main/engine/cards/vocabulary.ts';
import { type Scope, scopeOf } from '#shared/cards/play.ts';
import { HOUSE, type Seat } from '#shared/game.ts';
import type { Adventure } from '#shared/games/dungeon/adventures.ts';
import { type Attack, type Card, type CardOf, type Form, formsOf, type Reaction, type Use } from '#shared/games/dungeon/cards.ts';
import { type CardId, STATS, type Stat } from '#shared/games/dungeon/constants.ts';
import { abilitiesOf, clockOf, type Task, tasksOf } from '#shared/games/dungeon/goal.ts';
import { type Ability, type Effect, MOMENTS, type Moment, teamOf, teamsFor } from '#shared/games/dungeon/language.ts';
import type { DungeonCards } from './play.ts';

type Compiler = Abilities<DungeonCards>;

export interface Compiled {
  abilities: CardAbilities;
  /** What it always adds to its own piece. */
  gives: Record<Stat, number>;
  /** What its auras, triggers and replacements are about, as a set of the bits below. */
  topics: number;
}

/** Past 32 the bits are shared, which only costs a look at a card that has nothing to say. */
const bitsFor = <Word extends string>(words: readonly Word[], first: number) =>
  Object.fromEntries(words.map((word, index) => [word, 1 << (first + index)])) as Record<Word, number>;
export const AURAS = { heroes: bitsFor(STATS, 0), foes: bitsFor(STATS, STATS.length) };
export const ANSWERS = bitsFor([...MOMENTS, 'instead'], 2 * STATS.length);

export const topicsOf = (all: readonly { topics: number }[]): number => all.reduce((bits, { topics }) => bits | topics, 0);

const NOTHING = Object.fromEntries(STATS.map((stat) => [stat, 0])) as Record<Stat, number>;
const BLANK: Compiled = {
  abilities: { card: '', constants: new Map(), variables: [], auras: [], answers: [] },
  gives: NOTHING,
  topics: 0,
};

export function compiled(compiler: Compiler, card: CardId, printed: Ability[] | undefined): Compiled {
  if (!printed?.length) return BLANK;
  const abilities = compiler.compile(card, printed);
  const gives = { ...NOTHING };
  for (const [stat, n] of abilities.constants) gives[stat as Stat] = n;
  let topics = 0;
  for (const { who, stat } of abilities.auras) topics |= AURAS[teamOf(who ?? 'heroes', teamsFor('heroes'))][stat as Stat];
  for (const { ability } of abilities.answers) topics |= ANSWERS[ability.when as Moment];
  return { abilities, gives, topics };
}

export type FoeForm = Compiled & Pick<Form, 'ac' | 'tactics'>;

/** What the rules ask of any card, in one shape, so that asking is quick. */
export interface Traits extends Compiled {
  card: Card;
  type: Card['type'];
  use: Use | undefined;
  large: boolean;
  /** A foe's, for each of its phases. */
  forms: FoeForm[];
}

function whole({ as, reach, area = false, bonus, damage, miss = 0, hit = [], after = [] }: Attack): Attack {
  return { as, reach, area, bonus, damage, miss, hit, after };
}

export function traitsOf(compiler: Compiler, card: Card): Traits {
  const use = 'use' in card ? card.use : undefined;
  const { abilities, gives, topics } = compiled(compiler, card.id, 'abilities' in card ? card.abilities : undefined);
  return {
    abilities,
    gives,
    topics,
    card,
    type: card.type,
    use: use?.as === 'attack' ? whole(use) : use,
    large: card.type === 'villain' && card.large === true,
    forms: formsOf(card).map((form) => ({ ac: form.ac, tactics: form.tactics, ...compiled(compiler, card.id, form.abilities) })),
  };
}

/** What follows from a hero's own card and those that it holds, turned over or not. */
export interface Kit {
  printed: CardOf<'hero'>;
  cards: readonly CardId[];
  /** What they all add. Undefined where that depends on the position. */
  gives: Record<Stat, number> | undefined;
  holders: Holder[];
  topics: number;
  /** The cards for its hero phase: each is an attack, or has effects. */
  deeds: { card: CardId; attack: Attack | undefined; effects: readonly Effect[]; scope: Scope }[];
  answers: { card: CardId; to: Reaction; near: boolean }[];
}

/** D18. Of a hero's items, only the best attack bonus and the best defence bonus count. */
export function combined(stat: Stat, hero: Traits, held: Traits[], given: (traits: Traits) => number): number {
  let total = 0;
  for (const each of held) total = stat === 'attack' || stat === 'defence' ? Math.max(total, given(each)) : total + given(each);
  return given(hero) + total;
}

function constantsOf(hero: Traits, held: Traits[]): Record<Stat, number> {
  const giving = held.filter(({ gives }) => gives !== NOTHING);
  if (giving.length === 0) return hero.gives;
  const total = { ...NOTHING };
  for (const stat of STATS) total[stat] = combined(stat, hero, giving, ({ gives }) => gives[stat]);
  return total;
}

export function kitOf(seat: Seat, hero: Traits, held: Traits[]): Kit {
  const all = [hero, ...held];
  const varies = all.some(({ abilities }) => abilities.variables.length > 0);
  const kit: Kit = {
    printed: hero.card as CardOf<'hero'>,
    cards: held.map(({ card }) => card.id),
    gives: varies ? undefined : constantsOf(hero, held),
    holders: all.filter(({ topics }) => topics).map(({ abilities }) => ({ abilities, seat, self: seat })),
    topics: topicsOf(all),
    deeds: [],
    answers: [],
  };
  for (const { card: printed, use } of held) {
    const card = printed.id;
    const scope = scopeOf(seat, card, seat, seat);
    if (use?.as === 'attack') kit.deeds.push({ card, attack: use, effects: [], scope });
    else if (use?.as === 'action') kit.deeds.push({ card, attack: undefined, effects: use.effects, scope });
    else if (use) kit.answers.push({ card, to: use.as, near: use.near === true });
  }
  return kit;
}

/** An adventure, with what follows from its data. */
export interface Quest extends Compiled {
  adventure: Adventure;
  /** In which its conditions are read. */
  scope: Scope;
  tasks: Task[];
  clock: number | undefined;
}

export const questFor = (compiler: Compiler, adventure: Adventure): Quest => ({
  ...compiled(compiler, adventure.id, abilitiesOf(adventure)),
  adventure,
  scope: scopeOf(HOUSE, adventure.id),
  tasks: tasksOf(adventure),
  clock: clockOf(adventure),
});

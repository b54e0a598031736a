import { copiesOf, remove } from '#main/engine/list.ts';
import { ATTRIBUTES, type Attribute, type CardId, COLOURS, type Colour } from '#shared/games/realm/constants.ts';
import { perk, stat, trophyCount, without } from './hero.ts';
import { discard, drawFrom, giveUp, giveUpOne, review } from './piles.ts';
import {
  asks,
  cardActions,
  DONE,
  heroAt,
  legal,
  next,
  type Offering,
  type Play,
  type Position,
  type RealmHandlers,
  tell,
  triggered,
} from './play.ts';
import type { Hero } from './state.ts';
import { discardTrophy } from './trophies.ts';

export function drawSkills(play: Play, hero: Hero, wanted: number): void {
  const cards: CardId[] = [];
  while (cards.length < wanted) {
    const card = drawFrom(play, 'skill');
    if (!card) break;
    cards.push(card);
    hero.hand.push(card);
  }
  if (cards.length === 0) return;
  const { seat, hex } = hero;
  const count = cards.length;
  play.referee.report({ type: 'drewSkills', seat, hex, count }, { seat, event: { type: 'drewSkills', seat, hex, count, cards } });
}

/** R16 */
export function train(play: Play, hero: Hero): void {
  const size = stat(play, hero, 'hand');
  tell(play, hero, { type: 'trained' });
  drawSkills(play, hero, size + perk(play, hero, 'train'));
  next(
    play,
    { step: 'discard', seat: hero.seat, count: Math.max(0, hero.hand.length - size) },
    ...triggered(play, hero, 'trained'),
  );
}

/** R18: each different set of trophies that pays for a skill. */
export function waysToLearn(position: Position, hero: Hero, card: CardId): Colour[][] {
  const held = trophyCount(hero);
  if (held === 0) return [];
  const { orbs } = position.world.the('skill', card);
  if (orbs.length > held) return [];
  const named = perk(position, hero, 'scholar') ? [] : orbs;
  let ways: Colour[][] = [[]];
  for (const colour of COLOURS) {
    const least = copiesOf(named, colour);
    const longer: Colour[][] = [];
    for (const way of ways) {
      const most = Math.min(hero.trophies[colour].length, orbs.length - way.length);
      for (let count = 0, paid = way; count <= most; count++, paid = [...paid, colour]) if (count >= least) longer.push(paid);
    }
    ways = longer;
  }
  return ways.filter((way) => way.length === orbs.length);
}

export const attributeOf = ({ world }: Position, card: CardId): Attribute => world.the('skill', card).attribute;

/** R19: whether the skill's attribute, read before the skill counts, has no room for one more. */
export function isAtLimit(position: Position, hero: Hero, card: CardId): boolean {
  const attribute = attributeOf(position, card);
  return ofAttribute(position, hero.skills, attribute).length >= stat(position, hero, attribute);
}

/** R19: the old skills that `card`, which the hero has just learned, can replace. One that gives its only room is not among them. */
export function replaceable(position: Position, hero: Hero, card: CardId): CardId[] {
  const attribute = attributeOf(position, card);
  return ofAttribute(position, hero.skills, attribute).filter(
    (old) => old !== card && stat(position, without(hero, old), attribute) > 0,
  );
}

/** R19: nothing is learned at 0, nor if it would be discarded at once. */
export function hasRoomFor(position: Position, hero: Hero, card: CardId): boolean {
  const attribute = attributeOf(position, card);
  if (stat(position, hero, attribute) === 0) return false;
  const learned = { ...hero, skills: [...hero.skills, card] };
  return isAtLimit(position, hero, card)
    ? replaceable(position, learned, card).length > 0
    : stat(position, learned, attribute) > 0;
}

export function learn(play: Play, hero: Hero, card: CardId, trophies: Colour[]): void {
  const replaces = isAtLimit(play, hero, card);
  for (const colour of trophies) discardTrophy(play, hero, colour);
  next(play, ...triggered(play, hero, 'learned'));
  remove(hero.hand, card);
  hero.skills.push(card);
  tell(play, hero, { type: 'learned', card });
  review(play, hero);
  if (replaces) next(play, { step: 'replaceSkill', seat: hero.seat, card });
}

export function offerFreeSkills(position: Position, hero: Hero, attribute: Attribute | undefined, offer: Offering): void {
  for (const card of ofAttribute(position, hero.hand, attribute))
    offer({ type: 'card', card }, hasRoomFor(position, hero, card) ? undefined : 'noRoom');
  offer(DONE);
}

export function ofAttribute({ world }: Position, cards: CardId[], attribute: Attribute | undefined): CardId[] {
  return cards.filter((card) => !attribute || world.the('skill', card).attribute === attribute);
}

/** R19: the skills of the first attribute that has too many. */
export function excessSkills(position: Position, hero: Hero): CardId[] {
  for (const attribute of ATTRIBUTES) {
    const skills = ofAttribute(position, hero.skills, attribute);
    if (skills.length > 0 && skills.length > stat(position, hero, attribute)) return skills;
  }
  return [];
}

/** R11 and R16 ask the same thing for different reasons. */
function fromHand<Name extends 'exert' | 'discard'>(name: Name, type: 'exerted' | 'discarded') {
  type Step = { step: Name; seat: number; count: number };
  return {
    skip: (position: Position, { seat, count }: Step) => count === 0 || heroAt(position, seat).hand.length === 0,
    ask: (position: Position, { seat, count }: Step) => asks(seat, name, cardActions(heroAt(position, seat).hand), { count }),
    answer(play: Play, { seat, count }: Step, action: { type: string; card?: CardId }) {
      if (!action.card) return;
      const hero = heroAt(play, seat);
      discard(play, hero.hand, action.card);
      tell(play, hero, { type, card: action.card });
      if (count > 1) next(play, { step: name, seat, count: count - 1 });
    },
  };
}

export const skillSteps = {
  exert: fromHand('exert', 'exerted'),
  discard: fromHand('discard', 'discarded'),
  learnFree: {
    ask(position, { seat, attribute }) {
      return asks(
        seat,
        'learnFree',
        legal((offer) => offerFreeSkills(position, heroAt(position, seat), attribute, offer)),
      );
    },
    answer(play, { seat }, action) {
      if (action.type === 'card') learn(play, heroAt(play, seat), action.card, []);
    },
  },
  replaceSkill: {
    skip: (position, { seat, card }) => replaceable(position, heroAt(position, seat), card).length === 0,
    ask(position, { seat, card }) {
      const hero = heroAt(position, seat);
      return asks(seat, 'forget', cardActions(replaceable(position, hero, card)), { card });
    },
    answer(play, { seat }, action) {
      if (action.type === 'card') giveUp(play, heroAt(play, seat), action.card);
    },
  },
  forget: giveUpOne('forget', excessSkills),
} satisfies Partial<RealmHandlers>;

import { idsOf } from '#shared/id.ts';
import { type Path, type Placed, placed, type Refuse, validateDistinct, validateName } from '#shared/validate.ts';
import { type Card, type CardOf, POWER_KINDS } from './cards.ts';
import { picksAt } from './constants.ts';
import type { DungeonContent } from './content.ts';
import type { Effect } from './effects.ts';

const ON_A_HIT: Effect['do'][] = ['push', 'pull', 'stun'];

/** The effects of a list, and those inside them. */
function within(effects: readonly Effect[] | undefined, ...path: Path): Placed<Effect>[] {
  return placed(effects, ...path).flatMap(([effect, at]): Placed<Effect>[] => {
    if (effect.do === 'each') return within(effect.effects, ...at, 'effects');
    if (effect.do === 'roll') return [...within(effect.pass, ...at, 'pass'), ...within(effect.fail, ...at, 'fail')];
    return [[effect, at]];
  });
}

function effectsOn(card: Card, path: Path): Placed<Effect>[] {
  if ('effects' in card) return within(card.effects, ...path, 'effects');
  if (card.type === 'environment') return within(card.toll?.effects, ...path, 'toll', 'effects');
  const ability = 'ability' in card ? card.ability : undefined;
  if (ability?.use === 'action') return within(ability.effects, ...path, 'ability', 'effects');
  if (ability?.use !== 'attack') return [];
  return [...within(ability.hit, ...path, 'ability', 'hit'), ...within(ability.after, ...path, 'ability', 'after')];
}

/** An at-will power is never turned over, so only the turn's one attack limits it. */
function validateAtWill(power: CardOf<'power'>, path: Path, refuse: Refuse): void {
  const { use } = power.ability;
  if (use === 'action' || use === 'reroll') refuse([...path, 'kind'], 'atWillUse', { word: use });
  for (const [{ do: word }, at] of use === 'attack' ? effectsOn(power, path) : []) {
    if (word === 'again' || word === 'recharge') refuse([...at, 'do'], 'atWillAgain', { word });
  }
}

/** Two cards that each ready another could ready each other for ever. Any hero may find any item. */
function validateRecharges(cards: Placed<Card>[], refuse: Refuse): void {
  const first = new Map<string, string>();
  for (const [card, path] of cards) {
    const [, at] = effectsOn(card, path).find(([effect]) => effect.do === 'recharge') ?? [];
    if (at && card.type === 'item' && !card.once) refuse([...at, 'do'], 'itemRecharge');
    if (!at || card.type !== 'power') continue;
    const other = first.get(card.hero);
    if (other) refuse([...at, 'do'], 'twoRecharges', { other });
    else first.set(card.hero, card.id);
  }
}

/** D2, D21 */
function validateHero({ powers }: DungeonContent, { id, fixed, pick }: CardOf<'hero'>, path: Path, refuse: Refuse): void {
  const own = powers.filter(({ hero }) => hero === id);
  const named: Placed<string>[] = [[fixed, [...path, 'fixed']], ...placed(pick, ...path, 'pick')];
  for (const [power, at] of named) validateName(power, idsOf(own), 'power', at, refuse, { owner: id });
  validateDistinct(named, refuse);
  const count = (kind: string, among: (power: string) => boolean) =>
    own.filter((each) => each.kind === kind && among(each.id)).length;
  if (POWER_KINDS.some((kind) => count(kind, (power) => pick.includes(power)) !== picksAt(1)[kind]))
    refuse([...path, 'pick'], 'pick');
  else if (count('daily', (power) => power !== fixed) < picksAt(2).daily) refuse(path, 'secondDaily');
}

export function validateCards(content: DungeonContent, cards: Placed<Card>[], refuse: Refuse): void {
  for (const [card, path] of cards) {
    if (card.type === 'hero') validateHero(content, card, path, refuse);
    if (card.type === 'power') validateName(card.hero, idsOf(content.heroes), 'hero', [...path, 'hero'], refuse);
    if (card.type === 'power' && card.kind === 'atWill') validateAtWill(card, path, refuse);
    if (card.type === 'villain' && card.enraged) {
      validateName(card.enraged.figure, Object.keys(content.figures), 'figure', [...path, 'enraged', 'figure'], refuse);
      if (card.enraged.at >= card.hp) refuse([...path, 'enraged', 'at'], 'enragedAt', { hp: card.hp });
    }
    for (const [{ do: word }, at] of effectsOn(card, path)) {
      if (ON_A_HIT.includes(word) && at.at(-2) !== 'hit') refuse([...at, 'do'], 'onAHit', { word });
    }
  }
  validateRecharges(cards, refuse);
}

import { type Check, type Path, type Placed, placed, type Refuse, reachable } from '#shared/validate.ts';
import { type Ability, type Perk, TRIGGERS, type Trigger, type Triggered } from './abilities.ts';
import type { Card } from './cards.ts';
import type { CombatEffect } from './combat-effects.ts';
import type { Effect } from './effects.ts';

const IN_FIGHTS: Ability['when'][] = ['always', 'surge', 'combat', 'firstRound', 'eachRound'];
const FIGHTING_PERKS: Perk['perk'][] = ['might', 'armour', 'pierce', 'initiative', 'relentless'];
const FOR_HEROES: CombatEffect['do'][] = ['testStrike', 'exploreStrike', 'gold', 'drawSkills'];

/** Refuses what the card's holder could never use, which its text would still promise. */
function validateAbility({ type }: Card, ability: Ability, path: Path, refuse: Refuse): void {
  const isFoe = type === 'enemy' || type === 'villain';
  if (isFoe && !IN_FIGHTS.includes(ability.when)) {
    refuse([...path, 'when'], 'onlyFights', { options: IN_FIGHTS.join(', ') });
    return;
  }
  if (isFoe && ability.when === 'always' && !FIGHTING_PERKS.includes(ability.perk))
    refuse([...path, 'perk'], 'onlyFights', { options: FIGHTING_PERKS.join(', ') });
  if (isFoe && 'cost' in ability && ability.cost) refuse([...path, 'cost'], 'enemyCost');
  if ((isFoe || type === 'hero') && 'discard' in ability && ability.discard) refuse([...path, 'discard'], 'noDiscard');
  if (ability.when === 'always' || ability.when === 'challenge' || !IN_FIGHTS.includes(ability.when)) return;

  for (const [{ do: word }, at] of placed<Effect | CombatEffect>(ability.effects, ...path, 'effects')) {
    const only = (check: Check) => refuse([...at, 'do'], check, { word });
    if (isFoe && FOR_HEROES.some((each) => each === word)) only('forHeroes');
    if (word === 'flee' && type !== 'enemy') only('forEnemies');
    if (word === 'overpower' && ability.when !== 'surge') only('forSurges');
  }
}

/** The triggers that an effect can set off by itself. */
const SETS_OFF: Partial<Record<Effect['do'], Trigger[]>> = {
  train: ['trained'],
  learn: ['learned'],
  shop: ['bought'],
  trophy: ['trophy'],
  quest: ['quest', 'trophy'],
  adventure: ['won', 'defeated', 'event', 'trophy'],
};
/** What one action can always bring about, so that giving the action back makes the turn endless. */
const AT_WILL: Trigger[] = ['rested', 'trained'];

const isTriggered = (ability: Ability): ability is Triggered => TRIGGERS.some((when) => when === ability.when);

/** One hero may come to hold any cards together, so a loop through several is refused like a card's own. */
function validateLoops(abilities: Placed<Ability>[], refuse: Refuse): void {
  const links = abilities.flatMap(([ability, path]) =>
    isTriggered(ability) ? placed(ability.effects, ...path, 'effects').map(([effect, at]) => ({ ability, effect, at })) : [],
  );
  const leadsTo = new Map(TRIGGERS.map((when) => [when, new Set<Trigger>()]));
  for (const { ability, effect } of links) for (const to of SETS_OFF[effect.do] ?? []) leadsTo.get(ability.when)?.add(to);
  const after = (trigger: Trigger) => reachable(trigger, (each) => [...(leadsTo.get(each) ?? [])]);

  for (const { ability, effect, at } of links) {
    const { when, cost } = ability;
    const first = SETS_OFF[effect.do]?.find((trigger) => after(trigger).has(when));
    const endless = (check: Check) => refuse([...at, 'do'], check, { word: effect.do, when, first: first ?? '' });
    if (first === when) endless('ownTrigger');
    else if (first) endless('triggerLoop');
    else if (effect.do === 'actions' && !cost && AT_WILL.includes(when)) endless('actionBack');
  }
}

export function validateAbilities(cards: Placed<Card>[], refuse: Refuse): void {
  const all = cards.flatMap(([card, path]) => {
    const abilities = 'abilities' in card ? placed<Ability>(card.abilities, ...path, 'abilities') : [];
    for (const [ability, at] of abilities) validateAbility(card, ability, at, refuse);
    return abilities;
  });
  validateLoops(all, refuse);
}

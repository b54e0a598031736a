import { type Path, type Placed, placed, type Refuse, reachable } from '../../vet';
import { type Ability, type Perk, TRIGGERS, type Trigger, type Triggered } from './abilities';
import type { Card } from './cards';
import type { CombatEffect, Effect } from './effects';

const IN_FIGHTS: Ability['when'][] = ['always', 'surge', 'combat', 'firstRound', 'eachRound'];
const FIGHTING_PERKS: Perk['perk'][] = ['might', 'armour', 'pierce', 'initiative', 'relentless'];
const FOR_HEROES: CombatEffect['do'][] = ['testStrike', 'exploreStrike', 'gold', 'drawSkills'];

/** Refuses what the card's holder could never use, which its text would still promise. */
function vetAbility({ type }: Card, ability: Ability, path: Path, refuse: Refuse): void {
  const isFoe = type === 'enemy' || type === 'villain';
  if (isFoe && !IN_FIGHTS.includes(ability.when)) {
    refuse([...path, 'when'], `expected one of ${IN_FIGHTS.join(', ')}, since an enemy only fights`);
    return;
  }
  if (isFoe && ability.when === 'always' && !FIGHTING_PERKS.includes(ability.perk))
    refuse([...path, 'perk'], `expected one of ${FIGHTING_PERKS.join(', ')}, since an enemy only fights`);
  if (isFoe && 'cost' in ability && ability.cost) refuse([...path, 'cost'], 'expected no cost, since only heroes pay one');
  if ((isFoe || type === 'hero') && 'discard' in ability && ability.discard)
    refuse([...path, 'discard'], 'expected no "discard", since this card cannot be discarded');
  if (ability.when === 'always' || ability.when === 'challenge' || !IN_FIGHTS.includes(ability.when)) return;

  for (const [{ do: word }, at] of placed<Effect | CombatEffect>(ability.effects, ...path, 'effects')) {
    const not = (why: string) => refuse([...at, 'do'], `expected another effect, since "${word}" is only for ${why}`);
    if (isFoe && FOR_HEROES.some((each) => each === word)) not('heroes');
    if (word === 'flee' && type !== 'enemy') not('enemies');
    if (word === 'overpower' && ability.when !== 'surge') not('surge abilities');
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
function vetLoops(abilities: Placed<Ability>[], refuse: Refuse): void {
  const links = abilities.flatMap(([ability, path]) =>
    isTriggered(ability) ? placed(ability.effects, ...path, 'effects').map(([effect, at]) => ({ ability, effect, at })) : [],
  );
  const leadsTo = new Map(TRIGGERS.map((when) => [when, new Set<Trigger>()]));
  for (const { ability, effect } of links) for (const to of SETS_OFF[effect.do] ?? []) leadsTo.get(ability.when)?.add(to);
  const after = (trigger: Trigger) => reachable(trigger, (each) => [...(leadsTo.get(each) ?? [])]);

  for (const { ability, effect, at } of links) {
    const { when, cost } = ability;
    const endless = (how: string) =>
      refuse([...at, 'do'], `expected an effect that ends, but "${effect.do}" ${how}, without end`);
    const first = SETS_OFF[effect.do]?.find((trigger) => after(trigger).has(when));
    if (first === when) endless(`sets off its own trigger "${when}"`);
    else if (first) endless(`sets off "${first}", whose abilities lead back to "${when}"`);
    else if (effect.do === 'actions' && !cost && AT_WILL.includes(when)) endless(`gives back the action that set off "${when}"`);
  }
}

export function vetAbilities(cards: Placed<Card>[], refuse: Refuse): void {
  const all = cards.flatMap(([card, path]) => {
    const abilities = 'abilities' in card ? placed<Ability>(card.abilities, ...path, 'abilities') : [];
    for (const [ability, at] of abilities) vetAbility(card, ability, at, refuse);
    return abilities;
  });
  vetLoops(all, refuse);
}

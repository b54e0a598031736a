import { isPassive, type Modifier } from '#shared/cards/effects.ts';
import { effectsIn, type Usage, validateAbility, validateEffects } from '#shared/cards/validate.ts';
import { type Check, type Path, type Placed, placed, type Refuse, reachable } from '#shared/validate.ts';
import { type Ability, isCommon, isForFights } from './abilities.ts';
import type { Card } from './cards.ts';
import { ATTRIBUTES, STATS } from './constants.ts';
import { type Effect, FIGHTING_PERKS, MOMENTS, type Moment } from './language.ts';
import { validateFightAbility } from './validate-fights.ts';

const IN_FIGHTS: Ability['when'][] = ['always', 'surge', 'combat', 'firstRound', 'eachRound'];
/** R19, R39: skills and damage are held within these. */
const USAGE: Usage = { seatVerbs: [], fixedStats: ['health', ...ATTRIBUTES] };
const HERO = { self: true, target: 'self' };

/** Only a hero's six numbers can fall. */
function validateFall({ stat, n }: Modifier, path: Path, refuse: Refuse): void {
  const falls = (typeof n === 'number' ? n : (n.times ?? 1)) < 0;
  if (falls && !STATS.some((each) => each === stat)) refuse([...path, 'n'], 'cannotFall', { stats: STATS.join(', ') });
}

function validateFalls(effects: readonly Effect[] | undefined, path: Path, refuse: Refuse): void {
  for (const { effect, path: at } of effectsIn(effects, path)) {
    if (effect.do === 'boost') validateFall(effect, at, refuse);
    if (effect.do === 'grant' && isPassive(effect.ability)) validateFall(effect.ability, [...at, 'ability'], refuse);
  }
}

/** For effects that happen to a hero. */
export function validateHeroEffects(effects: readonly Effect[] | undefined, path: Path, refuse: Refuse): void {
  validateEffects(effects, path, HERO, USAGE, refuse);
  validateFalls(effects, path, refuse);
}

function validateUse(ability: Ability, path: Path, refuse: Refuse): void {
  if (ability.when === 'action') validateHeroEffects(ability.effects, [...path, 'effects'], refuse);
  if (ability.when === 'challenge') validateHeroEffects(ability.reward, [...path, 'reward'], refuse);
  // Format 1 let a perk change nothing.
  if (!isCommon(ability) || (ability.when === 'always' && ability.n === 0)) return;
  validateAbility(ability, path, HERO, USAGE, refuse);
  if (ability.when === 'always') validateFall(ability, path, refuse);
  else validateFalls(ability.effects, [...path, 'effects'], refuse);
}

/** Refuses what the card's holder could never use, which its text would still promise. */
function validateHolder(card: Card, ability: Ability, path: Path, refuse: Refuse): void {
  const { type } = card;
  const isFoe = type === 'enemy' || type === 'villain';
  if (isFoe && !IN_FIGHTS.includes(ability.when)) {
    refuse([...path, 'when'], 'onlyFights', { options: IN_FIGHTS.join(', ') });
    return;
  }
  if (isFoe && ability.when === 'always') {
    const { stat, who } = ability;
    if (!FIGHTING_PERKS.some((each) => each === stat))
      refuse([...path, 'stat'], 'onlyFights', { options: FIGHTING_PERKS.join(', ') });
    else if (who) refuse([...path, 'who'], 'enemyAura');
  }
  if (isFoe && 'cost' in ability && ability.cost) refuse([...path, 'cost'], 'enemyCost');
  if ((isFoe || type === 'hero') && 'discard' in ability && ability.discard) refuse([...path, 'discard'], 'noDiscard');
  if (isForFights(ability)) validateFightAbility(card, ability, path, refuse);
}

/** The triggers that an effect can set off by itself. */
const SETS_OFF: Partial<Record<Effect['do'], Moment[]>> = {
  move: ['entered'],
  rollMove: ['entered'],
  travel: ['entered'],
  train: ['trained'],
  learn: ['learned'],
  shop: ['bought'],
  trophy: ['trophy'],
  quest: ['quest', 'trophy'],
  adventure: ['won', 'defeated', 'event', 'trophy'],
};
/** What one action can always bring about, so that giving the action back makes the turn endless. */
const AT_WILL: Moment[] = ['rested', 'trained'];

const isTriggered = (ability: Ability): ability is Ability & { when: Moment } => MOMENTS.some((when) => when === ability.when);

/** One hero may come to hold any cards together, so a loop through several is refused like a card's own. */
function validateLoops(abilities: Placed<Ability>[], refuse: Refuse): void {
  const links = abilities.flatMap(([ability, path]) =>
    isTriggered(ability)
      ? effectsIn(ability.effects, [...path, 'effects']).map(({ effect, path: at }) => ({ ability, effect, at }))
      : [],
  );
  const leadsTo = new Map(MOMENTS.map((when) => [when, new Set<Moment>()]));
  for (const { ability, effect } of links) for (const to of SETS_OFF[effect.do] ?? []) leadsTo.get(ability.when)?.add(to);
  const after = (trigger: Moment) => reachable(trigger, (each) => [...(leadsTo.get(each) ?? [])]);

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
    for (const [ability, at] of abilities) {
      validateHolder(card, ability, at, refuse);
      validateUse(ability, at, refuse);
    }
    return abilities;
  });
  validateLoops(all, refuse);
}

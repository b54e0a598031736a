import { isComposed, isPassive, type Modifier } from '#shared/cards/effects.ts';
import { filterOf } from '#shared/cards/terms.ts';
import { effectsIn, type Usage, validateAbility, validateEffects } from '#shared/cards/validate.ts';
import { type Check, type Path, type Placed, placed, type Refuse, reachable } from '#shared/validate.ts';
import type { MarkerAbility } from './abilities.ts';
import { type Ability, isCommon, isForFights } from './abilities.ts';
import type { Card } from './cards.ts';
import { ATTRIBUTES, STATS } from './constants.ts';
import { type Effect, FIGHTING_PERKS, LAND_VERBS, MOMENTS, type Moment } from './language.ts';
import type { Scenario } from './scenario.ts';
import type { Twist } from './twists.ts';
import { validateFightAbility } from './validate-fights.ts';

const IN_FIGHTS: Ability['when'][] = ['always', 'surge', 'combat', 'firstRound', 'eachRound'];
/** R19, R39: skills and damage are held within these. */
const USAGE: Usage = { seatVerbs: LAND_VERBS, fixedStats: ['health', ...ATTRIBUTES] };

/** Only a hero's six numbers can fall. */
function validateFall({ stat, n }: Modifier, path: Path, refuse: Refuse): void {
  const falls = (typeof n === 'number' ? n : (n.times ?? 1)) < 0;
  if (falls && !STATS.some((each) => each === stat)) refuse([...path, 'n'], 'cannotFall', { stats: STATS.join(', ') });
}

/** What `self` and the target are where some effects happen: each one of the game's groups. */
export interface Setting {
  self?: string;
  target?: string;
}
export const FOR_A_HERO: Setting = { self: 'heroes', target: 'heroes' };

/** Refuses a verb whose target is of the wrong group, and a stat that falls and may not. */
function validateWords(
  effects: readonly Effect[] | undefined,
  path: Path,
  { self, target: given }: Setting,
  refuse: Refuse,
): void {
  for (const { effect, path: at, target } of effectsIn(effects, path, given)) {
    const [word, group] = [effect.do, target === 'self' ? self : target];
    if (effect.do === 'boost') validateFall(effect, at, refuse);
    if (effect.do === 'grant' && isPassive(effect.ability)) validateFall(effect.ability, [...at, 'ability'], refuse);
    if (effect.do === 'choose' && filterOf(effect.of).who === 'villain') refuse([...at, 'of'], 'oneVillain');
    const forAnyone =
      word.endsWith('Here') || LAND_VERBS.some((each) => each === word) || (isComposed(effect) && word !== 'boost');
    if (word === 'remove' && group !== 'markers') refuse([...at, 'do'], 'forMarkers', { word });
    else if (word !== 'remove' && !forAnyone && (group === 'markers' || group === 'villain'))
      refuse([...at, 'do'], 'forHeroes', { word });
  }
}

export function validateEffectsIn(setting: Setting, effects: readonly Effect[] | undefined, path: Path, refuse: Refuse): void {
  validateEffects(effects, path, { self: setting.self !== undefined, target: setting.target }, USAGE, refuse);
  validateWords(effects, path, setting, refuse);
}

/** `holder` is the group of the piece that has the ability. A scenario's is about whichever piece a moment concerns. */
function validateUse(ability: Ability | MarkerAbility, holder: string | undefined, path: Path, refuse: Refuse): void {
  const { when } = ability;
  if (when === 'action' || when === 'met' || when === 'sprung' || when === 'destroy')
    validateEffectsIn(
      { self: when === 'met' ? holder : 'heroes', target: 'heroes' },
      ability.effects,
      [...path, 'effects'],
      refuse,
    );
  if (when === 'challenge') validateEffectsIn(FOR_A_HERO, ability.reward, [...path, 'reward'], refuse);
  // Format 1 let a perk change nothing.
  if (!isCommon(ability) || (ability.when === 'always' && ability.n === 0)) return;
  const concerned = when === 'round' || when === 'roundEnd' ? undefined : when === 'arrived' ? 'markers' : 'heroes';
  const target = ability.who ? filterOf(ability.who).who : (holder ?? concerned);
  const self = holder ?? (when === 'always' && !ability.who ? undefined : target);
  validateAbility(ability, path, { self: self !== undefined, target }, USAGE, refuse);
  if (ability.when === 'always') validateFall(ability, path, refuse);
  else validateWords(ability.effects, [...path, 'effects'], { self, target }, refuse);
}

/** Refuses what the card's holder could never use, which its text would still promise. */
function validateHolder(card: Pick<Card, 'type'>, ability: Ability, path: Path, refuse: Refuse): void {
  const { type } = card;
  const isFoe = type === 'enemy' || type === 'villain';
  // A villain stands on the map, so it may have auras and triggers.
  if (type === 'villain' && isCommon(ability) && (ability.when !== 'always' || ability.who)) return;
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
  place: ['arrived'],
  placeHere: ['arrived'],
  advance: ['arrived'],
  spread: ['arrived'],
  muster: ['arrived'],
  sow: ['arrived'],
  creep: ['arrived'],
  follow: ['arrived'],
  confront: ['won', 'defeated'],
  train: ['trained'],
  learn: ['learned'],
  shop: ['bought'],
  trophy: ['trophy'],
  quest: ['quest', 'trophy'],
  adventure: ['facing', 'tameable', 'won', 'defeated', 'event', 'trophy'],
};
/** What one action can always bring about, so that giving the action back makes the turn endless. */
const AT_WILL: Moment[] = ['rested', 'trained'];

const isTriggered = (ability: Ability | MarkerAbility): ability is Ability & { when: Moment } =>
  MOMENTS.some((when) => when === ability.when);

/** What meeting a marker does can loop like a trigger for entering a hex. */
const asTrigger = (ability: Ability | MarkerAbility): Ability | MarkerAbility =>
  ability.when === 'met' ? { ...ability, when: 'entered' } : ability;

/** One hero may come to hold any cards together, so a loop through several is refused like a card's own. */
function validateLoops(abilities: Placed<Ability | MarkerAbility>[], refuse: Refuse): void {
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

/** A twist or a family lends a foe only what a fight can use. */
export function validateLent(abilities: Placed<Ability>[], refuse: Refuse): void {
  for (const [ability, at] of abilities) {
    validateHolder({ type: 'enemy' }, ability, at, refuse);
    validateUse(ability, 'heroes', at, refuse);
  }
}

/** A twist lies on no table, so it has no action to press. */
function validateBorne(twist: Twist, path: Path, refuse: Refuse): void {
  for (const [ability, at] of placed(twist.abilities, ...path, 'abilities')) {
    if (ability.when === 'action' || ability.when === 'challenge') refuse([...at, 'when'], 'twistAction');
    else validateHolder({ type: 'hero' }, ability, at, refuse);
  }
  validateLent([...placed(twist.enemies, ...path, 'enemies'), ...placed(twist.villain, ...path, 'villain')], refuse);
}

export function validateAbilities(
  cards: Placed<Card>[],
  scenarios: Placed<Scenario>[],
  twists: Placed<Twist>[],
  refuse: Refuse,
): void {
  const all: Placed<Ability | MarkerAbility>[] = [];
  function take(abilities: (Ability | MarkerAbility)[], holder: string | undefined, path: Path): void {
    for (const [ability, at] of placed(abilities, ...path, 'abilities')) {
      validateUse(ability, holder, at, refuse);
      all.push([asTrigger(ability), at]);
    }
  }
  for (const [card, path] of cards) {
    const abilities: Ability[] = 'abilities' in card ? card.abilities : [];
    for (const [ability, at] of placed(abilities, ...path, 'abilities')) validateHolder(card, ability, at, refuse);
    take(abilities, card.type === 'villain' ? 'villain' : 'heroes', path);
  }
  for (const [{ abilities, markers }, path] of scenarios) {
    take(abilities, undefined, path);
    for (const [kind, at] of placed(markers, ...path, 'markers')) take(kind.abilities, 'markers', at);
  }
  for (const [twist, path] of twists) {
    validateBorne(twist, path, refuse);
    take(twist.abilities, 'heroes', path);
    take(twist.scenario?.abilities ?? [], undefined, [...path, 'scenario']);
  }
  validateLoops(all, refuse);
}

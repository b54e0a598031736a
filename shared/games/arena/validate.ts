import { validateCampaigns } from '#shared/campaign/validate.ts';
import { type Ability, isPassive, type Modifier } from '#shared/cards/effects.ts';
import { type Condition, filterOf, splitWord } from '#shared/cards/terms.ts';
import {
  effectsIn,
  stringsIn,
  type Usage,
  validateAbility,
  validateCondition,
  validateEffects,
  validateNamed,
} from '#shared/cards/validate.ts';
import { idsOf } from '#shared/id.ts';
import { type Path, type Placed, placed, type Refuse, validateIds, validateName } from '#shared/validate.ts';
import type { Card, Power, Warband, Weapon } from './cards.ts';
import { DECK_SIZE, isDeed, isMagic, MOST_SEATS, type Standing, type Stat, tokenCount } from './constants.ts';
import type { ArenaContent } from './content.ts';
import { goalOf } from './goals.ts';
import { type ArenaGraph, PICTURED_RUNGS } from './graph.ts';
import { type Effect, SEAT_VERBS, type Verb } from './language.ts';
import type { Twist } from './twists.ts';

const USAGE: Usage = { seatVerbs: SEAT_VERBS, fixedStats: ['wounds'] };
const MAY_FALL: string[] = ['move', 'defence', 'level', 'dice', 'damage'] satisfies Stat[];
const NOT_OF_ATTACKS: string[] = [
  'move',
  'wounds',
  'defence',
  'armour',
  'steadfast',
  'surefoot',
  'level',
  'support',
] satisfies Stat[];
const YES_OR_NO: string[] = ['token:', 'leaderHolds', 'leaderAway', 'homeClear', 'leaderStands', 'unbroken'] satisfies Standing[];

function validateModifier({ stat, n, while: condition }: Modifier, path: Path, refuse: Refuse): void {
  const falls = (typeof n === 'number' ? n : (n.times ?? 1)) < 0;
  if (falls && !MAY_FALL.includes(stat)) refuse([...path, 'n'], 'cannotFall', { stats: MAY_FALL.join(', ') });
  if (condition === 'melee' && NOT_OF_ATTACKS.includes(stat)) refuse([...path, 'while'], 'meleeCondition', { stat });
}

function validateVerbs(effects: Effect[] | undefined, path: Path, refuse: Refuse): void {
  for (const { effect, path: at, target } of effectsIn(effects, path)) {
    if (effect.do === 'boost') validateModifier(effect, at, refuse);
    if (effect.do === 'grant' && isPassive(effect.ability)) validateModifier(effect.ability, [...at, 'ability'], refuse);
    if (effect.do === 'recall' && ['other', 'enemies', 'fighters'].includes(target ?? '')) refuse([...at, 'do'], 'recallEnemy');
    const aims = effect.do === 'each' || effect.do === 'choose';
    if (aims && filterOf(effect.of).who === 'fallen' && effect.effects[0]?.do !== 'recall')
      refuse([...at, 'effects', 0, 'do'], 'recallFirst');
  }
}

/** `printed` is for a power on a fighter or an upgrade. */
function validatePower({ on, spell, effects }: Power, path: Path, printed: boolean, refuse: Refuse): void {
  const self = printed || on !== undefined || spell !== undefined;
  if (on === 'fell' && (printed || spell)) refuse([...path, 'on'], 'fallenTrigger');
  validateEffects(effects, [...path, 'effects'], { self, other: on !== undefined }, USAGE, refuse);
  validateVerbs(effects, [...path, 'effects'], refuse);
}

function validateGoal(goal: Condition, path: Path, immediate: boolean, refuse: Refuse): void {
  const { milestones } = goalOf(goal);
  if (milestones.some(({ measure, n }) => n > 1 && YES_OR_NO.includes(measure))) refuse([...path, 'n'], 'yesOrNo');
  if (immediate && !milestones.some(({ measure }) => isDeed(measure))) refuse(path, 'immediateDeed');
  validateCondition(goal, path, refuse);
}

function validateOwnAbility(ability: Ability<Verb>, path: Path, self: boolean, refuse: Refuse): void {
  validateAbility(ability, path, { self }, USAGE, refuse);
  if (isPassive(ability)) validateModifier(ability, path, refuse);
  else validateVerbs(ability.effects, [...path, 'effects'], refuse);
}

/** A twist has no fighter of its own, so `self` is the one that `who` names. */
function validateTwist({ opening, abilities }: Twist, path: Path, refuse: Refuse): void {
  validateEffects(opening, [...path, 'opening'], {}, USAGE, refuse);
  validateVerbs(opening, [...path, 'opening'], refuse);
  for (const [ability, at] of placed(abilities, ...path, 'abilities')) {
    if (ability.who && ability.when.startsWith('round')) refuse([...at, 'who'], 'roundOfNobody');
    validateOwnAbility(ability, at, ability.who !== undefined, refuse);
  }
}

function validateCard(card: Card, path: Path, refuse: Refuse): void {
  if (card.type === 'objective') {
    validateGoal(card.goal, [...path, 'goal'], card.when === 'immediate', refuse);
    return;
  }
  if (card.power) validatePower(card.power, [...path, 'power'], card.type !== 'gambit', refuse);
  const abilities = card.type === 'gambit' ? [] : placed(card.abilities, ...path, 'abilities');
  for (const [ability, at] of card.type === 'fighter' ? [...abilities, ...placed(card.inspired, ...path, 'inspired')] : abilities)
    validateOwnAbility(ability, at, true, refuse);
  const casts = (weapons: Weapon[]) => weapons.some(({ symbol }) => isMagic(symbol));
  if (card.type === 'fighter' && card.level === 0 && (casts(card.weapons) || card.power?.spell))
    refuse([...path, 'level'], 'wizardLevel');
  if (card.type === 'upgrade' && card.weapon && casts([card.weapon]) && card.for !== 'wizard')
    refuse([...path, 'for'], 'wizardUpgrade');
}

/** A4: its own cards must make a legal deck. */
function validateWarband({ fighters, cards, inspire }: Warband, path: Path, refuse: Refuse): void {
  if ('all' in inspire) validateGoal(inspire.all, [...path, 'inspire', 'all'], false, refuse);
  const count = (wanted: Card['type']) => cards.filter(({ type }) => type === wanted).length;
  if (fighters.filter(({ leader }) => leader).length !== 1) refuse([...path, 'fighters'], 'oneLeader');
  if (count('objective') < DECK_SIZE.objectives)
    refuse([...path, 'cards'], 'fewObjectives', { least: DECK_SIZE.objectives, found: count('objective') });
  if (count('upgrade') + Math.min(count('upgrade'), count('gambit')) < DECK_SIZE.power)
    refuse([...path, 'cards'], 'fewPowers', { least: DECK_SIZE.power });
}

/** Powers cannot loop: a deck is never reshuffled, an action takes an activation, and a printed reaction serves once a round. */
export function validateContent(content: ArenaContent, refuse: Refuse): void {
  const warbands = placed(content.warbands, 'warbands');
  const cards: Placed<Card>[] = [
    ...warbands.flatMap(([each, path]) => [
      ...placed(each.fighters, ...path, 'fighters'),
      ...placed(each.cards, ...path, 'cards'),
    ]),
    ...placed(content.universal, 'universal'),
  ];
  validateIds([...cards, ...warbands, ...placed(content.boards, 'boards')], refuse);
  validateNamed(
    content,
    content.warbands.flatMap(({ fighters }) => idsOf(fighters)),
    refuse,
  );
  const tokens = tokenCount(MOST_SEATS);
  for (const [word, at] of stringsIn(content)) {
    const number = word.startsWith('token:') ? Number(splitWord(word)[1]) : 1;
    if (!(number >= 1 && number <= tokens)) refuse(at, 'tokenNumber', { most: tokens });
  }
  for (const [card, path] of cards) validateCard(card, path, refuse);
  for (const [warband, path] of warbands) validateWarband(warband, path, refuse);
  for (const [twist, path] of placed(content.twists, 'twists')) validateTwist(twist, path, refuse);
  validateCampaigns<ArenaGraph>(
    content,
    {
      play(play, path) {
        if ('rival' in play) validateName(play.rival, idsOf(content.warbands), 'campaignNeeds', [...path, 'rival'], refuse);
      },
      figures: [...Object.keys(PICTURED_RUNGS), ...Object.keys(content.figures)],
    },
    refuse,
  );
}

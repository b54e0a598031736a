import { isPassive, isReplacement } from '#shared/cards/effects.ts';
import { filterOf } from '#shared/cards/terms.ts';
import { effectsIn, type Usage, validateAbility, validateEffects } from '#shared/cards/validate.ts';
import { idsOf } from '#shared/id.ts';
import { type Path, type Placed, placed, type Refuse, validateDistinct, validateName } from '#shared/validate.ts';
import { type Card, type CardOf, holderOf, isAtWill, POWER_KINDS } from './cards.ts';
import { picksAt } from './constants.ts';
import type { DungeonContent } from './content.ts';
import { type Ability, type Effect, SEAT_VERBS, type Team, type Teams, teamOf, teamsFor, teamsIn, teamWith } from './language.ts';

const USAGE: Usage = { seatVerbs: SEAT_VERBS };

function validateTeam(word: string, team: Team, path: Path, refuse: Refuse): void {
  const wanted = teamWith(word) ?? team;
  if (wanted !== team) refuse(path, wanted === 'heroes' ? 'heroesOnly' : 'foesOnly', { word });
}

function validateVerbs(content: DungeonContent, effects: Effect[] | undefined, path: Path, teams: Teams, refuse: Refuse): void {
  for (const { effect, path: at, target = 'target', inside } of effectsIn(effects, path)) {
    // An ability that is granted has pieces of its own.
    if (!inside.some((outer) => outer.do === 'grant')) validateTeam(effect.do, teamOf(target, teams), [...at, 'do'], refuse);
    if (effect.do !== 'place') continue;
    validateName(
      effect.card,
      idsOf([...content.monsters, ...content.villains, ...content.objects]),
      'placedFoe',
      [...at, 'card'],
      refuse,
    );
  }
}

/** `holder` is absent for a card that belongs to no piece. */
export function validateAbilities(
  content: DungeonContent,
  abilities: Ability[] | undefined,
  path: Path,
  holder: Team | undefined,
  refuse: Refuse,
): void {
  for (const [ability, at] of placed(abilities, ...path)) {
    const teams = teamsIn(ability, holder);
    const { within, except } = filterOf(ability.who ?? 'heroes');
    if (!holder && (within !== undefined || except)) refuse([...at, 'who'], 'noSelf');
    validateAbility(
      ability,
      at,
      { self: holder !== undefined || ability.who !== undefined, target: teams.target },
      USAGE,
      refuse,
    );
    if (isPassive(ability)) continue;
    if (isReplacement(ability)) validateTeam(ability.of, teams.target, [...at, 'of'], refuse);
    else validateTeam(ability.when, teams.target, [...at, 'when'], refuse);
    validateVerbs(content, ability.effects, [...at, 'effects'], teams, refuse);
  }
}

/** The lists of effects that happen as a card is drawn or used, or as it enters a phase. */
function listsOn(card: Card, path: Path): Placed<Effect[] | undefined>[] {
  if ('effects' in card) return [[card.effects, [...path, 'effects']]];
  if (card.type === 'villain')
    return placed(card.phases, ...path, 'phases').map(([{ effects }, at]) => [effects, [...at, 'effects']]);
  const use = 'use' in card ? card.use : undefined;
  if (use?.as !== 'attack') return [[use?.effects, [...path, 'use', 'effects']]];
  return (['hit', 'after'] as const).map((part) => [use[part], [...path, 'use', part]]);
}

const effectsOn = (card: Card, path: Path): Placed<Effect>[] =>
  listsOn(card, path).flatMap(([effects, at]) => effectsIn(effects, at).map((each): Placed<Effect> => [each.effect, each.path]));

function validatePhases(content: DungeonContent, { hp, phases }: CardOf<'villain'>, path: Path, refuse: Refuse): void {
  for (const [phase, at] of placed(phases, ...path, 'phases')) {
    validateName(phase.figure, Object.keys(content.figures), 'figure', [...at, 'figure'], refuse);
    if (phase.at === undefined && phase.if === undefined) refuse(at, 'phaseBegins');
    if (phase.at !== undefined && phase.at >= hp) refuse([...at, 'at'], 'enragedAt', { hp });
    validateAbilities(content, phase.abilities, [...at, 'abilities'], 'foes', refuse);
  }
}

/** An at-will card is never turned over, so only the turn's one attack limits it. */
function validateAtWill(card: CardOf<'power' | 'item'>, path: Path, refuse: Refuse): void {
  const use = card.use?.as;
  if (card.type === 'item' && (use !== 'attack' || card.once)) refuse([...path, 'atWill'], 'atWillItem');
  else if (use === 'action' || use === 'reroll') refuse([...path, 'kind'], 'atWillUse', { word: use });
  for (const [{ do: word }, at] of use === 'attack' ? effectsOn(card, path) : []) {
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
function validateHero({ powers, figures }: DungeonContent, hero: CardOf<'hero'>, path: Path, refuse: Refuse): void {
  const { id, fixed } = hero;
  const own = powers.filter((power) => power.hero === id);
  const count = (kind: string, among: (power: string) => boolean) =>
    own.filter((each) => each.kind === kind && among(each.id)).length;
  validateName(fixed, idsOf(own), 'power', [...path, 'fixed'], refuse, { owner: id });
  validateName(hero.pet, Object.keys(figures), 'figure', [...path, 'pet'], refuse);
  const picks: Placed<{ pick: string[] }>[] = [[hero, path], ...placed(hero.ways, ...path, 'ways')];
  for (const [{ pick }, from] of picks) {
    const named = placed(pick, ...from, 'pick');
    for (const [power, at] of named) validateName(power, idsOf(own), 'power', at, refuse, { owner: id });
    validateDistinct([[fixed, [...path, 'fixed']], ...named], refuse);
    if (POWER_KINDS.some((kind) => count(kind, (power) => pick.includes(power)) !== picksAt(1)[kind])) {
      refuse([...from, 'pick'], 'pick');
      return;
    }
  }
  if (count('daily', (power) => power !== fixed) < picksAt(2).daily) refuse(path, 'secondDaily');
}

export function validateCards(content: DungeonContent, cards: Placed<Card>[], refuse: Refuse): void {
  for (const [card, path] of cards) {
    if (card.type === 'hero') validateHero(content, card, path, refuse);
    if (card.type === 'power') validateName(card.hero, idsOf(content.heroes), 'hero', [...path, 'hero'], refuse);
    if ((card.type === 'power' || card.type === 'item') && isAtWill(card)) validateAtWill(card, path, refuse);
    if (card.type === 'villain') validatePhases(content, card, path, refuse);
    if ('abilities' in card) validateAbilities(content, card.abilities, [...path, 'abilities'], holderOf(card), refuse);
    for (const [effects, at] of listsOn(card, path)) {
      const other = at.at(-1) === 'hit' || ('use' in card && (card.use?.as === 'parry' || card.use?.as === 'reroll'));
      validateEffects(effects, at, { self: true, target: 'self', other }, USAGE, refuse);
      validateVerbs(content, effects, at, teamsFor(holderOf(card) ?? 'heroes'), refuse);
    }
  }
  validateRecharges(cards, refuse);
}

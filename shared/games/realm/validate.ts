import type { Effect } from './language.ts';
import { validateNamed } from '#shared/cards/validate.ts';
import type { Coordinates } from '#shared/hex.ts';
import { idsOf } from '#shared/id.ts';
import { type Path, type Placed, placed, type Refuse, validateIds, validateName } from '#shared/validate.ts';
import { outingOf } from './calendar.ts';
import type { Card } from './cards.ts';
import { COLOURS, SAGA } from './constants.ts';
import type { RealmContent, Scenario } from './content.ts';
import { validateAbilities, validateHeroEffects } from './validate-abilities.ts';
import { validateMap } from './validate-map.ts';

function cardsOf({ heroes, adventures, skills, assets, scenarios }: RealmContent): Placed<Card>[] {
  const decks = (each: Scenario['adventures'], ...path: Path) =>
    COLOURS.flatMap((colour) => placed(each[colour], ...path, 'adventures', colour));
  return [
    ...placed(heroes, 'heroes'),
    ...decks(adventures),
    ...placed(skills, 'skills'),
    ...placed(assets, 'assets'),
    ...placed(scenarios, 'scenarios').flatMap(([scenario, path]): Placed<Card>[] => [
      [scenario.villain, [...path, 'villain']],
      ...decks(scenario.adventures, ...path),
      ...placed(scenario.story, ...path, 'story'),
    ]),
  ];
}

/** Visits each `place` field, however deep. `path` is reused, so it must be copied to be kept. */
function eachPlace(data: object, path: Path, visit: (place: string, path: Path) => void): void {
  for (const [key, value] of Object.entries(data)) {
    path.push(Array.isArray(data) ? Number(key) : key);
    if (typeof value === 'object' && key !== 'figures' && key !== 'map') eachPlace(value, path, visit);
    else if (key === 'place' && typeof value === 'string') visit(value, path);
    path.pop();
  }
}

function validatePlaces(content: RealmContent, refuse: Refuse): void {
  const { sites, regions, march } = content.map;
  const hexesOf = new Map<string, readonly Coordinates[]>([
    ...sites.map(({ id, at }) => [id, [at]] as const),
    ...regions.map(({ id, hexes }) => [id, hexes] as const),
  ]);
  const places = [...hexesOf.keys()];
  const validatePlace = (place: string, path: Path) => validateName(place, places, 'place', [...path], refuse);
  eachPlace(content, [], validatePlace);
  const kinds = [...new Set(sites.map(({ kind }) => kind))];
  for (const [{ startsAt }, path] of placed(content.heroes, 'heroes'))
    validateName(startsAt, kinds, 'siteKind', [...path, 'startsAt'], refuse);

  for (const [{ appearsAt, marches, story }, path] of placed(content.scenarios, 'scenarios')) {
    validatePlace(appearsAt, [...path, 'appearsAt']);
    const lair = hexesOf.get(appearsAt)?.[0];
    if (marches && lair && String(lair) !== String(march[0]))
      refuse([...path, 'appearsAt'], 'marchStart', { hex: String(march[0]) });
    for (const [card, at] of placed(story, ...path, 'story')) {
      if (card.type === 'quest' && (hexesOf.get(card.place)?.length ?? 1) > 1) refuse([...at, 'place'], 'storyPlace');
    }
  }
}

/** The lists of effects on a card, apart from those of its abilities. */
function effectsOn(card: Card): Placed<Effect[] | undefined>[] {
  switch (card.type) {
    case 'enemy':
      return [[card.reward, ['reward']], [card.defeat, ['defeat']]];
    case 'event':
      return placed(card.options, 'options').flatMap(([{ reward, failure }, at]) => [[reward, [...at, 'reward']], [failure, [...at, 'failure']]]);
    case 'quest':
      return card.trial.tiers.map(({ effects }, tier) => [effects, ['trial', 'tiers', tier, 'effects']]);
    case 'asset':
      return [[card.trade?.effects, ['trade', 'effects']]];
    case 'hero':
      return [[card.setup, ['setup']]];
    default:
      return [];
  }
}

function validateCard(card: Card, path: Path, refuse: Refuse): void {
  for (const [effects, at] of effectsOn(card)) validateHeroEffects(effects, [...path, ...at], refuse);
  if (card.type === 'quest' && card.trial.by === 'test') {
    const { tiers } = card.trial;
    for (const [index, { successes }] of tiers.entries()) {
      if (successes <= (tiers[index - 1]?.successes ?? -1)) refuse([...path, 'trial', 'tiers', index, 'successes'], 'tierOrder');
    }
  }
  for (const [{ test, failure }, at] of placed(card.type === 'event' ? card.options : [], ...path, 'options')) {
    if (!test && failure.length > 0) refuse([...at, 'failure'], 'noFailure');
  }
}

function validateScenario(content: RealmContent, scenario: Scenario, path: Path, refuse: Refuse): void {
  const { id, zombies, handicaps, adventures } = scenario;
  if (id === SAGA || outingOf(id).scenario !== id) refuse([...path, 'id'], 'scenarioId', { saga: SAGA });
  validateName(zombies?.figure, Object.keys(content.figures), 'figure', [...path, 'zombies', 'figure'], refuse);
  validateHeroEffects(scenario.headStart, [...path, 'headStart'], refuse);
  for (const hero of Object.keys(handicaps))
    validateName(hero, idsOf(content.heroes), 'hero', [...path, 'handicaps', hero], refuse);
  for (const colour of COLOURS) {
    if (content.adventures[colour].length + adventures[colour].length === 0)
      refuse([...path, 'adventures', colour], 'emptyDeck', { deck: colour });
  }
}

export function validateContent(content: RealmContent, refuse: Refuse): void {
  const cards = cardsOf(content);
  const scenarios = placed(content.scenarios, 'scenarios');
  validateIds([...cards, ...scenarios], refuse);
  if (validateMap(content.map, refuse)) validatePlaces(content, refuse);
  for (const [card, path] of cards) validateCard(card, path, refuse);
  validateAbilities(cards, refuse);
  validateNamed(content, idsOf(content.heroes), refuse);
  for (const [scenario, path] of scenarios) validateScenario(content, scenario, path, refuse);
  for (const [id, path] of placed(content.saga, 'saga')) validateName(id, idsOf(content.scenarios), 'scenario', path, refuse);
}

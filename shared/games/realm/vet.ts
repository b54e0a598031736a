import type { Coordinates } from '../../hex';
import { idsOf } from '../../id';
import { type Path, type Placed, placed, type Refuse, vetIds, vetName } from '../../vet';
import { outingOf } from './calendar';
import type { Card } from './cards';
import type { RealmContent, Scenario } from './content';
import { vetAbilities } from './vet-abilities';
import { vetMap } from './vet-map';
import { COLOURS, SAGA } from './words';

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

function vetPlaces(content: RealmContent, refuse: Refuse): void {
  const { sites, regions, march } = content.map;
  const hexesOf = new Map<string, readonly Coordinates[]>([
    ...sites.map(({ id, at }) => [id, [at]] as const),
    ...regions.map(({ id, hexes }) => [id, hexes] as const),
  ]);
  const places = [...hexesOf.keys()];
  const vetPlace = (place: string, path: Path) => vetName(place, places, 'place', [...path], refuse);
  eachPlace(content, [], vetPlace);
  const kinds = [...new Set(sites.map(({ kind }) => kind))];
  for (const [{ startsAt }, path] of placed(content.heroes, 'heroes'))
    vetName(startsAt, kinds, 'siteKind', [...path, 'startsAt'], refuse);

  for (const [{ appearsAt, marches, story }, path] of placed(content.scenarios, 'scenarios')) {
    vetPlace(appearsAt, [...path, 'appearsAt']);
    const lair = hexesOf.get(appearsAt)?.[0];
    if (marches && lair && String(lair) !== String(march[0]))
      refuse([...path, 'appearsAt'], 'marchStart', { hex: String(march[0]) });
    for (const [card, at] of placed(story, ...path, 'story')) {
      if (card.type === 'quest' && (hexesOf.get(card.place)?.length ?? 1) > 1) refuse([...at, 'place'], 'storyPlace');
    }
  }
}

function vetCard(card: Card, path: Path, refuse: Refuse): void {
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

function vetScenario(content: RealmContent, scenario: Scenario, path: Path, refuse: Refuse): void {
  const { id, zombies, handicaps, adventures } = scenario;
  if (id === SAGA || outingOf(id).scenario !== id) refuse([...path, 'id'], 'scenarioId', { saga: SAGA });
  vetName(zombies?.figure, Object.keys(content.figures), 'figure', [...path, 'zombies', 'figure'], refuse);
  for (const hero of Object.keys(handicaps)) vetName(hero, idsOf(content.heroes), 'hero', [...path, 'handicaps', hero], refuse);
  for (const colour of COLOURS) {
    if (content.adventures[colour].length + adventures[colour].length === 0)
      refuse([...path, 'adventures', colour], 'emptyDeck', { deck: colour });
  }
}

export function vetContent(content: RealmContent, refuse: Refuse): void {
  const cards = cardsOf(content);
  const scenarios = placed(content.scenarios, 'scenarios');
  vetIds([...cards, ...scenarios], refuse);
  if (vetMap(content.map, refuse)) vetPlaces(content, refuse);
  for (const [card, path] of cards) vetCard(card, path, refuse);
  vetAbilities(cards, refuse);
  for (const [scenario, path] of scenarios) vetScenario(content, scenario, path, refuse);
  for (const [id, path] of placed(content.saga, 'saga')) vetName(id, idsOf(content.scenarios), 'scenario', path, refuse);
}

import { splitWord } from '#shared/cards/terms.ts';
import { stringsIn, validateCondition } from '#shared/cards/validate.ts';
import type { Coordinates } from '#shared/hex.ts';
import { idsOf } from '#shared/id.ts';
import { type Path, type Placed, placed, type Refuse, validateDistinct, validateIds, validateName } from '#shared/validate.ts';
import type { RealmMap } from './board.ts';
import { outingOf } from './calendar.ts';
import type { Card } from './cards.ts';
import { ASSET_KINDS, COLOURS, HEARTLAND, PERSONAL_KINDS, SAGA } from './constants.ts';
import type { RealmContent } from './content.ts';
import type { Effect } from './language.ts';
import { pathOf, type Scenario, setAsideIn } from './scenario.ts';
import type { Twist } from './twists.ts';
import { FOR_A_HERO, validateAbilities, validateEffectsIn, validateLent } from './validate-abilities.ts';
import { validateSagas } from './validate-campaigns.ts';
import { validateBuilds, validateHeroes } from './validate-heroes.ts';
import { validateMap } from './validate-map.ts';
import { validateMystery } from './validate-mystery.ts';

function cardsOf({ heroes, adventures, sequels, skills, assets, prizes, scenarios }: RealmContent): Placed<Card>[] {
  const decks = (each: Partial<Scenario['adventures']>, ...path: Path) =>
    COLOURS.flatMap((colour) => placed(each[colour], ...path, colour));
  return [
    ...placed(heroes, 'heroes'),
    ...decks(adventures, 'adventures'),
    ...placed(skills, 'skills'),
    ...decks(sequels, 'sequels'),
    ...placed(assets, 'assets'),
    ...placed(prizes, 'prizes'),
    ...placed(scenarios, 'scenarios').flatMap(([scenario, path]): Placed<Card>[] => [
      ...placed(scenario.villain.phases, ...path, 'villain', 'phases'),
      ...placed(scenario.actions, ...path, 'actions'),
      ...placed(scenario.markers, ...path, 'markers').flatMap(([{ enemy }, at]): Placed<Card>[] =>
        enemy ? [[enemy, [...at, 'enemy']]] : [],
      ),
      ...decks(scenario.adventures, ...path, 'adventures'),
      ...decks(scenario.setAside, ...path, 'setAside'),
      ...placed(scenario.setAside.story, ...path, 'setAside', 'story'),
      ...placed(scenario.story, ...path, 'story'),
    ]),
  ];
}

const placesOn = ({ sites, regions }: RealmMap) =>
  new Map<string, readonly Coordinates[]>([
    ...sites.map(({ id, at }) => [id, [at]] as const),
    ...regions.map(({ id, hexes }) => [id, hexes] as const),
  ]);

/** Refuses a place or a path that the map lacks, and a marker or a card set aside that none of the scenarios has. */
function validateNames(
  data: object,
  path: Path,
  map: RealmMap,
  { heroes, families, lots, sequels, assets, prizes }: RealmContent,
  scenarios: Scenario[],
  refuse: Refuse,
): void {
  const [places, paths] = [[...placesOn(map).keys()], idsOf(map.paths)];
  const markers = scenarios.flatMap((each) => idsOf(each.markers));
  const pieces = [...markers, ...idsOf(heroes), ...scenarios.flatMap(({ villain }) => idsOf(villain.phases))];
  const setAside = scenarios.flatMap(setAsideIn).map(([{ id }]) => id);
  const listed = { family: families, lot: lots, prize: prizes, sequel: Object.values(sequels).flat() };
  const holdable = [...ASSET_KINDS, ...PERSONAL_KINDS, ...idsOf(assets), ...idsOf(prizes)];
  for (const [text, at] of stringsIn(data, path)) {
    const [field, [word, argument]] = [at.at(-1), splitWord(text)];
    if (field === 'place' || field === 'appearsAt' || word === 'at:') validateName(argument || text, places, 'place', at, refuse);
    else if (field === 'path' || word === 'path:') validateName(argument || text, paths, 'path', at, refuse);
    else if (field === 'marker') validateName(text, markers, 'marker', at, refuse);
    else if (at.at(-2) === 'named') validateName(text, pieces, 'marker', at, refuse);
    else if (word === 'holds:') validateName(argument, holdable, 'asset', at, refuse);
    else if (field === 'family' || field === 'lot' || field === 'prize' || field === 'sequel')
      validateName(text, idsOf(listed[field]), field, at, refuse);
    else if (field === 'card') validateName(text, setAside, 'setAside', at, refuse);
  }
}

function validatePlaces(scenario: Scenario, path: Path, map: RealmMap, refuse: Refuse): void {
  const { appearsAt, story, setAside } = scenario;
  const hexesOf = placesOn(map);
  const [lair, start] = [hexesOf.get(appearsAt)?.[0], map.paths.find(({ id }) => id === pathOf(scenario))?.hexes[0]];
  if (lair && start && String(lair) !== String(start)) refuse([...path, 'appearsAt'], 'pathStart', { hex: String(start) });
  for (const [card, at] of [...placed(story, ...path, 'story'), ...placed(setAside.story, ...path, 'setAside', 'story')]) {
    if (card.type === 'quest' && (hexesOf.get(card.place)?.length ?? 1) > 1) refuse([...at, 'place'], 'storyPlace');
  }
}

/** R56: whether a map has all that a scenario names. */
export function suits(content: RealmContent, scenario: Scenario, map: RealmMap): boolean {
  let suited = true;
  const refuse: Refuse = (_, check) => {
    suited &&= !['place', 'path', 'pathStart', 'storyPlace'].includes(check);
  };
  validateNames(scenario, [], map, content, [scenario], refuse);
  validatePlaces(scenario, [], map, refuse);
  return suited;
}

function validateMaps(content: RealmContent, refuse: Refuse): void {
  const { map, heroes, adventures, sequels, skills, assets, prizes, scenarios } = content;
  const isSound = validateMap(map, ['map'], refuse);
  if (isSound) {
    validateNames({ heroes, adventures, sequels, skills, assets, prizes }, [], map, content, scenarios, refuse);
    const kinds = [...new Set(map.sites.map(({ kind }) => kind))];
    for (const [{ startsAt }, path] of placed(heroes, 'heroes'))
      validateName(startsAt, kinds, 'siteKind', [...path, 'startsAt'], refuse);
  }
  const lands = placed(content.lands, 'lands');
  validateIds(lands, refuse);
  const sound = new Map<string, RealmMap>(isSound ? [[HEARTLAND, map]] : []);
  for (const [land, path] of lands) {
    if (land.id === HEARTLAND) refuse([...path, 'id'], 'idTwice', { id: HEARTLAND });
    else if (validateMap(land, path, refuse)) sound.set(land.id, land);
  }
  for (const [scenario, path] of placed(scenarios, 'scenarios')) {
    validateName(scenario.land, [HEARTLAND, ...idsOf(content.lands)], 'land', [...path, 'land'], refuse);
    if (scenario.map && !validateMap(scenario.map, [...path, 'map'], refuse)) continue;
    const home = scenario.map ?? sound.get(scenario.land ?? HEARTLAND);
    if (!home) continue;
    validateNames(scenario, path, home, content, [scenario], refuse);
    validatePlaces(scenario, path, home, refuse);
  }
}

const FOR_THE_VILLAIN = { self: 'villain', target: 'villain' };
const FOR_A_MARKER = { self: 'markers', target: 'markers' };

/** The lists of effects on a card, apart from those of its abilities. */
function effectsOn(card: Card): Placed<Effect[] | undefined>[] {
  switch (card.type) {
    case 'enemy':
      return [
        [card.reward, ['reward']],
        [card.defeat, ['defeat']],
      ];
    case 'event':
      return placed(card.options, 'options').flatMap(([{ reward, failure }, at]) => [
        [reward, [...at, 'reward']],
        [failure, [...at, 'failure']],
      ]);
    case 'quest':
      return card.trial.tiers.map(({ effects }, tier) => [effects, ['trial', 'tiers', tier, 'effects']]);
    case 'asset':
      return [[card.trade?.effects, ['trade', 'effects']]];
    case 'villain':
      return [
        [card.reward, ['reward']],
        [card.hunt?.caught, ['hunt', 'caught']],
      ];
    case 'hero':
      return [[card.setup, ['setup']]];
    default:
      return [];
  }
}

function validateCard(card: Card, path: Path, refuse: Refuse): void {
  for (const [effects, at] of effectsOn(card)) validateEffectsIn(FOR_A_HERO, effects, [...path, ...at], refuse);
  if ('omens' in card) validateEffectsIn(card.type === 'villain' ? FOR_THE_VILLAIN : {}, card.omens, [...path, 'omens'], refuse);
  if (card.type === 'villain') validateEffectsIn(FOR_THE_VILLAIN, card.march?.there, [...path, 'march', 'there'], refuse);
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
  const { id, markers, handicaps, adventures, appearsIf } = scenario;
  if (id === SAGA || outingOf(id).scenario !== id) refuse([...path, 'id'], 'scenarioId', { saga: SAGA });
  validateIds(placed(markers, ...path, 'markers'), refuse);
  for (const [{ figure, abilities, enemy, march }, at] of placed(markers, ...path, 'markers')) {
    if (enemy && !abilities.some(({ when }) => when === 'destroy')) refuse([...at, 'enemy'], 'neverFought');
    if (enemy?.omens[0]) refuse([...at, 'enemy', 'omens'], 'neverDrawn');
    validateEffectsIn(FOR_A_MARKER, march?.there, [...at, 'march', 'there'], refuse);
    validateName(figure, Object.keys(content.figures), 'figure', [...at, 'figure'], refuse);
    const own = abilities.map(({ when }) => (when === 'met' || when === 'sprung' || when === 'destroy' ? when : undefined));
    validateDistinct(placed(own, ...at, 'abilities'), refuse);
  }
  for (const [goal, at] of placed(scenario.losses, ...path, 'losses')) validateCondition(goal.if, [...at, 'if'], refuse);
  for (const [{ id: kind, creeps }, at] of placed(markers, ...path, 'markers')) {
    const others = idsOf(markers).filter((other) => other !== kind);
    validateName(creeps?.root, others, 'marker', [...at, 'creeps', 'root'], refuse);
  }
  validateMystery(scenario, path, refuse);
  if (appearsIf) validateCondition(appearsIf, [...path, 'appearsIf'], refuse);
  validateEffectsIn({}, scenario.setup, [...path, 'setup'], refuse);
  validateEffectsIn(FOR_THE_VILLAIN, scenario.omens, [...path, 'omens'], refuse);
  validateEffectsIn(FOR_A_HERO, scenario.headStart, [...path, 'headStart'], refuse);
  for (const hero of Object.keys(handicaps))
    validateName(hero, idsOf(content.heroes), 'hero', [...path, 'handicaps', hero], refuse);
  for (const colour of COLOURS) {
    if (content.adventures[colour].length + adventures[colour].length === 0)
      refuse([...path, 'adventures', colour], 'emptyDeck', { deck: colour });
  }
}

/** A twist may be laid over any scenario. An older pack may have removed what it names, which then does nothing. */
function validateTwist(content: RealmContent, twist: Twist, path: Path, refuse: Refuse): void {
  const { map, scenarios } = content;
  const maps = [map, ...content.lands, ...scenarios.flatMap((each) => each.map ?? [])];
  const everywhere = {
    ...map,
    sites: maps.flatMap(({ sites }) => sites),
    regions: maps.flatMap(({ regions }) => regions),
    paths: maps.flatMap(({ paths }) => paths),
  };
  validateNames(twist, path, everywhere, content, scenarios, (at, _, values) => refuse(at, 'campaignNeeds', values));
  validateEffectsIn(FOR_A_HERO, twist.setup, [...path, 'setup'], refuse);
  validateEffectsIn({}, twist.scenario?.setup, [...path, 'scenario', 'setup'], refuse);
  for (const [goal, at] of placed(twist.scenario?.losses, ...path, 'scenario', 'losses'))
    validateCondition(goal.if, [...at, 'if'], refuse);
}

/** R54, R55 */
function validateFamilies(content: RealmContent, cards: Placed<Card>[], refuse: Refuse): void {
  for (const [{ tactic, elite }, path] of placed(content.families, 'families')) {
    validateLent([...placed(tactic, ...path, 'tactic'), ...placed(elite?.abilities, ...path, 'elite', 'abilities')], refuse);
    validateEffectsIn(FOR_A_HERO, elite?.reward, [...path, 'elite', 'reward'], refuse);
  }
  validateNames({ families: content.families }, [], content.map, content, content.scenarios, refuse);
  for (const [card, path] of cards)
    if (card.type === 'enemy' && card.elite && !card.family) refuse([...path, 'elite'], 'eliteFamily');
}

export function validateContent(content: RealmContent, refuse: Refuse): void {
  const cards = cardsOf(content);
  const scenarios = placed(content.scenarios, 'scenarios');
  validateIds([...cards, ...scenarios], refuse);
  validateMaps(content, refuse);
  validateHeroes(content, refuse);
  validateBuilds(content, refuse);
  for (const [card, path] of cards) validateCard(card, path, refuse);
  const twists = placed(content.twists, 'twists');
  validateAbilities(cards, scenarios, twists, refuse);
  validateFamilies(content, cards, refuse);
  for (const [twist, path] of twists) validateTwist(content, twist, path, refuse);
  for (const [scenario, path] of scenarios) validateScenario(content, scenario, path, refuse);
  validateSagas(content, refuse);
}

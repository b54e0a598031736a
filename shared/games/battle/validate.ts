import { validateCampaigns } from '#shared/campaign/validate.ts';
import { type Ability, abilityLeft } from '#shared/cards/effects.ts';
import { filterOf } from '#shared/cards/terms.ts';
import { effectsIn, type Given, validateAbility, validateEffects, validateNamed } from '#shared/cards/validate.ts';
import { idsOf } from '#shared/id.ts';
import {
  type Check,
  type Path,
  type Placed,
  placed,
  type Refuse,
  validateDistinct,
  validateIds,
  validateName,
} from '#shared/validate.ts';
import { type MusterFault, musterFaults, spread } from './army.ts';
import type { CommandCard, LoreCard, ScenarioCard, UnitCard } from './cards.ts';
import {
  DEPLOYMENT_HEXES,
  GRAVEYARD,
  GROUND,
  IN_COMBAT,
  LORE_DECK,
  MOST_COPIES,
  MUSTER_POINTS,
  OPENING,
  type Timing,
} from './constants.ts';
import type { BattleContent, Counts, Faction } from './content.ts';
import { type BattleGraph, WAR_FIGURES } from './graph.ts';
import { halfOfCard } from './halves.ts';
import { type Effect, type Moment, SEAT_VERBS, type Verb } from './language.ts';

const USAGE = { seatVerbs: SEAT_VERBS };

type Time = Timing | Moment;
/** A combat cannot go on if its units move or fall in the middle of it. */
const BETWEEN_COMBATS: Time[] = ['move', 'attack', 'foeTurn', 'turn', 'score', 'moved', 'fought'];
/** The words that make sense only at some times. */
const TIMES: Partial<Record<Verb['do'] | 'fighting', readonly Time[]>> = {
  fighting: IN_COMBAT,
  reroll: ['rolled'],
  forceReroll: ['struck'],
  raise: ['enemyFell'],
  order: ['order', 'turn', 'ordered'],
  assault: ['move'],
  strike: ['attack'],
  shift: BETWEEN_COMBATS,
  damage: BETWEEN_COMBATS,
  blast: BETWEEN_COMBATS,
};
const FOR_FRIENDS = ['order', 'shift', 'strike', 'raise', 'assault'];

/** `time` is when the effects happen, unless they are inside an ability that is left for later. */
function validateUse(effects: Effect[] | undefined, path: Path, time: string, whom: string | undefined, refuse: Refuse): void {
  for (const { effect, path: at, target, inside } of effectsIn(effects, path, whom)) {
    const leaving = inside.findLast((each) => each.do === 'later' || each.do === 'grant');
    const when = leaving ? abilityLeft(leaving).when : time;
    const fights = (effect.do === 'each' || effect.do === 'choose') && filterOf(effect.of).with?.includes('fighting');
    const [word, field] = fights ? ['fighting', 'of'] : [effect.do, 'do'];
    const times = TIMES[word as keyof typeof TIMES];
    if (times && !times.some((each) => each === when))
      refuse([...at, field], 'loreTime', { word, when, times: times.join(', ') });
    if (target === 'enemies' && FOR_FRIENDS.includes(word)) refuse([...at, 'do'], 'forFriends', { word });
  }
}

function validatePlayed(effects: Effect[] | undefined, path: Path, time: Timing, given: Given, refuse: Refuse): void {
  validateEffects(effects, [...path, 'effects'], given, USAGE, refuse);
  validateUse(effects, [...path, 'effects'], time, given.target, refuse);
}

function validateHeld(ability: Ability<Verb>, path: Path, given: Given, refuse: Refuse): void {
  validateAbility(ability, path, given, USAGE, refuse);
  if ('effects' in ability)
    validateUse(ability.effects, [...path, 'effects'], ability.when, ability.who && filterOf(ability.who).who, refuse);
}

function validateLore({ when, effects }: LoreCard, path: Path, refuse: Refuse): void {
  const inCombat = IN_COMBAT.includes(when);
  validatePlayed(effects, path, when, { self: inCombat, other: inCombat }, refuse);
}

/** A hex has room for so many figures. A legend is one figure, whatever its health. */
const MOST_FIGURES = 6;

function validateUnit({ troop, health, minion, abilities }: UnitCard, path: Path, refuse: Refuse): void {
  const words: Placed<string>[] = [];
  for (const [ability, at] of placed(abilities, ...path, 'abilities')) {
    if ('does' in ability) words.push([ability.does, [...at, 'does']]);
    else validateHeld(ability, at, { self: true }, refuse);
  }
  validateDistinct(words, refuse);
  if (troop !== 'legend' && health > MOST_FIGURES) refuse([...path, 'health'], 'manyFigures', { most: MOST_FIGURES });
  for (const [does, at] of words) {
    if (minion && does === 'influence') refuse(at, 'minionInfluence');
  }
}

function validateScenario(card: ScenarioCard, path: Path, refuse: Refuse): void {
  const { ground, deployment, banners } = halfOfCard(card, 0);
  if (deployment.length !== DEPLOYMENT_HEXES)
    refuse([...path, 'marks'], 'deploymentHexes', { wanted: DEPLOYMENT_HEXES, found: deployment.length });
  if ([...deployment, ...banners.map(({ hex }) => hex)].some((hex) => ground.at(hex - 2 * ground.length) === GROUND.river))
    refuse([...path, 'marks'], 'markInRiver');
  for (const [ability, at] of placed(card.abilities, ...path, 'abilities')) validateHeld(ability, at, {}, refuse);
}

function validateCommand({ orders, effects }: CommandCard, path: Path, refuse: Refuse): void {
  if (orders.by === 'section' && !orders.counts.some(Boolean)) refuse([...path, 'orders', 'counts'], 'noOrder');
  if (orders.by === 'copy' && effects) refuse([...path, 'effects'], 'copyEffects');
  validatePlayed(effects, path, 'order', { self: true, target: 'friends' }, refuse);
}

const LEGAL_ARMY: Record<Exclude<MusterFault, 'unknownUnit'>, Check> = {
  points: 'armyPoints',
  legends: 'armyLegends',
  graveyards: 'armyGraveyards',
  noUnits: 'armyEmpty',
};

function validateFaction(faction: Faction, path: Path, refuse: Refuse): void {
  const validateKeys = (counts: Counts, known: string[], check: Check, ...at: Path) => {
    for (const id of Object.keys(counts)) validateName(id, known, check, [...at, id], refuse, { owner: faction.id });
  };
  const lore = idsOf(faction.lore);
  for (const [unit, at] of placed(faction.units, ...path, 'units')) validateUnit(unit, at, refuse);
  for (const [card, at] of placed(faction.lore, ...path, 'lore')) validateLore(card, at, refuse);
  for (const [card, at] of placed(faction.scenarios, ...path, 'scenarios')) validateScenario(card, at, refuse);
  for (const [{ army }, at] of placed(faction.lists, ...path, 'lists')) {
    validateKeys(army, [...idsOf(faction.units), GRAVEYARD], 'unit', ...at, 'army');
    for (const { code } of musterFaults(faction, spread(army)))
      if (code !== 'unknownUnit') refuse([...at, 'army'], LEGAL_ARMY[code], { most: MUSTER_POINTS });
  }
  for (const [{ cards }, at] of placed(faction.decks, ...path, 'decks')) {
    validateKeys(cards, lore, 'loreCard', ...at, 'cards');
    if (spread(cards).length !== LORE_DECK)
      refuse([...at, 'cards'], 'loreDeck', { wanted: LORE_DECK, found: spread(cards).length });
    for (const [id, copies] of Object.entries(cards))
      if (copies > MOST_COPIES) refuse([...at, 'cards', id], 'manyCopies', { most: MOST_COPIES });
  }
  validateKeys(faction.spares, lore, 'loreCard', ...path, 'spares');
}

function validateWars(content: BattleContent, units: string[], refuse: Refuse): void {
  const nameTwist = (id: string, path: Path) => validateName(id, idsOf(content.twists), 'twist', [...path, 'twist'], refuse);
  for (const [{ abilities }, path] of placed(content.twists, 'twists'))
    for (const [ability, at] of placed(abilities, ...path, 'abilities')) validateHeld(ability, at, {}, refuse);
  validateCampaigns<BattleGraph>(
    content,
    {
      play() {},
      offers({ stratagems }, path) {
        const offers = placed(stratagems, ...path, 'stratagems');
        for (const [{ twist }, at] of offers) nameTwist(twist, at);
        validateDistinct(
          offers.map(([{ twist }, at]) => [twist, [...at, 'twist']]),
          refuse,
        );
      },
      verb(effect, path) {
        if (effect.do === 'stratagem') nameTwist(effect.twist, path);
      },
      figures: [...WAR_FIGURES, ...units],
    },
    refuse,
  );
}

const PARTS = ['units', 'lists', 'lore', 'decks', 'scenarios'] as const;

export function validateContent(content: BattleContent, refuse: Refuse): void {
  const [commands, factions] = [placed(content.commands, 'commands'), placed(content.factions, 'factions')];
  const parts = factions.flatMap(([each, path]) => PARTS.flatMap((part) => placed<{ id: string }>(each[part], ...path, part)));
  const named = [...commands, ...factions, ...parts];
  validateIds(named, refuse);
  const units = idsOf(content.factions.flatMap((faction) => faction.units));
  validateNamed(content, units, refuse);
  validateWars(content, units, refuse);
  for (const [{ id }, path] of named) if (id === GRAVEYARD) refuse([...path, 'id'], 'idReserved', { id });
  const fewest = 2 * OPENING.command.drawn;
  if (content.commands.reduce((total, { copies }) => total + copies, 0) < fewest)
    refuse(['commands'], 'fewCommands', { least: fewest });
  for (const [card, path] of commands) validateCommand(card, path, refuse);
  for (const [faction, path] of factions) validateFaction(faction, path, refuse);
}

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
import { type CommandCard, ENEMY_GROUPS, type LoreCard, type ScenarioCard, type UnitCard } from './cards.ts';
import { DEPLOYMENT_HEXES, GRAVEYARD, GROUND, LORE_DECK, MOST_COPIES, MUSTER_POINTS, OPENING, type Timing } from './constants.ts';
import type { BattleContent, Counts, Faction } from './content.ts';
import { halfOfCard } from './halves.ts';

const IN_COMBAT: Timing[] = ['targeted', 'rolled', 'struck'];
const BETWEEN_COMBATS: Timing[] = ['move', 'attack', 'foeTurn'];
/** The groups and effects that make sense only at some times. */
const TIMES: Partial<Record<string, Timing[]>> = {
  ours: IN_COMBAT,
  theirs: IN_COMBAT,
  reroll: ['rolled', 'struck'],
  raise: ['enemyFell'],
  order: ['order'],
  assault: ['move'],
  strike: ['attack'],
  shift: BETWEEN_COMBATS,
  damage: BETWEEN_COMBATS,
  blast: BETWEEN_COMBATS,
};
const FOR_FRIENDS = ['order', 'shift', 'strike', 'raise', 'assault'];

function validateLore({ when, target, effects = [] }: LoreCard, path: Path, refuse: Refuse): void {
  if (!target && effects.length === 0) refuse(path, 'idleLore');
  const onUnits = placed(target?.effects, ...path, 'target', 'effects');
  const words = [...onUnits, ...placed(effects, ...path, 'effects')].map(
    ([{ does }, at]): Placed<string> => [does, [...at, 'does']],
  );
  if (target) words.push([target.group, [...path, 'target', 'group']]);
  for (const [word, at] of words) {
    const times = TIMES[word];
    if (times && !times.includes(when)) refuse(at, 'loreTime', { word, when, times: times.join(', ') });
  }
  const isHostile = ENEMY_GROUPS.some((group) => group === target?.group);
  for (const [index, [{ does }, at]] of onUnits.entries()) {
    if (isHostile && FOR_FRIENDS.includes(does)) refuse([...at, 'does'], 'forFriends', { word: does });
    if (does === 'raise' && index < onUnits.length - 1) refuse([...at, 'does'], 'raiseLast');
  }
}

/** A hex has room for so many figures. A legend is one figure, whatever its health. */
const MOST_FIGURES = 6;

function validateUnit({ troop, health, minion, abilities }: UnitCard, path: Path, refuse: Refuse): void {
  const words = abilities.map(({ does }, index): Placed<string> => [does, [...path, 'abilities', index, 'does']]);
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
}

function validateCommand({ orders, boons = [] }: CommandCard, path: Path, refuse: Refuse): void {
  if (orders.by === 'section' && !orders.counts.some(Boolean)) refuse([...path, 'orders', 'counts'], 'noOrder');
  if (orders.by === 'copy' && boons.length > 0) refuse([...path, 'boons'], 'copyBoons');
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

const PARTS = ['units', 'lists', 'lore', 'decks', 'scenarios'] as const;

export function validateContent(content: BattleContent, refuse: Refuse): void {
  const [commands, factions] = [placed(content.commands, 'commands'), placed(content.factions, 'factions')];
  const parts = factions.flatMap(([each, path]) => PARTS.flatMap((part) => placed<{ id: string }>(each[part], ...path, part)));
  const named = [...commands, ...factions, ...parts];
  validateIds(named, refuse);
  for (const [{ id }, path] of named) if (id === GRAVEYARD) refuse([...path, 'id'], 'idReserved', { id });
  const fewest = 2 * OPENING.command.drawn;
  if (content.commands.reduce((total, { copies }) => total + copies, 0) < fewest)
    refuse(['commands'], 'fewCommands', { least: fewest });
  for (const [card, path] of commands) validateCommand(card, path, refuse);
  for (const [faction, path] of factions) validateFaction(faction, path, refuse);
}

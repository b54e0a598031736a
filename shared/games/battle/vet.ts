import { idsOf } from '../../id';
import { type Path, type Placed, placed, type Refuse, vetDistinct, vetIds, vetName } from '../../vet';
import { type MusterFault, musterFaults, spread } from './army';
import { type CommandCard, ENEMY_GROUPS, type LoreCard, type ScenarioCard, type UnitCard } from './cards';
import type { BattleContent, Counts, Faction } from './content';
import { halfOfCard } from './halves';
import { DEPLOYMENT_HEXES, GRAVEYARD, GROUND, LORE_DECK, MOST_COPIES, MUSTER_POINTS, OPENING, type Timing } from './words';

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

function vetLore({ when, target, effects = [] }: LoreCard, path: Path, refuse: Refuse): void {
  if (!target && effects.length === 0) refuse(path, 'expected a target, or effects');
  const onUnits = placed(target?.effects, ...path, 'target', 'effects');
  const words = [...onUnits, ...placed(effects, ...path, 'effects')].map(
    ([{ does }, at]): Placed<string> => [does, [...at, 'does']],
  );
  if (target) words.push([target.group, [...path, 'target', 'group']]);
  for (const [word, at] of words) {
    const times = TIMES[word];
    if (times && !times.includes(when))
      refuse(at, `expected a card played at ${times.join(' or ')}, since "${word}" has no meaning at the time "${when}"`);
  }
  const isHostile = ENEMY_GROUPS.some((group) => group === target?.group);
  for (const [index, [{ does }, at]] of onUnits.entries()) {
    if (isHostile && FOR_FRIENDS.includes(does))
      refuse([...at, 'does'], `expected another effect, since "${does}" is for your own units`);
    if (does === 'raise' && index < onUnits.length - 1) refuse([...at, 'does'], 'expected "raise" to be the last effect');
  }
}

/** A hex has room for so many figures. A legend is one figure, whatever its health. */
const MOST_FIGURES = 6;

function vetUnit({ troop, health, minion, abilities }: UnitCard, path: Path, refuse: Refuse): void {
  const words = abilities.map(({ does }, index): Placed<string> => [does, [...path, 'abilities', index, 'does']]);
  vetDistinct(words, refuse);
  if (troop !== 'legend' && health > MOST_FIGURES)
    refuse([...path, 'health'], `expected at most ${MOST_FIGURES}, since each point is a figure`);
  for (const [does, at] of words) {
    if (minion && does === 'influence')
      refuse(at, 'expected an ability that ends, but a minion with "influence" could make itself attack without end');
  }
}

function vetScenario(card: ScenarioCard, path: Path, refuse: Refuse): void {
  const { ground, deployment, banners } = halfOfCard(card, 0);
  if (deployment.length !== DEPLOYMENT_HEXES)
    refuse([...path, 'marks'], `expected ${DEPLOYMENT_HEXES} deployment hexes, not ${deployment.length}`);
  if ([...deployment, ...banners.map(({ hex }) => hex)].some((hex) => ground.at(hex - 2 * ground.length) === GROUND.river))
    refuse([...path, 'marks'], 'expected no mark in a river');
}

function vetCommand({ orders, boons = [] }: CommandCard, path: Path, refuse: Refuse): void {
  if (orders.by === 'section' && !orders.counts.some(Boolean))
    refuse([...path, 'orders', 'counts'], 'expected at least one order');
  if (orders.by === 'copy' && boons.length > 0)
    refuse([...path, 'boons'], 'expected no boons, since a copy takes those of its model');
}

const LEGAL_ARMY: Record<Exclude<MusterFault, 'unknownUnit'>, string> = {
  points: `at most ${MUSTER_POINTS} muster points`,
  legends: 'at most one legend',
  graveyards: 'no more graveyards than the faction has',
  noUnits: 'at least one unit',
};

function vetFaction(faction: Faction, path: Path, refuse: Refuse): void {
  const vetKeys = (counts: Counts, known: string[], what: string, ...at: Path) => {
    for (const id of Object.keys(counts)) vetName(id, known, `${what} of "${faction.id}"`, [...at, id], refuse);
  };
  const lore = idsOf(faction.lore);
  for (const [unit, at] of placed(faction.units, ...path, 'units')) vetUnit(unit, at, refuse);
  for (const [card, at] of placed(faction.lore, ...path, 'lore')) vetLore(card, at, refuse);
  for (const [card, at] of placed(faction.scenarios, ...path, 'scenarios')) vetScenario(card, at, refuse);
  for (const [{ army }, at] of placed(faction.lists, ...path, 'lists')) {
    vetKeys(army, [...idsOf(faction.units), GRAVEYARD], 'a unit', ...at, 'army');
    for (const { code } of musterFaults(faction, spread(army)))
      if (code !== 'unknownUnit') refuse([...at, 'army'], `expected ${LEGAL_ARMY[code]}`);
  }
  for (const [{ cards }, at] of placed(faction.decks, ...path, 'decks')) {
    vetKeys(cards, lore, 'a lore card', ...at, 'cards');
    if (spread(cards).length !== LORE_DECK) refuse([...at, 'cards'], `expected ${LORE_DECK} cards, not ${spread(cards).length}`);
    for (const [id, copies] of Object.entries(cards))
      if (copies > MOST_COPIES) refuse([...at, 'cards', id], `expected at most ${MOST_COPIES} copies`);
  }
  vetKeys(faction.spares, lore, 'a lore card', ...path, 'spares');
}

const PARTS = ['units', 'lists', 'lore', 'decks', 'scenarios'] as const;

export function vetContent(content: BattleContent, refuse: Refuse): void {
  const [commands, factions] = [placed(content.commands, 'commands'), placed(content.factions, 'factions')];
  const parts = factions.flatMap(([each, path]) => PARTS.flatMap((part) => placed<{ id: string }>(each[part], ...path, part)));
  const named = [...commands, ...factions, ...parts];
  vetIds(named, refuse);
  for (const [{ id }, path] of named)
    if (id === GRAVEYARD) refuse([...path, 'id'], `expected another id, since "${id}" is reserved`);
  const fewest = 2 * OPENING.command.drawn;
  if (content.commands.reduce((total, { copies }) => total + copies, 0) < fewest)
    refuse(['commands'], `expected at least ${fewest} command cards, to deal both hands`);
  for (const [card, path] of commands) vetCommand(card, path, refuse);
  for (const [faction, path] of factions) vetFaction(faction, path, refuse);
}

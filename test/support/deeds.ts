// How a bot can be made to do each deed: a set-up, and what the first seat refuses or is keen to do.
import { choose } from '#main/ai/choose.ts';
import { newGame } from '#main/app/new-game.ts';
import { Random } from '#main/engine/random.ts';
import { builtInContent, games } from '#main/games/registry.ts';
import { deedsDone } from '#main/storage/deeds.ts';
import type { Save } from '#main/storage/stored.ts';
import { type BotLevel, GAME_IDS, type GameId, isOutcome, same } from '#shared/game.ts';
import { buildBoard } from '#shared/games/realm/board.ts';
import { idsOf } from '#shared/id.ts';

export interface Way {
  /** `normal` twice, unless it says otherwise. */
  bots?: BotLevel[];
  /** With none, the scenarios take turns. */
  scenario?: string;
  options?: object;
  trial?: number;
  shuns?(action, match, prompt): boolean;
  seeks?(action, match, prompt): boolean;
}

const contents = Object.fromEntries(GAME_IDS.map((game) => [game, builtInContent(game)]));
const is =
  (...types: string[]) =>
  ({ type }) =>
    types.includes(type);
const cardAmong = (cards) => (action) => cards.some(({ id }) => id === action.card);

const ALONE: BotLevel[] = ['normal'];
const FIVE: BotLevel[] = Array(5).fill('normal');
const AGAINST_RANDOM: BotLevel[] = ['normal', 'random'];
const PARTY: BotLevel[] = Array(3).fill('normal');
const TOGETHER = { together: true };
const SURGES = { surges: 5 };

const realmCells = buildBoard(contents.realm.map).cells;
const units = contents.battle.factions.flatMap((faction) => faction.units);
const ordersOnly =
  (troop: string) =>
  (action, { state }) =>
    action.type === 'order' && units.find(({ id }) => id === state.units[action.unit].kind).troop !== troop;
const upgrades = [contents.arena.universal, ...contents.arena.warbands.map(({ cards }) => cards)]
  .flat()
  .filter(({ type }) => type === 'upgrade');
const dailies = contents.dungeon.powers.filter(({ kind }) => kind === 'daily');
const VETERANS = Array(5).fill({ level: 5 });
const foeOf = ({ foe }, { foes }) => foes.find(({ id }) => id === foe);
const finishesVillain = (action, state) =>
  action.type === 'attack' && foeOf(action, state).hp === 1 && cardAmong(contents.dungeon.villains)(foeOf(action, state));

/** A deed that is not here is done by two `normal` bots, sooner or later. */
export const WAYS: Record<GameId, Record<string, Way>> = {
  realm: {
    unschooled: { bots: ALONE, shuns: is('learn') },
    'saving-myself': {
      bots: ALONE,
      scenario: 'corpse-king',
      shuns: (action, { state }) => action.type === 'adventure' && realmCells[state.heroes[0].hex].gem === 'combat',
    },
    unread: { bots: ALONE, scenario: 'return-of-margath' },
    'stitch-in-time': { bots: ALONE, scenario: 'creeping-blight-short' },
    'early-night': { bots: ALONE, scenario: 'masked-guest-short' },
    'hunted-nobody': { bots: ALONE, scenario: 'wild-hunt-short', shuns: is('rest') },
    'not-at-home': { bots: ALONE, scenario: 'long-siege-short', shuns: is('fightVillain') },
    'loose-ends': { bots: ALONE, scenario: 'return-of-margath' },
    'and-retinue': { bots: ALONE, scenario: 'return-of-margath' },
    'all-home': { bots: PARTY, options: TOGETHER },
    surveyor: { bots: ALONE, scenario: 'return-of-margath', options: { landSeed: 1 } },
    'what-is-left': { bots: ALONE, options: { burnt: idsOf(contents.realm.map.sites.slice(-8)) } },
    uphill: { bots: ALONE, trial: 5 },
  },
  dungeon: {
    'rainy-day': { bots: FIVE, options: SURGES, shuns: cardAmong(dailies) },
    'passing-through': { bots: ALONE, options: SURGES, shuns: is('attack') },
    'spring-cleaning': { bots: FIVE, options: SURGES },
    'short-speech': { bots: FIVE, options: SURGES },
    'scenic-route': {
      bots: FIVE,
      options: SURGES,
      shuns: (action, { state }) => action.type === 'escape' && state.tiles.length < 24,
    },
    'take-it-all': {
      bots: FIVE,
      options: SURGES,
      shuns: ({ type }, _, { ask }) => type !== 'done' && ['cancel', 'payCancel'].includes(ask),
    },
    'this-side-up': { bots: FIVE, scenario: 'lamplighter' },
    'wrong-way-round': { bots: FIVE, scenario: 'warden-wakes', options: SURGES, shuns: is('escape'), seeks: is('attack') },
    'table-for-one': { bots: ALONE, scenario: 'cindermaws-bed', options: SURGES },
    deeper: { bots: FIVE, trial: 5 },
    'whos-a-good-dog': { bots: ALONE, scenario: 'gaolers-keys', options: { ...SURGES, party: [{ hero: 'tamsin' }] } },
    'not-done-yet': { bots: ALONE, scenario: 'cindermaws-bed', options: { ...SURGES, party: [{ hero: 'gorm' }] } },
    'labour-saving': { bots: ALONE, options: { ...SURGES, party: [{ hero: 'odile' }] } },
    'dish-of-the-day': {
      bots: ALONE,
      scenario: 'gaolers-keys',
      options: { ...SURGES, party: [{ hero: 'brenna', items: ['cooks-stewpot'] }] },
      shuns: (action, { state }) => action.card === 'cooks-stewpot' && !finishesVillain(action, state),
      seeks: (action, { state }) => action.card === 'cooks-stewpot' && finishesVillain(action, state),
    },
    'exact-change': {
      bots: PARTY,
      scenario: 'ferrymans-fare',
      options: SURGES,
      shuns: (action, { state }) => action.type === 'attack' && foeOf(action, state).card === 'ferryman',
    },
    'this-big': { bots: FIVE, scenario: 'eel-pie', options: SURGES },
    'without-kneeling': { bots: FIVE, scenario: 'queens-audience', options: { printed: true, party: VETERANS } },
    'already-eaten': { bots: FIVE, scenario: 'mother-below', options: SURGES, shuns: is('operate') },
    'do-not-touch': { bots: FIVE, options: SURGES, seeks: is('operate', 'open') },
    'while-were-here': { bots: PARTY, options: { surges: 3 } },
    'old-hands': { bots: FIVE, options: { party: VETERANS } },
    'no-bottom-yet': { bots: FIVE, options: { ...SURGES, flags: { depth: 10 } } },
  },
  arena: {
    'no-attacks': { bots: AGAINST_RANDOM, shuns: is('attack', 'charge') },
    'no-charges': { bots: AGAINST_RANDOM, shuns: is('charge') },
    'as-issued': { bots: AGAINST_RANDOM, shuns: cardAmong(upgrades) },
    crowded: { bots: Array(4).fill('normal') },
    rigged: { trial: 5 },
  },
  battle: {
    'back-to-work': { options: { factions: ['undead', null] } },
    'all-horse': { bots: AGAINST_RANDOM, shuns: ordersOnly('cavalry') },
    'all-foot': { bots: AGAINST_RANDOM, shuns: ordersOnly('infantry') },
    'no-lore': { shuns: is('lore') },
    'no-plan': { bots: AGAINST_RANDOM, shuns: is('command') },
    'no-attacks': { bots: AGAINST_RANDOM, shuns: is('attack') },
    rout: { bots: AGAINST_RANDOM },
    'long-odds': { trial: 5 },
  },
};

/** A finished match. */
export function played(game: GameId, { bots = ['normal', 'normal'], shuns, seeks, ...way }: Way, seed: number): Save {
  const content = contents[game];
  const scenarios = games[game].scenarios(content, bots.length).filter(({ id }) => id === (way.scenario ?? id));
  const options = { ...scenarios[seed % scenarios.length].options, ...way.options };
  const players = bots.map((control) => ({ name: '', control }));
  const save = newGame({ game, players, options, trial: way.trial }, seed, { content }) as Save;
  const { match } = save;
  const random = Random.seeded(-seed);
  for (let { next } = match; !isOutcome(next); { next } = match) {
    const { seat, prompt } = next;
    const styled = seat === 0 || match.game.cooperative;
    const allowed = next.actions.filter((action) => !styled || !shuns?.(action, match, prompt));
    const sought = allowed.filter((action) => styled && seeks?.(action, match, prompt));
    const actions = [sought, allowed, next.actions].find(({ length }) => length > 0);
    const pictured = () => match.game.determinize(match.state, seat, random);
    const [move] = choose(match.game, bots[seat], next, pictured, random, { iterations: 4 });
    const keeps = actions.length === next.actions.length || actions.some((action) => same(action, move[0]));
    match.playMove(keeps ? move : [instead(match, { ...next, actions }, pictured(), random)]);
  }
  return save;
}

/** A bot is not written for a shortened list of actions, and may choose outside it. */
function instead({ game }, decision, state, random: Random) {
  const chosen = game.normal(state, decision, random);
  return decision.actions.find((action) => same(action, chosen)) ?? random.pick(decision.actions);
}

/** The first match, of at most so many, in which the first seat does a deed. */
export function firstToDo(game: GameId, deed: string, most: number): { save: Save; tries: number } | undefined {
  for (let tries = 1; tries <= most; tries++) {
    const save = played(game, WAYS[game][deed] ?? {}, tries);
    if (deedsDone(save, 0).includes(deed)) return { save, tries };
  }
}

/**
 * What a seat cannot know in each game, written from the rulebooks. It uses nothing of the games' `determinize`, `view` or helpers for
 * dealing, since those are what it checks.
 */
import type { Game } from '#main/engine/game.ts';
import { at, must, range } from '#main/engine/list.ts';
import type { Random } from '#main/engine/random.ts';
import type { State as ArenaState } from '#main/games/arena/rules/state.ts';
import type { Side as BattleSide, State as BattleState } from '#main/games/battle/rules/state.ts';
import type { State as DungeonState } from '#main/games/dungeon/rules/state.ts';
import type { State as RealmState } from '#main/games/realm/rules/state.ts';
import { type GameId, HOUSE, type Seat } from '#shared/game.ts';
import type { ArenaContent } from '#shared/games/arena/content.ts';
import { musterFaults } from '#shared/games/battle/army.ts';
import type { BattleContent, Faction } from '#shared/games/battle/content.ts';
import type { BattleView } from '#shared/games/battle/view.ts';
import type { DungeonContent } from '#shared/games/dungeon/content.ts';
import { COLOURS } from '#shared/games/realm/constants.ts';

interface Scene<State, Content> {
  game: Game;
  content: Content;
  state: State;
  /** The one who looks. HOUSE knows only what is public. */
  seat: Seat;
  random: Random;
}

/** Shuffles piles together, and leaves each its size. */
function mix(random: Random, ...piles: string[][]): void {
  const pool = random.shuffle(piles.flat());
  for (const pile of piles) for (const index of pile.keys()) pile[index] = must(pool.pop(), 'card');
}

/** The order of every deck, the rivals' skill hands, and the trophies that were taken face down from a deck (R26). */
function realm({ state: { decks, heroes }, seat, random }: Scene<RealmState, unknown>): void {
  for (const deck of Object.values(decks)) mix(random, deck.cards);
  mix(random, decks.skill.cards, ...heroes.flatMap((hero) => (hero.seat === seat ? [] : [hero.hand])));
  for (const colour of COLOURS) {
    const trophies = heroes.flatMap((hero) => hero.trophies[colour].filter(({ seen }) => !seen));
    const cards = trophies.map(({ card }) => card);
    mix(random, decks[colour].cards, cards);
    for (const trophy of trophies) trophy.card = must(cards.pop(), 'trophy');
  }
}

/** The order of every deck and of the tiles, how deep each site still lies (D3), and the face-down doors (D30). */
function dungeon({ game, content, state, random }: Scene<DungeonState, DungeonContent>): void {
  for (const { cards } of [...Object.values(state.decks), state.doors]) mix(random, cards);
  mix(random, state.stack);
  const { scenario } = game.summary(state);
  const { sites } = must(state.delve ?? content.adventures.find(({ id }) => id === scenario), 'adventure');
  for (const [index, { depth }] of sites.entries()) {
    const possible = range(depth[1] + 1).filter((draw) => draw >= depth[0] && draw > state.drawn);
    if (index >= state.found && possible.length > 0) state.depths[index] = random.pick(possible);
  }
}

/** The order of every deck, the rivals' hands, and which cards the rivals have built their decks from (A5). */
function arena({ content, state, seat, random }: Scene<ArenaState, ArenaContent>): void {
  for (const [owner, player] of state.players.entries()) {
    const { objectives, power } = player;
    for (const { cards } of [objectives, power]) mix(random, cards);
    if (owner === seat) continue;
    const warband = must(
      content.warbands.find(({ id }) => id === player.warband),
      'warband',
    );
    const pool = [...warband.cards, ...content.universal];
    const inUse = JSON.stringify([player, state.steps, state.fighters.filter((fighter) => fighter.seat === owner)]);
    const spares = random.shuffle(pool.filter(({ id }) => !inUse.includes(`"${id}"`)));
    for (const { cards, hand } of [objectives, power]) {
      // Like for like keeps the deck legal (A4).
      for (const [index, card] of cards.entries()) {
        const type = pool.find(({ id }) => id === card)?.type;
        const spare = spares.findIndex((each) => each.type === type);
        if (spare >= 0 && random.below(2)) cards[index] = at(spares.splice(spare, 1), 0).id;
      }
      mix(random, cards, hand);
    }
  }
}

/** Makes a change to a side, and takes it back if the side's lore deck is then not one that B5 allows. */
function ifLegal({ game, state }: Scene<BattleState, unknown>, side: BattleSide, change: () => void): void {
  const before = structuredClone(side);
  change();
  try {
    game.check(state);
  } catch {
    Object.assign(side, before);
  }
}

/** The scenario cards drawn and kept (B3), the army (B4), the lore deck (B5) and the face-down deployment (B6). */
function battlePlan(scene: Scene<BattleState, unknown>, owner: Seat, faction: Faction): void {
  const { game, state, random } = scene;
  const side = at(state.sides, owner);
  const plan = must(side.plan, 'plan');
  if (state.stage === 'scenario') {
    plan.offered = random.shuffle(faction.scenarios.map(({ id }) => id)).slice(0, plan.offered.length);
    side.scenario &&= random.pick(plan.offered);
    return;
  }
  plan.army = [];
  for (const { id } of range(1 + random.below(12)).map(() => random.pick(faction.units)))
    if (musterFaults(faction, [...plan.army, id]).length === 0) plan.army.push(id);
  const hexes = random.shuffle([...at((game.view(state, HOUSE) as BattleView).sides, owner).deployment]);
  const mustering = state.steps.some((step) => step.step === 'muster' && step.seat === owner);
  const laid = side.deployed ? plan.army : plan.army.slice(0, mustering ? 0 : random.below(plan.army.length + 1));
  plan.laid = laid.map((kind, index) => ({ kind, hex: at(hexes, index) }));
  const deck = random.pick(faction.decks);
  Object.assign(plan, { deck: deck.id, swaps: [] });
  ifLegal(scene, side, () => plan.swaps.push({ out: random.pick(Object.keys(deck.cards)), in: random.pick(faction.lore).id }));
}

/** The order of every deck, the rival's two hands, the cards that it swapped into its lore deck (B5), and its plan. */
function battle(scene: Scene<BattleState, BattleContent>): void {
  const { content, state, seat, random } = scene;
  mix(random, state.commands.cards, ...state.sides.flatMap((side, owner) => (owner === seat ? [] : [side.commandHand])));
  for (const [owner, side] of state.sides.entries()) {
    mix(random, side.loreDeck.cards);
    if (owner === seat) continue;
    const faction = must(
      content.factions.find(({ id }) => id === side.faction),
      'faction',
    );
    if (side.plan) battlePlan(scene, owner, faction);
    for (const index of range(Math.min(4, side.loreDeck.cards.length)))
      ifLegal(scene, side, () => side.loreDeck.cards.splice(index, 1, random.pick(faction.lore).id));
    mix(random, side.loreDeck.cards, side.loreHand);
  }
}

const SECRETS: Record<GameId, (scene: Scene<never, never>) => void> = { realm, dungeon, arena, battle };

/** A copy of the state that the seat could not tell from it. */
export function withOtherSecrets(id: GameId, scene: Scene<unknown, unknown>): unknown {
  const state = structuredClone(scene.state);
  SECRETS[id]({ ...scene, state } as Scene<never, never>);
  scene.game.check(state);
  return state;
}

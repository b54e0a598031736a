import { copy } from '#main/engine/copy.ts';
import { remove } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import { realm } from '#main/games/realm/index.ts';
import { beginFight } from '#main/games/realm/rules/combat/fight.ts';
import { rules } from '#main/games/realm/rules/rules.ts';
import { buildWorld } from '#main/games/realm/rules/world.ts';
import { HOUSE } from '#shared/game.ts';
import { content as builtIn } from '#test/support/realm-cards.ts';

/**
 * A hero with `holds`, on its first turn on the real map, about to fight `foe`. `boons` are its lore and allies, and `act` says
 * whether the foe has the master token.
 */
export function duel({ hero: id, holds = [], foe, damage = 0, boons = 0, act = 1, content: given = builtIn, ...referee }) {
  // Every lot is dealt whole, so that any card can be asked for.
  const content = { ...given, lots: given.lots.map((lot) => ({ ...lot, draw: Infinity })) };
  const scenario = content.scenarios.find((each) => JSON.stringify(each).includes(`"id":"${foe}"`)) ?? content.scenarios[0];
  const options = realm.optionsSchema.parse({ scenario: scenario.id, heroes: [id], ...referee });
  const game = realm.create(content, options);
  const world = buildWorld(content, options);
  const setting = new Referee(Random.seeded(1));
  const before = game.setup(setting);
  while (game.decision(before).prompt.ask !== 'turn') game.apply(before, game.decision(before).actions[0], setting);
  const [hero] = before.heroes;
  // A trophy from the top of a deck could be the foe itself.
  for (const [colour, trophies] of Object.entries(hero.trophies))
    before.decks[colour].cards.push(...trophies.splice(0).map(({ card }) => card));
  const piles = [
    ...Object.values(before.decks).flatMap(({ cards, discards }) => [cards, discards]),
    ...before.markets,
    hero.hand,
  ];
  for (const card of [...holds, foe]) for (const pile of piles) if (pile.includes(card)) remove(pile, card);
  for (const card of holds) hero[world.card(card).type === 'skill' ? 'skills' : 'assets'].push(card);
  Object.assign(hero, { damage, lore: boons, allies: boons });
  if (act === 2) before.round = world.calendar.lastRound - 1;
  if (world.card(foe).type === 'enemy') before.resolving.push(foe);
  before.decks.combat.discards.push(...before.decks.combat.cards.splice(0, 6));

  /** The fight as its first tokens have been cast. */
  function begin(referee, from = before) {
    const play = { world, state: copy(from), referee };
    beginFight(play, play.state.heroes[0], world.card(foe));
    rules.settle(play);
    return play.state;
  }

  /** The fight as the hero is first asked this in it, with the first seed that gets so far. */
  function reach(ask, seed = 1) {
    const referee = new Referee(Random.seeded(seed));
    const state = begin(referee);
    for (let next = game.decision(state); state.fight; next = game.decision(state)) {
      if (next.seat === 0 && next.prompt.ask === ask) return state;
      game.apply(state, next.seat === HOUSE ? game.house(state, next) : normal(state, next), referee);
    }
    return reach(ask, seed + 1);
  }

  const normal = (state, decision) => game.normal(state, decision);

  /** The share of fights that the hero wins on the real rules, never retreating. `from` is a fight under way. */
  function playOut(fights, { heroPlays = normal, enemyPlays = game.house, from, seed = 1 } = {}) {
    const random = Random.seeded(seed);
    let wins = 0;
    const referee = new Referee(random, ({ event }) => {
      if (event.type === 'fightEnded' && event.result === 'won') wins++;
    });
    for (let fight = 0; fight < fights; fight++) {
      const determinized = game.determinize(from ?? before, 0, random);
      const state = from ? determinized : begin(referee, determinized);
      while (state.fight) {
        const next = game.decision(state);
        const forced = next.actions.length === 1 || next.prompt.ask === 'nextRound';
        game.apply(state, forced ? next.actions[0] : (next.seat === HOUSE ? enemyPlays : heroPlays)(state, next), referee);
      }
    }
    return wins / fights;
  }

  return { game, world, before, begin, reach, playOut, normal };
}

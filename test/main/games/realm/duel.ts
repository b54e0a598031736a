import { copy } from '../../../../main/engine/copy';
import { remove } from '../../../../main/engine/list';
import { Random } from '../../../../main/engine/random';
import { Table } from '../../../../main/engine/table';
import { realm } from '../../../../main/games/realm';
import { beginFight } from '../../../../main/games/realm/combat/fight';
import { rules } from '../../../../main/games/realm/rules';
import { buildWorld } from '../../../../main/games/realm/world';
import { HOUSE } from '../../../../shared/game';
import { content as builtIn } from '../../../support/realm-cards';

/**
 * A hero with `holds`, on its first turn on the real map, about to fight `foe`. `boons` are its lore and allies, and `act` says
 * whether the foe has the master token.
 */
export function duel({ hero: id, holds = [], foe, damage = 0, boons = 0, act = 1, content = builtIn, ...table }) {
  const scenario = content.scenarios.find((each) => JSON.stringify(each).includes(`"id":"${foe}"`)) ?? content.scenarios[0];
  const options = realm.optionsSchema.parse({ scenario: scenario.id, heroes: [id], ...table });
  const game = realm.create(content, options);
  const world = buildWorld(content, options);
  const setting = new Table(Random.seeded(1));
  const before = game.setup(setting);
  while (game.decision(before).prompt.ask !== 'turn') game.apply(before, game.decision(before).actions[0], setting);
  const [hero] = before.heroes;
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
  function begin(table, from = before) {
    const play = { world, state: copy(from), table };
    beginFight(play, play.state.heroes[0], world.card(foe));
    rules.settle(play);
    return play.state;
  }

  /** The fight as the hero is first asked this in it, with the first seed that gets so far. */
  function reach(ask, seed = 1) {
    const table = new Table(Random.seeded(seed));
    const state = begin(table);
    for (let next = game.decision(state); state.fight; next = game.decision(state)) {
      if (next.seat === 0 && next.prompt.ask === ask) return state;
      game.apply(state, next.seat === HOUSE ? game.house(state, next) : normal(state, next), table);
    }
    return reach(ask, seed + 1);
  }

  const normal = (state, decision) => game.normal(state, decision);

  /** The share of fights that the hero wins on the real rules, never retreating. `from` is a fight under way. */
  function playOut(fights, { heroPlays = normal, enemyPlays = game.house, from, seed = 1 } = {}) {
    const random = Random.seeded(seed);
    let wins = 0;
    const table = new Table(random, ({ event }) => {
      if (event.type === 'fightEnded' && event.result === 'won') wins++;
    });
    for (let fight = 0; fight < fights; fight++) {
      const imagined = game.imagine(from ?? before, 0, random);
      const state = from ? imagined : begin(table, imagined);
      while (state.fight) {
        const next = game.decision(state);
        const forced = next.actions.length === 1 || next.prompt.ask === 'nextRound';
        game.apply(state, forced ? next.actions[0] : (next.seat === HOUSE ? enemyPlays : heroPlays)(state, next), table);
      }
    }
    return wins / fights;
  }

  return { game, world, before, begin, reach, playOut, normal };
}

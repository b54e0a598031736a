import { copy } from '#main/engine/copy.ts';
import type { DeckName } from '#shared/games/dungeon/constants.ts';
import { SIDES } from '#shared/games/dungeon/squares.ts';
import type { DungeonView, HeroView } from '#shared/games/dungeon/view.ts';
import { exitTile, meetsSideGoal, progress, tallies } from '../rules/goal.ts';
import { actionsLeft, attacksLeft } from '../rules/hero-phase.ts';
import { activeHero, adventureOf, layoutOf, type Position } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';
import {
  armourClass,
  attackBonus,
  attackDamage,
  captiveHp,
  foeArmour,
  foeHp,
  maxHp,
  speedOf,
  surgeValue,
} from '../rules/stats.ts';

function heroView(position: Position, hero: Hero): HeroView {
  const { seat, id, level, square, hp, cards, spent, conditions, curses, row, tally, luck } = hero;
  const attacks: HeroView['attacks'] = {};
  for (const card of cards) {
    const { use } = position.world.traits(card);
    if (use?.as === 'attack')
      attacks[card] = { bonus: attackBonus(position, hero, use), damage: attackDamage(position, hero, use) };
  }
  return {
    attacks,
    snares: [...(hero.snares ?? [])],
    ...copy({ seat, id, level, square, hp, cards, spent, conditions, curses, row, tally, luck }),
    maxHp: maxHp(position, hero),
    ac: armourClass(position, hero),
    speed: speedOf(position, hero),
    surge: surgeValue(position, hero),
  };
}

export function view(position: Position): DungeonView {
  const { world, state } = position;
  const { found, turns, tiles, drawn, traps, burdens, furnishings, environment, experience, surges, shop, resolving } = state;
  const layout = layoutOf(position);
  const active = activeHero(position);
  const deck = (name: DeckName) => ({ cards: state.decks[name].cards.length, discards: [...state.decks[name].discards] });
  return {
    ...copy({ found, turns, tiles, drawn, traps, furnishings, environment, experience, surges, shop, resolving }),
    burdens: burdens.map((burden) => ({ ...burden, hp: captiveHp(position, burden) ?? null })),
    adventure: adventureOf(position),
    progress: progress(position),
    tallies: tallies(position),
    sideGoal: state.outcome ? state.sideGoal : meetsSideGoal(position),
    exit: exitTile(position),
    active: active.seat,
    phase: state.turn.phase,
    left: { moves: actionsLeft(position, active), attacks: attacksLeft(position, active) },
    unexplored: tiles.flatMap((_, tile) =>
      SIDES.filter((side) => layout.isUnexplored(tile, side)).map((side) => ({ tile, side })),
    ),
    heroes: state.heroes.map((hero) => heroView(position, hero)),
    foes: state.foes.map((foe) => ({ ...foe, maxHp: foeHp(position, foe.card), ac: foeArmour(position, foe) })),
    blessings: state.blessings.map(({ card }) => card),
    gold: world.options.purse ? state.gold : null,
    decks: { monster: deck('monster'), encounter: deck('encounter'), treasure: deck('treasure') },
  };
}

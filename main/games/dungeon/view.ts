import { SIDES } from '../../../shared/games/dungeon/squares';
import type { DungeonView, HeroView } from '../../../shared/games/dungeon/view';
import type { DeckName } from '../../../shared/games/dungeon/words';
import { copy } from '../../engine/copy';
import { exitTile, progress } from './goal';
import { actionsLeft, attacksLeft } from './hero-phase';
import { activeHero, adventureOf, layoutOf, type Reading } from './play';
import type { Hero } from './state';
import { armourClass, attackBonus, attackDamage, foeArmour, foeCard, maxHp, speedOf, surgeValue } from './stats';

function heroView(reading: Reading, hero: Hero): HeroView {
  const { seat, id, level, square, hp, cards, spent, conditions, curses, row, tally, luck } = hero;
  const attacks: HeroView['attacks'] = {};
  for (const card of cards) {
    const { ability } = reading.world.traits(card);
    if (ability?.use === 'attack')
      attacks[card] = { bonus: attackBonus(reading, hero, ability), damage: attackDamage(reading, hero, ability) };
  }
  return {
    attacks,
    ...copy({ seat, id, level, square, hp, cards, spent, conditions, curses, row, tally, luck }),
    maxHp: maxHp(reading, hero),
    ac: armourClass(reading, hero),
    speed: speedOf(reading, hero),
    surge: surgeValue(reading, hero),
  };
}

export function view(reading: Reading): DungeonView {
  const { world, state } = reading;
  const { found, turns, tiles, drawn, traps, burdens, environment, experience, surges, shop, resolving } = state;
  const layout = layoutOf(reading);
  const active = activeHero(reading);
  const deck = (name: DeckName) => ({ cards: state.decks[name].cards.length, discards: [...state.decks[name].discards] });
  return {
    ...copy({ found, turns, tiles, drawn, traps, burdens, environment, experience, surges, shop, resolving }),
    adventure: adventureOf(reading),
    progress: progress(reading),
    exit: exitTile(reading),
    active: active.seat,
    phase: state.turn.phase,
    left: { moves: actionsLeft(reading, active), attacks: attacksLeft(reading, active) },
    unexplored: tiles.flatMap((_, tile) =>
      SIDES.filter((side) => layout.isUnexplored(tile, side)).map((side) => ({ tile, side })),
    ),
    heroes: state.heroes.map((hero) => heroView(reading, hero)),
    foes: state.foes.map((foe) => ({ ...foe, maxHp: foeCard(reading, foe).hp, ac: foeArmour(reading, foe) })),
    blessings: state.blessings.map(({ card }) => card),
    gold: world.options.purse ? state.gold : null,
    decks: { monster: deck('monster'), encounter: deck('encounter'), treasure: deck('treasure') },
  };
}

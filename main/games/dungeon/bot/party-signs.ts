import type { Effect } from '../../../../shared/games/dungeon/effects';
import { tileOf } from '../../../../shared/games/dungeon/squares';
import { EXPERIENCE_COST } from '../../../../shared/games/dungeon/words';
import { experienceOf } from '../experience';
import { adventureOf, layoutOf, type Reading } from '../play';
import { heroesWithin, isPresent, type Present } from '../space';
import { armourClass, perk } from '../stats';
import { errandOf, OUT_OF_SIGHT } from './errand';
import type { Outlook } from './outlook';
import type { Note } from './weights';
import { effectsWorth } from './worth';

/** The HP that effects give back: to their user or, with `shared`, to those about it, who are taken to be two. */
function healing(effects: readonly Effect[], shared: boolean): number {
  let total = 0;
  for (const effect of effects) {
    if (effect.do === 'heal' && !shared) total += effect.n;
    if (effect.do === 'each' && shared) total += healing(effect.effects, false) * (effect.who === 'one' ? 1 : 2);
  }
  return total;
}

function noteHealth(reading: Reading, hero: Present, { lasting }: Outlook, note: Note): void {
  note('hp', hero.hp);
  note('frailty', 1 / (1 + hero.hp / 2));
  if (hero.hp === 0) note('down', 1);
  if (hero.hp === 0 && reading.state.surges === 0) note('dying', lasting);
  for (const condition of hero.conditions) note(condition, 1);
  note('curse', hero.curses.length);
  note(
    'edge',
    lasting * (armourClass(reading, hero) - hero.guard - 16 + perk(reading, hero, 'attack') + perk(reading, hero, 'speed')),
  );
  note('damage', lasting * perk(reading, hero, 'damage'));
}

function noteCards({ world }: Reading, hero: Present, { quarryHp }: Outlook, note: Note): void {
  const { deeds, answers } = world.kit(hero);
  for (const { card, attack, effects } of deeds) {
    if (hero.spent.includes(card)) continue;
    if (attack) {
      const might = Math.max(0, attack.damage - 1) + (attack.miss ?? 0) / 2;
      note('might', might);
      note('mightForQuarry', (might * Math.min(quarryHp, 10)) / 10);
      continue;
    }
    const own = healing(effects, false);
    const shared = healing(effects, true);
    note('ownHealing', own);
    note('sharedHealing', shared);
    if (own + shared === 0) note('trick', 1);
  }
  for (const { card, to } of answers) if (!hero.spent.includes(card)) note(to, 1);
}

function notePlace(reading: Reading, hero: Present, note: Note): void {
  const { world, state } = reading;
  const here = tileOf(hero.square);
  const wait = (seat: number) => (seat - state.turn.seat + state.heroes.length) % state.heroes.length;
  const { way, flood } = errandOf(reading, hero);
  note(way, flood.stepsTo(hero.square, OUT_OF_SIGHT));
  note('company', (heroesWithin(reading, here, 1).length - 1) / state.heroes.length);
  for (const { card, tile } of state.traps) {
    const { within, effects, moves } = world.the(card, 'trap', 'hazard');
    if (layoutOf(reading).distance(tile, here) > within + Number(moves === true)) continue;
    const holder = state.heroes.findIndex(({ row }) => row.includes(card));
    note(wait(holder) < wait(hero.seat) ? 'trapped' : 'nearTrap', -effectsWorth(reading, hero, effects));
  }
}

/** What the party has left, and where it stands. */
export function noteParty(reading: Reading, outlook: Outlook, note: Note): void {
  const { state } = reading;
  note('hero', state.heroes.length);
  note('alone', Number(state.heroes.length === 1));
  note('surge', state.surges);
  note('noSurge', Number(state.surges === 0));
  note('experience', Math.min(experienceOf(reading), 3 * EXPERIENCE_COST));
  for (const hero of state.heroes) {
    if (!isPresent(hero)) {
      note(adventureOf(reading).goal.kind === 'escape' ? 'escaped' : 'gone', 1);
      continue;
    }
    noteHealth(reading, hero, outlook, note);
    noteCards(reading, hero, outlook, note);
    notePlace(reading, hero, note);
  }
}

import { sum } from '#main/engine/list.ts';
import { isPassive } from '#shared/cards/effects.ts';
import { EXPERIENCE_COST } from '#shared/games/dungeon/constants.ts';
import { tileOf } from '#shared/games/dungeon/squares.ts';
import { experienceOf } from '../rules/experience.ts';
import { layoutOf, type Position } from '../rules/play.ts';
import { heroesWithin, isPresent, type Present } from '../rules/space.ts';
import { armourClass, statOf } from '../rules/stats.ts';
import { errandOf, OUT_OF_SIGHT } from './errand.ts';
import { gistOf } from './gist.ts';
import type { Outlook } from './outlook.ts';
import { hasTask } from './quarry.ts';
import type { Note } from './weights.ts';
import { effectsWorth } from './worth.ts';

/** What a hero has gained to its armour class for a short while. */
const guardOf = ({ state }: Position, { seat }: Present): number =>
  sum(state.ongoing, ({ scope, ability, until }) => {
    const brief = scope.self === seat && until !== null && until !== 'adventure';
    return brief && isPassive(ability) && ability.stat === 'defence' && typeof ability.n === 'number' ? ability.n : 0;
  });

function noteHealth(position: Position, hero: Present, { lasting }: Outlook, note: Note): void {
  note('hp', hero.hp);
  note('frailty', 1 / (1 + hero.hp / 2));
  if (hero.hp === 0) note('down', 1);
  if (hero.hp === 0 && position.state.surges === 0) note('dying', lasting);
  for (const condition of hero.conditions) note(condition, 1);
  note('curse', hero.curses.length);
  note(
    'edge',
    lasting *
      (armourClass(position, hero) -
        guardOf(position, hero) -
        16 +
        statOf(position, hero, 'attack') +
        statOf(position, hero, 'speed')),
  );
  note('damage', lasting * statOf(position, hero, 'damage'));
}

function noteCards({ world }: Position, hero: Present, { quarryHp }: Outlook, note: Note): void {
  const { deeds, answers } = world.kit(hero);
  for (const { card, attack, effects } of deeds) {
    if (hero.spent.includes(card)) continue;
    if (attack) {
      const might = Math.max(0, attack.damage - 1) + (attack.miss ?? 0) / 2;
      note('might', might);
      note('mightForQuarry', (might * Math.min(quarryHp, 10)) / 10);
      continue;
    }
    const { ownHealing: own, sharedHealing: shared } = gistOf(effects);
    note('ownHealing', own);
    note('sharedHealing', shared);
    if (own + shared === 0) note('trick', 1);
  }
  for (const { card, to } of answers) if (!hero.spent.includes(card)) note(to, 1);
}

function notePlace(position: Position, hero: Present, note: Note): void {
  const { world, state } = position;
  const here = tileOf(hero.square);
  const wait = (seat: number) => (seat - state.turn.seat + state.heroes.length) % state.heroes.length;
  const { way, flood } = errandOf(position, hero);
  note(way, flood.stepsTo(hero.square, OUT_OF_SIGHT));
  note('company', (heroesWithin(position, here, 1).length - 1) / state.heroes.length);
  for (const { card, tile } of state.traps) {
    const { within, effects, moves } = world.the(card, 'trap', 'hazard');
    if (layoutOf(position).distance(tile, here) > within + Number(moves === true)) continue;
    const holder = state.heroes.findIndex(({ row }) => row.includes(card));
    note(wait(holder) < wait(hero.seat) ? 'trapped' : 'nearTrap', -effectsWorth(position, hero, card, effects));
  }
}

/** What the party has left, and where it stands. */
export function noteParty(position: Position, outlook: Outlook, note: Note): void {
  const { state } = position;
  note('hero', state.heroes.length);
  note('alone', Number(state.heroes.length === 1));
  note('surge', state.surges);
  note('noSurge', Number(state.surges === 0));
  note('experience', Math.min(experienceOf(position), 3 * EXPERIENCE_COST));
  for (const hero of state.heroes) {
    if (!isPresent(hero)) {
      note(hasTask(position, 'leave') ? 'escaped' : 'gone', 1);
      continue;
    }
    noteHealth(position, hero, outlook, note);
    noteCards(position, hero, outlook, note);
    notePlace(position, hero, note);
  }
}

import { remove } from '#main/engine/list.ts';
import type { Condition } from '#shared/games/dungeon/constants.ts';
import { judge } from './goal.ts';
import { activeHero, adventureOf, heroAt, next, type Play } from './play.ts';
import { isPresent, isStanding } from './space.ts';
import type { Foe, Hero } from './state.ts';
import { foeCard, maxHp } from './stats.ts';

/** D22. */
export function hurt({ referee }: Play, hero: Hero, damage: number): void {
  if (!isStanding(hero) || damage <= 0) return;
  const n = Math.min(damage, hero.hp);
  hero.hp -= n;
  hero.tally.taken += n;
  referee.report({ type: 'hurt', seat: hero.seat, n });
  if (hero.hp === 0) referee.report({ type: 'down', seat: hero.seat });
}

export function heal(play: Play, hero: Hero, amount: number): void {
  const n = Math.min(amount, maxHp(play, hero) - hero.hp);
  if (!isPresent(hero) || n <= 0) return;
  hero.hp += n;
  play.referee.report({ type: 'healed', seat: hero.seat, n });
}

/** D26. None stacks. */
export function afflict({ referee }: Play, hero: Hero, condition: Condition): void {
  if (!isPresent(hero) || hero.conditions.includes(condition)) return;
  hero.conditions.push(condition);
  referee.report({ type: 'afflicted', seat: hero.seat, condition });
}

export function cure({ referee }: Play, hero: Hero, condition: Condition): void {
  if (!hero.conditions.includes(condition)) return;
  remove(hero.conditions, condition);
  referee.report({ type: 'cured', seat: hero.seat, condition });
}

export function lift({ state, referee }: Play, hero: Hero, card: string): void {
  remove(hero.curses, card);
  state.decks.encounter.discards.push(card);
  referee.report({ type: 'lifted', seat: hero.seat, card });
}

/** D28. Lifts the hero's curses that wait for this deed. */
export function liftFor(play: Play, hero: Hero, deed: 'kill' | 'still' | 'explore'): void {
  if (hero.curses.length === 0) return;
  for (const card of hero.curses.filter((each) => play.world.the(each, 'curse').lift === deed)) lift(play, hero, card);
}

/** D16. The active player's copy goes, or else that of the next player in turn order who holds one. */
function surrenderCard(play: Play, card: string): void {
  const { heroes, turn } = play.state;
  for (let after = 0; after < heroes.length; after++) {
    const { row } = heroAt(play, (turn.seat + after) % heroes.length);
    if (!row.includes(card)) continue;
    remove(row, card);
    return;
  }
}

function slay(play: Play, foe: Foe, slayer: Hero): void {
  const { state, referee } = play;
  const { id: card, type } = foeCard(play, foe);
  remove(state.foes, foe);
  if (type !== 'fixture') {
    if (type === 'monster') surrenderCard(play, card);
    state.experience.push(card);
    slayer.tally.kills++;
    if (adventureOf(play).goal.kind === 'hunt') state.score++;
  }
  referee.report({ type: type === 'fixture' ? 'destroyed' : 'slain', foe: foe.id, card });
  if (type !== 'fixture') liftFor(play, slayer, 'kill');
  judge(play);
  // D17.
  if (type === 'fixture' || state.turn.looted) return;
  state.turn.looted = true;
  next(play, { step: 'loot' });
}

export function hurtFoe(play: Play, foe: Foe, damage: number, by = activeHero(play)): void {
  const n = Math.min(damage, foe.hp);
  if (n <= 0 || play.state.outcome) return;
  foe.hp -= n;
  by.tally.dealt += n;
  play.referee.report({ type: 'foeHurt', foe: foe.id, card: foe.card, n });
  const card = foeCard(play, foe);
  if (foe.hp === 0) slay(play, foe, by);
  else if (card.type === 'villain' && card.enraged && !foe.enraged && foe.hp <= card.enraged.at) {
    foe.enraged = true;
    play.referee.report({ type: 'enraged', foe: foe.id, card: foe.card });
  }
}

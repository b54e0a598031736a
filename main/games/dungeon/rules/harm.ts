import { release, resolveEffects } from '#main/engine/cards/steps.ts';
import { distinct, remove } from '#main/engine/list.ts';
import { scopeOf } from '#shared/cards/play.ts';
import type { Condition } from '#shared/games/dungeon/constants.ts';
import type { Effect } from '#shared/games/dungeon/language.ts';
import { judge } from './goal.ts';
import { announce, isHero, type Piece, pieceId, triggered, unprevented } from './pieces.ts';
import { activeHero, growthOf, heroAt, next, type Play } from './play.ts';
import { isPresent, isStanding } from './space.ts';
import type { Foe, Hero } from './state.ts';
import { foeCard, woundsOf } from './stats.ts';

export function loseHp(play: Play, hero: Hero, amount: number): void {
  const n = Math.min(amount, hero.hp);
  if (n <= 0) return;
  hero.hp -= n;
  hero.tally.taken += n;
  play.referee.report({ type: 'hurt', seat: hero.seat, n });
  if (hero.hp > 0) return;
  play.referee.report({ type: 'down', seat: hero.seat });
  // D47.
  for (const foe of play.state.foes) if (foe.mark === hero.seat) delete foe.mark;
  announce(play, 'down', hero);
}

/** D22. */
export function hurt(play: Play, hero: Hero, damage: number): void {
  if (isStanding(hero)) loseHp(play, hero, unprevented(play, 'damage', hero, damage));
}

export function heal(play: Play, piece: Piece, amount: number): void {
  const n = Math.min(amount, woundsOf(play, piece));
  if (n <= 0) return;
  piece.hp += n;
  play.referee.report(
    isHero(piece) ? { type: 'healed', seat: piece.seat, n } : { type: 'mended', foe: piece.id, card: piece.card, n },
  );
}

/** D26. None stacks. */
export function afflict(play: Play, hero: Hero, condition: Condition): void {
  if (!isPresent(hero) || hero.conditions.includes(condition)) return;
  if (unprevented(play, 'afflict', hero) === 0) return;
  hero.conditions.push(condition);
  play.referee.report({ type: 'afflicted', seat: hero.seat, condition });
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

/** A monster leaves the board, and earns nothing. A villain cannot be banished. */
export function banish(play: Play, foe: Foe): void {
  const { state, referee } = play;
  const { id, card } = foe;
  if (play.world.traits(card).type !== 'monster') return;
  remove(state.foes, foe);
  release(play, pieceId(foe));
  surrenderCard(play, card);
  state.decks.monster.discards.push(card);
  referee.report({ type: 'banished', foe: id, card });
  judge(play);
}

function slay(play: Play, foe: Foe, slayer: Hero): void {
  const { state, referee } = play;
  const { id: card, type } = foeCard(play, foe);
  // Its own abilities, and those that name it, answer while it is still on the board.
  const answers = triggered(play, 'slain', foe, slayer);
  remove(state.foes, foe);
  release(play, pieceId(foe));
  if (type !== 'fixture') {
    if (type === 'monster') surrenderCard(play, card);
    state.experience.push(card);
    slayer.tally.kills++;
  }
  if (type === 'villain' && growthOf(play)) state.vanquished = distinct([...(state.vanquished ?? []), card]);
  referee.report({ type: type === 'fixture' ? 'destroyed' : 'slain', foe: foe.id, card });
  if (type !== 'fixture') liftFor(play, slayer, 'kill');
  judge(play);
  if (type !== 'fixture') {
    // D17.
    if (!state.turn.looted) next(play, { step: 'loot' });
    state.turn.looted = true;
    announce(play, 'slew', slayer);
  }
  next(play, ...answers);
}

/** A villain enters its phases in order, each as soon as it is due. */
export function enterPhases(play: Play, foe: Foe): void {
  const card = foeCard(play, foe);
  if (card.type !== 'villain' || !card.phases) return;
  const scope = scopeOf(play.state.turn.seat, foe.card, pieceId(foe), pieceId(foe));
  const effects: Effect[] = [];
  for (const { at = Infinity, if: condition, effects: entering = [] } of card.phases.slice(foe.phase)) {
    if (foe.hp > at || !play.world.cards.holds(play, condition, scope)) break;
    foe.phase++;
    play.referee.report({ type: 'enraged', foe: foe.id, card: foe.card });
    effects.push(...entering);
  }
  resolveEffects(play, scope, effects);
}

export function hurtFoe(play: Play, foe: Foe, damage: number, by = activeHero(play)): void {
  const n = play.state.outcome ? 0 : Math.min(unprevented(play, 'damage', foe, damage), foe.hp);
  if (n <= 0) return;
  foe.hp -= n;
  by.tally.dealt += n;
  play.referee.report({ type: 'foeHurt', foe: foe.id, card: foe.card, n });
  if (foe.hp === 0) slay(play, foe, by);
  else enterPhases(play, foe);
}

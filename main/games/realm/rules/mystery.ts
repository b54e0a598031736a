// R66, R67. The one secret is who the culprit is: every answer is worked out from that.
import { at, best, copiesOf, must } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import type { Reason } from '#shared/games/realm/advice.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import type { Clue, Mystery, Suspect } from '#shared/games/realm/mystery.ts';
import { distance } from '#shared/hex.ts';
import { idsOf } from '#shared/id.ts';
import { cannotPay, pay } from './costs.ts';
import { hexOf } from './hero.ts';
import { actOf, effectSteps, next, type Offering, type Play, type Position, tell } from './play.ts';
import type { Hero, State } from './state.ts';

type Case = NonNullable<State['mystery']>;

const mysteryOf = ({ world }: Position): Mystery => must(world.scenario.mystery, 'mystery');
const caseOf = ({ state }: Position): Case => must(state.mystery, 'mystery');

/** Each suspect is dealt a tell that is not its own, and each tell about as often as another. */
export function newCase({ tells, suspects, dealt }: Mystery, referee: Play['referee']): Case {
  const fresh: Case = { culprit: referee.roll(suspects).id, victims: [], cleared: [], clues: [], knows: {}, late: [] };
  if (!dealt) return fresh;
  for (const { id, tells: own } of referee.shuffle([...suspects])) {
    const given = Object.values(fresh.knows);
    fresh.knows[id] = best(
      referee.shuffle(idsOf(tells)),
      (each) => -(own.includes(each) ? suspects.length : copiesOf(given, each)),
    );
  }
  fresh.late = referee.shuffle(idsOf(tells)).slice(dealt.early);
  return fresh;
}

export const knownBy = (position: Position, { id, knows }: Suspect): string => caseOf(position).knows[id] ?? knows;

export const isSilent = (position: Position, suspect: Suspect): boolean =>
  actOf(position) === 1 && caseOf(position).late.includes(knownBy(position, suspect));

export const hexOfSuspect = ({ world }: Position, { place }: Suspect): Hex => at(world.board.places.get(place) ?? [], 0);

export const culpritOf = (position: Position): Suspect =>
  must(
    mysteryOf(position).suspects.find(({ id }) => id === caseOf(position).culprit),
    'culprit',
  );

/** Whether the villain still hides. */
export const isUnsolved = ({ state: { mystery, villain } }: Position): boolean =>
  mystery !== null && villain.hex === null && villain.slayer === null;

/** Those whom nothing has cleared before everyone. */
export const atLarge = ({ world, state: { mystery } }: Position): Suspect[] =>
  (world.scenario.mystery?.suspects ?? []).filter(({ id }) => !mystery?.cleared.includes(id) && !mystery?.victims.includes(id));

/** What the answer would be if this suspect were the culprit. A witness who is the culprit lies. */
export function answerIf(position: Position, clue: Clue, culprit: Suspect): boolean {
  if ('tell' in clue) return culprit.tells.includes(clue.tell) !== (clue.witness === culprit.id);
  const { board } = position.world;
  return distance(board.cell(clue.near).at, board.cell(hexOfSuspect(position, culprit)).at) <= clue.within;
}

/** Heroes who play together share their clues. */
export const hears = ({ world }: Position, seat: Seat, clue: Clue): boolean => world.options.together || clue.seat === seat;

const cluesOf = (position: Position, seat: Seat): Clue[] => caseOf(position).clues.filter((clue) => hears(position, seat, clue));

/** Those who, for all that a seat knows, may be the culprit. Each is as likely as another. */
export function suspectedBy(position: Position, seat: Seat): Suspect[] {
  const [culprit, clues] = [culpritOf(position), cluesOf(position, seat)];
  return atLarge(position).filter((suspect) =>
    clues.every((clue) => answerIf(position, clue, suspect) === answerIf(position, clue, culprit)),
  );
}

function hear(play: Play, hero: Hero, clue: Clue): void {
  caseOf(play).clues.push(clue);
  play.referee.reveal();
  const { seat, hex } = hero;
  const asked = { type: 'clue', seat, hex, clue } as const;
  const answered = { ...asked, answer: answerIf(play, clue, culpritOf(play)) };
  if (play.world.options.together) play.referee.report(answered);
  else play.referee.report(asked, { seat, event: answered });
}

/** The tells that a seat has yet to ask about. */
export function unheardTells(position: Position, seat: Seat): string[] {
  const clues = cluesOf(position, seat);
  const tells = mysteryOf(position).tells.map(({ id }) => id);
  return tells.filter((id) => !clues.some((clue) => 'tell' in clue && clue.tell === id));
}

/** With neither a tell nor a distance, it is about a tell that the hero has yet to ask about, by chance. */
export function findClue(play: Play, hero: Hero, { tell: wanted, within }: { tell?: string; within?: number }): void {
  if (!isUnsolved(play) || (within && hero.hex === null)) return;
  const { seat } = hero;
  const unheard = unheardTells(play, seat);
  if (within) hear(play, hero, { seat, near: hexOf(hero), within });
  else if (wanted) {
    if (mysteryOf(play).tells.some(({ id }) => id === wanted)) hear(play, hero, { seat, tell: wanted });
  } else if (unheard.length > 0) hear(play, hero, { seat, tell: play.referee.roll(unheard) });
}

/** The hero hears a rival's latest clue about a tell that is new to it or, if there is none, finds one by chance. */
export function overhear(play: Play, hero: Hero): void {
  if (!isUnsolved(play)) return;
  const unheard = unheardTells(play, hero.seat);
  const clue = caseOf(play).clues.findLast((each) => 'tell' in each && unheard.includes(each.tell));
  findClue(play, hero, clue && 'tell' in clue ? { tell: clue.tell } : {});
}

/** The villain takes an innocent suspect, by chance. */
export function takeVictim(play: Play): void {
  if (!isUnsolved(play)) return;
  const { culprit, victims } = caseOf(play);
  const innocent = mysteryOf(play).suspects.filter(({ id }) => id !== culprit && !victims.includes(id));
  if (innocent.length === 0) return;
  const victim = play.referee.roll(innocent);
  victims.push(victim.id);
  play.referee.report({ type: 'victim', suspect: victim.id, hex: hexOfSuspect(play, victim) });
}

function suspectAt(position: Position, hex: Hex): Suspect | undefined {
  const { victims } = caseOf(position);
  return mysteryOf(position).suspects.find((each) => hexOfSuspect(position, each) === hex && !victims.includes(each.id));
}

export function cannotQuestion(position: Position, hero: Hero, suspect: Suspect): Reason | undefined {
  if (isSilent(position, suspect)) return 'silent';
  const isAsked = caseOf(position).clues.some((clue) => clue.seat === hero.seat && 'tell' in clue && clue.witness === suspect.id);
  return isAsked ? 'questioned' : cannotPay(position, hero, mysteryOf(position).question.cost);
}

/** What is offered depends on nothing that is secret. */
export function offerInquiries(position: Position, hero: Hero, offer: Offering): void {
  const suspect = isUnsolved(position) && suspectAt(position, hexOf(hero));
  if (!suspect) return;
  offer({ type: 'question' }, cannotQuestion(position, hero, suspect));
  if (atLarge(position).includes(suspect)) offer({ type: 'accuse' });
}

export function question(play: Play, hero: Hero): void {
  const witness = must(suspectAt(play, hexOf(hero)), 'suspect');
  const { cost, effects } = mysteryOf(play).question;
  hear(play, hero, { seat: hero.seat, tell: knownBy(play, witness), witness: witness.id });
  next(play, ...effectSteps(hero, play.world.scenario.id, effects));
  pay(play, hero, cost);
}

export function accuse(play: Play, hero: Hero): void {
  const accused = must(suspectAt(play, hexOf(hero)), 'suspect');
  const right = accused === culpritOf(play);
  const cleared = right ? atLarge(play).filter((other) => other !== accused) : [accused];
  caseOf(play).cleared.push(...cleared.map(({ id }) => id));
  play.referee.reveal();
  tell(play, hero, { type: 'accused', suspect: accused.id, right });
  next(play, ...effectSteps(hero, play.world.scenario.id, mysteryOf(play)[right ? 'right' : 'wrong']));
}

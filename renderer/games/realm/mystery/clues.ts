// R66

import { listFormat } from '#renderer/hud/formats.ts';
import { i18next } from '#renderer/i18n.ts';
import { sentences } from '#renderer/play/cards/prose.ts';
import type { Seat } from '#shared/game.ts';
import type { Board } from '#shared/games/realm/board.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import type { Clue, Mystery, MysteryView, Standing, Suspect } from '#shared/games/realm/mystery.ts';
import { hexName } from '../board/hexText.ts';
import { suspectName, tellWords } from '../text/names.ts';

/** For a player who is `helped`, the clues cross off the suspects, and its own marks wait. */
export interface Notes {
  crossed: string[];
  helped: boolean;
}

/** The mystery as the casebook shows it. */
export interface Case extends MysteryView {
  notes: Notes;
  /** Whether it shows what follows from the clues. */
  reasons: boolean;
}

/** Until the villain is known or the player asks for help, only the player's own marks rule anybody out. */
export function caseOf(known: MysteryView, notes: Notes): Case {
  if (notes.helped || known.culprit !== null) return { ...known, notes, reasons: true };
  const suspects = known.suspects.map((each): MysteryView['suspects'][number] =>
    isOpen(each.standing) ? { ...each, standing: notes.crossed.includes(each.id) ? 'ruledOut' : 'suspected' } : each,
  );
  return { ...known, suspects, notes, reasons: false };
}

/** Whether nothing that everyone saw has settled it. */
export const isOpen = (standing: Standing | undefined): boolean => standing === 'suspected' || standing === 'ruledOut';

/** What a clue says or, without its answer, what was asked. */
export function clueWords(board: Board, clue: Clue, answer: boolean | undefined): string {
  const part = answer === undefined ? 'whether' : answer ? 'yes' : 'no';
  if ('tell' in clue) return tellWords(clue.tell, part);
  return i18next.t(`realm:mystery.near.${part}`, { count: clue.within, place: hexName(board.cell(clue.near)) });
}

export const witnessOf = (clue: Clue): string | undefined =>
  'tell' in clue && clue.witness ? suspectName(clue.witness) : undefined;

/** The suspect who stands in a hex, while the villain hides. */
export function suspectIn(
  mystery: Mystery | undefined,
  known: Case | undefined,
  hex: Hex | null | undefined,
): Suspect | undefined {
  const found = known?.suspects.find((each) => each.hex === hex && each.standing !== 'victim');
  return known?.culprit === null ? mystery?.suspects.find(({ id }) => id === found?.id) : undefined;
}

export const suspectedIn = (known: MysteryView | null): string[] =>
  known?.suspects.flatMap(({ id, standing }) => (standing === 'suspected' ? id : [])) ?? [];

export const hasAsked = ({ clues }: MysteryView, seat: Seat, witness: string): boolean =>
  clues.some((clue) => clue.seat === seat && 'tell' in clue && clue.witness === witness);

/** Its standing, or that it is suspected only because what it said of itself may be a lie. */
export function verdictOn({ suspects, clues, culprit, reasons }: Case, { id, tells }: Suspect) {
  const standing = suspects.find((each) => each.id === id)?.standing;
  if (id === culprit) return 'culprit';
  const isBelied = clues.some((clue) => 'tell' in clue && clue.witness === id && clue.answer === !tells.includes(clue.tell));
  return reasons && standing === 'suspected' && isBelied ? 'lying' : standing;
}

/** What a suspect can tell the viewer, and how far that would help. */
export function witnessText(known: Case, viewer: Seat, { id, knows: printed }: Suspect): string {
  if (hasAsked(known, viewer, id)) return i18next.t('realm:reasons.questioned');
  const { knows = printed, silent, split } = known.suspects.find((each) => each.id === id) ?? {};
  const [yes, no] = split ?? [];
  const use = known.reasons && i18next.t(yes && no ? 'realm:mystery.split' : 'realm:mystery.idle', { yes, no });
  return sentences(
    i18next.t('realm:mystery.knows', { whether: tellWords(knows, 'whether') }),
    silent ? i18next.t('realm:reasons.silent') : use,
  );
}

/** For the tip of the hex in which a suspect stands. */
export function suspectFacts(mystery: Mystery | undefined, known: Case | undefined, viewer: Seat, hex: Hex): string[] {
  const suspect = suspectIn(mystery, known, hex);
  if (!suspect || !known) return [];
  const here = i18next.t('realm:mystery.here', {
    suspect: suspectName(suspect.id),
    standing: i18next.t(`realm:mystery.standing.${verdictOn(known, suspect)}`),
    tells: listFormat().format(suspect.tells.map((tell) => tellWords(tell, 'name'))),
  });
  return [here, witnessText(known, viewer, suspect)];
}

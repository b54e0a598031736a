// R66

import { listFormat } from '#renderer/hud/formats.ts';
import { i18next } from '#renderer/i18n.ts';
import { sentences } from '#renderer/play/cards/prose.ts';
import type { Seat } from '#shared/game.ts';
import type { Board } from '#shared/games/realm/board.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import type { Clue, Mystery, MysteryView, Suspect } from '#shared/games/realm/mystery.ts';
import type { RealmView } from '#shared/games/realm/view.ts';
import { hexName } from '../board/hexText.ts';
import { suspectName, tellWords } from '../text/names.ts';

/** What a clue says or, without its answer, what was asked. */
export function clueWords(board: Board, clue: Clue, answer: boolean | undefined): string {
  const part = answer === undefined ? 'whether' : answer ? 'yes' : 'no';
  if ('tell' in clue) return tellWords(clue.tell, part);
  return i18next.t(`realm:mystery.near.${part}`, { count: clue.within, place: hexName(board.cell(clue.near)) });
}

export const witnessOf = (clue: Clue): string | undefined =>
  'tell' in clue && clue.witness ? suspectName(clue.witness) : undefined;

/** The suspect who stands in a hex, while the villain hides. */
export function suspectIn(mystery: Mystery | undefined, view: RealmView, hex: Hex | null | undefined): Suspect | undefined {
  const found = view.mystery?.suspects.find((each) => each.hex === hex && each.standing !== 'victim');
  return view.mystery?.culprit === null ? mystery?.suspects.find(({ id }) => id === found?.id) : undefined;
}

export const suspectedIn = ({ mystery }: RealmView): string[] =>
  mystery?.suspects.flatMap(({ id, standing }) => (standing === 'suspected' ? id : [])) ?? [];

export const hasAsked = ({ clues }: MysteryView, seat: Seat, witness: string): boolean =>
  clues.some((clue) => clue.seat === seat && 'tell' in clue && clue.witness === witness);

/** Its standing, or that it is suspected only because what it said of itself may be a lie. */
export function verdictOn({ suspects, clues, culprit }: MysteryView, { id, tells }: Suspect) {
  const standing = suspects.find((each) => each.id === id)?.standing;
  if (id === culprit) return 'culprit';
  const isBelied = clues.some((clue) => 'tell' in clue && clue.witness === id && clue.answer === !tells.includes(clue.tell));
  return standing === 'suspected' && isBelied ? 'lying' : standing;
}

/** What a suspect can tell the viewer, and how far that would help. */
export function witnessText(known: MysteryView, viewer: Seat, { id, knows: printed }: Suspect): string {
  if (hasAsked(known, viewer, id)) return i18next.t('realm:reasons.questioned');
  const { knows = printed, silent, split } = known.suspects.find((each) => each.id === id) ?? {};
  const [yes, no] = split ?? [];
  return sentences(
    i18next.t('realm:mystery.knows', { whether: tellWords(knows, 'whether') }),
    silent ? i18next.t('realm:reasons.silent') : i18next.t(yes && no ? 'realm:mystery.split' : 'realm:mystery.idle', { yes, no }),
  );
}

/** For the tip of the hex in which a suspect stands. */
export function suspectFacts(mystery: Mystery | undefined, view: RealmView, viewer: Seat, hex: Hex): string[] {
  const suspect = suspectIn(mystery, view, hex);
  if (!suspect || !view.mystery) return [];
  const here = i18next.t('realm:mystery.here', {
    suspect: suspectName(suspect.id),
    standing: i18next.t(`realm:mystery.standing.${verdictOn(view.mystery, suspect)}`),
    tells: listFormat().format(suspect.tells.map((tell) => tellWords(tell, 'name'))),
  });
  return [here, witnessText(view.mystery, viewer, suspect)];
}

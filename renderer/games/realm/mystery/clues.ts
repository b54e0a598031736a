// R66
import { i18next } from '#renderer/i18n.ts';
import type { Board } from '#shared/games/realm/board.ts';
import type { Clue, Mystery, Suspect } from '#shared/games/realm/mystery.ts';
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
export function suspectIn(mystery: Mystery | undefined, view: RealmView, hex: number | null | undefined): Suspect | undefined {
  const found = view.mystery?.suspects.find((each) => each.hex === hex && each.standing !== 'victim');
  return view.mystery?.culprit === null ? mystery?.suspects.find(({ id }) => id === found?.id) : undefined;
}

export const suspectedIn = ({ mystery }: RealmView): string[] =>
  mystery?.suspects.flatMap(({ id, standing }) => (standing === 'suspected' ? id : [])) ?? [];

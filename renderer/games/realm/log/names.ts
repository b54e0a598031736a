import { listFormat } from '#renderer/hud/formats.ts';
import { type Line, plainSentence } from '#renderer/hud/Sentence.tsx';
import { i18next } from '#renderer/i18n.ts';
import type { Seat } from '#shared/game.ts';
import { type CardId, type DieFace, FACE_TERRAINS } from '#shared/games/realm/constants.ts';
import { realmNow } from '../state.ts';
import { cardName, placeName } from '../text/names.ts';

/** What a message may speak of. Cards that are `first` in it take a capital, which a marker's name lacks. */
export type Name = { seat: Seat } | { cards: CardId[]; first?: boolean } | { place: string } | { dice: DieFace[] };
export type RealmLine = Line<Name>;

export function seatName(seat: Seat): string {
  const { players, view } = realmNow();
  const hero = view.heroes[seat];
  return players[seat]?.name || (hero ? cardName(hero.id) : i18next.t('realm:enemy'));
}

const faceName = (face: DieFace) =>
  listFormat('disjunction').format(
    (face === 'wild' ? [face] : FACE_TERRAINS[face]).map((word) => i18next.t(`realm:symbols.${word}`)),
  );

export function spell(name: Name): string {
  if ('seat' in name) return seatName(name.seat);
  if ('place' in name) return placeName(name.place);
  return listFormat().format('cards' in name ? name.cards.map(cardName) : name.dice.map(faceName));
}

export const plainWords = (line: RealmLine): string => plainSentence(line, spell);

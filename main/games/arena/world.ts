import type { Card, Power, Warband } from '../../../shared/games/arena/cards';
import { type ArenaContent, allCards, deckOf } from '../../../shared/games/arena/content';
import { buildField, type Field, type Laid } from '../../../shared/games/arena/field';
import type { CardId, DeckName } from '../../../shared/games/arena/words';
import { must } from '../../engine/list';

/** The content, indexed. It holds no seat's deck, so that no bot can read one. */
export interface World {
  content: ArenaContent;
  card(id: CardId): Card;
  the<Type extends Card['type']>(type: Type, id: CardId): Card & { type: Type };
  power(id: CardId): Power | undefined;
  warband(id: string): Warband;
  /** A4: every card that the warband's deck could hold. */
  pool(warband: string): Record<DeckName, CardId[]>;
  field(laid: readonly Laid[]): Field;
}

const sameBoard = (a: Laid, b?: Laid) =>
  a.board === b?.board && a.seat === b.seat && a.turned === b.turned && a.column === b.column && a.row === b.row;

export function buildWorld(content: ArenaContent): World {
  const cards = new Map(allCards(content).map((card) => [card.id, card]));
  const warbands = new Map(
    content.warbands.map((warband) => {
      const pool: Record<DeckName, CardId[]> = { objectives: [], power: [] };
      for (const card of [...warband.cards, ...content.universal]) pool[deckOf(card)].push(card.id);
      return [warband.id, { warband, pool }];
    }),
  );
  const card = (id: CardId) => must(cards.get(id), 'such card');
  let last = { laid: [] as Laid[], field: buildField(content.boards, []) };

  return {
    content,
    card,
    the<Type extends Card['type']>(type: Type, id: CardId) {
      const found = card(id);
      if (found.type !== type) throw new Error(`"${id}" is no ${type}`);
      return found as Card & { type: Type };
    },
    power(id) {
      const found = card(id);
      return found.type === 'objective' ? undefined : found.power;
    },
    warband: (id) => must(warbands.get(id), 'such warband').warband,
    pool: (id) => must(warbands.get(id), 'such warband').pool,
    field(laid) {
      if (laid.length !== last.laid.length || !laid.every((board, index) => sameBoard(board, last.laid[index]))) {
        last = { laid: laid.map((board) => ({ ...board })), field: buildField(content.boards, laid) };
      }
      return last.field;
    },
  };
}

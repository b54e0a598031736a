import { must } from '#main/engine/list.ts';
import type { Card, DeckCard, FighterCard, Objective, Power, Upgrade, Warband } from '#shared/games/arena/cards.ts';
import type { CardId, DeckName, FighterId } from '#shared/games/arena/constants.ts';
import { type ArenaContent, allCards, deckOf } from '#shared/games/arena/content.ts';
import { buildField, type Field, type Laid } from '#shared/games/arena/field.ts';

/** The content, indexed. It holds no seat's deck, so that no bot can read one. */
export interface World {
  content: ArenaContent;
  card(id: CardId): Card;
  fighter(id: FighterId, card: CardId): FighterCard;
  objective(id: CardId): Objective;
  upgrade(id: CardId): Upgrade;
  /** What any card does when it is played or used. */
  power(id: CardId): Power | undefined;
  /** The same, of a gambit only. */
  gambit(id: CardId): Power | undefined;
  warband(id: string): Warband;
  /** A4: every card that the warband's deck could hold. */
  pool(warband: string): Record<DeckName, CardId[]>;
  /** The warband's own cards among those. */
  own(warband: string): Record<DeckName, CardId[]>;
  field(laid: readonly Laid[]): Field;
}

const sameBoard = (a: Laid, b?: Laid) =>
  a.board === b?.board && a.seat === b.seat && a.turned === b.turned && a.column === b.column && a.row === b.row;

/** Objects with the same keys are read several times quicker, so what is left out is spelt out. */
const evenPower = ({ on, spell, aim, within, only, effects }: Power): Power => ({ on, spell, aim, within, only, effects });
const evenUpgrade = ({ type, id, art, for: bearer, boosts, weapon, power }: Upgrade): Upgrade => ({
  type,
  id,
  art,
  for: bearer,
  boosts,
  weapon,
  power,
});

function byDeck(cards: DeckCard[]): Record<DeckName, CardId[]> {
  const decks: Record<DeckName, CardId[]> = { objectives: [], power: [] };
  for (const card of cards) decks[deckOf(card)].push(card.id);
  return decks;
}

export function buildWorld(content: ArenaContent): World {
  const cards = new Map<CardId, Card>();
  const fighters = new Map<CardId, FighterCard>();
  const objectives = new Map<CardId, Objective>();
  const upgrades = new Map<CardId, Upgrade>();
  const powers = new Map<CardId, Power>();
  const gambits = new Map<CardId, Power>();
  for (const card of allCards(content)) {
    cards.set(card.id, card);
    if (card.type === 'objective') objectives.set(card.id, card);
    else if (card.power) powers.set(card.id, evenPower(card.power));
    if (card.type === 'fighter') fighters.set(card.id, card);
    if (card.type === 'upgrade') upgrades.set(card.id, evenUpgrade(card));
    if (card.type === 'gambit') gambits.set(card.id, evenPower(card.power));
  }
  const warbands = new Map(
    content.warbands.map((warband) => {
      return [warband.id, { warband, own: byDeck(warband.cards), pool: byDeck([...warband.cards, ...content.universal]) }];
    }),
  );
  // The fighters and the field of the last match that was read: nearly every question begins with one of them.
  const lineUp: FighterCard[] = [];
  let last = { laid: [] as Laid[], field: buildField(content.boards, []) };

  return {
    content,
    card: (id) => must(cards.get(id), 'such card'),
    fighter(id, card) {
      const known = lineUp[id];
      if (known !== undefined && known.id === card) return known;
      lineUp[id] = must(fighters.get(card), 'such fighter');
      return lineUp[id];
    },
    objective: (id) => must(objectives.get(id), 'such objective'),
    upgrade: (id) => must(upgrades.get(id), 'such upgrade'),
    power: (id) => powers.get(id),
    gambit: (id) => gambits.get(id),
    warband: (id) => must(warbands.get(id), 'such warband').warband,
    pool: (id) => must(warbands.get(id), 'such warband').pool,
    own: (id) => must(warbands.get(id), 'such warband').own,
    field(laid) {
      if (laid.length !== last.laid.length || !laid.every((board, index) => sameBoard(board, last.laid[index]))) {
        last = { laid: laid.map((board) => ({ ...board })), field: buildField(content.boards, laid) };
      }
      return last.field;
    },
  };
}

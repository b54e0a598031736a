import type { Abilities, CardAbilities } from '#main/engine/cards/abilities.ts';
import type { CardLanguage } from '#main/engine/cards/language.ts';
import { must } from '#main/engine/list.ts';
import type { Card, DeckCard, FighterCard, Objective, Power, Upgrade, Warband } from '#shared/games/arena/cards.ts';
import type { CardId, DeckName, FighterId } from '#shared/games/arena/constants.ts';
import { type ArenaContent, allCards, deckOf } from '#shared/games/arena/content.ts';
import { buildField, type Field, type Laid } from '#shared/games/arena/field.ts';
import type { ArenaCards } from './play.ts';
import { cards } from './vocabulary.ts';

/** The content, indexed. It holds no seat's deck, so that no bot can read one. */
export interface World {
  content: ArenaContent;
  /** The card language, here so that the rules that it calls can call it in turn. */
  cards: CardLanguage<ArenaCards>;
  abilities: Abilities<ArenaCards>;
  /** Of a fighter or an upgrade. */
  abilitiesOf(id: CardId, inspired?: boolean): CardAbilities;
  /** Whether any has one before it is inspired. */
  fightersHaveAbilities: boolean;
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
const evenPower = ({ on, spell, effects }: Power): Power => ({ on, spell, effects });

function byDeck(cards: DeckCard[]): Record<DeckName, CardId[]> {
  const decks: Record<DeckName, CardId[]> = { objectives: [], power: [] };
  for (const card of cards) decks[deckOf(card)].push(card.id);
  return decks;
}

export function buildWorld(content: ArenaContent): World {
  const abilities = cards.abilities();
  const compiled = new Map<CardId, [plain: CardAbilities, inspired: CardAbilities]>();
  const printed = new Map<CardId, Card>();
  const fighters = new Map<CardId, FighterCard>();
  const objectives = new Map<CardId, Objective>();
  const upgrades = new Map<CardId, Upgrade>();
  const powers = new Map<CardId, Power>();
  const gambits = new Map<CardId, Power>();
  for (const card of allCards(content)) {
    printed.set(card.id, card);
    if ('abilities' in card) {
      const better = [...card.abilities, ...(card.type === 'fighter' ? card.inspired : [])];
      compiled.set(card.id, [abilities.compile(card.id, card.abilities), abilities.compile(card.id, better)]);
    }
    if (card.type === 'objective') objectives.set(card.id, card);
    else if (card.power) powers.set(card.id, evenPower(card.power));
    if (card.type === 'fighter') fighters.set(card.id, card);
    if (card.type === 'upgrade') upgrades.set(card.id, card);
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
    cards,
    abilities,
    abilitiesOf: (id, inspired) => must(compiled.get(id), 'such card')[inspired ? 1 : 0],
    fightersHaveAbilities: [...fighters.values()].some((fighter) => fighter.abilities.length > 0),
    card: (id) => must(printed.get(id), 'such card'),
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

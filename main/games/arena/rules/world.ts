import type { Abilities, CardAbilities } from '#main/engine/cards/abilities.ts';
import type { CardLanguage } from '#main/engine/cards/language.ts';
import { isPassive } from '#shared/cards/effects.ts';
import type { Scope } from '#shared/cards/play.ts';
import { finder } from '#shared/finder.ts';
import type { Seat } from '#shared/game.ts';
import type { Card, DeckCard, FighterCard, Objective, Power, Upgrade, Warband } from '#shared/games/arena/cards.ts';
import type { CardId, DeckName, Deed, FighterId } from '#shared/games/arena/constants.ts';
import { type ArenaContent, type ArenaOptions, allCards, deckOf } from '#shared/games/arena/content.ts';
import { buildField, type Field, type Laid } from '#shared/games/arena/field.ts';
import type { ArenaCards, Position } from './play.ts';
import { type HeldTwist, heldTwists } from './twists.ts';
import { cards } from './vocabulary.ts';

interface Inspiration {
  warband: string;
  each: Deed | undefined;
  all: ((position: Position, scope: Scope) => boolean) | undefined;
}

export interface CompiledFighter extends FighterCard {
  /** Absent for the many that have none until they are inspired. */
  plainAbilities: CardAbilities | undefined;
  inspiredAbilities: CardAbilities;
}

/** The content, indexed, and the match's twists. It holds no seat's deck, so that no bot can read one. */
export interface World {
  content: ArenaContent;
  /** The card language, here so that the rules that it calls can call it in turn. */
  cards: CardLanguage<ArenaCards>;
  abilities: Abilities<ArenaCards>;
  twists: HeldTwist[];
  /** No fighter or upgrade has an aura or a trigger. Under a twist's aura, looking for one would slow every number. */
  printsOnlyModifiers: boolean;
  upgradeAbilities(id: CardId): CardAbilities;
  card(id: CardId): Card;
  fighter(id: FighterId, card: CardId): CompiledFighter;
  objective(id: CardId): Objective;
  upgrade(id: CardId): Upgrade;
  /** What any card does when it is played or used. */
  power(id: CardId): Power | undefined;
  /** The same, of a gambit only. */
  gambit(id: CardId): Power | undefined;
  warband(id: string): Warband;
  /** A30. It is asked after every step, so each seat's is kept at hand. */
  inspiration(seat: Seat, warband: string): Inspiration;
  /** A4: every card that the warband's deck could hold. */
  pool(warband: string): Record<DeckName, CardId[]>;
  /** The warband's own cards among those. */
  own(warband: string): Record<DeckName, CardId[]>;
  field(laid: readonly Laid[]): Field;
}

function sameBoards(laid: readonly Laid[], others: readonly Laid[]): boolean {
  let index = 0;
  for (const a of laid) {
    const b = others[index++];
    if (a.board !== b?.board || a.seat !== b.seat || a.turned !== b.turned || a.column !== b.column || a.row !== b.row)
      return false;
  }
  return index === others.length;
}

/** Objects with the same keys are read several times quicker, so what is left out is spelt out. */
const evenPower = ({ on, spell, effects }: Power): Power => ({ on, spell, effects });

const compileFighter = ({ power, ...card }: FighterCard, abilities: World['abilities']): CompiledFighter => ({
  ...card,
  power,
  plainAbilities: card.abilities.length > 0 ? abilities.compile(card.id, card.abilities) : undefined,
  inspiredAbilities: abilities.compile(card.id, [...card.abilities, ...card.inspired]),
});

const printedAbilities = (card: Card) =>
  card.type === 'fighter' ? [...card.abilities, ...card.inspired] : card.type === 'upgrade' ? card.abilities : [];

function byDeck(cards: DeckCard[]): Record<DeckName, CardId[]> {
  const decks: Record<DeckName, CardId[]> = { objectives: [], power: [] };
  for (const card of cards) decks[deckOf(card)].push(card.id);
  return decks;
}

export function buildWorld(content: ArenaContent, options?: ArenaOptions): World {
  const abilities = cards.abilities();
  const printed = allCards(content);
  const upgrades = printed.filter((card) => card.type === 'upgrade');
  const compiledFighter = finder(
    printed.filter((card) => card.type === 'fighter'),
    (card) => compileFighter(card, abilities),
  );
  const powers = new Map<CardId, Power>();
  const gambits = new Map<CardId, Power>();
  for (const card of printed) {
    if (card.type !== 'objective' && card.power) powers.set(card.id, evenPower(card.power));
    if (card.type === 'gambit') gambits.set(card.id, evenPower(card.power));
  }
  const warbandOf = finder(content.warbands);
  // The fighters and the field of the last match that was read: nearly every question begins with one of them.
  const lineUp: CompiledFighter[] = [];
  const inspirations: Inspiration[] = [];
  let last = { laid: [] as Laid[], field: buildField(content.boards, []) };

  return {
    content,
    cards,
    abilities,
    twists: options ? heldTwists(content, options, abilities) : [],
    printsOnlyModifiers: printed.flatMap(printedAbilities).every((ability) => isPassive(ability) && !ability.who),
    upgradeAbilities: finder(upgrades, (card) => abilities.compile(card.id, card.abilities)),
    card: finder(printed),
    fighter(id, card) {
      const known = lineUp[id];
      if (known !== undefined && known.id === card) return known;
      lineUp[id] = compiledFighter(card);
      return lineUp[id];
    },
    objective: finder(printed.filter((card) => card.type === 'objective')),
    upgrade: finder(upgrades),
    power: (id) => powers.get(id),
    gambit: (id) => gambits.get(id),
    warband: warbandOf,
    inspiration(seat, warband) {
      const known = inspirations[seat];
      if (known?.warband === warband) return known;
      const { inspire } = warbandOf(warband);
      const all = 'all' in inspire ? cards.conditionOf(inspire.all) : undefined;
      inspirations[seat] = { warband, each: 'each' in inspire ? inspire.each : undefined, all };
      return inspirations[seat];
    },
    pool: finder(content.warbands, (warband) => byDeck([...warband.cards, ...content.universal])),
    own: finder(content.warbands, (warband) => byDeck(warband.cards)),
    field(laid) {
      if (!sameBoards(laid, last.laid)) {
        last = { laid: laid.map((board) => ({ ...board })), field: buildField(content.boards, laid) };
      }
      return last.field;
    },
  };
}

import { i18next } from '#renderer/i18n.ts';
import { campaignSections } from '#renderer/play/campaign/compendium.ts';
import { inline, type Paragraph } from '#renderer/play/cards/prose.ts';
import { type Entry, given, type Section, section, term } from '#renderer/play/compendium.ts';
import { printedEntry } from '#renderer/play/printedEntry.tsx';
import { type Card as CardData, KINDS, kindOf, type Warband } from '#shared/games/arena/cards.ts';
import { type ArenaContent, allCards } from '#shared/games/arena/content.ts';
import type { Board } from '#shared/games/arena/field.ts';
import { ArenaCard, Paragraphs } from './cards/ArenaCard.tsx';
import { BoardPlan, countsText } from './cards/BoardPlan.tsx';
import { cardName, flavour, inspireText, rulesText, traitsText, twistText, weaponLine, weaponName } from './cards/text.ts';
import { libraryOf } from './library.ts';

const wordsOf = (paragraphs: Paragraph[]) => paragraphs.flatMap(({ heading, text }) => [heading, text]);

function cardEntry(card: CardData, content: ArenaContent): Entry {
  const { id } = card;
  const { ownerOf, figure } = libraryOf(content);
  const owner = ownerOf(id);
  const warband: [string, string] = ['warband', owner ? cardName(owner.id) : term('anyWarband')];
  const words = [...wordsOf(rulesText(card)), flavour(id)];
  const entry = { id, name: cardName(id), card: <ArenaCard id={id} /> };
  if (card.type !== 'fighter') {
    const kind = i18next.t(`arena:kinds.${kindOf(card)}`, { context: card.type === 'objective' ? card.when : undefined });
    return { ...entry, words: [kind, ...words], facts: [warband] };
  }
  const kind = (context?: string) => i18next.t(`arena:kinds.${card.leader ? 'leader' : 'fighter'}`, { context });
  const weapons = card.weapons.flatMap((weapon) => [weaponName(weapon.id), weaponLine(weapon), traitsText(weapon)]);
  const inspire = owner && inspireText(owner);
  return {
    ...entry,
    words: [kind(), ...card.marks.map((mark) => `[${mark}]`), ...weapons, ...words],
    figures: [
      { figure: figure(id), colour: owner?.colour },
      { figure: figure(id, true), colour: owner?.colour, caption: kind('inspired') },
    ],
    facts: [warband],
    tale: [inspire && inline([inspire])],
  };
}

function warbandEntry(warband: Warband, content: ArenaContent): Entry {
  const { id, colour, art, fighters, cards } = warband;
  const paragraphs = [inspireText(warband)];
  return {
    ...printedEntry(id, cardName(id), {
      colour,
      icons: art,
      kind: term('facts.warband'),
      lines: given(wordsOf(paragraphs)),
      body: <Paragraphs paragraphs={paragraphs} />,
      flavour: flavour(id),
    }),
    figures: [{ figure: libraryOf(content).leader(id), colour }],
    facts: [
      ['fighters', fighters.map((fighter) => cardName(fighter.id))],
      ['cards', cards.length],
    ],
  };
}

const boardEntry = (board: Board): Entry =>
  printedEntry(board.id, cardName(board.id), {
    colour: '#56658a',
    picture: <BoardPlan {...board} />,
    kind: term('board'),
    lines: [countsText(board)],
    flavour: flavour(board.id),
  });

export function compendium(content: ArenaContent): Section[] {
  const cards = allCards(content);
  const entries = new Map(cards.map((card) => [card, cardEntry(card, content)]));
  const of = (some: CardData[]) => some.flatMap((card) => entries.get(card) ?? []);
  return [
    ...content.warbands.map((warband) => ({
      title: cardName(warband.id),
      entries: [warbandEntry(warband, content), ...of([...warband.fighters, ...warband.cards])],
    })),
    section('universal', of(content.universal)),
    section('fighters', of(cards.filter(({ type }) => type === 'fighter'))),
    ...KINDS.map((kind) => ({
      title: i18next.t(`arena-setup:builder.kinds.${kind}`),
      entries: of(cards.filter((card) => card.type !== 'fighter' && kindOf(card) === kind)),
    })),
    { title: i18next.t('arena:boards.title'), entries: content.boards.map(boardEntry) },
    ...campaignSections(
      'arena',
      content,
      (twist) => inline(twistText(twist)),
      (id) => content.figures[id]?.plain,
    ),
  ];
}

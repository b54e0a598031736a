import { Card } from '#renderer/hud/Card.tsx';
import { Picture } from '#renderer/hud/Picture.tsx';
import { i18next } from '#renderer/i18n.ts';
import { type Entry, term } from '#renderer/play/compendium.ts';
import { printedEntry } from '#renderer/play/printedEntry.tsx';
import type { Build } from '#shared/games/realm/callings.ts';
import type { Card as CardData, HeroCard } from '#shared/games/realm/cards.ts';
import { type DeckName, STATS } from '#shared/games/realm/constants.ts';
import { allCards, type RealmContent } from '#shared/games/realm/content.ts';
import { eliteOf, type Family, familyCard, familyOf } from '#shared/games/realm/families.ts';
import { scenarioCards } from '#shared/games/realm/scenario.ts';
import { facesOf } from '#shared/games/realm/token.ts';
import { deckOf } from '../cards/look.ts';
import { kindText, RealmCard, Tokens, tokensOn } from '../cards/RealmCard.tsx';
import { faceName } from '../fight/wording.ts';
import { buildLook, SYMBOL_LOOKS } from '../symbols.ts';
import { actionName, shapeName } from '../text/callings.ts';
import { familyWords, tacticText } from '../text/family.ts';
import { cardName, flavour } from '../text/names.ts';
import { rulesText } from '../text/rules.ts';
import { optionName, situation } from '../text/tales.ts';

export const deckName = (deck: DeckName) => i18next.t(`realm:decks.${deck}`);
const tokenWords = (tokens: string[]) => tokens.flatMap((token) => facesOf(token).map(faceName));
const names = (cards: CardData[]) => cards.map(({ id }) => cardName(id));
const buildOf = (card: CardData, { builds }: RealmContent) => builds.find(({ id }) => 'build' in card && id === card.build);

function heroParts(hero: HeroCard, { figures }: RealmContent): Pick<Entry, 'words' | 'figures' | 'facts'> {
  const { id, shape, abilities } = hero;
  const [own, other] = [figures[id], shape && figures[shape.figure]];
  return {
    words: [shape && shapeName(id), ...tokenWords(shape?.tokens ?? []), ...abilities.map((_, index) => actionName(id, index))],
    figures: [own && { figure: own }, other && { figure: other, caption: shapeName(id) }],
    facts: [...STATS, 'gold' as const].map((stat) => [`realm.${stat}`, `${hero[stat]} [${stat}]`]),
  };
}

function otherParts(card: CardData, content: RealmContent): Pick<Entry, 'words' | 'figures' | 'facts'> {
  const [figure, build, family] = [content.figures[card.id], buildOf(card, content), familyOf(content, card)];
  const scenario = content.scenarios.find((each) => scenarioCards(each).includes(card));
  const hasNoDeck =
    card.type === 'villain' ||
    card.type === 'action' ||
    content.prizes.some((prize) => prize === card) ||
    scenario?.markers.some(({ enemy }) => enemy === card);
  return {
    words: [
      kindText(card, content),
      build && i18next.t(buildLook(build).label),
      card.type === 'enemy' && family && tacticText(family),
      ...(card.type === 'event' ? card.options.map((_, index) => optionName(card, index)) : []),
    ],
    figures: [figure && { figure }],
    facts: [!hasNoDeck && ['deck', deckName(deckOf(card, content))], scenario && ['scenario', cardName(scenario.id)]],
  };
}

export function cardEntry(card: CardData, content: RealmContent): Entry {
  const { id } = card;
  const { words, ...rest } = card.type === 'hero' ? heroParts(card, content) : otherParts(card, content);
  return {
    ...rest,
    id,
    name: cardName(id),
    card: <RealmCard card={card} />,
    words: [...words, ...rulesText(card), ...tokenWords(tokensOn(card)), flavour(id)],
    tale: card.type === 'event' && situation(card) ? [situation(card)] : undefined,
  };
}

export function familyEntry(family: Family, content: RealmContent): Entry {
  const members = allCards(content).filter((card) => familyOf(content, card) === family);
  const elites = members.filter((card) => eliteOf(content, card, 2));
  return {
    ...cardEntry(familyCard(family), content),
    id: family.id,
    facts: [['realm.members', names(members)], elites.length > 0 && ['realm.elites', names(elites)]],
    tale: [familyWords(family, 'advice')],
  };
}

export function buildEntry(build: Build, content: RealmContent): Entry {
  const { id, colour, art } = build;
  const own = (cards: CardData[]) => names(cards.filter((card) => buildOf(card, content) === build));
  const lines = [i18next.t(`realm-cards:builds.${id}.aim`)];
  return {
    ...printedEntry(id, i18next.t(buildLook(build).label), {
      colour,
      icons: art,
      ground: 'rays',
      kind: term('realm.build'),
      lines,
    }),
    facts: [
      ['realm.skills', own(content.skills)],
      ['realm.assets', own([...content.assets, ...content.prizes])],
    ],
  };
}

export function tokensEntry(id: 'base' | 'master', tokens: string[]): Entry {
  const { colour, icon } = SYMBOL_LOOKS.skull;
  const [name, text] = [term(`tokens.${id}`), term(`tokens.${id}Text`)];
  return {
    id,
    name,
    card: (
      <Card
        colour={colour}
        title={name}
        kind={i18next.t('realm-setup:tokens')}
        picture={<Picture seed={id} colour={SYMBOL_LOOKS.villain.colour} ground="rays" icons={[icon]} />}
      >
        <Tokens tokens={tokens} />
        <p>{text}</p>
      </Card>
    ),
    words: [text, ...tokenWords(tokens)],
  };
}

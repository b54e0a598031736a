import { Card } from '#renderer/hud/Card.tsx';
import { Picture } from '#renderer/hud/Picture.tsx';
import { i18next } from '#renderer/i18n.ts';
import { campaignSections } from '#renderer/play/campaign/compendium.ts';
import { capitalised, sentences } from '#renderer/play/cards/prose.ts';
import { type Entry, type Section, section, term } from '#renderer/play/compendium.ts';
import { printedEntry } from '#renderer/play/printedEntry.tsx';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import type { Laid } from '#shared/games/realm/board.ts';
import type { Card as CardData } from '#shared/games/realm/cards.ts';
import { COLOURS, type Colour, type DeckName, HEARTLAND, STATS } from '#shared/games/realm/constants.ts';
import { allCards, decksOf, mapsOf, type RealmContent } from '#shared/games/realm/content.ts';
import { eliteOf, type Family, familyCard, familyOf } from '#shared/games/realm/families.ts';
import { type MarkerKind, type Scenario, scenarioCards, setAsideIn } from '#shared/games/realm/scenario.ts';
import { facesOf } from '#shared/games/realm/token.ts';
import { twistCard } from '#shared/games/realm/twists.ts';
import { MapPicture } from './board/MapPicture.tsx';
import { deckOf } from './cards/look.ts';
import { kindText, RealmCard, Tokens, tokensOn } from './cards/RealmCard.tsx';
import { faceName } from './fight/wording.ts';
import { boardOf, newLandOnTable } from './state.ts';
import { SYMBOL_LOOKS } from './symbols.ts';
import { familyWords } from './text/family.ts';
import { landText } from './text/land.ts';
import { cardName, flavour, landName, markerName, placeName } from './text/names.ts';
import { effectsText, rulesText } from './text/rules.ts';
import { markerText, scenarioText } from './text/scenario.ts';
import { situation } from './text/tales.ts';

const deckName = (deck: DeckName) => i18next.t(`realm:decks.${deck}`);
const tokenWords = (tokens: string[]) => tokens.flatMap((token) => facesOf(token).map(faceName));

function cardEntry(card: CardData, content: RealmContent): Entry {
  const { id } = card;
  const figure = content.figures[id];
  const scenario = content.scenarios.find((each) => scenarioCards(each).includes(card));
  return {
    id,
    name: cardName(id),
    card: <RealmCard card={card} />,
    words: [card.type !== 'hero' && kindText(card, content), ...rulesText(card), ...tokenWords(tokensOn(card)), flavour(id)],
    figures: [figure && { figure }],
    tale: card.type === 'event' && situation(card) ? [situation(card)] : undefined,
    facts:
      card.type === 'hero'
        ? [...STATS, 'gold' as const].map((stat) => [`realm.${stat}`, `${card[stat]} [${stat}]`])
        : [card.type !== 'villain' && ['deck', deckName(deckOf(card, content))], scenario && ['scenario', cardName(scenario.id)]],
  };
}

function familyEntry(family: Family, content: RealmContent): Entry {
  const members = allCards(content).filter((card) => familyOf(content, card) === family);
  const elites = members.filter((card) => eliteOf(content, card, 2));
  const names = (cards: CardData[]) => cards.map(({ id }) => cardName(id));
  return {
    ...cardEntry(familyCard(family), content),
    facts: [['realm.members', names(members)], elites.length > 0 && ['realm.elites', names(elites)]],
    tale: [familyWords(family, 'advice')],
  };
}

function scenarioEntry(scenario: Scenario): Entry {
  const { id, villain, appearsAt, omens, setup, allies, headStart } = scenario;
  const rules = scenarioText(scenario);
  const { colour } = SYMBOL_LOOKS.story;
  const kind = term('facts.scenario');
  return {
    ...printedEntry(id, cardName(id), { colour, icons: villain.phases[0]?.art, kind, lines: [flavour(id)] }),
    facts: [
      ['villain', villain.phases.map((phase) => cardName(phase.id))],
      ['appearsAt', placeName(appearsAt)],
      omens.length > 0 && ['omens', effectsText(omens)],
      setup.length > 0 && ['scenarioSetup', effectsText(setup)],
      rules.length > 0 && ['scenarioRules', rules.join(' ')],
      allies > 0 && ['allies', `${allies} [allies]`],
      headStart.length > 0 && ['headStart', effectsText(headStart)],
    ],
    tale: [i18next.t(`realm-cards:${id}.opening`)],
  };
}

function markerEntry(kind: MarkerKind, { id, villain }: Scenario, { figures }: RealmContent): Entry {
  const { colour } = kind;
  const figure = figures[kind.figure];
  const name = capitalised(markerName(kind.id));
  const text = villain.phases[0] ? markerText(kind, villain.phases[0], 'tip') : '';
  const picture = <Portrait figure={figure} crop="full" />;
  return {
    ...printedEntry(kind.figure, name, { colour, picture, kind: cardName(id), lines: [text] }),
    figures: [figure && { figure }],
    facts: [
      ['scenario', cardName(id)],
      ['most', kind.most],
    ],
  };
}

function tokensEntry(id: 'base' | 'master', tokens: string[]): Entry {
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

function landEntry(map: Laid): Entry {
  const id = map.id ?? HEARTLAND;
  const [picture, lines] = [<MapPicture key={id} map={map} />, [i18next.t(`realm-lands:${id}.flavour`)]];
  const rules = sentences(...landText(map));
  return {
    ...printedEntry(`land-${id}`, landName(map), { colour: '#7d8a5c', picture, kind: term('facts.realm.land'), lines }),
    facts: [rules !== '' && ['scenarioRules', rules]],
  };
}

function placeEntries(content: RealmContent, map: Laid): Entry[] {
  const { places, cell } = boardOf(map);
  const quests = allCards(content).filter((card) => card.type === 'quest');
  const isLand = map.id !== undefined || map.seed !== undefined;
  return [...places].map(([id, hexes]) => {
    const site = map.sites.find((each) => each.id === id);
    const kind = term(`places.${site?.kind ?? 'region'}`);
    const lit = hexes.map(cell);
    const terrain = [...new Set(lit.map(({ terrain }) => `[${terrain}] ${i18next.t(`realm-board:terrain.${terrain}`)}`))];
    const picture = <MapPicture map={map} lit={lit} />;
    return {
      ...printedEntry(isLand ? `${map.seed ?? map.id}-${id}` : id, placeName(id, map), {
        colour: '#7d8a5c',
        picture,
        kind,
        lines: terrain,
      }),
      facts: [
        (isLand || map === content.map) && ['realm.land', landName(map)],
        ['quests', quests.filter(({ place }) => place === id).map((quest) => cardName(quest.id))],
      ],
    };
  });
}

export function compendium(content: RealmContent): Section[] {
  const { scenarios, enemyTokens, prizes } = content;
  const setAside = scenarios.flatMap(setAsideIn);
  const cards = allCards(content).map((card) => ({ card, entry: cardEntry(card, content) }));
  const those = (holds: (card: CardData) => boolean) => cards.filter(({ card }) => holds(card)).map(({ entry }) => entry);
  const ofType = (type: CardData['type']) => those((card) => card.type === type);
  const deck = (name: Colour | 'story') => {
    const ids = new Set(scenarios.flatMap((scenario) => decksOf(content, scenario)[name]));
    for (const [{ id }, home] of setAside) if (home === name) ids.add(id);
    for (const { id } of name === 'story' ? [] : (content.sequels[name] ?? [])) ids.add(id);
    return { title: deckName(name), entries: those(({ id }) => ids.has(id)) };
  };
  return [
    section('realm.heroes', ofType('hero')),
    section('realm.villains', ofType('villain')),
    ...[...COLOURS, 'story' as const].map(deck),
    section('enemies', ofType('enemy')),
    section(
      'realm.families',
      content.families.map((family) => familyEntry(family, content)),
    ),
    section('skills', ofType('skill')),
    section(
      'assets',
      those((card) => card.type === 'asset' && !prizes.includes(card)),
    ),
    section(
      'prizes',
      those((card) => card.type === 'asset' && prizes.includes(card)),
    ),
    section('pieces', [
      ...scenarios.flatMap((scenario) => scenario.markers.map((kind) => markerEntry(kind, scenario, content))),
      tokensEntry('base', enemyTokens.base),
      tokensEntry('master', [enemyTokens.master]),
    ]),
    section('scenarios', scenarios.map(scenarioEntry)),
    section('realm.lands', [content.map, ...content.lands].map(landEntry)),
    section(
      'places',
      [...newLandOnTable(), ...mapsOf(content), ...content.lands].flatMap((map) => placeEntries(content, map)),
    ),
    ...campaignSections('realm', content, (twist) => sentences(...rulesText(twistCard(twist)))),
  ];
}

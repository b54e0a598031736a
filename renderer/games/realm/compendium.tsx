import { campaignSections } from '#renderer/play/campaign/compendium.ts';
import { sentences } from '#renderer/play/cards/prose.ts';
import { given, type Section, section } from '#renderer/play/compendium.ts';
import type { Card as CardData } from '#shared/games/realm/cards.ts';
import { COLOURS, type Colour } from '#shared/games/realm/constants.ts';
import { allCards, decksOf, mapsOf, type RealmContent } from '#shared/games/realm/content.ts';
import { setAsideIn } from '#shared/games/realm/scenario.ts';
import { twistCard } from '#shared/games/realm/twists.ts';
import { buildEntry, cardEntry, deckName, familyEntry, tokensEntry } from './entries/cards.tsx';
import { landEntry, placeEntries } from './entries/lands.tsx';
import { markerEntry, scenarioEntry, suspectEntry, tellEntries } from './entries/scenarios.tsx';
import { newLandOnTable } from './state.ts';
import { rulesText } from './text/rules.ts';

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
  const sections = [
    section('realm.heroes', ofType('hero')),
    section('realm.villains', ofType('villain')),
    ...[...COLOURS, 'story' as const].map(deck),
    section('enemies', ofType('enemy')),
    section(
      'realm.families',
      content.families.map((family) => familyEntry(family, content)),
    ),
    section(
      'realm.builds',
      content.builds.map((build) => buildEntry(build, content)),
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
    section('realm.actions', ofType('action')),
    section(
      'realm.suspects',
      scenarios.flatMap((each) => (each.mystery?.suspects ?? []).map((suspect) => suspectEntry(suspect, each, content))),
    ),
    section(
      'realm.tells',
      scenarios.flatMap((each) => (each.mystery ? tellEntries(each.mystery, each) : [])),
    ),
    section('realm.lands', [content.map, ...content.lands].map(landEntry)),
    section(
      'places',
      [...newLandOnTable(), ...mapsOf(content), ...content.lands].flatMap((map) => placeEntries(content, map)),
    ),
  ];
  const shown = new Set(
    sections.flatMap(({ entries }) => entries.flatMap(({ figures }) => given(figures).map(({ figure }) => figure))),
  );
  const unshown = (id: string) => [content.figures[id]].find((figure) => figure && !shown.has(figure));
  return [...sections, ...campaignSections('realm', content, (twist) => sentences(...rulesText(twistCard(twist))), unshown)];
}

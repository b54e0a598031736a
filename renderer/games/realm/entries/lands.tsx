import { i18next } from '#renderer/i18n.ts';
import { sentences } from '#renderer/play/cards/prose.ts';
import { type Entry, term } from '#renderer/play/compendium.ts';
import { printedEntry } from '#renderer/play/printedEntry.tsx';
import type { Laid } from '#shared/games/realm/board.ts';
import { HEARTLAND } from '#shared/games/realm/constants.ts';
import { allCards, type RealmContent } from '#shared/games/realm/content.ts';
import { MapPicture } from '../board/MapPicture.tsx';
import { boardOf } from '../state.ts';
import { landText } from '../text/land.ts';
import { cardName, landName, placeName } from '../text/names.ts';

export function landEntry(map: Laid): Entry {
  const id = map.id ?? HEARTLAND;
  const [picture, lines] = [<MapPicture key={id} map={map} />, [i18next.t(`realm-lands:${id}.flavour`)]];
  const rules = sentences(...landText(map));
  return {
    ...printedEntry(id, landName(map), { colour: '#7d8a5c', picture, kind: term('facts.realm.land'), lines }),
    facts: [rules !== '' && ['scenarioRules', rules]],
  };
}

export function placeEntries(content: RealmContent, map: Laid): Entry[] {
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

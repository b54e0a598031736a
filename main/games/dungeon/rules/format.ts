import adventures from '#assets/content/dungeon/adventures.json' with { type: 'json' };
import campaigns from '#assets/content/dungeon/campaigns.json' with { type: 'json' };
import encounters from '#assets/content/dungeon/encounters.json' with { type: 'json' };
import figures from '#assets/content/dungeon/figures.json' with { type: 'json' };
import heroes from '#assets/content/dungeon/heroes.json' with { type: 'json' };
import monsters from '#assets/content/dungeon/monsters.json' with { type: 'json' };
import objects from '#assets/content/dungeon/objects.json' with { type: 'json' };
import powers from '#assets/content/dungeon/powers.json' with { type: 'json' };
import tiles from '#assets/content/dungeon/tiles.json' with { type: 'json' };
import treasure from '#assets/content/dungeon/treasure.json' with { type: 'json' };
import twists from '#assets/content/dungeon/twists.json' with { type: 'json' };
import villains from '#assets/content/dungeon/villains.json' with { type: 'json' };
import { campaignWordings } from '#main/engine/campaign/wordings.ts';
import { type Format, names, ownWordings, prose } from '#main/engine/format.ts';
import { mergeFiles } from '#main/engine/merge.ts';
import { countersIn, idsIn } from '#shared/cards/validate.ts';
import { DELVE, isCommonEnding } from '#shared/games/dungeon/constants.ts';
import { allCards, type DungeonContent } from '#shared/games/dungeon/content.ts';

export const format: Format<DungeonContent> = {
  groups: ['figures'],
  messages(content) {
    const { tiles } = content;
    const tales = [...content.adventures, { id: DELVE }];
    return [
      ...campaignWordings('dungeon', content),
      ...names('dungeon-story:adventures.*.name', tales),
      ...prose('dungeon-story:adventures.*.', tales, ['opening', 'ending']),
      ...names('dungeon-cards:*.name', allCards(content)),
      ...prose('dungeon-cards:*.flavour', allCards(content)),
      ...ownWordings('dungeon-cards:*.text', allCards(content)),
      ...ownWordings('dungeon-story:adventures.*.goal', content.adventures),
      ...names('dungeon-story:places.*', tiles),
      ...names('dungeon-story:counters.*', countersIn({ ...content, campaigns: [] })),
      ...prose('dungeon-story:scenes.*', idsIn(content, 'scene')),
      ...ownWordings(
        'dungeon-story:endings.*',
        idsIn(content, 'ending').filter(({ id }) => !isCommonEnding(id)),
      ),
    ];
  },
};

export const builtIn = mergeFiles(format.groups, [
  heroes,
  powers,
  monsters,
  villains,
  objects,
  encounters,
  treasure,
  tiles,
  adventures,
  twists,
  campaigns,
  figures,
]);

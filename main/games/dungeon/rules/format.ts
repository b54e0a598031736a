import { FILES } from '#assets/content/dungeon.ts';
import { campaignWordings } from '#main/engine/campaign/wordings.ts';
import { type Format, names, ownWordings, prose } from '#main/engine/format.ts';
import { mergeFiles } from '#main/engine/merge.ts';
import { countersIn, idsIn } from '#shared/cards/validate.ts';
import { DELVE, isCommonEnding } from '#shared/games/dungeon/constants.ts';
import { allCards, type DungeonContent } from '#shared/games/dungeon/content.ts';

export const format: Format<DungeonContent> = {
  groups: ['figures'],
  dispensable:
    /^(heroes(?!\.(brenna|aldous|maren|pip|ysolde)$)|powers|monsters|villains|objects|encounters|treasure|tiles|adventures)\.[^.]+$/,
  messages(content) {
    const { tiles, regions = [] } = content;
    const tales = [...content.adventures, { id: DELVE }];
    return [
      ...campaignWordings('dungeon', content),
      ...names('dungeon-story:adventures.*.name', tales),
      ...prose('dungeon-story:adventures.*.', tales, ['opening', 'ending']),
      ...names('dungeon-cards:*.name', allCards(content)),
      ...prose('dungeon-cards:*.flavour', allCards(content)),
      ...ownWordings('dungeon-cards:*.text', allCards(content)),
      ...content.villains.flatMap((villain) =>
        (villain.phases ?? []).flatMap((_, index) => ownWordings(`dungeon-cards:*.phases.${index + 1}`, [villain])),
      ),
      ...ownWordings('dungeon-story:adventures.*.goal', content.adventures),
      ...ownWordings('dungeon-story:adventures.*.sideGoal', content.adventures),
      ...names(
        'dungeon-cards:ways.*',
        content.heroes.flatMap(({ ways = [] }) => ways),
      ),
      ...ownWordings('dungeon-story:adventures.*.rules', content.adventures),
      ...names('dungeon-story:regions.*.name', regions),
      ...ownWordings('dungeon-story:regions.*.rules', regions),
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

export const builtIn = mergeFiles(format.groups, FILES);

import { countersIn } from '#shared/cards/validate.ts';
import adventures from '#assets/content/realm/adventures.json' with { type: 'json' };
import assets from '#assets/content/realm/assets.json' with { type: 'json' };
import corpseKing from '#assets/content/realm/corpse-king.json' with { type: 'json' };
import enemyTokens from '#assets/content/realm/enemy-tokens.json' with { type: 'json' };
import figures from '#assets/content/realm/figures.json' with { type: 'json' };
import heroes from '#assets/content/realm/heroes.json' with { type: 'json' };
import map from '#assets/content/realm/map.json' with { type: 'json' };
import margath from '#assets/content/realm/margath.json' with { type: 'json' };
import saga from '#assets/content/realm/saga.json' with { type: 'json' };
import skills from '#assets/content/realm/skills.json' with { type: 'json' };
import { type Format, names, ownWordings, prose } from '#main/engine/format.ts';
import { mergeFiles } from '#main/engine/merge.ts';
import { allCards, type RealmContent } from '#shared/games/realm/content.ts';

export const format: Format<RealmContent> = {
  groups: ['map', 'enemyTokens', 'adventures', 'scenarios', 'scenarios.adventures', 'figures'],
  messages(content) {
    const { scenarios, map } = content;
    const pictured = [...scenarios, ...allCards(content)];
    return [
      ...names('realm-cards:*.name', pictured),
      ...prose('realm-cards:*.flavour', pictured),
      ...prose('realm-cards:*.', scenarios, ['opening', 'told', 'endings.slain', 'endings.razed', 'endings.fallen']),
      ...ownWordings('realm-cards:*.text', allCards(content)),
      ...names('realm-cards:counters.*', countersIn(content)),
      ...names('realm-places:*', [...map.sites, ...map.regions]),
    ];
  },
};

export const builtIn = mergeFiles(format.groups, [
  map,
  heroes,
  enemyTokens,
  adventures,
  skills,
  assets,
  margath,
  corpseKing,
  saga,
  figures,
]);

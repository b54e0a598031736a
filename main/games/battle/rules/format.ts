import campaigns from '#assets/content/battle/campaigns.json' with { type: 'json' };
import commands from '#assets/content/battle/commands.json' with { type: 'json' };
import daqan from '#assets/content/battle/daqan.json' with { type: 'json' };
import twists from '#assets/content/battle/twists.json' with { type: 'json' };
import undead from '#assets/content/battle/undead.json' with { type: 'json' };
import uthuk from '#assets/content/battle/uthuk.json' with { type: 'json' };
import { campaignWordings } from '#main/engine/campaign/wordings.ts';
import { type Format, names, ownWordings, prose } from '#main/engine/format.ts';
import { mergeFiles } from '#main/engine/merge.ts';
import { countersIn } from '#shared/cards/validate.ts';
import { GRAVEYARD } from '#shared/games/battle/constants.ts';
import type { BattleContent } from '#shared/games/battle/content.ts';

export const format: Format<BattleContent> = {
  groups: ['factions'],
  messages(content) {
    const { commands, factions } = content;
    const own = factions.flatMap(({ units, lore, scenarios, lists, decks }) => [units, lore, scenarios, lists, decks].flat());
    const pictured = [...factions, ...own, ...commands, { id: GRAVEYARD }];
    const abilities = factions.flatMap(({ units }) => units.flatMap(({ abilities }) => abilities));
    const ruled = [...commands, ...factions.flatMap(({ lore, scenarios }) => [...lore, ...scenarios]), ...abilities];
    return [
      ...campaignWordings('battle', content),
      ...names('battle-cards:names.*', [...pictured, ...abilities]),
      ...prose('battle-cards:flavour.*', pictured),
      ...ownWordings('battle-cards:text.*', ruled),
      ...names('battle-cards:counters.*', countersIn([commands, factions, content.twists])),
    ];
  },
};

export const builtIn = mergeFiles(format.groups, [commands, daqan, uthuk, undead, twists, campaigns]);

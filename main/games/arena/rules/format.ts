import boards from '#assets/content/arena/boards.json' with { type: 'json' };
import campaigns from '#assets/content/arena/campaigns.json' with { type: 'json' };
import coven from '#assets/content/arena/coven.json' with { type: 'json' };
import figures from '#assets/content/arena/figures.json' with { type: 'json' };
import knights from '#assets/content/arena/knights.json' with { type: 'json' };
import raiders from '#assets/content/arena/raiders.json' with { type: 'json' };
import swarm from '#assets/content/arena/swarm.json' with { type: 'json' };
import twists from '#assets/content/arena/twists.json' with { type: 'json' };
import universal from '#assets/content/arena/universal.json' with { type: 'json' };
import { campaignWordings } from '#main/engine/campaign/wordings.ts';
import { type Format, names, ownWordings, prose } from '#main/engine/format.ts';
import { mergeFiles } from '#main/engine/merge.ts';
import { countersIn } from '#shared/cards/validate.ts';
import { type ArenaContent, allCards } from '#shared/games/arena/content.ts';

export const format: Format<ArenaContent> = {
  groups: ['warbands', 'figures'],
  messages(content) {
    const cards = allCards(content);
    const pictured = [...content.warbands, ...cards, ...content.boards];
    const weapons = cards.flatMap((card) =>
      card.type === 'fighter' ? card.weapons : card.type === 'upgrade' ? (card.weapon ?? []) : [],
    );
    return [
      ...campaignWordings('arena', content),
      ...names('arena-cards:cards.*.name', pictured),
      ...prose('arena-cards:cards.*.flavour', pictured),
      ...prose('arena-cards:cards.*.', content.warbands, ['opening', 'beaten']),
      ...ownWordings('arena-cards:cards.*.text', cards),
      ...names('arena-cards:counters.*', countersIn({ ...content, campaigns: [] })),
      ...names('arena-cards:weapons.*', weapons),
    ];
  },
};

export const builtIn = mergeFiles(format.groups, [boards, knights, raiders, coven, swarm, universal, twists, campaigns, figures]);

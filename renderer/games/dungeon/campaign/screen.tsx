import { RichText } from '#renderer/hud/RichText.tsx';
import type { CampaignScreen } from '#renderer/play/campaign/screen.ts';
import { figureOrStandIn } from '#renderer/table/figures/standIn.ts';
import type { DungeonCampaign } from '#shared/games/dungeon/campaign.ts';
import { MOST_DANGER } from '#shared/games/dungeon/constants.ts';
import { cardsAt, placedBy } from '#shared/games/dungeon/goal.ts';
import { dangerOf } from '#shared/games/dungeon/graph.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { goalText, sideGoalText } from '../text/adventures.ts';
import { tale } from '../text/names.ts';
import { Camp } from './Camp.tsx';
import { Party, Tally } from './Party.tsx';
import { actionText, effectText, memberName, tell } from './words.ts';

export const campaign: CampaignScreen<Dungeon, DungeonCampaign> = {
  figurePerSeat: true,
  party: ({ content, campaign }) => campaign.carried.options.party.map(({ hero = '' }) => figureOrStandIn(content.figures[hero])),
  figure: ({ content }, id) => content.figures[id],
  brief({ content, campaign: { flags } }, play) {
    const [id, danger] = [play.adventure, dangerOf(play, flags)];
    const adventure = content.adventures.find((each) => each.id === id);
    const met = adventure ? [...cardsAt(adventure.sites), ...placedBy(adventure)] : [];
    const terms = [
      adventure && goalText(adventure, content),
      adventure && sideGoalText(adventure),
      danger && tell('danger', { n: danger, most: MOST_DANGER }),
    ].filter((line) => typeof line === 'string');
    return {
      name: tale(id, 'name'),
      opening: tale(id, 'opening'),
      told: tale(id, 'ending'),
      goal:
        terms.length > 0 &&
        terms.map((line) => (
          <p key={line}>
            <RichText text={line} />
          </p>
        )),
      figures: met.flatMap((card) => content.figures[card] ?? []),
      art: adventure?.art,
    };
  },
  values: (props) => ({ leader: memberName(props, 0) }),
  effectText,
  actionText,
  Tally,
  Party,
  partyTitle: () => tell('party'),
  Camp,
};

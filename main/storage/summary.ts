import { must } from '#main/engine/list.ts';
import type { CampaignProgress } from '#shared/campaign/progress.ts';
import { isOutcome } from '#shared/game.ts';
import type { SaveSummary } from '#shared/ipc.ts';
import { namesOf } from '#shared/pack.ts';
import { campaignOf, type Stored } from './stored.ts';

export type Summary = Omit<SaveSummary, 'id' | 'name' | 'game' | 'players' | 'savedAt'>;

const campaignNames = ({ game }: Stored, { id, node }: CampaignProgress) =>
  ['name', 'record', `nodes.${node}.name`].map((part) => `${game}-story:campaigns.${id}.${part}`);

/** What the library shows of a save. */
export function summaryOf(save: Stored): Summary {
  const { match, packed } = save;
  const standing = campaignOf(save);
  const campaign = standing?.progress;
  const told = match
    ? {
        ...match.game.summary(match.state),
        events: match.log.length,
        matchId: save.matchId,
        marks: save.marks,
        daily: save.daily,
      }
    : { scenario: '', round: 0, sides: must(standing, 'campaign').party };
  const messages = packed && namesOf(packed.messages, [told.scenario, ...told.sides], campaign && campaignNames(save, campaign));
  return { ...told, outcome: match && isOutcome(match.next) ? match.next : null, messages, campaign };
}

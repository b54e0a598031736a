import { i18next } from '#renderer/i18n.ts';
import type { CampaignProgress } from '#shared/campaign/progress.ts';
import type { GameId } from '#shared/game.ts';

/** A save keeps its own campaign, which today's messages may no longer name. */
export const campaignName = (game: GameId, id: string): string =>
  i18next.t([`${game}-story:campaigns.${id}.name`, 'hall:campaigns.unnamed']);

export const campaignAbout = (game: GameId, id: string): string =>
  i18next.t(`${game}-story:campaigns.${id}.about`, { defaultValue: '' });

/** Empty for a match that goes by its scenario's name. */
export const placeName = (game: GameId, id: string, node: string): string =>
  i18next.t(`${game}-story:campaigns.${id}.nodes.${node}.name`, { defaultValue: '' });

/** What a campaign calls the number of which it keeps a record. */
export const recordName = (game: GameId, id: string): string =>
  i18next.t([`${game}-story:campaigns.${id}.record`, 'campaign:reached.unnamed']);

/** Empty for a campaign that keeps no record. */
export const reachedText = (game: GameId, { id, reached }: CampaignProgress): string =>
  reached ? i18next.t('campaign:flag.set', { name: recordName(game, id), n: reached.n }) : '';

export const partyText = (party: number): string =>
  i18next.t(party === 1 ? 'campaign:reached.alone' : 'campaign:reached.party', { party });

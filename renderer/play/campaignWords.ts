import { i18next } from '#renderer/i18n.ts';
import type { GameId } from '#shared/game.ts';

/** A save keeps its own campaign, which today's messages may no longer name. */
export const campaignName = (game: GameId, id: string): string =>
  i18next.t([`${game}-story:campaigns.${id}.name`, 'hall:campaigns.unnamed']);

export const campaignAbout = (game: GameId, id: string): string =>
  i18next.t(`${game}-story:campaigns.${id}.about`, { defaultValue: '' });

/** Empty for a match that goes by its scenario's name. */
export const placeName = (game: GameId, id: string, node: string): string =>
  i18next.t(`${game}-story:campaigns.${id}.nodes.${node}.name`, { defaultValue: '' });

import { signed } from '#renderer/hud/formats.ts';
import { i18next } from '#renderer/i18n.ts';
import type { CampaignProps } from '#renderer/play/campaign/screen.ts';
import type { Seat } from '#shared/game.ts';
import type { CampAction, DungeonCampaign } from '#shared/games/dungeon/campaign.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { cardName, say } from '../text/names.ts';

export type Props = CampaignProps<Dungeon, DungeonCampaign>;

/** A message of the campaign's pages. */
export const tell = (key: string, values?: Record<string, unknown>): string => say(`journey.${key}`, values);

/** A campaign begun in format 1 knows the heroes that chance chose only once its first adventure is over. */
export function memberName({ players, campaign }: Props, seat: Seat): string {
  const hero = campaign.carried.options.party[seat]?.hero;
  return players[seat]?.name || (hero ? cardName(hero) : i18next.t('dungeon-setup:chance.name'));
}

export function effectText({ content }: Props, effect: DungeonCampaign['verb']): string {
  if (effect.do === 'gold') return tell(effect.n < 0 ? 'effects.pay' : 'effects.gold', { n: Math.abs(effect.n) });
  if (effect.do === 'surges') return tell('effects.surges', { n: signed(effect.n) });
  if (effect.do === 'renown') return tell('effects.renown', { n: signed(effect.n) });
  if (effect.do === 'loseItem') return tell('effects.loseItem');
  const card = content.treasure.find(({ id }) => id === effect.card);
  return card ? tell('effects.item', { card: cardName(card.id) }) : tell('effects.anyItem');
}

export const actionText = (props: Props, { type, seat, card }: CampAction): string =>
  tell(`done.${type}`, { hero: memberName(props, seat), card: cardName(card) });

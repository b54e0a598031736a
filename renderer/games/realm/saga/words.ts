import { i18next } from '#renderer/i18n.ts';
import type { CampaignProps } from '#renderer/play/campaign/screen.ts';
import type { Seat } from '#shared/game.ts';
import type { SagaVerb } from '#shared/games/realm/graph.ts';
import type { RealmCampaign } from '#shared/games/realm/saga.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { cardName } from '../text/names.ts';

export type SagaProps = CampaignProps<Realm, RealmCampaign>;

/** Its player's name, or else its hero's. */
export function travellerName({ players, campaign }: SagaProps, seat: Seat): string {
  const id = campaign.carried.heroes[seat]?.id;
  return players[seat]?.name || (id ? cardName(id) : i18next.t('realm-saga:someone'));
}

/** Who last won a scenario, if anyone has. */
export function slayerName(props: SagaProps, scenario: string): string | undefined {
  const slayer = props.campaign.carried.slayers.findLast((each) => each.scenario === scenario);
  return slayer && travellerName(props, slayer.seat);
}

export const meansText = ({ do: means, n }: SagaVerb): string =>
  i18next.t(`realm-saga:means.${means}`, { amount: n < 0 ? `−${-n}` : `+${n}` });

import { i18next } from '#renderer/i18n.ts';
import type { CampaignProps } from '#renderer/play/campaign/screen.ts';
import type { Seat } from '#shared/game.ts';
import { isMeans, type MeansVerb, type SagaVerb, type Scar } from '#shared/games/realm/graph.ts';
import type { RealmCampaign } from '#shared/games/realm/saga.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { cardName, placeName } from '../text/names.ts';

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

export const meansText = ({ do: means, n }: MeansVerb): string =>
  i18next.t(`realm-saga:means.${means}`, { amount: n < 0 ? `−${-n}` : `+${n}` });

export const scarName = ({ land, place }: Scar): string => placeName(place, { id: land });

export function effectText(effect: SagaVerb): string {
  if (isMeans(effect)) return meansText(effect);
  return i18next.t(`realm-saga:effects.${effect.do}`, {
    name: effect.do === 'prize' ? cardName(effect.prize) : scarName(effect),
  });
}

/** By the id of each match that has been won, its champion's name. A saga of 1.0.0 knows only the later ones. */
export function championNames(props: SagaProps): [node: string, name: string][] {
  const { journal, carried } = props.campaign;
  const won = journal.filter(({ match }) => match?.result === 'won');
  return won.map(({ node }, index) => [node, travellerName(props, carried.laurels.at(index - won.length)?.[0] ?? 0)]);
}

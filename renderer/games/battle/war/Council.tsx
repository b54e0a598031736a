import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import type { CampProps } from '#renderer/play/campaign/screen.ts';
import type { Seat } from '#shared/game.ts';
import { SEATS } from '#shared/games/battle/constants.ts';
import type { Offer } from '#shared/games/battle/graph.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { type BattleCampaign, hasStratagem, sideIn } from '#shared/games/battle/war.ts';
import { Stratagem } from './Stratagem.tsx';
import { nameIn, SideLabel } from './sides.tsx';
import styles from './War.module.css';

type Props = CampProps<Battle, BattleCampaign>;

/** What a side has done, or can do, about one offer. */
function Purchase({ camp, seat, offer: { twist, cost } }: { camp: Props; seat: Seat; offer: Offer }) {
  const { t } = useTranslation('battle-setup');
  const held = hasStratagem(sideIn(camp.campaign.carried, seat), twist);
  const tick = (
    <span className={styles.held}>
      <Icon name="gi:check-mark" /> {t('war.council.held')}
    </span>
  );
  if (camp.players[seat]?.control !== 'person') return held && tick;
  const action = camp.actions.find((each) => each.seat === seat && each.twist === twist);
  const values = { side: nameIn(camp, seat), name: t(`battle-story:twists.${twist}.name`), cost };
  // The button stays once it is pressed, so that the focus does.
  return (
    <Button
      variant={held ? 'quiet' : 'normal'}
      aria-label={t(held ? 'war.council.has' : 'war.council.buyLabel', values)}
      refusal={action ? undefined : t(held ? 'war.council.has' : 'war.council.tooDear', values)}
      placement="left"
      data-buy={twist}
      data-seat={seat}
      onPress={() => action && camp.act(action)}
    >
      {held ? tick : <RichText text={t('war.council.buy', values)} />}
    </Button>
  );
}

/** B43 */
export function Council(camp: Props) {
  const { t } = useTranslation('battle-setup');
  return (
    <table className={styles.council}>
      <thead>
        <tr>
          <th scope="col">{t('war.council.about')}</th>
          {SEATS.map((seat) => (
            <th key={seat} scope="col">
              <SideLabel war={camp} seat={seat} />
              <RichText text={t('war.council.purse', { spoils: sideIn(camp.campaign.carried, seat).spoils })} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {camp.stock.map((offer) => (
          <tr key={offer.twist}>
            <th scope="row">
              <Stratagem {...offer} />
            </th>
            {SEATS.map((seat) => (
              <td key={seat}>
                <Purchase camp={camp} seat={seat} offer={offer} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

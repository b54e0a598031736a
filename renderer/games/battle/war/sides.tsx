import { Ring } from '#renderer/hud/Ring.tsx';
import type { CampaignProps } from '#renderer/play/campaign/screen.ts';
import type { Seat } from '#shared/game.ts';
import type { Faction } from '#shared/games/battle/content.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { type BattleCampaign, sideIn } from '#shared/games/battle/war.ts';
import { FactionPicture } from '../panels/Plates.tsx';
import { libraryOf } from '../state.ts';
import { sideName } from '../text/names.ts';
import styles from './War.module.css';

export type WarProps = CampaignProps<Battle, BattleCampaign>;

export const factionIn = ({ content, campaign }: WarProps, seat: Seat): Faction =>
  libraryOf(content).faction(sideIn(campaign.carried, seat).faction);

export const nameIn = ({ players, campaign }: WarProps, seat: Seat): string => sideName(players, campaign.carried.sides, seat);

export const SideLabel = ({ war, seat }: { war: WarProps; seat: Seat }) => (
  <span className={styles.side}>
    <Ring seat={seat} className={styles.ring}>
      <FactionPicture faction={factionIn(war, seat)} />
    </Ring>
    <bdi>{nameIn(war, seat)}</bdi>
  </span>
);

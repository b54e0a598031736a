import type { CampaignProgress } from '#shared/campaign/progress.ts';
import type { GameId } from '#shared/game.ts';
import { reachedText } from '../campaignWords.ts';
import styles from './Reached.module.css';

/** How far the party has got, in a campaign that keeps a record of it. */
export const Reached = ({ game, campaign }: { game: GameId; campaign: CampaignProgress }) =>
  campaign.reached && <b className={styles.reached}>{reachedText(game, campaign)}</b>;

import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { describeSave, gameEntry } from '#renderer/games/registry.ts';
import { Button } from '#renderer/hud/Button.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { CampaignCover } from '#renderer/play/CampaignCover.tsx';
import { campaignAbout, campaignName, partyText, placeName, recordName } from '#renderer/play/campaignWords.ts';
import { endingsReached, farthestRuns, finishedRuns } from '#renderer/play/honours.ts';
import { NewBadge } from '#renderer/play/NewBadge.tsx';
import { attempt } from '#renderer/play/notices.ts';
import { openSaves } from '#renderer/play/overlays.ts';
import { useProfiles } from '#renderer/play/profile.ts';
import { DIFFICULTIES } from '#shared/campaign/graph.ts';
import type { GameId } from '#shared/game.ts';
import type { SaveSummary } from '#shared/ipc.ts';
import type { CampaignOutline } from '#shared/repertoire.ts';
import { goToSetup, loadGame } from '../navigation.ts';
import styles from './Campaigns.module.css';
import { type CampaignEntry, isNew } from './campaignList.ts';
import { useTriedGames } from './ownSaves.ts';
import { Progress } from './SaveLines.tsx';

/** The others are left to the library. */
const RUNS_SHOWN = 2;

function Run({ save, title, autoFocus }: { save: SaveSummary; title: string; autoFocus: boolean }) {
  const { t } = useTranslation('shell');
  const { stands, seats } = describeSave(save);
  return (
    <Button
      variant="bare"
      className={styles.run}
      aria-describedby={title}
      autoFocus={autoFocus}
      onPress={() => attempt(loadGame(save.id))}
    >
      <span>
        <strong>{save.name || stands ? t('hall:campaigns.continue', { where: save.name || stands }) : t('hall.continue')}</strong>
        <bdi>{seats.join(', ')}</bdi>
        {save.campaign && <Progress campaign={save.campaign} />}
      </span>
      <Icon name="play" />
    </Button>
  );
}

/** Names the endings that have been reached, and keeps the others a secret. A campaign's record takes their place. */
function Endings({ game, outline }: { game: GameId; outline: CampaignOutline }) {
  const { t } = useTranslation('hall');
  const records = useProfiles(({ records }) => records?.games[game]);
  const reached = endingsReached(records, outline);
  const wins = finishedRuns(records, outline.id).filter(({ result }) => result === 'won');
  const hardest = DIFFICULTIES.findLast((difficulty) => wins.some((win) => win.difficulty === difficulty));
  const oneLife = wins.some((win) => win.difficulty === hardest && win.oneLife);
  const names = reached.map((node) => placeName(game, outline.id, node)).filter(Boolean);
  const farthest = farthestRuns(records, outline.id);
  if (farthest.length > 0)
    return (
      <div className={styles.endings}>
        <b>
          <Icon name="gi:trophy" /> {t('campaign:reached.best', { name: recordName(game, outline.id) })}
        </b>
        <span>{farthest.map(({ party, best }) => t('campaign:flag.set', { name: partyText(party), n: best })).join(' · ')}</span>
      </div>
    );
  return (
    <div className={styles.endings}>
      {hardest && (
        <b>
          <Icon name="gi:laurel-crown" />{' '}
          {t(oneLife ? 'campaigns.wonWithOneLife' : 'campaigns.won', { difficulty: t(`campaign:difficulty.${hardest}`) })}
        </b>
      )}
      <span>
        {t(names.length > 0 ? 'campaigns.endingsNamed' : 'campaigns.endings', {
          done: reached.length,
          of: outline.endings.length,
          names: names.join(' · '),
        })}
      </span>
    </div>
  );
}

export function CampaignCard({ entry, first }: { entry: CampaignEntry; first: boolean }) {
  const { t } = useTranslation('hall');
  const { game, id, outline, runs } = entry;
  const newcomer = useTriedGames().length === 0;
  const fresh = useProfiles(({ records }) => isNew(entry, records));
  const title = useId();
  const { icon } = gameEntry(game);
  const [newest] = runs;
  return (
    <article className={styles.card} aria-labelledby={title}>
      <div className={styles.cover}>
        <CampaignCover game={game} id={id} art={outline?.art ?? [icon]} />
      </div>
      {fresh && !newcomer && <NewBadge className={styles.new} />}
      <div className={styles.words}>
        <span className={styles.game}>
          <Icon name={icon} />
          {t(`${game}-setup:title`)}
        </span>
        <h3 id={title} dir="auto">
          {!outline && newest ? describeSave(newest).line : campaignName(game, id)}
        </h3>
        <p dir="auto">{outline ? campaignAbout(game, id) : t('campaigns.packGone')}</p>
        {runs.slice(0, RUNS_SHOWN).map((save) => (
          <Run key={save.id} save={save} title={title} autoFocus={first && save === newest} />
        ))}
        <div className={styles.foot}>
          {outline && <Endings game={game} outline={outline} />}
          {runs.length > RUNS_SHOWN && (
            <Button variant="quiet" aria-describedby={title} onPress={openSaves}>
              {t('campaigns.more', { count: runs.length - RUNS_SHOWN })}
            </Button>
          )}
          {outline && (
            <Button
              variant={newest ? 'normal' : 'primary'}
              aria-describedby={title}
              autoFocus={first && !newest}
              onPress={() => attempt(goToSetup(game, id))}
            >
              {t(newest ? 'campaigns.another' : 'campaigns.begin')}
            </Button>
          )}
        </div>
      </div>
    </article>
  );
}

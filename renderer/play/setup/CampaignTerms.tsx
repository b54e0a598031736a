import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice, Toggle } from '#renderer/hud/Controls.tsx';
import { DIFFICULTIES } from '#shared/campaign/graph.ts';
import { CampaignCover } from '../CampaignCover.tsx';
import { campaignAbout } from '../campaignWords.ts';
import { Twist } from '../twists/Twists.tsx';
import styles from './CampaignTerms.module.css';
import { useOccasion } from './challenge.ts';

/** A campaign's story, its difficulty and its one life; nothing for a single game. Children are the game's own terms. */
export function CampaignTerms({ children }: { children?: ReactNode }) {
  const { t } = useTranslation('hall');
  const { game, campaign, challenge, onChange } = useOccasion();
  if (!campaign) return null;
  const { id, art, twists } = campaign;
  return (
    <section className={styles.panel} aria-label={t('campaigns.unnamed')}>
      <div className={styles.terms}>
        <div className={styles.cover}>
          <CampaignCover game={game} id={id} art={art} />
        </div>
        <div className={styles.middle}>
          <p className={styles.story} dir="auto">
            {campaignAbout(game, id)}
          </p>
          <div className={styles.difficulty}>
            <Choice
              label={t('difficulty.label')}
              options={DIFFICULTIES.map((value) => ({ value, label: t(`campaign:difficulty.${value}`) }))}
              value={challenge.difficulty}
              onChange={(difficulty) => onChange({ difficulty })}
            />
            {/* All three lie in one place, so that choosing another moves nothing. */}
            <div className={styles.effects} aria-live="polite">
              {DIFFICULTIES.map((difficulty) => (
                <div key={difficulty} data-chosen={difficulty === challenge.difficulty}>
                  {twists[difficulty].map((twist) => (
                    <Twist key={twist} game={game} id={twist} />
                  ))}
                  {twists[difficulty].length === 0 && t(`difficulty.${difficulty}`)}
                </div>
              ))}
            </div>
          </div>
        </div>
        <div className={styles.switches}>
          <Toggle
            label={t('campaign:oneLife')}
            hint={t('oneLife')}
            value={challenge.oneLife}
            onChange={(oneLife) => onChange({ oneLife })}
          />
          {children}
        </div>
      </div>
    </section>
  );
}

import { useTranslation } from 'react-i18next';
import { RichText } from '#renderer/hud/RichText.tsx';
import { type CampaignEffect, isCommonEffect } from '#shared/campaign/graph.ts';
import { Twist } from '../twists/Twists.tsx';
import styles from './Page.module.css';
import { type ShownCampaign, useStory } from './useStory.ts';

/** What some effects give and cost, as far as the player is meant to know. */
export function Consequences({ shown, effects = [] }: { shown: ShownCampaign; effects?: CampaignEffect[] }) {
  const { t } = useTranslation('campaign');
  const { screen, story } = useStory(shown);
  const lines = effects.map(story.effectText).filter(Boolean);
  function twistOf(effect: CampaignEffect) {
    if (!isCommonEffect(effect)) return screen.effectTwist?.(shown, effect);
    return effect.do === 'twist' && { id: effect.twist, note: t(`twists.until.${effect.until ?? 'next'}`) };
  }
  return (
    <>
      {lines.length > 0 && (
        <span className={styles.gains}>
          <RichText text={lines.join(' · ')} />
        </span>
      )}
      {effects.map(twistOf).map((twist, index) => twist && <Twist key={index} game={shown.game} {...twist} />)}
    </>
  );
}

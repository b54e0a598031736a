import { useEffect } from 'react';
import { Toolbar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { reframe, toggleView, useWholeBoard } from '#renderer/table/camera.ts';
import { openCampaign, openGameMenu, openParty, openRulebook } from '../overlays.ts';
import type { Navigation } from '../screen.ts';
import barStyles from '../TopBar.module.css';
import { BarButton } from '../TopBar.tsx';
import styles from './MapScreen.module.css';
import { Page } from './Page.tsx';
import { Reached } from './Reached.tsx';
import { useCampaign } from './store.ts';
import { type ShownCampaign, useStory } from './useStory.ts';

function Bar({ shown }: { shown: ShownCampaign }) {
  const { t } = useTranslation('campaign');
  const { screen, story } = useStory(shown);
  const { difficulty, oneLife } = shown.campaign;
  const wholeMap = useWholeBoard();
  return (
    <Toolbar className={barStyles.bar} aria-label={t('hud:bar')}>
      <div className={styles.title}>
        <h1>{story.name}</h1>
        <span>{[t(`difficulty.${difficulty}`), ...(oneLife ? [t('oneLife')] : [])].join(' · ')}</span>
      </div>
      <Reached game={shown.game} campaign={shown.campaign} />
      {screen.Tally && <screen.Tally {...shown} />}
      <div className={barStyles.group}>
        <BarButton icon="gi:book-cover" shortcut="J" onPress={openCampaign}>
          {t('journal.title')}
        </BarButton>
        <BarButton icon="gi:three-friends" shortcut="P" onPress={openParty}>
          {screen.partyTitle()}
        </BarButton>
      </div>
      <div className={barStyles.group}>
        <BarButton
          icon={wholeMap ? 'gi:crosshair' : 'frame'}
          label={t(wholeMap ? 'nearView' : 'wholeMap')}
          tip={t('hud:cameraTip')}
          shortcut="Z"
          onPress={toggleView}
        />
        <BarButton icon="gi:open-book" label={t('hud:rules')} onPress={() => openRulebook()} />
        <BarButton icon="gi:hamburger-menu" label={t('hud:menu')} shortcut="ContextMenu" onPress={openGameMenu} />
      </div>
    </Toolbar>
  );
}

/** All that is drawn over the canvas while a campaign's map is on the table. */
export default function MapScreen({ navigation }: { navigation: Navigation }) {
  const shown = useCampaign(({ shown }) => shown);
  const travelling = useCampaign(({ travelling }) => travelling);
  // It may load after the map has been framed, and would then cover the way ahead.
  useEffect(reframe, []);
  return (
    shown && (
      <div className={styles.screen}>
        <Bar shown={shown} />
        <div className={styles.table}>
          {!travelling && <Page key={shown.campaign.journal.length} shown={shown} navigation={navigation} />}
        </div>
      </div>
    )
  );
}

import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { GameProvider } from '../context.tsx';
import { closeTop, openCampaign, openParty, useOverlays } from '../overlays.ts';
import { usePlayback } from '../playback.ts';
import type { MatchProps, Navigation } from '../screen.ts';
import { Twists } from '../twists/Twists.tsx';
import styles from './CampaignDialog.module.css';
import { Journal } from './Journal.tsx';
import { useCampaign } from './store.ts';
import { type ShownCampaign, useStory } from './useStory.ts';

function Party({ shown }: { shown: ShownCampaign }) {
  const { t } = useTranslation('campaign');
  const { screen, story } = useStory(shown);
  const { flags, twists } = shown.campaign;
  const named = Object.entries(flags).flatMap(([id, n]) => {
    const name = n !== 0 && story.flagName(id);
    return name ? t(n === 1 ? 'flag.gain' : 'flag.set', { name, n }) : [];
  });
  return (
    <>
      <screen.Party {...shown} />
      {named.length > 0 && (
        <>
          <h3 className={styles.heading}>{t('flag.title')}</h3>
          {named.join(' · ')}
        </>
      )}
      {twists.length > 0 && (
        <>
          <h3 className={styles.heading}>{t('twists.title')}</h3>
          <Twists game={shown.game} ids={twists} />
        </>
      )}
    </>
  );
}

function Pages({ shown, navigation }: { shown: ShownCampaign; navigation: Navigation }) {
  const { t } = useTranslation('campaign');
  const { screen, story } = useStory(shown);
  const top = useOverlays(({ top }) => top);
  return (
    <Dialog title={story.name} className={styles.dialog} onClose={closeTop}>
      <Tabs
        selectedKey={top === 'party' ? top : 'campaign'}
        onSelectionChange={(key) => (key === 'party' ? openParty() : openCampaign())}
      >
        <TabList className={styles.list} aria-label={story.name}>
          <Tab className={styles.tab} id="campaign">
            {t('journal.title')}
          </Tab>
          <Tab className={styles.tab} id="party">
            {screen.partyTitle()}
          </Tab>
        </TabList>
        <TabPanel className={styles.panel} id="campaign">
          <Journal shown={shown} navigation={navigation} />
        </TabPanel>
        <TabPanel className={styles.panel} id="party">
          <Party shown={shown} />
        </TabPanel>
      </Tabs>
    </Dialog>
  );
}

/** The journal and the party's page, over the map or over one of the campaign's matches. */
export default function CampaignDialog({ screen, navigation }: MatchProps) {
  const onMap = useCampaign(({ shown }) => shown);
  const inMatch = usePlayback(({ shown }) => shown);
  const { id, game, content, players, campaign } = onMap ?? inMatch ?? {};
  if (!id || !game || !players || !campaign) return null;
  return (
    <GameProvider screen={screen} content={content}>
      <Pages shown={{ id, game, content, players, campaign }} navigation={navigation} />
    </GameProvider>
  );
}

import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { TopicChoice } from '../asking/Topics.tsx';
import { faultText, useSaving } from '../notices.ts';
import {
  closeOverlays,
  openCampaign,
  openCompendium,
  openControls,
  openHandOver,
  openRulebook,
  openSaveAs,
  openSaves,
  openSettings,
  openShareCode,
} from '../overlays.ts';
import { usePlayback } from '../playback.ts';
import type { MatchProps } from '../screen.ts';
import { CutShort } from './CutShort.tsx';
import styles from './GameMenu.module.css';
import { StandingPasses } from './StandingPasses.tsx';

export function GameMenu({ screen, navigation }: MatchProps) {
  const { t } = useTranslation('shell');
  const fault = useSaving(({ fault }) => fault);
  // With no match, a campaign's map is on the table.
  const inCampaign = usePlayback(({ shown }) => !shown || Boolean(shown.campaign));
  const playing = usePlayback(({ shown }) => shown !== null && !shown.replay);
  const going = usePlayback(({ shown }) => playing && !shown?.outcome);
  return (
    <Dialog title={t('menu.title')} onClose={closeOverlays} className={styles.dialog}>
      <div className={styles.choices}>
        <Button variant="primary" icon="play" autoFocus onPress={closeOverlays}>
          {t('menu.resume')}
        </Button>
        {inCampaign && (
          <Button icon="gi:scroll-unfurled" onPress={openCampaign}>
            {t('campaign:journal.title')}
          </Button>
        )}
        {playing && (
          <Button icon="gi:wooden-chair" onPress={openHandOver}>
            {t('handOver.title')}
          </Button>
        )}
        <Button icon="gi:quill-ink" onPress={openSaveAs}>
          {t('library:saveAs.open')}
        </Button>
        <Button icon="gi:locked-chest" onPress={openSaves}>
          {t('hall.saves')}
        </Button>
        <Button icon="gi:wax-seal" onPress={openShareCode}>
          {t('codes:share.title')}
        </Button>
        <Button icon="gi:open-book" onPress={() => openRulebook()}>
          {t('hall.rules')}
        </Button>
        <Button icon="gi:card-random" onPress={openCompendium}>
          {t('hall.compendium')}
        </Button>
        <Button icon="gi:keyboard" onPress={openControls}>
          {t('controls.title')}
        </Button>
        <Button icon="gi:cog" onPress={openSettings}>
          {t('hall.settings')}
        </Button>
        {going && <CutShort screen={screen} navigation={navigation} />}
        <Button icon="gi:wooden-door" onPress={navigation.toHall}>
          {t('toHall')}
        </Button>
      </div>
      {playing && screen.topics?.().map((topic) => <TopicChoice key={topic.topic} {...topic} />)}
      {playing && <StandingPasses screen={screen} />}
      <p className={styles.saved}>
        <Icon name={fault ? 'gi:hazard-sign' : 'check'} colour={fault ? 'var(--danger)' : 'var(--good)'} />
        {fault ? faultText(fault) : t('menu.saved')}
      </p>
    </Dialog>
  );
}

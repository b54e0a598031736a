import { lazy, Suspense } from 'react';
import { GameMenu } from '#renderer/play/menu/GameMenu.tsx';
import { useOverlays } from '#renderer/play/overlays.ts';
import { useMatchProps } from './matchProps.ts';

const DIALOGS = {
  learn: lazy(() => import('./hall/Learn.tsx')),
  campaigns: lazy(() => import('./hall/Campaigns.tsx')),
  rulebook: lazy(() => import('./rulebook/Rulebook.tsx')),
  compendium: lazy(() => import('./compendium/Compendium.tsx')),
  settings: lazy(() => import('./settings/SettingsDialog.tsx')),
  packs: lazy(() => import('./packs/Library.tsx')),
  choosePacks: lazy(() => import('./packs/Choice.tsx')),
  credits: lazy(() => import('./hall/Credits.tsx')),
  controls: lazy(() => import('#renderer/play/menu/ControlsHelp.tsx')),
  saves: lazy(() => import('./hall/Saves.tsx')),
  records: lazy(() => import('./records/Records.tsx')),
  profiles: lazy(() => import('./records/Profiles.tsx')),
  saveAs: lazy(() => import('./hall/SaveAs.tsx')),
  shareCode: lazy(() => import('#renderer/play/codes/ShareDialog.tsx')),
  enterCode: lazy(() => import('./codes/EnterCode.tsx')),
  daily: lazy(() => import('./codes/Daily.tsx')),
};

const campaign = lazy(() => import('#renderer/play/campaign/CampaignDialog.tsx'));
const MATCH_DIALOGS = {
  handOver: lazy(() => import('#renderer/play/menu/HandOver.tsx')),
  campaign,
  party: campaign,
};

const needsMatch = (name: string): name is keyof typeof MATCH_DIALOGS => name in MATCH_DIALOGS;

export function Dialogs() {
  const { menu, top } = useOverlays();
  const match = useMatchProps();
  const Dialog = top && !needsMatch(top) && DIALOGS[top];
  const MatchDialog = top && needsMatch(top) && MATCH_DIALOGS[top];
  return (
    <>
      {menu && match && <GameMenu {...match} />}
      <Suspense>
        {Dialog && <Dialog />}
        {MatchDialog && match && <MatchDialog {...match} />}
      </Suspense>
    </>
  );
}

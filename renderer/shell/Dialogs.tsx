import { lazy, Suspense } from 'react';
import { useOverlays } from './overlays';
import { GameMenu } from './play/GameMenu';

const TOP = {
  learn: lazy(() => import('./hall/Learn')),
  rulebook: lazy(() => import('./rulebook/Rulebook')),
  compendium: lazy(() => import('./compendium/Compendium')),
  settings: lazy(() => import('./settings/SettingsDialog')),
  packs: lazy(() => import('./packs/Library')),
  choosePacks: lazy(() => import('./packs/Choice')),
  credits: lazy(() => import('./hall/Credits')),
  controls: lazy(() => import('./play/ControlsHelp')),
  saves: lazy(() => import('./hall/Saves')),
  saveAs: lazy(() => import('./hall/SaveAs')),
  handOver: lazy(() => import('./play/HandOver')),
  campaign: lazy(() => import('./play/Campaign')),
};

export function Dialogs() {
  const { menu, top } = useOverlays();
  const Top = top && TOP[top];
  return (
    <>
      {menu && <GameMenu />}
      <Suspense>{Top && <Top />}</Suspense>
    </>
  );
}

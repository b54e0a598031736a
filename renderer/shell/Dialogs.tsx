import { lazy, Suspense } from 'react';
import { useOverlays } from '#renderer/play/overlays.ts';
import { GameMenu } from './match/GameMenu.tsx';

const TOP = {
  learn: lazy(() => import('./hall/Learn.tsx')),
  rulebook: lazy(() => import('./rulebook/Rulebook.tsx')),
  compendium: lazy(() => import('./compendium/Compendium.tsx')),
  settings: lazy(() => import('./settings/SettingsDialog.tsx')),
  packs: lazy(() => import('./packs/Library.tsx')),
  choosePacks: lazy(() => import('./packs/Choice.tsx')),
  credits: lazy(() => import('./hall/Credits.tsx')),
  controls: lazy(() => import('./match/ControlsHelp.tsx')),
  saves: lazy(() => import('./hall/Saves.tsx')),
  saveAs: lazy(() => import('./hall/SaveAs.tsx')),
  handOver: lazy(() => import('./match/HandOver.tsx')),
  campaign: lazy(() => import('./match/Campaign.tsx')),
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

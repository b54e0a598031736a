import { lazy, Suspense, useEffect, useState } from 'react';
import { I18nProvider } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { logDefect, reportDefect, useDefect } from '#renderer/defects.ts';
import { useLanguage } from '#renderer/language.ts';
import { useCampaign } from '#renderer/play/campaign/store.ts';
import { GameProvider } from '#renderer/play/context.tsx';
import { MatchScreen } from '#renderer/play/match/MatchScreen.tsx';
import { attempt } from '#renderer/play/notices.ts';
import { usePlayback } from '#renderer/play/playback.ts';
import { needRepertoire } from '#renderer/play/repertoire.ts';
import { drawAgain, drawingFailed, NoWebGL, useDrawing } from '#renderer/table/drawing.ts';
import { DefectDialog } from './DefectDialog.tsx';
import { Dialogs } from './Dialogs.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { DropTarget } from './hall/DropTarget.tsx';
import { Hall } from './hall/Hall.tsx';
import { useMatchProps } from './matchProps.ts';
import { useShell } from './navigation.ts';
import { SetupPage } from './SetupPage.tsx';
import { Toasts } from './Toasts.tsx';
import { Undrawn } from './Undrawn.tsx';

const MapScreen = lazy(() => import('#renderer/play/campaign/MapScreen.tsx'));
const TableCanvas = lazy(() => import('./TableCanvas.tsx'));

/** False until the hall has been painted or left, so that three.js and the game's code never hold it up. */
function useTableWanted(): boolean {
  const playing = usePlayback(({ shown }) => shown !== null);
  const page = useShell(({ page }) => page);
  const [wanted, setWanted] = useState(false);
  if (!wanted && (playing || page !== 'hall')) setWanted(true);
  useEffect(() => {
    const observer = new PerformanceObserver((paints) => {
      if (paints.getEntriesByName('first-contentful-paint').length > 0) setWanted(true);
    });
    observer.observe({ type: 'paint', buffered: true });
    return () => observer.disconnect();
  }, []);
  return wanted;
}

function tableFailed(error: Error): void {
  drawingFailed(error);
  if (usePlayback.getState().shown && !(error instanceof NoWebGL)) reportDefect(error);
  else logDefect(error);
}

/** A table that fails takes nothing else with it, and is tried again as a game is opened or left. */
function GuardedCanvas() {
  const on = useDrawing(({ status }) => status === 'on');
  const playbackId = usePlayback(({ shown }) => shown?.playbackId);
  useEffect(drawAgain, [playbackId]);
  return (
    on && (
      <ErrorBoundary onError={tableFailed}>
        <Suspense>
          <TableCanvas />
        </Suspense>
      </ErrorBoundary>
    )
  );
}

function Page() {
  const playbackId = usePlayback(({ shown }) => shown?.playbackId);
  const page = useShell(({ page }) => page);
  const language = useLanguage();
  const match = useMatchProps();
  const content = usePlayback(({ shown }) => shown?.content);
  const campaignContent = useCampaign(({ shown }) => shown?.content);
  if (campaignContent && match) {
    return (
      <GameProvider screen={match.screen} content={campaignContent}>
        <Suspense>
          <MapScreen key={language} navigation={match.navigation} />
        </Suspense>
      </GameProvider>
    );
  }
  if (playbackId) {
    return (
      match && (
        <GameProvider screen={match.screen} content={content}>
          <MatchScreen key={`${playbackId} ${language}`} {...match} />
        </GameProvider>
      )
    );
  }
  return page === 'setup' ? <SetupPage /> : <Hall key={language} />;
}

export function App() {
  const { i18n } = useTranslation();
  const wanted = useTableWanted();
  const defect = useDefect();
  useEffect(() => {
    if (wanted) attempt(needRepertoire());
  }, [wanted]);
  return (
    <I18nProvider locale={i18n.language}>
      <ErrorBoundary onError={reportDefect}>
        <main>
          {wanted && <GuardedCanvas />}
          <Page />
          <Undrawn />
        </main>
        <Dialogs />
        <DropTarget />
        <Toasts />
      </ErrorBoundary>
      {defect && <DefectDialog />}
    </I18nProvider>
  );
}

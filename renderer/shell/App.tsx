import { lazy, Suspense, useEffect, useState } from 'react';
import { I18nProvider } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../language';
import { drawAgain, drawingFailed, NoWebGL, useDrawing } from '../table/drawing';
import { useSitting } from '../table/sitting';
import { logDefect, reportDefect, useTrouble } from '../trouble';
import { Dialogs } from './Dialogs';
import { Guard } from './Guard';
import { DropTarget } from './hall/DropTarget';
import { Hall } from './hall/Hall';
import { Play } from './play/Play';
import { useRooms } from './rooms';
import { SetupRoom } from './setup/SetupRoom';
import { Toasts } from './Toasts';
import { Trouble } from './Trouble';
import { Undrawn } from './Undrawn';

const Table = lazy(() => import('./Table'));

/** False until the hall has been painted or left, so that three.js and the game's code never hold it up. */
function useTableWanted(): boolean {
  const playing = useSitting(({ shown }) => shown !== null);
  const room = useRooms(({ room }) => room);
  const [wanted, setWanted] = useState(false);
  if (!wanted && (playing || room !== 'hall')) setWanted(true);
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
  if (useSitting.getState().shown && !(error instanceof NoWebGL)) reportDefect(error);
  else logDefect(error);
}

/** A table that fails takes nothing else with it, and is tried again as a game is opened or left. */
function GuardedTable() {
  const on = useDrawing(({ status }) => status === 'on');
  const sitting = useSitting(({ shown }) => shown?.sitting);
  useEffect(drawAgain, [sitting]);
  return (
    on && (
      <Guard onError={tableFailed}>
        <Suspense>
          <Table />
        </Suspense>
      </Guard>
    )
  );
}

function Room() {
  const sitting = useSitting(({ shown }) => shown?.sitting);
  const room = useRooms(({ room }) => room);
  const language = useLanguage();
  if (sitting) return <Play key={`${sitting} ${language}`} />;
  return room === 'setup' ? <SetupRoom /> : <Hall key={language} />;
}

export function App() {
  const { i18n } = useTranslation();
  const wanted = useTableWanted();
  const trouble = useTrouble();
  return (
    <I18nProvider locale={i18n.language}>
      <Guard onError={reportDefect}>
        <main>
          {wanted && <GuardedTable />}
          <Room />
          <Undrawn />
        </main>
        <Dialogs />
        <DropTarget />
        <Toasts />
      </Guard>
      {trouble && <Trouble />}
    </I18nProvider>
  );
}

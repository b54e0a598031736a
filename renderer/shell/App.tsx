import { lazy, Suspense, useEffect, useState } from 'react';
import { I18nProvider } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { useSitting } from '../table/sitting';
import { Dialogs } from './Dialogs';
import { Guard } from './Guard';
import { Hall } from './hall/Hall';
import { Play } from './play/Play';
import { useRooms } from './rooms';
import { SetupRoom } from './setup/SetupRoom';
import { Toasts } from './Toasts';

const Table = lazy(() => import('./Table'));

/** False until the first screen has been painted, so that three.js and the game's code never hold it up. */
function usePainted(): boolean {
  const [painted, setPainted] = useState(false);
  useEffect(() => {
    const idle = requestIdleCallback(() => setPainted(true), { timeout: 300 });
    return () => cancelIdleCallback(idle);
  }, []);
  return painted;
}

function Room() {
  const id = useSitting(({ shown }) => shown?.id);
  const room = useRooms(({ room }) => room);
  if (id) return <Play key={id} />;
  return room === 'setup' ? <SetupRoom /> : <Hall />;
}

export function App() {
  const { i18n } = useTranslation();
  const painted = usePainted();
  return (
    <I18nProvider locale={i18n.language}>
      <Guard>
        <main>
          <Suspense>{painted && <Table />}</Suspense>
          <Room />
        </main>
        <Dialogs />
        <Toasts />
      </Guard>
    </I18nProvider>
  );
}

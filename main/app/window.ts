import { join } from 'node:path';
import { BrowserWindow, dialog, screen } from 'electron';
import type { Preference } from '#main/storage/preference.ts';
import { countCrashes } from '#shared/crashes.ts';
import icon from '../../assets/icon.png?asset';
import { menuMessages } from './messages.ts';
import { fitInto, type Placement } from './placement.ts';
import { PAGE_URL } from './security.ts';

type Log = (message: string, cause?: unknown) => void;

/** With a title bar and borders around it, this fits a screen of 1024x560. */
const LEAST = { width: 1000, height: 510 };

/** More crashes than this in a minute, and the player is asked before the next try. */
const MOST_CRASHES = 3;

export function openWindow(placement: Preference<Placement>, log: Log): BrowserWindow {
  const { bounds, maximized, fullScreen } = placement.value;
  const display = bounds ? screen.getDisplayMatching(bounds) : screen.getPrimaryDisplay();
  const fitted = fitInto(display.workArea, bounds);
  const least = fitInto(display.workArea, LEAST);
  const window = new BrowserWindow({
    ...fitted,
    minWidth: least.width,
    minHeight: least.height,
    icon,
    backgroundColor: '#14100d',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  // On Linux the bounds leave out the title bar, so only the window manager can fit a window that needs the whole height.
  if (maximized || (process.platform === 'linux' && fitted.height === display.workArea.height)) window.maximize();
  if (fullScreen) window.setFullScreen(true);

  window.on('close', () => {
    const last = { bounds: window.getNormalBounds(), maximized: window.isMaximized(), fullScreen: window.isFullScreen() };
    placement.set(last).catch((error) => log('The place of the window was not saved', error));
  });

  const load = () =>
    void window.loadURL(PAGE_URL).catch((error) => error.code === 'ERR_ABORTED' || log('The page did not load', error));
  reloadOnCrash(window, load, log);
  load();
  return window;
}

/** The game lives in this process, so a new page finds it as it was. */
function reloadOnCrash(window: BrowserWindow, load: () => void, log: Log): void {
  const crashed = countCrashes();
  window.webContents.on('render-process-gone', async (_, { reason }) => {
    if (reason === 'clean-exit') return;
    log(`The window's process ended: ${reason}`);
    if (crashed() > MOST_CRASHES) {
      const buttons = [menuMessages().tryAgain, menuMessages().quit];
      const { response } = await dialog.showMessageBox(window, { type: 'error', message: menuMessages().keepsCrashing, buttons });
      if (response === 1) return window.close();
    }
    // Loading from inside this event can bring down the main process too.
    setImmediate(() => window.isDestroyed() || load());
  });
}

import { join } from 'node:path';
import { app, type BrowserWindow, ipcMain, Menu, nativeTheme, shell } from 'electron';
import type { Notice } from '../../shared/ipc';
import { settingsSchema } from '../../shared/settings';
import spawn from '../ai/worker?nodeWorker';
import { Lists } from '../storage/lists';
import { Preference } from '../storage/preference';
import { Shelf } from '../storage/shelf';
import { askBeforeQuitting, pickers } from './dialogs';
import { Exchange, filesNamed } from './exchange';
import { logTo } from './log';
import { buildMenu } from './menu';
import { placementSchema } from './placement';
import { Replays } from './replay';
import { answer } from './requests';
import { confine, isFromPage, serveBundle } from './security';
import { Session } from './session';
import { openWindow } from './window';

// npm runs a script in the project's folder, and says where the command was typed.
const named = filesNamed(process.argv, Boolean(process.defaultApp), process.env.INIT_CWD ?? process.cwd());

function run(): void {
  const inUserData = (name: string) => join(app.getPath('userData'), name);
  const log = logTo(inUserData('hexhall.log'));
  const settings = new Preference(inUserData('settings.json'), settingsSchema);
  const placement = new Preference(inUserData('window.json'), placementSchema);
  const shelf = new Shelf(inUserData('saves'), {
    onSaving: (fault) => tell({ type: 'saving', fault }),
    discard: (path) => shell.trashItem(path),
  });
  const lists = new Lists(inUserData('lists'));
  const session = new Session(shelf, { spawn, log });
  const exchange = new Exchange(shelf, pickers, named);
  const guardQuit = askBeforeQuitting(shelf);
  const services = { session, shelf, exchange, replays: new Replays(), lists, settings, log, quit: () => app.quit() };
  let window: BrowserWindow | undefined;

  function tell(notice: Notice): void {
    window?.webContents.send('notice', notice);
  }

  function show(): void {
    if (window) {
      if (window.isMinimized()) window.restore();
      window.focus();
      return;
    }
    window = openWindow(placement, log);
    // On macOS the app outlives its window, and goes on trying to save.
    if (process.platform !== 'darwin') window.on('close', guardQuit);
    window.on('closed', () => {
      window = undefined;
    });
  }

  /** A page that is not yet listening asks for the named files when it starts. */
  function showNamed(): void {
    show();
    tell({ type: 'menu', command: 'importNamed' });
  }

  serveBundle();
  nativeTheme.themeSource = 'dark';
  Menu.setApplicationMenu(buildMenu((command) => (window ? tell({ type: 'menu', command }) : show())));

  ipcMain.handle('request', (event, channel: unknown, argument: unknown) => {
    if (!isFromPage(event, window?.webContents)) return { fault: { code: 'badRequest', values: {} } };
    // A reloaded page has forgotten that saving fails.
    if (channel === 'resume' && shelf.fault) tell({ type: 'saving', fault: shelf.fault });
    return answer(channel, argument, services);
  });

  app.on('second-instance', (_event, _argv, _folder, sent) => {
    named.push(...(sent as { named: string[] }).named);
    showNamed();
  });
  app.on('open-file', showNamed);
  app.on('before-quit', guardQuit);
  app.on('activate', show);
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });
  app.once('will-quit', async (event) => {
    event.preventDefault();
    session.leave();
    await Promise.all([shelf.flush(), lists.flush(), settings.flush(), placement.flush()]);
    app.exit();
  });
  show();
}

// Two copies would write the same saves.
if (app.requestSingleInstanceLock({ named })) {
  // macOS names a file by this event, which may come before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    named.push(path);
  });
  // Without a GPU, WebGL starts only when Chromium may use the system's software renderer.
  app.commandLine.appendSwitch('ignore-gpu-blocklist');
  // Otherwise a page that has lost its context a few times is refused another.
  app.disableDomainBlockingFor3DAPIs();
  confine();
  void app.whenReady().then(run);
} else app.quit();

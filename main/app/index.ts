import { join } from 'node:path';
import { app, type BrowserWindow, type Event, ipcMain, Menu, nativeTheme, shell } from 'electron';
import { Preference } from '#main/storage/preference.ts';
import type { Notice } from '#shared/ipc.ts';
import { settingsSchema } from '#shared/settings.ts';
import { keepWebGL } from './graphics.ts';
import { APP_ID } from './identity.ts';
import { logTo } from './log.ts';
import { buildMenu } from './menu.ts';
import { setLanguage } from './messages.ts';
import { filesNamed } from './named.ts';
import { placementSchema } from './placement.ts';
import { confine, isFromPage, serveBundle } from './security.ts';
import type { OpenServices } from './services.ts';
import { openWindow } from './window.ts';

// npm runs a script in the project's folder, and says where the command was typed.
const named = filesNamed(process.argv, Boolean(process.defaultApp), process.env.INIT_CWD ?? process.cwd());

const inUserData = (name: string) => join(app.getPath('userData'), name);
const logFile = inUserData('hexhall.log');
const log = logTo(logFile);

function run(): void {
  const settings = new Preference(inUserData('settings.json'), settingsSchema);
  const placement = new Preference(inUserData('window.json'), placementSchema);
  let services: OpenServices | undefined;
  const guardQuit = (event: Event) => services?.guardQuit(event);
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

  function onSettings(): void {
    if (setLanguage(settings.value.language))
      Menu.setApplicationMenu(buildMenu((command) => (window ? tell({ type: 'menu', command }) : show())));
  }

  for (const event of ['uncaughtException', 'unhandledRejection'])
    process.on(event, (error) => {
      log('The main process failed', error);
      tell({ type: 'defect' });
    });

  serveBundle();
  nativeTheme.themeSource = 'dark';
  onSettings();

  ipcMain.handle('request', async (event, channel: unknown, argument: unknown) => {
    if (!isFromPage(event, window?.webContents)) return { fault: { code: 'badRequest', values: {} } };
    // The games load while the page starts, and not before its window opens.
    const { openServices } = await import('./services.ts');
    services ??= openServices(named, tell, { log, settings, onSettings, showLog: () => shell.showItemInFolder(logFile) });
    return services.answer(channel, argument);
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
    await Promise.all([services?.close(), settings.flush(), placement.flush()]);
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
  keepWebGL(log);
  // The installer's shortcuts bear this id, and the taskbar groups a window with them by it.
  if (process.platform === 'win32' && app.isPackaged) app.setAppUserModelId(APP_ID);
  confine();
  void app.whenReady().then(run);
} else app.quit();

import { access } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { app, BrowserWindow, dialog, type Event, type OpenDialogOptions } from 'electron';
import { faultText } from '#main/storage/faults.ts';
import { Preference } from '#main/storage/preference.ts';
import type { SaveStore } from '#main/storage/save-store.ts';
import type { Pickers } from './exchange.ts';
import { EXTENSION, PROFILE_EXTENSION } from './identity.ts';
import { type LastFolders, lastFoldersSchema } from './last-folders.ts';
import { currentLanguage, menuMessages } from './messages.ts';
import type { ProfilePickers } from './profile-exchange.ts';

const saveFiles = () => ({ name: menuMessages().saveFiles, extensions: [EXTENSION] });
const profileFiles = () => ({ name: menuMessages().profileFiles, extensions: [PROFILE_EXTENSION] });
const allFiles = () => ({ name: menuMessages().allFiles, extensions: ['*'] });

/** A dialog with no owner, as on macOS after the window has closed, stands by itself. */
const owner = () => BrowserWindow.getAllWindows()[0] as BrowserWindow;

function documents(): string {
  try {
    return app.getPath('documents');
  } catch {
    // On Windows, when the folder has been moved to a drive that is gone.
    return app.getPath('home');
  }
}

/** The system's file dialogs. Each starts where the last of its kind ended, which Electron does not see to. */
export class FileDialogs implements Pickers, ProfilePickers {
  private readonly last: Preference<LastFolders>;

  constructor(file: string) {
    this.last = new Preference(file, lastFoldersSchema);
  }

  toOpen(): Promise<string[]> {
    return this.open('saves', { filters: [saveFiles(), allFiles()], properties: ['openFile', 'multiSelections'] });
  }

  async toSave(suggestion: string, kind = saveFiles()): Promise<string | undefined> {
    const { canceled, filePath } = await dialog.showSaveDialog(owner(), {
      defaultPath: join(await this.start('saves'), suggestion),
      filters: [kind],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return undefined;
    await this.remember('saves', filePath);
    return filePath;
  }

  async toOpenProfile(): Promise<string | undefined> {
    const [path] = await this.open('saves', { filters: [profileFiles(), allFiles()], properties: ['openFile'] });
    return path;
  }

  toSaveProfile(suggestion: string): Promise<string | undefined> {
    return this.toSave(suggestion, profileFiles());
  }

  /** On Windows and Linux one dialog cannot offer both files and folders. */
  async toAddPack(kind: 'folder' | 'zip'): Promise<string | undefined> {
    const filters = [{ name: menuMessages().zipFiles, extensions: ['zip'] }, allFiles()];
    const [path] = await this.open(
      'packs',
      kind === 'zip' ? { filters, properties: ['openFile'] } : { properties: ['openDirectory'] },
    );
    return path;
  }

  private async open(kind: keyof LastFolders, options: OpenDialogOptions): Promise<string[]> {
    const { filePaths } = await dialog.showOpenDialog(owner(), { ...options, defaultPath: await this.start(kind) });
    if (filePaths[0]) await this.remember(kind, filePaths[0]);
    return filePaths;
  }

  private async start(kind: keyof LastFolders): Promise<string> {
    const folder = this.last.value[kind];
    return folder ? access(folder).then(() => folder, documents) : documents();
  }

  /** A full disk must not stop an export to another one. */
  private remember(kind: keyof LastFolders, picked: string): Promise<void> {
    return this.last.set({ ...this.last.value, [kind]: dirname(picked) }).catch(() => {});
  }
}

/** Gives a listener for whatever would end the app. It holds that back until all is saved, or the player agrees to the loss. */
export function askBeforeQuitting(saveStore: SaveStore): (event: Event) => void {
  let agreed = false;
  let asking = false;

  async function mayQuit(): Promise<boolean> {
    await saveStore.flush();
    if (!saveStore.fault) return true;
    const { response } = await dialog.showMessageBox(owner(), {
      type: 'warning',
      message: menuMessages().unsaved,
      detail: menuMessages().unsavedDetail.replace('{{cause}}', faultText(saveStore.fault, currentLanguage())),
      buttons: [menuMessages().stay, menuMessages().tryAgain, menuMessages().quitUnsaved],
      defaultId: 0,
      cancelId: 0,
      noLink: true,
    });
    return response === 1 ? mayQuit() : response === 2;
  }

  return async (event) => {
    if (agreed || !saveStore.unsaved) return;
    event.preventDefault();
    if (asking) return;
    asking = true;
    agreed = await mayQuit();
    asking = false;
    // Not from inside the event that has just been refused.
    if (agreed) setImmediate(() => app.quit());
  };
}

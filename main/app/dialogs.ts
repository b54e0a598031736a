import { join } from 'node:path';
import { app, BrowserWindow, dialog, type Event } from 'electron';
import { faultText } from '../storage/faults';
import type { Shelf } from '../storage/shelf';
import type { Pickers } from './exchange';
import { EXTENSION } from './identity';
import { spoken, words } from './words';

const saveFiles = () => ({ name: words().saveFiles, extensions: [EXTENSION] });

/** A dialog with no owner, as on macOS after the window has closed, stands by itself. */
const owner = () => BrowserWindow.getAllWindows()[0] as BrowserWindow;

export const pickers: Pickers = {
  async toOpen() {
    const filters = [saveFiles(), { name: words().allFiles, extensions: ['*'] }];
    return (await dialog.showOpenDialog(owner(), { filters, properties: ['openFile', 'multiSelections'] })).filePaths;
  },
  async toSave(suggestion) {
    const { canceled, filePath } = await dialog.showSaveDialog(owner(), {
      defaultPath: join(app.getPath('documents'), suggestion),
      filters: [saveFiles()],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    return canceled ? undefined : filePath;
  },
};

export const pickFolder = async (): Promise<string | undefined> =>
  (await dialog.showOpenDialog(owner(), { properties: ['openDirectory'] })).filePaths[0];

/** Gives a listener for whatever would end the app. It holds that back until all is saved, or the player agrees to the loss. */
export function askBeforeQuitting(shelf: Shelf): (event: Event) => void {
  let agreed = false;
  let asking = false;

  async function mayQuit(): Promise<boolean> {
    await shelf.flush();
    if (!shelf.fault) return true;
    const { response } = await dialog.showMessageBox(owner(), {
      type: 'warning',
      message: words().unsaved,
      detail: words().unsavedDetail.replace('{{cause}}', faultText(shelf.fault, spoken())),
      buttons: [words().stay, words().tryAgain, words().quitUnsaved],
      defaultId: 0,
      cancelId: 0,
      noLink: true,
    });
    return response === 1 ? mayQuit() : response === 2;
  }

  return async (event) => {
    if (agreed || !shelf.unsaved) return;
    event.preventDefault();
    if (asking) return;
    asking = true;
    agreed = await mayQuit();
    asking = false;
    // Not from inside the event that has just been refused.
    if (agreed) setImmediate(() => app.quit());
  };
}

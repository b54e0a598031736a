import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog } from 'electron';
import { beforeEach, expect, test, vi } from 'vitest';
import { FileDialogs } from '#main/app/dialogs.ts';
import { setLanguage } from '#main/app/messages.ts';
import { FORMAT } from '#main/engine/migration.ts';
import { temporaryFolder } from '#test/support/folder.ts';

vi.mock('electron', () => ({
  app: { getPath: vi.fn() },
  BrowserWindow: { getAllWindows: () => [] },
  dialog: { showOpenDialog: vi.fn(), showSaveDialog: vi.fn() },
}));

function pick(path) {
  dialog.showOpenDialog.mockResolvedValue({ canceled: !path, filePaths: path ? [path] : [] });
  dialog.showSaveDialog.mockResolvedValue({ canceled: !path, filePath: path ?? '' });
}

/** Where each dialog starts. Each is cancelled. */
async function starts(dialogs) {
  pick(undefined);
  vi.clearAllMocks();
  await dialogs.toSave('a.hexhall');
  await dialogs.toOpen();
  await dialogs.toAddPack('folder');
  await dialogs.toAddPack('zip');
  return [...dialog.showSaveDialog.mock.calls, ...dialog.showOpenDialog.mock.calls].map(([, { defaultPath }]) => defaultPath);
}

beforeEach(() => {
  setLanguage('en');
  app.getPath.mockImplementation((name) => name);
});

test('dialogs start in Documents, or at home where the system cannot say where that is', async () => {
  const dialogs = new FileDialogs(join(temporaryFolder(), 'folders.json'));
  expect(await starts(dialogs)).toEqual([join('documents', 'a.hexhall'), 'documents', 'documents', 'documents']);
  app.getPath.mockImplementation((name) => {
    if (name === 'documents') throw new Error("Failed to get 'documents' path");
    return name;
  });
  expect(await starts(dialogs)).toEqual([join('home', 'a.hexhall'), 'home', 'home', 'home']);
});

test('saves and packs each have their last folder, after a restart too, for as long as it exists', async () => {
  const [file, saves, packs] = [join(temporaryFolder(), 'folders.json'), temporaryFolder(), temporaryFolder()];
  const first = new FileDialogs(file);
  pick(join(saves, 'b.hexhall'));
  expect(await first.toSave('a.hexhall')).toBe(join(saves, 'b.hexhall'));
  pick(join(packs, 'my-pack'));
  expect(await first.toAddPack('folder')).toBe(join(packs, 'my-pack'));
  expect(JSON.parse(readFileSync(file, 'utf8')).format).toBe(FORMAT);

  const later = new FileDialogs(file);
  expect(await starts(later)).toEqual([join(saves, 'a.hexhall'), saves, packs, packs]);
  rmSync(packs, { recursive: true });
  expect(await starts(later)).toEqual([join(saves, 'a.hexhall'), saves, 'documents', 'documents']);
});

test('a pick holds though its folder cannot be stored, and no dialog asks for both a file and a folder', async () => {
  const dialogs = new FileDialogs(join(import.meta.filename, 'folders.json'));
  pick('a.zip');
  expect([await dialogs.toAddPack('zip'), await dialogs.toAddPack('folder')]).toEqual(['a.zip', 'a.zip']);
  expect(dialog.showOpenDialog.mock.calls.slice(-2).map(([, { properties }]) => properties)).toEqual([
    ['openFile'],
    ['openDirectory'],
  ]);
});

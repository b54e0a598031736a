import { create } from 'zustand';
import { request } from '#renderer/bridge.ts';
import { describeSave } from '#renderer/games/registry.ts';
import { i18next } from '#renderer/i18n.ts';
import { useCampaign } from '#renderer/play/campaign/store.ts';
import { attempt, faultText, showNotice, showWarning } from '#renderer/play/notices.ts';
import { openSaves, useOverlays } from '#renderer/play/overlays.ts';
import { usePlayback } from '#renderer/play/playback.ts';
import { Fault } from '#shared/fault.ts';
import { fitName, type Imported, MOST_SAVE_BYTES, type SaveSummary } from '#shared/ipc.ts';
import { clearTable, listSaves, loadGame, onTable } from '../navigation.ts';

export const titleOf = (save: SaveSummary): string => save.name || describeSave(save).line;

/** The game that has just been made or changed, which the library shows and puts the focus on. */
export const useLatest = create<{ latest?: { id: string } }>(() => ({}));

async function listShowing(id: string | undefined): Promise<void> {
  await listSaves();
  useLatest.setState({ latest: id ? { id } : undefined });
}

/** Something else has changed the file of the game in play, so the game has a new id. */
export function followMove(from: string, to: string): void {
  usePlayback.setState(({ shown }) => (shown?.id === from ? { shown: { ...shown, id: to } } : {}));
  useCampaign.setState(({ shown }) => (shown?.id === from ? { shown: { ...shown, id: to } } : {}));
  showWarning(new Fault('saveChanged'));
  attempt(listSaves());
}

export async function renameSave(id: string, name: string): Promise<void> {
  await request('renameSave', { id, name });
  await listShowing(id);
}

export async function duplicateSave(save: SaveSummary): Promise<void> {
  const name = fitName(i18next.t('library:duplicate.name', { name: titleOf(save) }));
  await listShowing(await request('copySave', { id: save.id, name }));
}

export async function deleteSave(id: string, forGood: boolean): Promise<void> {
  if (onTable()?.id === id) {
    useOverlays.setState({ menu: false });
    await clearTable();
  }
  await request(forGood ? 'destroySave' : 'deleteSave', id);
  await listSaves();
}

export async function exportSave(save: SaveSummary): Promise<void> {
  const file = await request('exportSave', { id: save.id, title: fitName(titleOf(save)) });
  if (file) showNotice(i18next.t('library:export.done', { file }));
}

/** Says what became of each file. One game by itself is opened, unless the player is looking through the library. */
async function reportImports(results: Imported[], browsing: boolean): Promise<void> {
  const taken = results.filter((result) => 'id' in result);
  const [first] = taken;
  if (first) showNotice(i18next.t('library:import.done', { count: taken.length, file: first.file }));
  for (const { file, fault } of results.filter((result) => 'fault' in result))
    showNotice(i18next.t('library:import.refused', { file, cause: faultText(fault) }), 'bad');
  if (!first) return;
  if (browsing || taken.length > 1 || useOverlays.getState().top === 'saves') {
    await listShowing(first.id);
    openSaves();
  } else await loadGame(first.id);
}

export const importPicked = async (): Promise<void> => reportImports(await request('importSaves', 'picked'), true);
export const importNamed = async (): Promise<void> => reportImports(await request('importSaves', 'named'), false);

async function importFile(dropped: File): Promise<Imported> {
  const file = dropped.name;
  if (dropped.size > MOST_SAVE_BYTES) return { file, fault: new Fault('saveTooLarge') };
  const bytes = await dropped.bytes().catch(() => undefined);
  return bytes ? request('importDropped', { file, bytes }) : { file, fault: new Fault('notASave') };
}

export async function importDropped(files: File[]): Promise<void> {
  const results: Imported[] = [];
  for (const file of files) results.push(await importFile(file));
  await reportImports(results, false);
}

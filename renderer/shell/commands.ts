import { reportDefect, useDefect } from '#renderer/defects.ts';
import { frontDialog, guardComposition, isTyping } from '#renderer/keys.ts';
import { attempt, showFault, showSaving } from '#renderer/play/notices.ts';
import { openCompendium, openCredits, openRulebook, openSaveAs, openSaves, openSettings } from '#renderer/play/overlays.ts';
import { redo, undo, usePlayback } from '#renderer/play/playback.ts';
import { showProfiles } from '#renderer/play/profile.ts';
import { Fault } from '#shared/fault.ts';
import type { MenuCommand } from '#shared/ipc.ts';
import { followMove, importNamed, importPicked } from './hall/library.ts';
import { goToHall, goToSetup, onTable } from './navigation.ts';

// The camera brings three.js with it, which the hall does not wait for.
const camera = () => import('#renderer/table/camera.ts');

/** Undo and Redo are for the text field that has the focus, and never for a move that lies behind a dialog. */
function history(command: 'undo' | 'redo', atTable: () => void): void {
  // Nothing newer reaches a field's own history.
  if (isTyping()) document.execCommand(command);
  else if (!frontDialog()) atTable();
}

const COMMANDS: Record<MenuCommand, () => unknown> = {
  newGame: () => attempt(goToSetup()),
  hall: () => attempt(goToHall()),
  saves: openSaves,
  saveAs: () => (onTable() ? openSaveAs() : openSaves()),
  importSaves: () => attempt(importPicked()),
  importNamed: () => attempt(importNamed()),
  settings: openSettings,
  rulebook: openRulebook,
  compendium: openCompendium,
  about: openCredits,
  undo: () => history('undo', undo),
  redo: () => history('redo', redo),
  topView: async () => (await camera()).topView(),
  resetView: async () => (await camera()).resetView(),
};

/** Heeds the native menu, and tells the player what the main process refuses or cannot save, and of any defect. */
export function listen(): void {
  guardComposition();
  window.hexhall.listen((notice) => {
    if (notice.type === 'menu') COMMANDS[notice.command]();
    else if (notice.type === 'saving') showSaving(notice.fault);
    else if (notice.type === 'moved') followMove(notice.from, notice.to);
    else if (notice.type === 'profiles') showProfiles(notice.view);
    else useDefect.setState(true);
  });
  // An event with no error is the browser's remark, as on a resize that it has put off.
  addEventListener('error', ({ error }) => error && reportDefect(error));
  addEventListener('unhandledrejection', ({ reason }) => (reason instanceof Fault ? showFault(reason) : reportDefect(reason)));
  usePlayback.subscribe(({ fault }, before) => fault && fault !== before.fault && showFault(fault));
}

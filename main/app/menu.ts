import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { MenuCommand } from '#shared/ipc.ts';
import { menuMessages } from './messages.ts';

type Word = keyof ReturnType<typeof menuMessages>;
type Item = MenuItemConstructorOptions;

export function buildMenu(send: (command: MenuCommand) => void): Menu {
  const mac = process.platform === 'darwin';
  const only = (wanted: boolean, ...items: Item[]) => (wanted ? items : []);
  const line: Item = { type: 'separator' };
  const role = (name: Word & Item['role']): Item => ({ role: name, label: menuMessages()[name] });
  const command = (id: MenuCommand & Word, accelerator?: string): Item => ({
    id,
    label: menuMessages()[id],
    accelerator,
    click: () => send(id),
  });

  const about = command('about');
  const settings = command('settings', 'CmdOrCtrl+,');
  const quit: Item = { ...role('quit'), accelerator: 'CmdOrCtrl+Q' };

  return Menu.buildFromTemplate([
    ...only(mac, {
      role: 'appMenu',
      submenu: [
        about,
        line,
        settings,
        line,
        role('services'),
        line,
        role('hide'),
        role('hideOthers'),
        role('unhide'),
        line,
        quit,
      ],
    }),
    {
      label: menuMessages().gameMenu,
      submenu: [
        command('newGame', 'CmdOrCtrl+N'),
        command('hall', 'CmdOrCtrl+O'),
        line,
        command('saves', 'CmdOrCtrl+L'),
        command('saveAs', 'CmdOrCtrl+S'),
        command('importSaves', 'CmdOrCtrl+I'),
        line,
        ...(mac ? [role('close')] : [settings, line, quit]),
      ],
    },
    {
      label: menuMessages().editMenu,
      submenu: [
        command('undo', 'CmdOrCtrl+Z'),
        command('redo', process.platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'),
        line,
        role('cut'),
        role('copy'),
        role('paste'),
        role('selectAll'),
      ],
    },
    {
      label: menuMessages().viewMenu,
      submenu: [
        command('topView', 'CmdOrCtrl+T'),
        command('resetView', 'CmdOrCtrl+0'),
        line,
        role('togglefullscreen'),
        ...only(import.meta.env.DEV, line, role('reload'), role('toggleDevTools')),
      ],
    },
    ...only(mac, {
      role: 'window',
      label: menuMessages().windowMenu,
      submenu: [role('minimize'), role('zoom'), line, role('front')],
    }),
    {
      role: 'help',
      label: menuMessages().helpMenu,
      submenu: [command('rulebook', 'F1'), command('compendium', 'F2'), ...only(!mac, line, about)],
    },
  ]);
}

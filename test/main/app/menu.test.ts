import type { MenuItemConstructorOptions as Item } from 'electron';
import { afterEach, expect, test, vi } from 'vitest';
import { buildMenu } from '#main/app/menu.ts';
import { setLanguage } from '#main/app/messages.ts';

vi.mock('electron', () => ({ Menu: { buildFromTemplate: (template: Item[]) => template } }));
afterEach(() => void vi.restoreAllMocks());

/** `where` names the menus that hold the item with an id or role. */
function menusOn(platform: NodeJS.Platform) {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  setLanguage('en');
  const menus = buildMenu(() => {}) as unknown as Item[];
  const items = menus.flatMap(({ submenu }) => submenu as Item[]);
  const where = (name: string) =>
    menus
      .filter(({ submenu }) => (submenu as Item[]).some(({ id, role }) => (id ?? role) === name))
      .map(({ role, label }) => role ?? label);
  return { menus, items, where };
}

test('on macOS the first menu is the app’s own, and a window can be closed without quitting', () => {
  const { menus, where } = menusOn('darwin');
  expect(menus[0]?.role).toBe('appMenu');
  expect(['about', 'settings', 'hide', 'quit'].flatMap(where)).toEqual(Array(4).fill('appMenu'));
  expect(['close', 'minimize'].flatMap(where)).toEqual(['&Game', 'window']);
});

test.for(['linux', 'win32'] as const)('on %s, Quit is in the first menu and About is in the last', (platform) => {
  expect(['quit', 'settings', 'about', 'hide'].flatMap(menusOn(platform).where)).toEqual(['&Game', '&Game', 'help']);
});

test.for([
  ['darwin', 'CmdOrCtrl+Shift+Z'],
  ['linux', 'CmdOrCtrl+Shift+Z'],
  ['win32', 'Ctrl+Y'],
] as const)('on %s, redo is %s, and no two items share their keys', ([platform, redo]) => {
  const { items } = menusOn(platform);
  const keys = items.flatMap(({ accelerator }) => accelerator ?? []);
  expect(items.find(({ id }) => id === 'redo')?.accelerator).toBe(redo);
  expect(keys).toContain('CmdOrCtrl+Q');
  expect(keys).toEqual([...new Set(keys)]);
});

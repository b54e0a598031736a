import { existsSync } from 'node:fs';
import { app } from 'electron';
import { expect, test, vi } from 'vitest';
import { keepWebGL } from '#main/app/graphics.ts';

vi.mock('node:fs');
vi.mock('electron', () => ({ app: { commandLine: { appendSwitch: vi.fn() }, disableDomainBlockingFor3DAPIs() {}, on() {} } }));

test.for([
  ['linux', ['/dev/dri'], false],
  ['linux', ['/dev/nvidiactl'], false],
  ['win32', [], false],
  ['darwin', [], false],
  ['linux', [], true],
])("on %s with the devices %j, Chromium's blocklist of drivers is ignored: %s", ([platform, devices, ignored]) => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  vi.mocked(existsSync).mockImplementation((path) => devices.includes(path));
  app.commandLine.appendSwitch.mockClear();
  keepWebGL(() => {});
  expect(app.commandLine.appendSwitch.mock.calls.flat().includes('ignore-gpu-blocklist')).toBe(ignored);
});

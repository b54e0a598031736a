import { existsSync } from 'node:fs';
import { app } from 'electron';
import { countCrashes } from '#shared/crashes.ts';

/** This many crashes of the GPU process in a minute, and the driver is given up until the next start. */
const MOST_CRASHES = 3;

/** How Linux gives programs a GPU: through the kernel's own drivers, NVIDIA's, or WSL's. */
const GPU_DEVICES = ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'];

/** Keeps WebGL available whatever the driver does. Must be called before the app is ready. */
export function keepWebGL(log: (message: string) => void): void {
  // SwiftShader draws where the driver is missing or on Chromium's blocklist. It is "unsafe" for shaders from the web, and we load none.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  // With no GPU, the blocklist holds back only Mesa's software driver, which is twice as fast as SwiftShader.
  if (process.platform === 'linux' && !GPU_DEVICES.some((path) => existsSync(path)))
    app.commandLine.appendSwitch('ignore-gpu-blocklist');
  // At its own limit Chromium switches WebGL off for good, and soon after that it aborts.
  app.commandLine.appendSwitch('disable-gpu-process-crash-limit');
  // Otherwise a page that has lost its context a few times is refused another.
  app.disableDomainBlockingFor3DAPIs();

  const crashed = countCrashes();
  app.on('child-process-gone', (_, { type, reason }) => {
    if (type !== 'GPU' || reason === 'clean-exit') return;
    log(`The GPU process ended: ${reason}`);
    if (crashed() < MOST_CRASHES) return;
    // Each new GPU process copies these from this one.
    app.commandLine.appendSwitch('use-gl', 'angle');
    app.commandLine.appendSwitch('use-angle', 'swiftshader-webgl');
  });
}

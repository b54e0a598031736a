import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

let virtual: Promise<string> | undefined;

async function startXvfb(): Promise<string> {
  // With -displayfd it finds a free number, and prints that once it is ready.
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '3840x2400x24', '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.on('exit', () => server.kill());
  await once(server, 'spawn');
  for await (const number of createInterface(server.stdout)) {
    server.stdout.destroy();
    server.unref();
    return `:${number}`;
  }
  throw new Error('Xvfb did not start');
}

/** The variables that give a window somewhere to be. A virtual display lasts as long as this process. */
export async function display(): Promise<Record<string, string>> {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return {};
  virtual ??= startXvfb();
  return { DISPLAY: await virtual };
}

// Drives an installed app. Its fuses shut out Playwright's launcher, so only the page is reached, through Chromium's debugging port.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium, type Page } from '@playwright/test';
import type { Bridge, Channel, Reply, Request } from '#shared/ipc.ts';
import { display } from './display.ts';

/** What the checkout's npm has set would lead another npm back to the checkout. */
export const ownEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|INIT_CWD$)/i.test(name)),
);

export interface Installed {
  page: Page;
  /** Console errors and uncaught exceptions of the page. */
  errors: string[];
  request<C extends Channel>(channel: C, argument: Request<C>): Promise<Reply<C>>;
  /** Quits as the hall's button does, and gives the command's exit status. */
  quit(): Promise<number | null>;
}

function debuggingAddress(child: ChildProcess): Promise<string> {
  let said = '';
  return new Promise((resolve, reject) => {
    child.stderr?.on('data', (text) => {
      said += text;
      const address = /DevTools listening on (ws:\S+)\s/.exec(said)?.[1];
      if (address) resolve(address);
    });
    child.on('error', reject);
    child.on('exit', (status) => reject(new Error(`the app ended with status ${status}:\n${said}`)));
  });
}

export async function start([command = '', ...args]: string[], cwd: string, env = {}): Promise<Installed> {
  // On Windows npx is a batch file, which only a shell can start.
  const shell = process.platform === 'win32' && command === 'npx';
  const child = spawn(command, [...args, '--remote-debugging-port=0'], {
    cwd,
    env: { ...ownEnvironment, ...env, ...(await display()) },
    stdio: ['ignore', 'ignore', 'pipe'],
    shell,
  });
  const exited = once(child, 'exit');
  process.once('exit', () => child.kill());
  const [context] = (await chromium.connectOverCDP(await debuggingAddress(child), { timeout: 120_000 })).contexts();
  if (!context) throw new Error('the app has no session');
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  page.setDefaultTimeout(120_000);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.waitForURL('app://hexhall/');

  const request = <C extends Channel>(channel: C, argument: Request<C>) =>
    page.evaluate(([name, given]) => (window as unknown as { hexhall: Bridge }).hexhall.request(name as C, given as Request<C>), [
      channel,
      argument,
    ] as unknown[]);

  async function quit() {
    // The page may be gone before it has answered.
    await request('quit', undefined).catch(() => {});
    return (await exited)[0];
  }
  return { page, errors, request, quit };
}

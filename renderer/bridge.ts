import { Fault } from '#shared/fault.ts';
import type { Bridge, Channel, Replies, Request } from '#shared/ipc.ts';
import { useDefect } from './defects.ts';

declare global {
  interface Window {
    hexhall: Bridge;
  }
}

/** Asks the main process, and throws its refusal as a Fault. */
export async function request<C extends Channel>(channel: C, argument: Request<C>): Promise<Replies[C]> {
  const reply = await window.hexhall.request(channel, argument);
  if ('value' in reply) return reply.value;
  if (reply.fault.code === 'unexpected') useDefect.setState(true);
  throw new Fault(reply.fault.code, reply.fault.values);
}

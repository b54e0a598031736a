import { Fault } from '../shared/fault';
import type { Bridge, Channel, Replies, Request } from '../shared/ipc';
import { useTrouble } from './trouble';

declare global {
  interface Window {
    hexhall: Bridge;
  }
}

/** Asks the main process, and throws its refusal as a Fault. */
export async function request<C extends Channel>(channel: C, argument: Request<C>): Promise<Replies[C]> {
  const reply = await window.hexhall.request(channel, argument);
  if ('value' in reply) return reply.value;
  if (reply.fault.code === 'unexpected') useTrouble.setState(true);
  throw new Fault(reply.fault.code, reply.fault.values);
}

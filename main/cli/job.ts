import { once } from 'node:events';
import { playoutsOf } from './campaign-playouts.ts';
import type { Plan } from './playouts.ts';

// One process of `simulate --jobs`: it is told its share of a plan, and sends back each game or the fault that stopped it.
const [{ plan, first, stride }] = (await once(process, 'message')) as [{ plan: Plan; first: number; stride: number }];
const send = (message: object) => new Promise((resolve) => process.send?.(message, undefined, undefined, resolve));
try {
  for await (const playout of playoutsOf(plan, first, stride)) await send({ playout });
} catch (error) {
  await send({ error });
}
process.disconnect();

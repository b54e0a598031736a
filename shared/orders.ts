import { z } from 'zod';

/** D46. What people may tell a computer companion. The first two exclude each other. */
export const WAYS = ['stayClose', 'explore'] as const;
export const THRIFTS = ['saveDailies', 'askItems'] as const;
export const ORDERS = [...WAYS, ...THRIFTS] as const;
export type Order = (typeof ORDERS)[number];

export const ordersSchema = z
  .array(z.enum(ORDERS))
  .refine((orders) => new Set(orders).size === orders.length && !WAYS.every((way) => orders.includes(way)));

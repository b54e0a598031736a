import { z } from 'zod';
import type { Fields } from '#main/engine/merge.ts';
import { FORMAT } from '#main/engine/migration.ts';

/** The key `format` of any stored or authored file. */
export const formatSchema = z.int().positive().default(1);

const numberedSchema = z.looseObject({ format: formatSchema });

/** Takes the format's number out of a file's data. */
export function splitFormat(file: unknown): { format: number; data: Fields } {
  const { format, ...data } = numberedSchema.parse(file);
  return { format, data };
}

/** The text of a small file in today's format. */
export const numberedText = (data: object): string => `${JSON.stringify({ format: FORMAT, ...data }, null, 2)}\n`;

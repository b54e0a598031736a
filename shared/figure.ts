import { z } from 'zod';

/** A miniature, as data for the figure kit. */
export const figureSchema = z.looseObject({});
export type Figure = z.infer<typeof figureSchema>;

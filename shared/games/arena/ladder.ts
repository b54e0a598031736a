import { z } from 'zod';
import { idSchema } from '#shared/id.ts';
import { type ArenaContent, deckListSchema } from './content.ts';

/** A36: the id of Arena's one campaign. */
export const LADDER = 'ladder';
/** The seat that climbs. The other plays each rival in turn. */
export const CLIMBER = 0;
export const LADDER_SEATS = 2;

export const ladderSchema = z.strictObject({
  /** The climber's, as the last match left it. */
  deck: deckListSchema.partial({ cards: true }),
  /** The cards in it that were won on the ladder. */
  prizes: z.array(idSchema),
  /** A match has been played, so the next opens with prizes. */
  fought: z.boolean(),
  quick: z.boolean(),
});
export type Ladder = z.infer<typeof ladderSchema>;

/** The warbands that one must beat, from the lowest rung up. */
export const rivalsOf = ({ warbands }: ArenaContent, climber: string): string[] =>
  warbands.flatMap(({ id }) => (id === climber ? [] : id));

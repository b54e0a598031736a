import { z } from 'zod';
import { idSchema } from '#shared/id.ts';
import { type ArenaContent, deckListSchema } from './content.ts';
import type { ArenaGraph } from './graph.ts';

/** The seat that climbs. The other plays each rival in turn. */
export const CLIMBER = 0;
export const LADDER_SEATS = 2;
/** A37: in silver. */
export const PRIZE_COST = 1;

export const ladderSchema = z.strictObject({
  /** The climber's. It is as secret as any deck. */
  deck: deckListSchema,
  /** The cards in it that were won on the ladder, in the open. */
  prizes: z.array(idSchema),
  silver: z.int().nonnegative(),
  /** The glory by which the last match was won. */
  margin: z.int().nonnegative(),
  quick: z.boolean(),
});
export type Ladder = z.infer<typeof ladderSchema>;

/** The cards that a camp laid out. Those that the deck holds are not on offer. */
export const draftSchema = z.strictObject({ cards: z.array(idSchema) });

export interface ArenaCampaign extends ArenaGraph {
  carried: Ladder;
  stock: z.infer<typeof draftSchema>;
  action: { type: 'swap'; card: string; dropped: string };
}

/** The warbands that one must beat, from the lowest rung up. With no other, a warband meets its like. */
export function rivalsOf({ warbands }: ArenaContent, climber: string): string[] {
  const others = warbands.flatMap(({ id }) => (id === climber ? [] : id));
  return others.length > 0 ? others : [climber];
}

/** Past the last warband, rungs are counted from the first again. */
export function rivalOf(content: ArenaContent, climber: string, play: ArenaGraph['play']): string {
  if ('rival' in play) return play.rival;
  if (play.rung === 'mirror') return climber;
  const rivals = rivalsOf(content, climber);
  return rivals.at(play.rung === 'last' ? -1 : (play.rung - 1) % rivals.length) ?? climber;
}

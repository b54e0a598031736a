import { z } from 'zod';
import { duel, type SeatPlan, seatsSchema } from '#renderer/play/setup/plan.ts';
import { FEWEST_SEATS, MOST_SEATS } from '#shared/games/arena/constants.ts';
import type { ArenaContent } from '#shared/games/arena/content.ts';
import { CLIMBER, LADDER_SEATS } from '#shared/games/arena/ladder.ts';

export const planSchema = ({ warbands }: ArenaContent) =>
  z.object({
    seats: seatsSchema({ sides: warbands, fewest: FEWEST_SEATS, most: MOST_SEATS, usual: duel(warbands) }),
    quick: z.boolean().catch(true),
    /** These two go by the key of a seat. */
    decks: z.record(z.string(), z.string()).catch({}),
    passing: z.record(z.string(), z.boolean()).catch({}),
  });

/** The climber, which must have a warband, and the seat that plays each rival. */
export const ladderSeats = (planned: SeatPlan[], { warbands }: ArenaContent): SeatPlan[] =>
  planned
    .slice(0, LADDER_SEATS)
    .map((seat, at) => ({ ...seat, side: at === CLIMBER ? (seat.side ?? warbands[0]?.id ?? null) : null }));

/** Takes the players of the ladder's seats. The other seats and all the warbands stay, for the next single match. */
export const withPlayers = (planned: SeatPlan[], ladder: SeatPlan[]): SeatPlan[] =>
  planned.map((seat, at) => ({ ...seat, ...ladder[at], side: seat.side }));

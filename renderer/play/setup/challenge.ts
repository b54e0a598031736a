import { createContext, use } from 'react';
import { z } from 'zod';
import { DIFFICULTIES } from '#shared/campaign/graph.ts';
import type { GameId } from '#shared/game.ts';
import type { CampaignOutline } from '#shared/repertoire.ts';
import type { TwistContent } from '#shared/twists.ts';
import { switchSchema } from './plan.ts';

/** How hard the player wants it, which every game remembers alike: a trial for single games, and the rest for campaigns. */
export const challengeSchema = ({ trials }: TwistContent) =>
  z.object({
    trial: z.int().min(0).max(trials.length).catch(0),
    difficulty: z.enum(DIFFICULTIES).catch('standard'),
    oneLife: switchSchema,
  });
type Challenge = z.infer<ReturnType<typeof challengeSchema>>;

interface Occasion {
  game: GameId;
  /** With none, a single game is being set up. */
  campaign?: CampaignOutline;
  /** The twists of the ladder of trials. */
  trials: string[];
  challenge: Challenge;
  onChange(changed: Partial<Challenge>): void;
}

/** What is being set up. The shell gives it to the parts of the screen that all games share. */
export const OccasionContext = createContext<Occasion | null>(null);

export function useOccasion(): Occasion {
  const occasion = use(OccasionContext);
  if (!occasion) throw new Error('nothing is being set up');
  return occasion;
}

import { z } from 'zod';
import { Fault } from '#shared/fault.ts';
import { BOT_LEVELS, type GameTypes, isOutcome, type Seat, same } from '#shared/game.ts';
import type { Beat } from '#shared/ipc.ts';
import { type Lesson, type Page, pageSchema } from '#shared/lesson.ts';
import { dealSchema } from './deal.ts';
import type { Match } from './match.ts';

const stepSchema = dealSchema.extend({
  /** A step with pages is a lesson, and waits for the learner. Any other is played at once, whoever's it is. */
  pages: z.array(z.union([z.string().transform((say): Page => ({ say })), pageSchema])).optional(),
  move: z.array(z.looseObject({ type: z.string() })).optional(),
});
type Step = z.infer<typeof stepSchema>;

export const tutorialSchema = z.strictObject({
  /** Who plays each seat once the lessons are over. */
  players: z.array(z.enum(['person', ...BOT_LEVELS])),
  options: z.json(),
  seed: z.int(),
  deal: dealSchema.default({}),
  steps: z.array(stepSchema),
});

/** Leads a match through a tutorial's steps. */
export class Tutor {
  constructor(
    private readonly steps: Step[],
    private readonly match: Match,
    public step = 0,
  ) {}

  /** Once the match has left the steps, as a game saved with another version's may have, a last page says so. */
  get lesson(): Lesson | undefined {
    const { pages, move } = this.steps[this.step] ?? {};
    const { next, late } = this.match;
    if (isOutcome(next)) return undefined;
    const lessonsIn = (steps: Step[]) => steps.filter((step) => step.pages).length;
    const count = lessonsIn(this.steps);
    if (!pages || (move && ![...next.actions, ...late].some((action) => same(action, move[0]))))
      return { number: count - 1, count, pages: [{ say: 'outdated' }], outdated: true };
    return { number: lessonsIn(this.steps.slice(0, this.step)), count, pages, move };
  }

  /** Takes the lesson's move and no other, and then plays on to the next lesson. */
  act(move: GameTypes['action'][], viewer?: Seat): Beat[] {
    const step = this.steps[this.step];
    if (!step || !same(step.move, move)) throw new Fault('offLesson');
    return [...this.play(step, viewer), ...this.playOn(viewer)];
  }

  playOn(viewer?: Seat): Beat[] {
    const beats: Beat[] = [];
    try {
      for (let step = this.steps[this.step]; step && !step.pages; step = this.steps[this.step])
        beats.push(...this.play(step, viewer));
    } catch (error) {
      // A step that the rules refuse ends the lessons, and not the game.
      if (!(error instanceof Fault)) throw error;
    }
    return beats;
  }

  private play({ move = [], rolls, piles }: Step, viewer?: Seat): Beat[] {
    this.match.reopen(move[0]);
    const { next } = this.match;
    if (isOutcome(next)) throw new Fault('gameOver');
    const beats = this.match.act(next.seat, move, viewer, (rolls || piles) && { rolls, piles });
    this.step++;
    return beats;
  }
}

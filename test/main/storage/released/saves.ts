import { describe, expect, test } from 'vitest';
import { tutorOf } from '#main/app/tutorials.ts';
import { resume } from '#main/cli/resume.ts';
import { campaignOf, decodeSave } from '#main/storage/save.ts';
import { isOutcome } from '#shared/game.ts';
import { RELEASED, releasedSaves } from '#test/support/released.ts';

/** Each game has a test file of its own, so that they share the cores. */
export function testReleasedSaves(game): void {
  describe.for(RELEASED)('in format %i', (format) => {
    const saves = releasedSaves(format, game);

    test.for(Object.keys(saves))('%s opens whole, and plays to its end', (name) => {
      const { record, players, summary, packed } = JSON.parse(saves[name]).save;
      const save = decodeSave(saves[name]);
      const { match } = save;
      expect(save).toMatchObject({ game, format, players });
      expect(save.packed).toEqual(packed);
      expect(match.game.summary(match.state)).toEqual({ scenario: summary.scenario, round: summary.round, sides: summary.sides });
      expect(match.log.length).toBeGreaterThanOrEqual(record.log.length);
      expect(isOutcome(match.next)).toBe(summary.outcome !== null);
      if (summary.campaign) expect(campaignOf(save)).toMatchObject(summary.campaign);
      if (name.includes('lesson')) expect(tutorOf(save)?.lesson).toBeDefined();
      for (let seat = 0; seat < players.length; seat++) {
        expect(match.game.view(match.state, seat)).toBeTruthy();
        expect(match.game.explain(match.state, seat)).toBeDefined();
      }
      expect(resume(save)).toMatchObject({ game, finished: true });
    });
  });
}

import { describe, expect, test } from 'vitest';
import { tutorOf } from '#main/app/tutorials.ts';
import { followPreferences, usualAsking } from '#main/app/unasked.ts';
import { playOut } from '#main/cli/playouts.ts';
import { resume } from '#main/cli/resume.ts';
import { Random } from '#main/engine/random.ts';
import { Referee, turnStartsIn } from '#main/engine/referee.ts';
import { decodeSave } from '#main/storage/save.ts';
import { campaignOf } from '#main/storage/stored.ts';
import { isOutcome, same } from '#shared/game.ts';
import { RELEASED, releasedSaves } from '#test/support/released.ts';

/** What today's rules report of a record's actions, up to the first that they refuse. */
function replayedLog(rules, { seed, actions, deals }) {
  if (deals) return [];
  const log = [];
  const referee = new Referee(Random.seeded(seed), (entry) => log.push(entry));
  const state = rules.setup(referee);
  for (const action of actions) {
    if (!rules.decision(state).actions?.some((legal) => same(legal, action))) break;
    rules.apply(state, action, referee);
  }
  return log;
}

/** Makes each move that a guided game asks for, up to the page that hands the game over. */
function lastLesson(save) {
  followPreferences(save, usualAsking);
  const tutor = tutorOf(save);
  while (tutor.lesson.move) tutor.act(tutor.lesson.move);
  return tutor.lesson;
}

/** Decisions: enough to finish whatever step a save was left at, and some turns after it. */
const A_WHILE = 60;

/** Checked play by `normal`, to the end of the match at most. */
function expectToPlayOn({ match, players }) {
  const stopAfter = match.decisions + A_WHILE;
  playOut(
    match,
    players.map(() => 'normal'),
    Random.seeded(match.record.seed),
    { check: true, stopAfter },
  );
  expect(isOutcome(match.next) || match.decisions >= stopAfter).toBe(true);
}

/**
 * Every save is opened and played on, and every `stride`-th to the end of its game or campaign.
 * Each game has a test file of its own, so that they share the cores.
 */
export function testReleasedSaves(game, stride = 6): void {
  describe.for(RELEASED)('in format %i', (format) => {
    const saves = releasedSaves(format, game);

    const cases = Object.keys(saves).map((name, index) => [name, index % stride === 0 ? 'to its end' : 'on']);

    test.for(cases)('%s opens whole, and plays %s', ([name, how]) => {
      const { record, players, summary, packed } = JSON.parse(saves[name]).save;
      const save = decodeSave(saves[name]);
      const { match } = save;
      expect(save).toMatchObject({ game, format, players });
      expect(save.packed).toEqual(packed);
      expect(match.game.summary(match.state)).toEqual({ scenario: summary.scenario, round: summary.round, sides: summary.sides });
      expect(match.log.length).toBeGreaterThanOrEqual(record.log.length);
      expect(isOutcome(match.next)).toBe(summary.outcome !== null);
      if (summary.campaign) {
        const { id, results, status } = summary.campaign;
        const { progress } = campaignOf(save);
        expect(progress).toMatchObject({ id, matches: results.length });
        // Format 1 called every battle of a war won, and the war too.
        if (game === 'battle') expect(progress.status === 'going').toBe(status === 'going');
        else expect(progress).toMatchObject({ status, wins: results.filter(({ won }) => won).length });
      }
      if (name.includes('lesson')) expect(lastLesson(save).pages).not.toHaveLength(0);
      for (let seat = 0; seat < players.length; seat++) {
        expect(match.game.view(match.state, seat)).toBeTruthy();
        expect(match.game.explain(match.state, seat)).toBeDefined();
      }
      if (how === 'on') expectToPlayOn(save);
      else expect(resume(save)).toMatchObject({ game, finished: true });
    });

    test("a migrated log has the stamps that today's rules give, as far as the game replays", () => {
      let compared = 0;
      for (const [name, text] of Object.entries(saves)) {
        const { game: rules, record } = decodeSave(text).match;
        const today = replayedLog(rules, record);
        const differs = today.findIndex(({ event }, index) => event.type !== record.log[index]?.event.type);
        const agreed = today.slice(0, differs < 0 ? undefined : differs);
        expect(turnStartsIn(record.log.slice(0, agreed.length)), name).toEqual(turnStartsIn(agreed));
        compared += turnStartsIn(agreed).length;
      }
      expect(compared).toBeGreaterThan(100);
    });
  });
}

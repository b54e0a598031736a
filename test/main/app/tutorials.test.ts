import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Session } from '#main/app/session.ts';
import { tutorialGame, tutorOf } from '#main/app/tutorials.ts';
import { followPreferences, usualAsking } from '#main/app/unasked.ts';
import { Dealer } from '#main/engine/deal.ts';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import { Replay } from '#main/engine/replay.ts';
import { tutorialSchema } from '#main/engine/tutorial.ts';
import { games } from '#main/games/registry.ts';
import { decodeSave, encodeSave } from '#main/storage/save.ts';
import { SaveStore } from '#main/storage/save-store.ts';
import { GAME_IDS, same } from '#shared/game.ts';
import { LANGUAGES } from '#shared/language.ts';
import { temporaryFolder } from '#test/support/folder.ts';
import { scriptedBots } from '#test/support/scripted.ts';

const dealers = vi.hoisted(() => []);
vi.mock('#main/engine/deal.ts', async (original) => {
  const real = await original();
  class Watched extends real.Dealer {
    constructor(deal) {
      super(deal);
      dealers.push(this);
    }
  }
  return { ...real, Dealer: Watched };
});

test('a dealer gives the arranged faces in order, and stacks the first pile that holds its cards', () => {
  const dealer = new Dealer({ rolls: [0, 'axe'], piles: [['b', 'a', 'b']] });
  expect([dealer.roll([0, 1]), dealer.roll([0, 1]), dealer.roll(['axe']), dealer.roll(['axe'])]).toEqual([
    0,
    undefined,
    'axe',
    undefined,
  ]);
  const piles = [[...'abc'], [...'bbac'], [...'bbac']];
  for (const pile of piles) dealer.stack(pile);
  expect(piles.map((pile) => pile.join(''))).toEqual(['abc', 'cbab', 'bbac']);
});

test('a draw of some cards takes those that the dealer has yet to stack', () => {
  for (let seed = 0; seed < 20; seed++) {
    const referee = new Referee(Random.seeded(seed), undefined, new Dealer({ piles: [['g', 'z'], ['b']] }));
    expect(referee.some([...'abcdefgh'], 3)).toEqual(expect.arrayContaining(['b', 'g']));
  }
});

describe.each(GAME_IDS)('the tutorial of %s', (game) => {
  const { steps } = tutorialSchema.parse(games[game].tutorial);

  function sitDown() {
    const saveStore = new SaveStore(temporaryFolder());
    onTestFinished(() => saveStore.flush());
    const session = new Session(saveStore, scriptedBots(''), () => 1);
    onTestFinished(() => session.leave());
    return { session, ...session.learn(game) };
  }

  test('reaches its last lesson with all that it arranged, saved and loaded at each, and can be watched again', () => {
    dealers.length = 0;
    let save = tutorialGame(game);
    for (;;) {
      const tutor = tutorOf(save);
      const stuck = JSON.stringify({ step: tutor.step, wanted: steps[tutor.step]?.move, next: save.match.next });
      expect(tutor.lesson.outdated, stuck).toBeUndefined();
      expect(save.players[save.match.next.seat].control, stuck).toBe('person');
      expect(
        dealers.flatMap(({ left }) => [...left.rolls, ...left.piles]),
        `unused before step ${tutor.step}`,
      ).toEqual([]);
      if (!tutor.lesson.move) break;
      tutor.act(tutor.lesson.move);
      save = decodeSave(encodeSave({ ...save, tutorial: tutor.step }));
      followPreferences(save, usualAsking);
    }
    expect(save.tutorial).toBe(steps.length - 1);
    expect(new Replay(save.match.game, save.match.record).steps).toBeGreaterThan(0);
  });

  test('refuses any other move until the lessons are skipped', () => {
    let { session, update } = sitDown();
    const other = () => update.decision.actions.find((action) => !same(action, update.lesson.move[0]));
    while (!other()) update = session.act(update.serial, update.lesson.move);
    const move = [other()];
    expect(() => session.act(update.serial, move)).toThrow('offLesson');
    expect(() => session.undo(update.serial)).toThrow('offLesson');
    const free = session.endLessons(update.serial);
    expect(free.lesson).toBeUndefined();
    expect(session.act(free.serial, move).lesson).toBeUndefined();
  });

  test('a save whose step no longer fits says so, and asks for no move', () => {
    const { lesson } = tutorOf({ ...tutorialGame(game), tutorial: steps.length + 1 });
    expect(lesson.outdated).toBe(true);
    expect(lesson.move).toBeUndefined();
  });

  test.for(LANGUAGES)('has a message in %s for each page and no other, and names clicks where it asks for a move', (language) => {
    const messages = JSON.parse(readFileSync(`assets/locales/${language}/${game}-tutorial.json`, 'utf8'));
    const said = steps.flatMap(({ pages = [], move }) =>
      pages.map(({ say }, index) => [say, Boolean(move) && index === pages.length - 1]),
    );
    expect(Object.keys(messages).toSorted()).toEqual([...new Set(said.map(([say]) => say))].toSorted());
    expect(said.map(([say]) => [say, /<(press|ring|lit)>/.test(messages[say])])).toEqual(said);
  });
});

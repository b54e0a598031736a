import icons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import { describe, expect, test } from 'vitest';
import messages from '#assets/locales/en/deeds.json';
import { sum } from '#main/engine/list.ts';
import { builtInContent, games } from '#main/games/registry.ts';
import { deedsDone } from '#main/storage/deeds.ts';
import { decodeSave } from '#main/storage/save.ts';
import { stringsIn } from '#shared/cards/validate.ts';
import { deedsOf } from '#shared/deeds/lists.ts';
import { BOT_LEVELS, GAME_IDS } from '#shared/game.ts';
import { ENDINGS as ARENA_ENDINGS } from '#shared/games/arena/types.ts';
import { ENDINGS as BATTLE_ENDINGS } from '#shared/games/battle/constants.ts';
import { idsOf } from '#shared/id.ts';
import { arranged } from '#test/support/arranged.ts';
import { firstToDo, played, WAYS } from '#test/support/deeds.ts';
import { releasedSaves } from '#test/support/released.ts';

const partsOf = (data) => (typeof data === 'object' ? [data, ...Object.values(data).flatMap(partsOf)] : []);

/** All that a condition names and its game does not have. */
function strangersIn(game, condition) {
  const kit = games[game];
  const content = builtInContent(game);
  const ids = new Set(stringsIn(content).map(([text]) => text));
  const ofMatch = {
    ...{ round: 'number', seats: 'number', trial: 'number', level: BOT_LEVELS, side: kit.sides(content) },
    ...kit.deeds.match?.fields,
    scenario: [1, 2].flatMap((seats) => idsOf(kit.scenarios(content, seats))),
    ending: [...ids, ...({ arena: ARENA_ENDINGS, battle: BATTLE_ENDINGS }[game] ?? [])],
  };
  const suits = (field, value) => {
    if (field === 'id') return ids.has(value);
    return Array.isArray(field) ? field.includes(value) : field === (typeof value === 'object' ? 'number' : typeof value);
  };
  const strangeIn = (fields, where = {}) =>
    Object.entries(where).flatMap(([name, wanted]) => ([wanted].flat().every((value) => suits(fields[name], value)) ? [] : name));
  const fieldsOf = ({ event }) => kit.deeds.events[event] ?? {};
  return partsOf(condition).flatMap((part) => {
    if (part.event) return part.event in kit.deeds.events ? strangeIn(fieldsOf(part), part.where) : part.event;
    if (part.is === 'match') return strangeIn(ofMatch, part.where);
    if (part.sum) return fieldsOf(part.of)[part.sum] === 'number' ? [] : part.sum;
    if (part.different) return part.different in fieldsOf(part.of) ? [] : part.different;
    const same = part.span?.same;
    return same && partsOf(part.of).some((each) => each.event && !(same in fieldsOf(each))) ? same : [];
  });
}

test.for([
  [{ is: 'none', of: { event: 'sneezed' } }, 'sneezed'],
  [{ is: 'none', of: { event: 'fell', where: { colour: 'red' } } }, 'colour'],
  [{ is: 'none', of: { event: 'fell', where: { harm: ['spell', 'lethl'] } } }, 'harm'],
  [{ is: 'none', of: { event: 'cast', where: { worked: { atLeast: 1 } } } }, 'worked'],
  [{ is: 'atMost', of: { sum: 'harm', of: { event: 'fell' } }, n: 1 }, 'harm'],
  [{ is: 'atMost', of: { different: 'hat', of: { event: 'fell' } }, n: 1 }, 'hat'],
  [{ is: 'some', span: { same: 'by' }, of: { is: 'any', of: { event: 'cast' } } }, 'by'],
  [{ is: 'not', of: { is: 'match', where: { side: 'nobody' } } }, 'side'],
])('in Arena, %j is caught naming %s', ([condition, stranger]) => {
  expect(strangersIn('arena', condition)).toEqual([stranger]);
});

const SAMPLES = {
  realm: ['well-rounded'],
  dungeon: ['rainy-day', 'wrong-way-round', 'dish-of-the-day', 'labour-saving', 'old-hands', 'no-bottom-yet'],
  arena: ['no-attacks', 'as-issued'],
  battle: ['all-horse', 'no-plan'],
};

describe.each(GAME_IDS)('%s', (game) => {
  const deeds = deedsOf(game);

  test('its deeds name only the events, fields and values that it has', () => {
    expect(strangersIn(game, deeds)).toEqual([]);
  });

  test('each has an id and an icon of its own, a name and a sentence', () => {
    expect(Object.keys(messages[game])).toEqual(idsOf(deeds));
    for (const words of Object.values(messages[game])) expect(Object.keys(words)).toEqual(['name', 'text']);
    expect(new Set(deeds.map(({ art }) => art[0]).filter((icon) => icon in icons.icons)).size).toBe(deeds.length);
    expect(idsOf(deeds)).toEqual(expect.arrayContaining(Object.keys(WAYS[game])));
  });

  test.for(SAMPLES[game])('a bot can do %s', (deed) => {
    expect(firstToDo(game, deed, 60)).toBeDefined();
  });

  test('a match that is not over, or is conceded, earns none', () => {
    const save = arranged({ game });
    expect(deedsDone(save, 0)).toEqual([]);
    save.match.concede(1);
    expect([deedsDone(save, 0), deedsDone(save, 1)]).toEqual([[], []]);
  });
});

test('a level counts only where every rival was a computer of it throughout', () => {
  const { save } = firstToDo('arena', 'crowded', 40);
  const against = (control) => ({ ...save, players: save.players.with(2, { name: '', control }) });
  const changed = [against('hard'), against('easy'), against('person'), { ...save, marks: ['handedOver'] }];
  expect(changed.map((each) => deedsDone(each, 0).includes('crowded'))).toEqual([true, false, false, false]);
});

test('what the notes say of a battle and of a match in the arena agrees with their last states', () => {
  const notesOn = ({ game, content, match }) => {
    const events = match.log.map(({ event }) => event);
    return games[game].deeds.notes(content, events, match.state).map((notes, index) => ({ ...events[index], ...notes }));
  };
  const scored = (events, seat) =>
    sum(events, (each) => (['scored', 'glory'].includes(each.type) && each.seat === seat ? each.n : 0));
  for (const seed of [1, 2]) {
    const [arena, battle] = [played('arena', {}, seed), played('battle', {}, seed)];
    for (const seat of [0, 1]) {
      expect(scored(notesOn(arena), seat)).toBe(arena.match.state.players[seat].glory);
      const { banners, scenario } = battle.match.state.sides[seat].tally;
      expect(scored(notesOn(battle), seat)).toBe(banners + scenario);
    }
    const kills = notesOn(battle).filter(({ type, cause }) => type === 'destroyed' && cause === 'hits');
    expect(kills.map(({ by }) => battle.match.state.units[by].seat)).toEqual(kills.map(({ seat }) => 1 - seat));
  }
});

test('finished games of 1.0.0 earn deeds', () => {
  const done = GAME_IDS.flatMap((game) =>
    Object.values(releasedSaves(1, game))
      .filter((text) => JSON.parse(text).save.summary.outcome)
      .slice(0, 2)
      .map(decodeSave)
      .flatMap((save) => save.players.flatMap((_, seat) => deedsDone(save, seat))),
  );
  expect(done).not.toEqual([]);
});

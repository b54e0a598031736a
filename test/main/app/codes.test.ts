import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { BitReader } from '#main/app/codes/bits.ts';
import { decode, encode } from '#main/app/codes/code.ts';
import { read, write } from '#main/app/codes/form.ts';
import { codeOf, previewCode } from '#main/app/codes/sharing.ts';
import { codeText } from '#main/app/codes/text.ts';
import { newGame } from '#main/app/new-game.ts';
import { answer } from '#main/app/requests.ts';
import { tutorialGame } from '#main/app/tutorials.ts';
import { builtInContent, games } from '#main/games/registry.ts';
import { decodeSave, encodeSave } from '#main/storage/save.ts';
import { LONGEST_ENTRY } from '#shared/codes.ts';
import { Fault } from '#shared/fault.ts';
import { GAME_IDS } from '#shared/game.ts';
import { readyMade } from '#shared/games/arena/content.ts';
import { toMatch } from '#test/support/campaigns.ts';

const SEED = 1_234_567_890;
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const contents = Object.fromEntries(GAME_IDS.map((game) => [game, builtInContent(game)]));
const seated = (...controls) => controls.map((control) => ({ name: '', control }));
const optionsOf = (game) => games[game].scenarios(contents[game], 2)[0].options;
const begin = (game, wanted = {}, combined = { content: contents[game] }) =>
  newGame({ game, players: seated('person', 'normal'), options: optionsOf(game), ...wanted }, SEED, combined);

const NO_PACKS = { list: async () => [] };
/** The game that a friend gets. */
async function entered(code, packs = NO_PACKS, chosen = {}) {
  const { wanted, otherCards } = await previewCode(code, packs, chosen);
  expect(otherCards).toBe(false);
  return newGame(wanted, wanted.seed, wanted.packs && (await packs.combine()));
}
const tableOf = ({ game, players, options, match }) => ({ game, players, options, record: match.record });
const faultOf = (work) => {
  try {
    work();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return error.code;
  }
};

describe.each(GAME_IDS)('%s', (game) => {
  // A longer code means that an id or an option is missing from the game's file in assets/codes.
  test('each scenario and side has a code of 24 characters at most', () => {
    const sides = games[game].sides(contents[game]);
    const withSide = {
      realm: (id) => ({ heroes: [id, null] }),
      dungeon: (hero) => ({ party: [{ hero }, {}], leaders: [0] }),
      arena: (warband) => ({ sides: [{ warband }, null], quick: true }),
      battle: (id) => ({ factions: [id, null], quick: true }),
    }[game];
    for (const scenario of games[game].scenarios(contents[game], 2))
      for (const side of sides) {
        const options = games[game].optionsSchema.parse({ ...scenario.options, ...withSide(side) });
        const code = encode({ game, options, controls: ['person', 'hard'], seed: SEED, packed: false, fingerprint: 0 });
        expect(code.replaceAll('-', '').length, `${scenario.id} ${side}`).toBeLessThanOrEqual(24);
        expect(decode(code).options).toEqual(options);
      }
  });

  test('a friend gets the same deal at the highest trial, and no name', async () => {
    const wanted = { players: seated('hard', 'person'), trial: contents[game].trials.length };
    const save = decodeSave(
      encodeSave(begin(game, { ...wanted, players: wanted.players.with(1, { name: 'Ann', control: 'person' }) })),
    );
    expect(codeOf(save).length).toBeLessThan(35);
    expect(tableOf(await entered(codeOf(save)))).toEqual(tableOf(begin(game, wanted)));
  });

  test('a campaign keeps the code that it began with', async () => {
    const begun = begin(game, { campaign: contents[game].campaigns[0].id, difficulty: 'hard', oneLife: true });
    const later = decodeSave(encodeSave(toMatch(begun)));
    expect(codeOf(later)).toBe(codeOf(begun));
    const { campaign } = await entered(codeOf(later));
    expect(campaign).toEqual({ ...begun.campaign, run: campaign.run });
  });
});

test('a custom deck comes with its cards in order, and chosen powers come too', async () => {
  const { warbands, universal } = contents.arena;
  const { warband, cards } = readyMade(warbands[1]);
  const swapped = cards.with(
    cards.indexOf(warbands[1].cards.find(({ type }) => type === 'upgrade').id),
    universal.find(({ type }) => type === 'upgrade').id,
  );
  const deck = begin('arena', { options: { sides: [{ warband, cards: swapped }, null] } });
  expect(tableOf(await entered(codeOf(deck)))).toEqual(tableOf(deck));
  expect(codeOf(deck).length).toBeLessThan(60);
  const [{ id: hero, pick }] = contents.dungeon.heroes;
  const powers = begin('dungeon', {
    options: { adventure: 'delve', party: [{}, { hero, powers: pick.toReversed() }], surges: 4 },
  });
  expect(tableOf(await entered(codeOf(powers)))).toEqual(tableOf(powers));
});

// These were given out, and must name the same for good.
test.for([
  [
    'RJCP-0B90-1TS3-N2XT-DEY9-QW6',
    {
      game: 'realm',
      options: { scenario: 'corpse-king', heroes: ['thorn', null], length: 'short', ruthless: true },
      controls: ['person', 'hard'],
      trial: 3,
    },
  ],
  [
    'DJCP-0B90-1TB9-58K2-AD02-K3S9-A0G0-XF',
    {
      game: 'dungeon',
      options: {
        adventure: 'bulls-maze',
        party: [{ hero: 'pip' }, { hero: 'ysolde', powers: ['arcane-dart', 'total-recall'] }],
        surges: 5,
      },
      controls: ['person', 'person'],
    },
  ],
  [
    'AJCP-0B90-1TAA-8JH8-057M-A49P-QJBB-FEXQ-24QB-24A7-186',
    {
      game: 'arena',
      options: { sides: [{ warband: 'swarm', cards: ['spiked-buckler', 'my-own'] }, null], quick: true },
      controls: ['easy', 'person'],
    },
  ],
  [
    'BJCP-0B90-1S3T-4C6Y-TP7MZ',
    {
      game: 'battle',
      options: { factions: ['undead', 'daqan'], quick: false },
      campaign: 'war',
      difficulty: 'hard',
      oneLife: true,
      controls: ['person', 'normal'],
    },
  ],
])('%s names what it always has', ([code, coded]) => {
  expect(decode(code)).toMatchObject({ seed: SEED, packed: false, fingerprint: 7, ...coded });
});

describe('a code as it arrives', () => {
  const coded = {
    game: 'realm',
    options: optionsOf('realm'),
    controls: ['person'],
    seed: 2 ** 20,
    packed: false,
    fingerprint: 7,
  };
  const code = encode(coded);
  const wide = (text) => text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

  test.for([
    code.toLowerCase(),
    code.replaceAll('-', ''),
    [...code].join(' '),
    code.replaceAll('-', '\u2013\u200b\n'),
    code.replaceAll('0', 'o').replaceAll('1', 'l'),
    code.replace(/[0ABEKMHPCTX]/g, (letter) => 'ОАВЕКМНРСТХ'['0ABEKMHPCTX'.indexOf(letter)]),
    `これで遊んで${wide(code).replaceAll('－', 'ー')}です。`,
    `[21:04] Ann: try **${code}**, I lost in round 12 :)`,
    `Вот код: «${code}». Удачи!`,
  ])('%j is read', (text) => {
    expect(decode(text)).toMatchObject(coded);
  });

  test('any wrong, lost, added or swapped character is refused', () => {
    const digits = [...code.replaceAll('-', '')];
    const slips = digits.flatMap((digit, at) => [
      ...[...DIGITS].flatMap((other) => [digits.with(at, other), digits.toSpliced(at, 0, other)]),
      digits.toSpliced(at, 1),
      digits.toSpliced(at, 2, digits[at + 1] ?? '', digit),
      digits.slice(0, at),
    ]);
    const wrong = slips.map((slip) => slip.join('')).filter((slip) => slip !== digits.join(''));
    expect(new Set(wrong.map((slip) => faultOf(() => decode(slip))))).toEqual(new Set(['codeMistyped']));
  });

  test('whatever passes the check is a game or a fault', async () => {
    const noise = fc.string({ unit: fc.constantFrom('0', '1'), maxLength: 60, size: 'max' });
    const bits = [...code.replaceAll('-', '').slice(1, -4)]
      .map((digit) => DIGITS.indexOf(digit).toString(2).padStart(5, '0'))
      .join('');
    const property = fc.asyncProperty(
      fc.constantFrom(...'RDABZ'),
      fc.integer({ min: 40, max: bits.length }),
      noise,
      (letter, kept, rest) =>
        previewCode(codeText(letter, bits.slice(0, kept) + rest), NO_PACKS, {}).then(
          ({ summary }) => GAME_IDS.includes(summary.game),
          (error) => error instanceof Fault && error.code.startsWith('code'),
        ),
    );
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test('the longest entry, and data that is nested deep, are refused', () => {
    expect(faultOf(() => decode('- '.repeat(LONGEST_ENTRY / 2)))).toBe('codeMistyped');
    expect(faultOf(() => decode('7 '.repeat(LONGEST_ENTRY / 2)))).toMatch(/^code/);
    const options = { scenario: JSON.parse('['.repeat(900) + ']'.repeat(900)) };
    expect(faultOf(() => decode(encode({ ...coded, options })))).toBe('codeMistyped');
  });
});

describe('lists that grow', () => {
  const older = {
    fields: [
      { name: 'hero', form: { oneOf: ['a'] } },
      { name: 'cards', form: { ids: ['x', 'y'] } },
    ],
  };
  const newer = {
    fields: [
      { name: 'hero', form: { oneOf: ['a', 'b'] } },
      { name: 'cards', form: { ids: ['x', 'y', 'z'] } },
      { name: 'fog', usual: false, form: { oneOf: [true] } },
    ],
  };
  const carried = (from, to, value) => read(to, new BitReader(write(from, value)));

  test('an older code means the same, with what it spelled out', () => {
    const value = { hero: 'b', cards: ['y', 'z', 'x', 'x'], rain: 2 };
    expect(carried(older, newer, value)).toEqual({ ...value, fog: false });
  });

  test('an older version reads a newer code, or says that it is too new', () => {
    expect(carried(newer, older, { hero: 'a', fog: false })).toEqual({ hero: 'a' });
    for (const value of [{ hero: 'b' }, { cards: ['z'] }, { fog: true }])
      expect(faultOf(() => carried(newer, older, value))).toBe('codeNewer');
  });
});

describe('other content', () => {
  const content = {
    ...contents.arena,
    warbands: contents.arena.warbands.with(0, { ...contents.arena.warbands[0], id: 'my-own' }),
  };
  const combined = { content, packed: { messages: {}, icons: {} } };
  const options = { sides: [{ warband: 'my-own' }, null] };
  const id = '0123456789abcdef';
  const packs = { list: async () => [{ id, holds: { arena: {} } }], combine: async () => combined };

  test('a code that was made with packs asks for them, and then gives the same deal', async () => {
    const save = begin('arena', { options }, combined);
    await expect(previewCode(codeOf(save), packs, {})).rejects.toThrow('codeNeedsPacks');
    expect(tableOf(await entered(codeOf(save), packs, { arena: [id] }))).toEqual(tableOf(save));
  });

  test('one that was made without packs leaves out those that are chosen', async () => {
    expect((await entered(codeOf(begin('arena')), packs, { arena: [id] })).packed).toBeUndefined();
  });

  test('one from other cards comes with a warning, or is refused if they are needed', async () => {
    expect((await previewCode(codeOf(begin('arena', {}, { content })), NO_PACKS, {})).otherCards).toBe(true);
    await expect(previewCode(codeOf(begin('arena', { options }, { content })), NO_PACKS, {})).rejects.toThrow('codeUnplayable');
  });
});

test('two people with secrets see the code only when their match is over', () => {
  const players = seated('person', 'person');
  const save = begin('arena', { players });
  expect(faultOf(() => codeOf(save))).toBe('codeSecret');
  save.match.concede(0);
  expect(decode(codeOf(save)).controls).toEqual(['person', 'person']);
  expect(decode(codeOf(begin('dungeon', { players }))).game).toBe('dungeon');
});

test('a seat that was handed to the computer is a person’s, and an arranged deal has no code', () => {
  const save = begin('battle');
  expect(codeOf({ ...save, players: save.players.with(0, { name: '', control: 'hard', wasPerson: true }) })).toBe(codeOf(save));
  expect(faultOf(() => codeOf(tutorialGame('arena')))).toBe('codeNone');
});

test('the window can put a code on the clipboard, and no text of its own', async () => {
  const save = begin('battle');
  const services = { session: { read: async () => save }, copyText: vi.fn() };
  expect(await answer('copyCode', 'some text', services)).toMatchObject({ fault: { code: 'badRequest' } });
  await answer('copyCode', crypto.randomUUID(), services);
  expect(services.copyText.mock.calls).toEqual([[codeOf(save)]]);
});

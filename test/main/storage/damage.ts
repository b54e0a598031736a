import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { faultText } from '#main/storage/faults.ts';
import { decodeBytes, encodeSave } from '#main/storage/save.ts';
import { Fault } from '#shared/fault.ts';
import { GAME_IDS, type GameId } from '#shared/game.ts';
import { arranged } from '#test/support/arranged.ts';

function testDamageTo(game: GameId, numRuns: number): void {
  const runs = { seed: 7, numRuns };
  const save = { ...arranged({ game, until: ({ decisions }) => decisions >= 30 }), name: '竜の冒険' };
  const bytes = Buffer.from(encodeSave(save));
  const original = encodeSave(decodeBytes(bytes));
  const anywhere = fc.noBias(fc.nat(bytes.length - 2));
  // The envelope is a small part of the file, and the only part outside the checksum.
  const place = fc.oneof(anywhere, fc.noBias(fc.nat(150)));

  function resultOf(damaged: Uint8Array): string {
    try {
      return encodeSave(decodeBytes(damaged)) === original ? 'same' : 'different';
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      expect(faultText(error)).toMatch(/^[A-Z][^.]+\.$/);
      return error.code;
    }
  }

  test('that is cut off anywhere is refused as cut off', () => {
    fc.assert(
      fc.property(place, (end) => void expect(resultOf(bytes.subarray(0, end))).toBe(end === 0 ? 'saveEmpty' : 'saveCutOff')),
      runs,
    );
  });

  test('with a bit flipped is refused, or is the same game', () => {
    fc.assert(
      fc.property(place, fc.nat(7), (index, bit) => {
        expect(resultOf(bytes.with(index, bytes[index] ^ (1 << bit)))).not.toBe('different');
      }),
      runs,
    );
  });

  test('with bytes dropped, added or replaced is refused, or is the same game', () => {
    fc.assert(
      fc.property(place, fc.nat(600), fc.uint8Array({ maxLength: 40 }), (index, dropped, added) => {
        expect(resultOf(Buffer.concat([bytes.subarray(0, index), added, bytes.subarray(index + dropped)]))).not.toBe('different');
      }),
      runs,
    );
  });

  test('with any number in it changed is refused as altered', () => {
    const text = bytes.toString();
    const body = text.indexOf('"save":');
    const digits = [...text.matchAll(/(?<=[:,[])\d/g)].filter(({ index }) => index > body);
    fc.assert(
      fc.property(fc.noBias(fc.constantFrom(...digits)), ({ 0: digit, index }) => {
        const altered = `${text.slice(0, index)}${(Number(digit) % 9) + 1}${text.slice(index + 1)}`;
        expect(resultOf(Buffer.from(altered))).toBe('saveAltered');
      }),
      runs,
    );
  });

  test('with nonsense for any part of its state, under a true checksum, is refused as invalid', () => {
    const { record } = save.match;
    for (const key of Object.keys(record.state as object)) {
      const match = Object.create(save.match, {
        record: { value: { ...record, state: { ...(record.state as object), [key]: [[[]]] } } },
      });
      expect(resultOf(Buffer.from(encodeSave({ ...save, match }))), key).toBe('saveInvalid');
    }
  });
}

/** Damages a save of each game in each way, this many times. */
export const testDamage = (times: number) => describe.for(GAME_IDS)('a save of %s', (game) => testDamageTo(game, times));

// A code names a set-up and a seed. See "Codes" in docs/formats.md for what may change in it.
import { createHash } from 'node:crypto';
import { z } from 'zod';
import arena from '#assets/codes/arena.json' with { type: 'json' };
import battle from '#assets/codes/battle.json' with { type: 'json' };
import dungeon from '#assets/codes/dungeon.json' with { type: 'json' };
import realm from '#assets/codes/realm.json' with { type: 'json' };
import { range } from '#main/engine/list.ts';
import { sorted } from '#main/storage/bytes.ts';
import { Fault } from '#shared/fault.ts';
import { GAME_IDS, type GameId } from '#shared/game.ts';
import { MOST_PLAYERS, playerSchema, requestSchemas } from '#shared/ipc.ts';
import { isModest } from '../size.ts';
import { BitReader, fixed } from './bits.ts';
import { type Field, type Form, read, write } from './form.ts';
import { codesIn, codeText, DIGIT_BITS } from './text.ts';

/** A code's first letter names its game and its version. Another layout would take other letters. */
const LETTERS: Record<GameId, string> = { realm: 'R', dungeon: 'D', arena: 'A', battle: 'B' };
const LISTS: Record<GameId, { campaigns: string[]; options: Field[] }> = { realm, dungeon, arena, battle };
const SEED_BITS = 31;
const FINGERPRINT_BITS = 10;

const setupSchema = requestSchemas.start
  .pick({ options: true, campaign: true, difficulty: true, oneLife: true, trial: true })
  .extend({ controls: z.array(playerSchema.shape.control).min(1).max(MOST_PLAYERS) });

export interface Coded extends Omit<z.infer<typeof setupSchema>, 'options'> {
  game: GameId;
  options: unknown;
  seed: number;
  /** Whether packs were in the content. */
  packed: boolean;
  fingerprint: number;
}

/** Tells nearly any two contents apart. */
export const fingerprintOf = (content: unknown): number =>
  createHash('sha256').update(sorted.text(content)).digest().readUInt16BE() % 2 ** FINGERPRINT_BITS;

const CONTROLS: Form = {
  oneOf: [['person'], ['person', 'hard'], ['person', 'easy'], ['person', 'person'], ['person', 'normal', 'normal']],
  else: { list: { oneOf: ['person', 'normal', 'hard', 'easy', 'random'] } },
};

const formOf = (game: GameId): Form => ({
  fields: [
    { name: 'options', form: { fields: LISTS[game].options } },
    { name: 'controls', usual: ['person', 'normal'], form: CONTROLS },
    { name: 'trial', usual: 0, form: { oneOf: range(20).map((below) => below + 1) } },
    { name: 'campaign', form: { oneOf: LISTS[game].campaigns } },
    { name: 'difficulty', usual: 'standard', form: { oneOf: ['gentle', 'hard'] } },
    { name: 'oneLife', usual: false, form: { oneOf: [true] } },
  ],
});

export function encode({ game, seed, packed, fingerprint, ...setup }: Coded): string {
  const head = fixed(seed, SEED_BITS) + fixed(Number(packed), 1) + fixed(fingerprint, FINGERPRINT_BITS);
  return codeText(LETTERS[game], head + write(formOf(game), setup));
}

function decodeBits(letter: string, written: string): Coded {
  const game = GAME_IDS.find((id) => LETTERS[id] === letter);
  if (!game) throw new Fault('codeNewer');
  const bits = new BitReader(written);
  const head = { game, seed: bits.fixed(SEED_BITS), packed: bits.fixed(1) === 1, fingerprint: bits.fixed(FINGERPRINT_BITS) };
  const setup = read(formOf(game), bits);
  const { data } = setupSchema.safeParse(isModest(setup) && setup);
  if (!data || bits.rest.length >= DIGIT_BITS || bits.rest.includes('1')) throw new Fault('codeMistyped');
  return { ...data, ...head };
}

/** The first code in a text. */
export function decode(text: string): Coded {
  const faults: Fault[] = [];
  for (const { letter, bits } of codesIn(text)) {
    try {
      return decodeBits(letter, bits);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      faults.push(error);
    }
  }
  throw faults[0];
}

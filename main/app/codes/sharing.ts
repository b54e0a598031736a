// From a save to its code, and from a code to the game that it begins.
import type { Packs } from '#main/storage/packs/library.ts';
import type { Save, Stored } from '#main/storage/stored.ts';
import { LONGEST_CODE, type Preview } from '#shared/codes.ts';
import { Fault } from '#shared/fault.ts';
import { isOutcome, same } from '#shared/game.ts';
import { hasPerson, isShared, type Player, type Request } from '#shared/ipc.ts';
import type { Settings } from '#shared/settings.ts';
import { type TwistContent, type TwistOptions, trialOf, withTrial } from '#shared/twists.ts';
import { playerSide } from '../new-game.ts';
import { previewOf } from '../preview.ts';
import { chosenContent } from '../repertoire.ts';
import { type Coded, decode, encode, fingerprintOf } from './code.ts';

type Beginning = Pick<Coded, 'options' | 'seed' | 'trial' | 'campaign' | 'difficulty' | 'oneLife'>;

/** A trial is written as its number, wherever that gives the same twists back. */
function matchBeginning({ content, options: kept, match }: Save, players: Player[]): Beginning {
  const { laid: _made, ...options } = kept as TwistOptions & { laid?: unknown };
  const { seed, deals } = match.record;
  if (deals) throw new Fault('codeNone');
  const { twists: _, ...plain } = options;
  const trial = trialOf(content as TwistContent, options);
  const laid = withTrial((content as TwistContent).trials, plain, trial, playerSide(players));
  return same(laid, options) ? { seed, options: plain, trial } : { seed, options };
}

function beginningOf(save: Stored, players: Player[]): Beginning {
  if (!save.campaign) return matchBeginning(save as Save, players);
  if (!save.origin) throw new Fault('codeNone');
  const { graph, difficulty, oneLife } = save.campaign;
  return { ...save.origin, campaign: graph.id, difficulty, oneLife };
}

/** A match of a campaign has the campaign's code. A seat that was handed to the computer counts as a person's. */
export function codeOf(save: Stored): string {
  const { game, content, packed, match } = save;
  // Whoever holds the code can see the rival's deck and opening hand.
  if (match && !isOutcome(match.next) && !match.game.noSecrets && isShared(save.players)) throw new Fault('codeSecret');
  const players = save.players.map((player): Player => (hasPerson(player) ? { ...player, control: 'person' } : player));
  const controls = players.map(({ control }) => control);
  const cards = { packed: packed !== undefined, fingerprint: fingerprintOf(content) };
  const code = encode({ game, controls, ...cards, ...beginningOf(save, players) });
  if (code.length > LONGEST_CODE) throw new Fault('codeNone');
  return code;
}

/** A code that was made with packs is played with those chosen for its game, and any other with none. */
export async function previewCode(text: string, packs: Packs, chosen: Settings['packs']): Promise<Preview> {
  const { packed, fingerprint, controls, ...setup } = decode(text);
  const { game } = setup;
  const combined = await chosenContent(game, packs, packed ? chosen[game] : []);
  if (packed && !combined.packed) throw new Fault('codeNeedsPacks');
  const players = controls.map((control) => ({ name: '', control }));
  const wanted = { ...setup, players, packs: combined.packs } as Request<'start'>;
  try {
    return { ...previewOf(wanted, setup.seed, combined), otherCards: fingerprint !== fingerprintOf(combined.content) };
  } catch {
    // A code comes from outside, so whatever the rules make of it is no defect of theirs.
    throw new Fault(packed ? 'codeNeedsPacks' : 'codeUnplayable');
  }
}

import type { Seat } from '#shared/game.ts';
import type { MysteryView, Standing, Suspect } from '#shared/games/realm/mystery.ts';
import { idsOf } from '#shared/id.ts';
import { answerIf, culpritOf, hears, hexOfSuspect, isSilent, isUnsolved, knownBy, suspectedBy } from '../rules/mystery.ts';
import type { Position } from '../rules/play.ts';

/** R66: a viewer sees the answers to its own clues alone. */
export function mysteryView(position: Position, viewer: Seat): MysteryView | null {
  const { world, state } = position;
  if (!world.scenario.mystery || !state.mystery) return null;
  const { suspects } = world.scenario.mystery;
  const { victims, cleared, clues } = state.mystery;
  const [culprit, suspected] = [culpritOf(position), suspectedBy(position, viewer)];
  function standingOf(suspect: Suspect): Standing {
    if (victims.includes(suspect.id)) return 'victim';
    return cleared.includes(suspect.id) ? 'cleared' : suspected.includes(suspect) ? 'suspected' : 'ruledOut';
  }
  function splitBy(witness: Suspect): [number, number] {
    const clue = { seat: viewer, tell: knownBy(position, witness), witness: witness.id };
    const yes = suspected.filter((suspect) => answerIf(position, clue, suspect)).length;
    return [yes, suspected.length - yes];
  }
  return {
    suspects: suspects.map((each) => ({
      id: each.id,
      hex: hexOfSuspect(position, each),
      standing: standingOf(each),
      knows: knownBy(position, each),
      silent: isSilent(position, each),
      split: splitBy(each),
    })),
    clues: clues.map((clue) => ({
      ...clue,
      ...('near' in clue && { inside: idsOf(suspects.filter((each) => answerIf(position, clue, each))) }),
      ...(hears(position, viewer, clue) && { answer: answerIf(position, clue, culprit) }),
    })),
    culprit: isUnsolved(position) && !state.outcome ? null : culprit.id,
  };
}

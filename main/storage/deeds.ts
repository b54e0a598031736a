import { holds, type Played, withNotes } from '#main/engine/deeds/evaluate.ts';
import { games } from '#main/games/registry.ts';
import { deedsOf } from '#shared/deeds/lists.ts';
import { BOT_LEVELS, isOutcome, type Outcome, type Seat } from '#shared/game.ts';
import { idsOf } from '#shared/id.ts';
import { type TwistContent, type TwistOptions, trialOf } from '#shared/twists.ts';
import type { Save } from './stored.ts';

/** The lowest level among the other seats. There is none if a person played one, if a seat changed hands, or among friends. */
function levelAgainst({ players, marks, match }: Save, seat: Seat): string | undefined {
  const controls = players.filter((_, other) => other !== seat).map(({ control }) => control);
  if (marks?.includes('handedOver') || match.game.cooperative) return undefined;
  return controls.includes('person') ? undefined : BOT_LEVELS.find((level) => controls.includes(level));
}

function playedBy(save: Save, seat: Seat, { winners, ending }: Outcome): Played {
  const { game, state, log } = save.match;
  const { scenario, round, sides } = game.summary(state);
  const events = log.map(({ event }) => event);
  const trial = trialOf(save.content as TwistContent, save.options as TwistOptions);
  const { deeds } = games[save.game];
  const own = deeds.match?.of(save.options);
  return {
    seat,
    won: winners.includes(seat),
    match: { scenario, round, side: sides[seat], seats: game.seats, level: levelAgainst(save, seat), trial, ending, ...own },
    events: withNotes(log, deeds.notes(save.content, events, state)),
  };
}

/** The ids of the deeds that a seat did in a match. A match that is not over, or that anyone conceded, earns none. */
export function deedsDone(save: Save, seat: Seat): string[] {
  const { next } = save.match;
  if (!isOutcome(next) || next.conceded !== undefined) return [];
  const played = playedBy(save, seat, next);
  return idsOf(deedsOf(save.game).filter((deed) => holds(played, deed.if)));
}

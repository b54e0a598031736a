import { seenBy, turnStartsIn } from '#main/engine/referee.ts';
import { Replay } from '#main/engine/replay.ts';
import { campaignInMatch, campaignOf, type Stored } from '#main/storage/stored.ts';
import { Fault } from '#shared/fault.ts';
import { HOUSE, isOutcome, type Outcome, type Seat } from '#shared/game.ts';
import { isShared, type Snapshot, type Update } from '#shared/ipc.ts';
import { asRivalsSeeIt } from './open-game.ts';

/** The finished game that is being watched. Nothing is ever written for it. */
export class Replays {
  private watched: { id: string; replay: Replay; viewer: Seat; told: number; veiled: boolean; outcome: Outcome } | undefined;

  /** `owner` is the save that has the id: for a past match, its campaign. */
  begin(id: string, save: Stored, owner = save): Snapshot {
    if (!save.match) throw new Fault('replayUnfinished');
    const { game, content, packed, options, players, match } = save;
    // Any seat may be taken, which in a game still going would show a rival's hand.
    if (!isOutcome(match.next)) throw new Fault('replayUnfinished');
    const viewer = Math.max(
      0,
      players.findIndex(({ control }) => control === 'person'),
    );
    const replay = new Replay(match.game, match.record);
    // Decks stay secret until the campaign is over.
    const veiled = isShared(players) && campaignOf(owner)?.progress.status === 'going';
    this.watched = { id, replay, viewer, told: 0, veiled, outcome: match.next };
    const warning = replay.whole ? undefined : { code: 'replayDiffers', values: {} };
    return { game, content, packed, options, players, campaign: campaignInMatch(owner), update: this.seek(0, viewer), warning };
  }

  seek(step: number, viewer: Seat): Update {
    const { watched } = this;
    if (!watched) throw new Fault('noGame');
    const { id, replay } = watched;
    const { game, steps } = replay;
    if (step > steps || viewer >= game.seats) throw new Fault('badRequest');
    const eyes = watched.veiled ? HOUSE : viewer;
    const seated = viewer === watched.viewer;
    const beats = seated && step === replay.step + 1 ? replay.forward(eyes) : [];
    if (step !== replay.step) replay.goTo(step);
    const { state, log } = replay;
    // A match that was conceded ends in the middle of its rules.
    const next = step === steps ? watched.outcome : game.decision(state);
    const from = seated ? Math.min(watched.told, log.length) : 0;
    Object.assign(watched, { viewer, told: log.length });
    return {
      id,
      serial: 0,
      beats,
      viewer,
      view: game.view(state, eyes),
      advice: game.explain(state, eyes),
      log: { from, events: log.slice(from).map((entry) => seenBy(entry, eyes)) },
      turns: turnStartsIn(log),
      decision: isOutcome(next) ? null : next.seat === eyes ? { ...next, actions: [] } : asRivalsSeeIt(next),
      outcome: isOutcome(next) ? next : null,
      canUndo: false,
      canRedo: false,
      replay: { step, steps },
    };
  }
}

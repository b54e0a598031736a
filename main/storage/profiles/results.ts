// What a finished save means for the people who played it.
import { matchesOf } from '#main/engine/campaign/conditions.ts';
import { distinct } from '#main/engine/list.ts';
import { isOutcome, LEVELS, type Seat } from '#shared/game.ts';
import { hasPerson, type Player } from '#shared/ipc.ts';
import type { Mark } from '#shared/marks.ts';
import { namesOf } from '#shared/pack.ts';
import type { MatchResult, RunResult } from '#shared/profile.ts';
import { type TwistContent, type TwistOptions, trialOf } from '#shared/twists.ts';
import { deedsDone } from '../deeds.ts';
import { campaignOf, type Kept, type Save, type Stored } from '../stored.ts';
import { summaryOf } from '../summary.ts';
import type { Entry } from './history.ts';

/** The seats of one profile. `profile` is absent for a save that names none. */
export interface Sitter {
  profile?: string;
  seats: Seat[];
}

/** A guest has its one seat, and the profile that began the save has those of all other people. */
export function sittersOf({ players, profile, guests = {} }: Pick<Kept, 'players' | 'profile' | 'guests'>): Sitter[] {
  const people = players.flatMap((player, seat) => (hasPerson(player) ? seat : []));
  const named = Object.entries(guests).map(([guest, own]) => ({ profile: guest, seats: people.filter((seat) => seat === own) }));
  const rest = people.filter((seat) => !Object.values(guests).includes(seat));
  const host = profile !== undefined && profile in guests ? [] : [{ profile, seats: rest }];
  return people.flatMap((seat) => [...host, ...named].filter(({ seats }) => seats[0] === seat));
}

function rivalAmong(rivals: Player[]): MatchResult['rival'] {
  if (rivals.some(hasPerson)) return 'person';
  return LEVELS.findLast((level) => rivals.some(({ control }) => control === level)) ?? (rivals.length > 0 ? 'easy' : 'none');
}

const someOf = <Item>(items: Item[] = []) => (items.length > 0 ? distinct(items) : undefined);

function matchResultOf(save: Save, seats: Seat[], at: number, inCampaign: boolean): MatchResult | undefined {
  const { game, matchId, players, packed } = save;
  const { game: rules, state, next: outcome } = save.match;
  if (!matchId || !isOutcome(outcome)) return undefined;
  const { winners, conceded } = outcome;
  const { scenario, round, sides: all } = rules.summary(state);
  const sides = distinct(all.filter((_, seat) => seats.includes(seat)));
  const shared = !rules.cooperative && seats.length > 1;
  const rival = shared ? 'person' : rivalAmong(rules.cooperative ? [] : players.filter((_, seat) => !seats.includes(seat)));
  // Where nobody has won, one who did not give up has not lost to a rival who did.
  const undecided = conceded === undefined ? rules.duel : !rules.cooperative && !seats.includes(conceded);
  const unwon = winners.length === 0 && undecided ? 'drawn' : 'lost';
  // A trial's twists lie on all people alike, and a campaign may lay the same twists for its own reasons.
  const trial =
    inCampaign || (rules.duel && rival === 'person') ? 0 : trialOf(save.content as TwistContent, save.options as TwistOptions);
  return {
    id: matchId,
    at,
    game,
    result: seats.some((seat) => winners.includes(seat)) ? 'won' : unwon,
    scenario,
    sides,
    rival,
    score: Math.max(...seats.map((seat) => rules.score(state, seat, outcome))),
    round,
    trial: trial || undefined,
    deeds: someOf(seats.flatMap((seat) => deedsDone(save, seat))),
    inCampaign: inCampaign || undefined,
    shared: shared || undefined,
    marks: someOf(save.marks),
    daily: save.daily,
    messages: packed && namesOf(packed.messages, [scenario, ...sides]),
  };
}

function runResultOf(save: Stored, at: number): RunResult | undefined {
  const campaign = campaignOf(save);
  if (!campaign) return undefined;
  const { id, run, status, difficulty, oneLife, reached } = campaign.progress;
  if (status === 'going') return undefined;
  return {
    id: run,
    at,
    game: save.game,
    result: status,
    campaign: id,
    ending: campaign.node.type === 'ending' ? campaign.node.id : undefined,
    difficulty,
    oneLife,
    reached,
    marks: someOf(matchesOf(campaign.record).flatMap(({ marks }): Mark[] => marks ?? [])),
    messages: summaryOf(save).messages,
  };
}

/** The match and the campaign of a save, as far as they are over. A past match no longer holds its campaign, so it is told. */
export function entriesOf(save: Stored, seats: Seat[], at: number, inCampaign = save.campaign !== undefined): Entry[] {
  return [save.match && matchResultOf(save, seats, at, inCampaign), runResultOf(save, at)].flatMap((entry) => entry ?? []);
}

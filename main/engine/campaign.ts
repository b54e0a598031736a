import { type ZodType, z } from 'zod';
import { type CampaignView, campaignProgressSchema } from '#shared/campaign.ts';
import { Fault } from '#shared/fault.ts';
import { type Decision, type GameTypes, isOutcome, type Outcome } from '#shared/game.ts';
import { at } from './list.ts';

/**
 * A game's part in a campaign, which is a chain of matches. Shops and rewards are the opening steps of the next match.
 * `Carried` is plain data. It is saved, and shown to everyone at the screen.
 */
export interface CampaignKit<State = unknown, T extends GameTypes = GameTypes, Carried = unknown> {
  schema: ZodType<Carried>;
  /** The ids of the content's campaigns. */
  ids(content: T['content']): string[];
  /** The scenarios of a campaign, in order; undefined when the content has no such campaign. */
  chapters(content: T['content'], id: string, options: T['options']): string[] | undefined;
  /** What is carried into the first match, from the options chosen at set-up. */
  begin(content: T['content'], options: T['options']): Carried;
  /** The next match's options. */
  options(content: T['content'], carried: Carried, scenario: string): T['options'];
  /** Folds a finished match into what is carried, changing neither, and says where the campaign goes. */
  fold(content: T['content'], carried: Carried, state: State, outcome: Outcome): { carried: Carried; verdict: Verdict };
}

/** On to the next chapter (after the last, the campaign is won), the same chapter again, or the end. */
export type Verdict = 'onward' | 'again' | 'lost';

/** As a save holds it: as it stood when the save's match began. */
export type Campaign = CampaignView;

const campaignSchema = campaignProgressSchema.extend({ carried: z.unknown() });

/** Throws unless the data is a campaign with a chapter left to play. */
export function parseCampaign(kit: CampaignKit | undefined, data: unknown): Campaign {
  const campaign = campaignSchema.parse(data);
  if (!kit || campaign.status !== 'going' || campaign.passed >= campaign.chapters.length)
    throw new Error('no chapter is in play');
  return { ...campaign, carried: kit.schema.parse(campaign.carried) };
}

export function beginCampaign(kit: CampaignKit | undefined, content: unknown, id: string, options: unknown): Campaign {
  const chapters = kit?.chapters(content, id, options);
  if (!kit || !chapters) throw new Fault('unknownScenario', { id });
  return { id, chapters, passed: 0, results: [], status: 'going', carried: kit.begin(content, options) };
}

export function nextOptions(kit: CampaignKit | undefined, content: unknown, campaign: Campaign): unknown {
  if (!kit || campaign.status !== 'going') throw new Fault('campaignOver');
  return kit.options(content, campaign.carried, at(campaign.chapters, campaign.passed));
}

/** As much of a match as a campaign reads. */
interface Played {
  state: unknown;
  next: Decision | Outcome;
  game: { summary(state: unknown): { round: number } };
}

/** The campaign as it stands now: with its match folded in, if that is over. So no save is ever "between" two matches. */
export function standing(kit: CampaignKit | undefined, content: unknown, campaign: Campaign, match: Played): Campaign {
  if (!kit || !isOutcome(match.next)) return campaign;
  const { carried, verdict } = kit.fold(content, campaign.carried, match.state, match.next);
  const won = verdict === 'onward';
  const passed = campaign.passed + Number(won);
  const result = { chapter: campaign.passed, won, round: match.game.summary(match.state).round };
  const status = verdict === 'lost' ? 'lost' : passed === campaign.chapters.length ? 'won' : 'going';
  return { ...campaign, carried, passed, status, results: [...campaign.results, result] };
}

import type { ZodType } from 'zod';
import type { Result } from '#shared/campaign/graph.ts';
import type { CampaignTypes, GraphOf } from '#shared/campaign/progress.ts';
import type { GameTypes, Outcome, Seat } from '#shared/game.ts';
import type { Random } from '../random.ts';

/** What a game is given of a campaign. Only `fold`, `apply` and a camp's `lay` and `apply` may change it. */
export interface Party<T extends GameTypes = GameTypes, C extends CampaignTypes = CampaignTypes> {
  content: T['content'];
  carried: C['carried'];
}

export interface Camp<T extends GameTypes = GameTypes, C extends CampaignTypes = CampaignTypes> extends Party<T, C> {
  offers: C['offers'];
  stock: C['stock'];
}

/** A town, a draft or a muster. The player may leave it at any time. */
export interface CampKit<T extends GameTypes = GameTypes, C extends CampaignTypes = CampaignTypes> {
  stockSchema: ZodType<C['stock']>;
  lay(party: Party<T, C>, offers: C['offers'], random: Random): C['stock'];
  actions(camp: Camp<T, C>): C['action'][];
  /** Changes `carried` and `stock` in place. The action is one that `actions` listed. */
  apply(camp: Camp<T, C>, action: C['action'], random: Random): void;
  /** The rule-based player's next choice for one of these seats, or undefined when it would leave. */
  normal(camp: Camp<T, C>, seats: Seat[], random: Random): C['action'] | undefined;
  /** Set where each seat chooses for itself. The computer's seats then do so as the party arrives. */
  bySeat?: true;
}

/** A game's part in its campaigns, which are the graphs in its content's `campaigns`. */
export interface CampaignKit<State = unknown, T extends GameTypes = GameTypes, C extends CampaignTypes = CampaignTypes> {
  graphSchema: ZodType<GraphOf<C>>;
  carriedSchema: ZodType<C['carried']>;
  /** What is carried at the start, from the options chosen at set-up. Sides that were left to chance are dealt here. */
  begin(content: T['content'], options: T['options'], random: Random): C['carried'];
  /** For a campaign whose map depends on the party, or is new for each run: the graph that this run has. */
  adapt?(party: Party<T, C>, graph: GraphOf<C>, random: Random): GraphOf<C>;
  /** The ids of the heroes or armies that travel, one for each seat of the player's side. Those are the first seats. */
  party(party: Party<T, C>): string[];
  /** A match's options. The campaign adds its twists and flags. */
  options(party: Party<T, C>, play: C['play'], flags: Record<string, number>): T['options'];
  /** Folds a finished match into `carried`, in place, and says how it went for the player's side. `effects` are done next, and shown. */
  fold(
    party: Party<T, C>,
    state: State,
    outcome: Outcome,
    play: C['play'],
  ): { result: Result; counters: Record<string, number>; effects?: C['verb'][] };
  /** Where a rule of the game's own makes the next defeat the last: the id of its ending. A graph without it ends at the match. */
  lastDefeat?(party: Party<T, C>): string | undefined;
  /** What an effect comes to just now, such as which item it takes, so that the journal can say. Undefined if it comes to nothing. */
  definite?(party: Party<T, C>, effect: C['verb'], random: Random): C['verb'] | undefined;
  /** Does one of the game's own effects, in place. */
  apply(party: Party<T, C>, effect: C['verb'], random: Random): void;
  /** The measures that the game gave `graphSchema`. `computers` are the seats that no person plays. */
  measures(party: Party<T, C>, computers: Seat[]): Record<string, number>;
  camp: CampKit<T, C>;
}

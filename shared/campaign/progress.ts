// A campaign as it is played: its journal, its choices, and what the window is told of it.
import { z } from 'zod';
import { idSchema } from '../id.ts';
import { MARKS } from '../marks.ts';
import { type CampaignEffect, DIFFICULTIES, type Graph, type GraphTypes, RESULTS } from './graph.ts';

/** The types with which one game plays a campaign. All are plain data, which everyone at the screen may see. */
export interface CampaignTypes extends GraphTypes {
  /** The party or army, and all else that goes from node to node. */
  carried: unknown;
  /** What one camp has left. It is laid out at the first visit, and kept for later ones. */
  stock: unknown;
  /** A purchase, or another choice in a camp. */
  action: { type: string };
}

export type GraphOf<C extends CampaignTypes> = Graph<{ play: C['play']; offers: C['offers']; verb: C['verb'] }>;

const campAction = z.looseObject({ type: z.string() });

/** What the player can do between matches. */
export const campaignActionSchema = z.discriminatedUnion('type', [
  /** At a scene with choices. */
  z.strictObject({ type: z.literal('choose'), choice: idSchema }),
  /** Leaves a camp, or a scene with no choices. */
  z.strictObject({ type: z.literal('goOn') }),
  z.strictObject({ type: z.literal('camp'), action: campAction }),
  z.strictObject({ type: z.literal('sideTrip'), to: idSchema }),
  /** Undoes a side trip on which nothing has been done. It can be made later. */
  z.strictObject({ type: z.literal('turnBack') }),
  /** At a match that has been lost: lowers the difficulty for the rest of the campaign. */
  z.strictObject({ type: z.literal('ease'), difficulty: z.enum(DIFFICULTIES) }),
  /** Begins the match at this node. */
  z.strictObject({ type: z.literal('play') }),
]);
export type CampaignAction<C extends CampaignTypes = CampaignTypes> =
  Exclude<z.infer<typeof campaignActionSchema>, { type: 'camp' }> | { type: 'camp'; action: C['action'] };

const playedSchema = z.strictObject({
  result: z.enum(RESULTS),
  round: z.number(),
  ending: z.string().optional(),
  /** The id of the match, by which it is watched. 1.0.0 kept no past match. */
  id: z.uuid().optional(),
  marks: z.array(z.enum(MARKS)).optional(),
});

/** One stay at a node, and what was done there. */
export const visitSchema = z.strictObject({
  node: idSchema,
  choice: idSchema.optional(),
  match: playedSchema.optional(),
  camp: z.array(campAction).optional(),
  /** Those of the choice and of the edge by which it was left. */
  effects: z.array(z.looseObject({ do: z.string() })).optional(),
});
export type Visit<C extends CampaignTypes = CampaignTypes> = Omit<z.infer<typeof visitSchema>, 'camp' | 'effects'> & {
  camp?: C['action'][];
  effects?: CampaignEffect<C>[];
};

export const campaignSettingsSchema = z.strictObject({ difficulty: z.enum(DIFFICULTIES), oneLife: z.boolean() });
export type CampaignSettings = z.infer<typeof campaignSettingsSchema>;

/** In a campaign with a `record`: that flag's number, and the size of the party. */
export const reachedSchema = z.strictObject({ n: z.int(), party: z.int().min(1) });

/** Where a campaign stands, for the library and the profile. Once a match is over, it counts that match too. */
export const campaignProgressSchema = campaignSettingsSchema.extend({
  /** Of the graph. */
  id: z.string(),
  /** Of this playing of it. Copies of its save have the same. */
  run: z.uuid(),
  status: z.enum(['going', ...RESULTS]),
  /** The node where the party stands. Once the campaign is over it is an ending, or the match that cost the one life. */
  node: z.string(),
  wins: z.int(),
  matches: z.int(),
  reached: reachedSchema.optional(),
});
export type CampaignProgress = z.infer<typeof campaignProgressSchema>;

export interface CampaignView<C extends CampaignTypes = CampaignTypes> extends CampaignProgress {
  graph: GraphOf<C>;
  /** Every stay so far. The last is the present one. */
  journal: Visit<C>[];
  carried: C['carried'];
  flags: Record<string, number>;
  /** At a camp. */
  stock?: C['stock'];
  /** At a match, those that it is played with; elsewhere, those that the story has laid on the next. */
  twists: string[];
  /** At a match: what would follow a loss, unless that depends on how it is lost. */
  defeat?: 'retry' | 'onward' | 'back' | 'ends';
  /** On a side trip: the node to which the party will come back. */
  base?: string;
  /** Every legal one. None while a match is on the table. */
  actions: CampaignAction<C>[];
  /** Once it is over: the ids of the epilogue's lines that hold. */
  epilogue: string[];
}

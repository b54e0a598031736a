// A campaign as it is authored. docs/content/campaigns.md describes it.
import { type ZodType, z } from 'zod';
import { type Condition, termSchemas } from '../cards/terms.ts';
import { idSchema } from '../id.ts';
import { reachable } from '../validate.ts';

export const DIFFICULTIES = ['gentle', 'standard', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Of a match or a whole campaign, for the player's side. */
export const RESULTS = ['won', 'lost', 'drawn'] as const;
export type Result = (typeof RESULTS)[number];

// biome-ignore format: a list of words reads best filled
export const PLACES = [
  'crossroads', 'camp', 'inn', 'village', 'town', 'castle', 'tower', 'gate', 'cave', 'mine', 'ruin', 'shrine', 'graves', 'bridge',
  'harbour', 'grove', 'field', 'ring', 'volcano',
] as const;
export type Place = (typeof PLACES)[number];
export const LANDS = ['plains', 'forest', 'hills', 'mountains', 'marsh', 'coast', 'snow', 'sand', 'waste', 'cavern'] as const;
export type Land = (typeof LANDS)[number];
export const GROUNDS = ['land', 'night', 'rays', 'alcove'] as const;

/** The last match's result and ending, the campaign's settings, and what its journal holds. */
export const TRAITS = [...RESULTS, 'ending:', ...DIFFICULTIES, 'oneLife', 'visited:', 'won:', 'lost:', 'chose:'] as const;
/** Matches won and lost in all, and the round in which the last one ended. */
export const MEASURES = ['wins', 'losses', 'round'] as const;

/** The types with which one game fills in a campaign. */
export interface GraphTypes {
  /** What a match node says is played. */
  play: unknown;
  /** What a camp node says is offered. */
  offers: unknown;
  /** The game's own effects, which change what is carried. */
  verb: { do: string };
}

export type CommonEffect =
  | { do: 'set'; counter: string; n: number }
  | { do: 'add'; counter: string; n: number }
  /** Sets the flag to a number from 1 to `n`, by chance. */
  | { do: 'roll'; counter: string; n: number }
  /** It holds for the next match and any retry of it, or with `until` for all the rest. */
  | { do: 'twist'; twist: string; until?: 'end' };
export type CampaignEffect<G extends GraphTypes = GraphTypes> = CommonEffect | G['verb'];
export const isCommonEffect = (effect: CampaignEffect): effect is CommonEffect =>
  effect.do === 'set' || effect.do === 'add' || effect.do === 'roll' || effect.do === 'twist';

/** Of a list of edges, the first whose condition holds is taken. One with no `to` ends a side trip. */
export interface Edge<G extends GraphTypes = GraphTypes> {
  if?: Condition;
  effects?: CampaignEffect<G>[];
  to?: string;
}

/** An id that counts only while its condition holds. */
export interface Conditional {
  id: string;
  if?: Condition;
}

/** In a picture, the player's own figures. */
export const PARTY = 'party';

/** `figures` are named as the game names them, and `art` names game icons. */
export interface ScenePicture {
  figures?: string[];
  art?: string[];
  ground?: (typeof GROUNDS)[number];
}

interface NodeBase {
  id: string;
  /** Its column and row on the map. A scene or an ending with none happens where the party stands. */
  at?: [number, number];
  place?: Place;
  land?: Land;
  /** What the game's rules call this place. The map shows it in ruins if they say so. */
  site?: string;
  picture?: ScenePicture;
}

export interface Choice<G extends GraphTypes = GraphTypes> {
  id: string;
  if?: Condition;
  effects?: CampaignEffect<G>[];
  to?: string;
}

export interface SceneNode<G extends GraphTypes = GraphTypes> extends NodeBase {
  type: 'scene';
  /** With none, the scene is only read, and `next` leads on. */
  choices?: Choice<G>[];
  /** For a choice with no `to` of its own, too. */
  next?: Edge<G>[];
}

export interface MatchNode<G extends GraphTypes = GraphTypes> extends NodeBase {
  type: 'match';
  play: G['play'];
  twists?: Conditional[];
  /** The match's counters that become flags. */
  keeps?: string[];
  /** The first nodes of the side trips that can be made from here, each once. */
  side?: Conditional[];
  next?: Edge<G>[];
  /** Where the party goes when no edge holds; by default it stays. With one life, the campaign is lost instead. */
  retry?: string;
}

export interface CampNode<G extends GraphTypes = GraphTypes> extends NodeBase {
  type: 'camp';
  offers: G['offers'];
  /** Its stock is laid out anew whenever the road leads to it. */
  restocks?: boolean;
  side?: Conditional[];
  next?: Edge<G>[];
}

export interface EndingNode extends NodeBase {
  type: 'ending';
  result: Result;
}

export type CampaignNode<G extends GraphTypes = GraphTypes> = SceneNode<G> | MatchNode<G> | CampNode<G> | EndingNode;

export interface Graph<G extends GraphTypes = GraphTypes> {
  id: string;
  art: string[];
  /** The land around a node that names none. */
  land?: Land;
  /** For every match. Conditions on the difficulty go here. */
  twists?: Conditional[];
  /** The campaign begins at the first. */
  nodes: CampaignNode<G>[];
  /** The lines that are told after any ending. */
  epilogue?: Conditional[];
  /** The flag that tells how far the party has got. Profiles keep the highest with which a run has ended. */
  record?: string;
}

interface GraphWords<G extends GraphTypes> {
  play: ZodType<G['play']>;
  offers: ZodType<G['offers']>;
  /** Strict objects, each with a literal `do`. */
  verbs: readonly (z.core.$ZodTypeDiscriminable & ZodType<G['verb']>)[];
  /** What conditions can measure of what is carried. */
  measures: readonly string[];
}

export const MOST_NODES = 200;

export function graphSchema<G extends GraphTypes>({ play, offers, verbs, measures }: GraphWords<G>): ZodType<Graph<G>> {
  const { condition } = termSchemas({ groups: [], traits: TRAITS, measures: [...MEASURES, ...measures] });
  const n = z.int().min(-99).max(99).default(1);
  const effect = z.discriminatedUnion('do', [
    z.strictObject({ do: z.literal('set'), counter: idSchema, n }),
    z.strictObject({ do: z.literal('add'), counter: idSchema, n }),
    z.strictObject({ do: z.literal('roll'), counter: idSchema, n: z.int().min(2).max(99) }),
    z.strictObject({ do: z.literal('twist'), twist: idSchema, until: z.literal('end').optional() }),
    ...verbs,
  ]);
  const edge = { if: condition.optional(), effects: z.array(effect).max(8).optional(), to: idSchema.optional() };
  const next = z.array(z.strictObject(edge)).max(8).optional();
  const conditionals = z
    .array(z.strictObject({ id: idSchema, if: condition.optional() }))
    .max(40)
    .optional();
  const art = z.array(idSchema).min(1).max(3);
  const land = z.enum(LANDS).optional();
  const coordinate = z.int().min(0).max(40);
  const base = {
    id: idSchema,
    at: z.tuple([coordinate, coordinate]).optional(),
    place: z.enum(PLACES).optional(),
    land,
    site: z.string().max(100).optional(),
    picture: z
      .strictObject({ figures: z.array(idSchema).max(4).optional(), art: art.optional(), ground: z.enum(GROUNDS).optional() })
      .optional(),
  };
  const choices = z.array(z.strictObject({ id: idSchema, ...edge }));
  const node = z.discriminatedUnion('type', [
    z.strictObject({ ...base, type: z.literal('scene'), choices: choices.min(1).max(4).optional(), next }),
    z.strictObject({
      ...base,
      type: z.literal('match'),
      play,
      twists: conditionals,
      keeps: z.array(idSchema).max(8).optional(),
      side: conditionals,
      next,
      retry: idSchema.optional(),
    }),
    z.strictObject({ ...base, type: z.literal('camp'), offers, restocks: z.boolean().optional(), side: conditionals, next }),
    z.strictObject({ ...base, type: z.literal('ending'), result: z.enum(RESULTS) }),
  ]);
  const nodes = z.array(node).min(1).max(MOST_NODES);
  const record = idSchema.optional();
  // zod takes a key of a generic type for one that may be missing.
  return z.strictObject({ id: idSchema, art, land, twists: conditionals, nodes, epilogue: conditionals, record }) as ZodType<
    Graph<G>
  >;
}

/** A game's content has this. */
export const campaignContent = <G extends GraphTypes>(graph: ZodType<Graph<G>>) => ({
  campaigns: z.array(graph).max(40).default([]),
});

export function nodeOf<G extends GraphTypes>({ nodes }: Graph<G>, id: string): CampaignNode<G> {
  const node = nodes.find((each) => each.id === id);
  if (!node) throw new Error(`the campaign has no node "${id}"`);
  return node;
}

/** The ways on from a node, but for its side trips and its retry. A choice with no `to` goes by the scene's `next`. */
export function edgesOf<G extends GraphTypes>(node: CampaignNode<G>): Edge<G>[] {
  if (node.type === 'ending') return [];
  return [...(node.type === 'scene' ? (node.choices ?? []).filter(({ to }) => to) : []), ...(node.next ?? [])];
}

export const sideTripsOf = (node: CampaignNode): Conditional[] => ('side' in node && node.side) || [];

/** The ids of the nodes that can follow this one, on whatever road it lies. */
export const onwardOf = (node: CampaignNode): string[] => [
  ...edgesOf(node).flatMap(({ to }) => to ?? []),
  ...(node.type === 'match' && node.retry ? [node.retry] : []),
];

/** The ids of all that can be reached from a node with no side trip, its own among them. */
export function roadFrom({ nodes }: Graph, start: string): Set<string> {
  const onward = new Map(nodes.map((node) => [node.id, onwardOf(node)]));
  return reachable(start, (id) => onward.get(id) ?? []);
}

export const mainRoadOf = (graph: Graph): Set<string> => roadFrom(graph, graph.nodes[0]?.id ?? '');

import {
  type CampaignEffect,
  type CampaignNode,
  type CampNode,
  DIFFICULTIES,
  type Edge,
  isCommonEffect,
  type MatchNode,
  nodeOf,
  sideTripsOf,
} from '#shared/campaign/graph.ts';
import type { CampaignAction, CampaignProgress, CampaignView, Visit } from '#shared/campaign/progress.ts';
import { Fault } from '#shared/fault.ts';
import { type Outcome, type Seat, same } from '#shared/game.ts';
import { idsOf } from '#shared/id.ts';
import type { TwistOptions } from '#shared/twists.ts';
import { copy } from '../copy.ts';
import { at, distinct, mapValues, must, range } from '../list.ts';
import { Random } from '../random.ts';
import { conditionsOf, countOf, dependsOnPlay, matchesOf } from './conditions.ts';
import type { Camp, CampaignKit } from './kit.ts';
import type { CampaignRecord } from './record.ts';

/** A finished match, as much of it as a campaign reads. */
export interface Finished extends Pick<NonNullable<Visit['match']>, 'id' | 'marks' | 'round'> {
  state: unknown;
  outcome: Outcome;
}

/** No camp has this much to choose, so a computer that goes on is going round in circles. */
const MOST_CAMP_CHOICES = 200;

/** A campaign in progress. It works on its own copy of the record, so a change that fails leaves the caller's as it was. */
export class Campaign {
  private readonly data: CampaignRecord;
  private readonly random: Random;
  private readonly conditions: ReturnType<typeof conditionsOf>;

  constructor(
    private readonly kit: CampaignKit,
    private readonly content: unknown,
    { graph, ...record }: CampaignRecord,
    /** The seats that the computer plays. */
    private readonly computers: Seat[] = [],
  ) {
    this.data = { ...copy(record), graph };
    this.random = Random.restored(record.random);
    this.conditions = conditionsOf(kit, content, this.data, computers);
  }

  get record(): CampaignRecord {
    return { ...this.data, random: this.random.state };
  }

  get node() {
    return nodeOf(this.data.graph, this.visit.node);
  }

  get progress(): CampaignProgress {
    const { node, data } = this;
    const { graph, run, difficulty, oneLife } = data;
    // Every other match that is over has been left behind.
    const status = node.type === 'ending' ? node.result : this.visit.match ? 'lost' : 'going';
    const [wins, matches] = [countOf(data, 'won'), matchesOf(data).length];
    const reached = graph.record ? { reached: { n: data.flags[graph.record] ?? 0, party: this.party.length } } : {};
    return { id: graph.id, run, difficulty, oneLife, status, node: node.id, wins, matches, ...reached };
  }

  get party(): string[] {
    return this.kit.party(this.held);
  }

  get actions(): CampaignAction[] {
    const { node } = this;
    if (this.progress.status !== 'going') return [];
    return [...this.ways(node), ...this.secondThoughts];
  }

  private ways(node: CampaignNode): CampaignAction[] {
    if (node.type === 'scene')
      return node.choices?.filter(this.conditions.met).map(({ id }) => ({ type: 'choose', choice: id })) ?? [{ type: 'goOn' }];
    const open = this.data.base ? [] : this.conditions.idsOf(sideTripsOf(node));
    const trips = open.filter((id) => !this.data.journal.some((visit) => visit.node === id));
    return [
      { type: node.type === 'camp' ? 'goOn' : 'play' },
      ...trips.map((to) => ({ type: 'sideTrip', to }) as const),
      ...(node.type === 'camp' ? this.kit.camp.actions(this.camp(node)) : []).map(
        (action) => ({ type: 'camp', action }) as const,
      ),
    ];
  }

  private get secondThoughts(): CampaignAction[] {
    const { base, journal, difficulty } = this.data;
    const { node, camp } = this.visit;
    if (base) return journal.at(-2)?.node === base && !camp ? [{ type: 'turnBack' }] : [];
    const easier = DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) - 1];
    return easier && this.conditions.met({ if: `lost:${node}` }) ? [{ type: 'ease', difficulty: easier }] : [];
  }

  get view(): CampaignView {
    const { graph, journal, carried, flags, base, stocks } = this.data;
    const { progress, twists, actions, node, defeat } = this;
    const epilogue = progress.status === 'going' ? [] : this.conditions.idsOf(graph.epilogue);
    return { ...progress, graph, journal, carried, flags, base, stock: stocks[node.id], twists, defeat, actions, epilogue };
  }

  /** The options of the match at this node. */
  get options(): unknown {
    const { flags } = this.data;
    const seats = range(this.party.length);
    const own: TwistOptions = Object.assign({}, this.kit.options(this.held, this.matchNode.play, flags));
    const laid: TwistOptions = {
      ...(this.twists.length > 0 && { twists: [...this.twists.map((id) => ({ id, seats })), ...(own.twists ?? [])] }),
      // A flag may be below 0, and a match's counter may not.
      ...(Object.keys(flags).length > 0 && { flags: mapValues(flags, (n) => Math.max(0, n)) }),
    };
    return { ...own, ...laid };
  }

  /** For the next match. Each call gives another. */
  drawSeed(): number {
    return this.random.seed();
  }

  /** What the rule-based player would do next at this camp for these seats, if anything. */
  campChoice(seats: Seat[], random: Random): CampaignAction | undefined {
    const { node } = this;
    const action = node.type === 'camp' ? this.kit.camp.normal(this.camp(node), seats, random) : undefined;
    return action && { type: 'camp', action };
  }

  /** Throws a Fault for an action that is not legal. `play` changes nothing: the match is its caller's to begin. */
  act(wanted: CampaignAction): void {
    if (this.progress.status !== 'going') throw new Fault('campaignOver');
    const action = this.actions.find((legal) => same(legal, wanted));
    if (!action) throw new Fault('illegalAction');
    const { node, visit } = this;
    if (action.type === 'sideTrip') {
      this.data.base = node.id;
      this.arrive(action.to);
    } else if (action.type === 'camp' && node.type === 'camp') {
      this.kit.camp.apply(this.camp(node), action.action, this.random);
      visit.camp = [...(visit.camp ?? []), action.action];
    } else if (action.type === 'choose' && node.type === 'scene') {
      const choice = must(
        node.choices?.find(({ id }) => id === action.choice),
        'such choice',
      );
      visit.choice = choice.id;
      this.apply(choice.effects);
      this.follow(choice.to ? { to: choice.to } : this.edge);
    } else if (action.type === 'turnBack') {
      this.data.journal.pop();
      this.data.base = undefined;
    } else if (action.type === 'ease') this.data.difficulty = action.difficulty;
    else if (action.type === 'goOn') this.follow(this.edge);
  }

  /** Takes in the result of this node's match, and goes where that leads. */
  finish({ state, outcome, ...played }: Finished): void {
    const { data, matchNode: node } = this;
    const lostAt = this.kit.lastDefeat?.(this.held);
    const { result, counters, effects } = this.kit.fold(this.held, state, outcome, node.play);
    this.visit.match = { result, ending: outcome.ending, ...played };
    this.apply(effects);
    for (const name of node.keeps ?? []) data.flags[name] = counters[name] ?? 0;
    const { edge } = this;
    if (lostAt && result === 'lost') {
      if (data.graph.nodes.some((each) => each.id === lostAt && each.type === 'ending' && each.result === 'lost'))
        this.arrive(lostAt);
    } else if (edge || data.base) {
      data.twists = data.twists.filter((twist) => twist.until || !this.isInForce(twist));
      this.follow(edge);
    } else if (!data.oneLife) this.arrive(node.retry ?? node.id);
  }

  /** Goes to a node. A camp is laid out as the party first comes to it. */
  arrive(id: string): void {
    const { data, kit, random } = this;
    const node = nodeOf(data.graph, id);
    data.journal.push({ node: id });
    if (node.type !== 'camp') return;
    data.stocks[id] ??= kit.camp.lay(this.held, node.offers, random);
    if (!kit.camp.bySeat) return;
    for (let made = 0; made < MOST_CAMP_CHOICES; made++) {
      const choice = this.campChoice(this.computers, random);
      if (!choice) return;
      this.act(choice);
    }
  }

  private get visit(): Visit {
    return at(this.data.journal, this.data.journal.length - 1);
  }

  private get held() {
    return { content: this.content, carried: this.data.carried };
  }

  private get matchNode(): MatchNode {
    const { node } = this;
    if (node.type !== 'match' || this.visit.match) throw new Fault('noNextChapter');
    return node;
  }

  private get twists(): string[] {
    const { node, data, conditions } = this;
    const printed = node.type === 'match' ? [...(data.graph.twists ?? []), ...(node.twists ?? [])] : [];
    const laid = data.twists.filter((twist) => this.isInForce(twist));
    return distinct([...conditions.idsOf(printed), ...idsOf(laid)]);
  }

  /** A twist for the main road's next match waits out a side trip, which could otherwise be used to shake it off. */
  private isInForce({ until, aside }: CampaignRecord['twists'][number]): boolean {
    return Boolean(until || aside || !this.data.base);
  }

  private get defeat(): CampaignView['defeat'] {
    const { node, data, visit } = this;
    if (node.type !== 'match' || visit.match) return undefined;
    if (this.kit.lastDefeat?.(this.held)) return 'ends';
    const journal = data.journal.with(-1, { ...visit, match: { result: 'lost', round: 0 } });
    const { met } = conditionsOf(this.kit, this.content, { ...data, journal }, this.computers);
    const edges = node.next ?? [];
    const after = (edge?: Edge) => {
      if (edge?.to) return nodeOf(data.graph, edge.to).type === 'ending' ? 'ends' : 'onward';
      return data.base ? 'back' : data.oneLife ? 'ends' : 'retry';
    };
    // What a condition measures may change in the match, so any edge before the sure one may be taken too.
    const sure = edges.findIndex((edge) => !dependsOnPlay(edge.if, node) && met(edge));
    const possible = edges.slice(0, sure < 0 ? undefined : sure).filter((edge) => dependsOnPlay(edge.if, node));
    const outcomes = distinct([...possible, edges[sure]].map(after));
    return outcomes.length === 1 ? outcomes[0] : undefined;
  }

  private get edge(): Edge | undefined {
    const { node } = this;
    return node.type === 'ending' ? undefined : node.next?.find(this.conditions.met);
  }

  private camp({ id, offers }: CampNode): Camp {
    return { ...this.held, offers, stock: this.data.stocks[id] };
  }

  private follow(edge: Edge | undefined): void {
    this.apply(edge?.effects);
    const to = edge?.to ?? must(this.data.base, `way on from "${this.node.id}"`);
    const node = nodeOf(this.data.graph, to);
    if (!edge?.to) {
      this.data.base = undefined;
      for (const twist of this.data.twists) twist.aside = undefined;
    } else if (node.type === 'camp' && node.restocks) delete this.data.stocks[to];
    this.arrive(to);
  }

  private apply(effects: CampaignEffect[] = []): void {
    const { flags, twists, base } = this.data;
    for (const written of effects) {
      const effect = this.kit.definite && !isCommonEffect(written) ? this.kit.definite(this.held, written, this.random) : written;
      if (!effect) continue;
      this.visit.effects = [...(this.visit.effects ?? []), effect];
      if (!isCommonEffect(effect)) this.kit.apply(this.held, effect, this.random);
      else if (effect.do === 'twist') twists.push({ id: effect.twist, until: effect.until, aside: base ? true : undefined });
      else if (effect.do === 'roll') flags[effect.counter] = this.random.pick(range(effect.n)) + 1;
      else flags[effect.counter] = effect.n + (effect.do === 'add' ? (flags[effect.counter] ?? 0) : 0);
    }
  }
}

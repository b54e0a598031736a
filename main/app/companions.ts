import { turnOf } from '#main/ai/clock.ts';
import type { Move } from '#main/engine/heuristics.ts';
import type { Save } from '#main/storage/stored.ts';
import { Fault } from '#shared/fault.ts';
import type { Decision, GameTypes, Seat } from '#shared/game.ts';
import type { Order } from '#shared/orders.ts';

/** Holds the computer's seats to their standing orders. What has been asked is not saved: a game that is loaded asks again. */
export class Companions {
  private asked?: { action: GameTypes['action']; card: string };
  private allowed?: Move;
  /** Each card that was refused, with the seat and the round in which it was. */
  private readonly refused = new Set<string>();

  constructor(private readonly save: Pick<Save, 'match' | 'players'>) {}

  get proposal(): GameTypes['action'] | undefined {
    return this.asked?.action;
  }

  /** The decision as its bot is to see it. */
  narrowed(decision: Decision): Decision {
    const { game, state } = this.save.match;
    const { orders: kit } = game;
    const orders = this.ordersOf(decision.seat);
    if (!kit || orders.length === 0) return decision;
    const actions = kit
      .obeying(state, decision, orders, this.people)
      .filter((action) => !this.refused.has(this.keyOf(kit.askedFor(action, orders))));
    return actions.length > 0 ? { ...decision, actions } : decision;
  }

  /** Keeps back a move that needs a person's leave, and says whether it has. */
  holdsBack({ seat }: Decision, move: Move): boolean {
    const [action] = move;
    const card = action && this.save.match.game.orders?.askedFor(action, this.ordersOf(seat));
    this.asked = action && card !== undefined ? { action, card } : undefined;
    return this.asked !== undefined;
  }

  answer(allowed: boolean): void {
    if (!this.asked) throw new Fault('stale');
    const { action, card } = this.asked;
    if (allowed) this.allowed = [action];
    else this.refused.add(this.keyOf(card));
    this.asked = undefined;
  }

  /** The move that has just been allowed, once. */
  takeAllowed(): Move | undefined {
    const { allowed } = this;
    this.forget();
    return allowed;
  }

  forget(): void {
    this.asked = undefined;
    this.allowed = undefined;
  }

  private get people(): Seat[] {
    return this.save.players.flatMap(({ control }, seat) => (control === 'person' ? seat : []));
  }

  /** With no person at the table there is nobody to follow, or to ask. */
  private ordersOf(seat: Seat): Order[] {
    return (this.people.length > 0 && this.save.players[seat]?.orders) || [];
  }

  private keyOf(card: string | undefined): string {
    return `${turnOf(this.save.match)} ${card ?? ''}`;
  }
}

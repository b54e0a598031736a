import { type Ability, isPassive, isReplacement, type Passive, type Replacement, type Trigger } from '#shared/cards/effects.ts';
import { type Ongoing, type Scope, scopeOf } from '#shared/cards/play.ts';
import { HOUSE, type Seat } from '#shared/game.ts';
import { remove } from '../list.ts';
import { next } from '../play.ts';
import type { Queries } from './queries.ts';
import { type CardStep, effectSteps } from './steps.ts';
import type { CardTypes, Vocabulary } from './vocabulary.ts';

/** A card's abilities, sorted by how they are asked for. */
export interface CardAbilities {
  card: string;
  /** What it always adds to its own piece. A game may add these up once for all that a piece holds. */
  constants: Map<string, number>;
  /** Its other modifiers: of its own piece, and of others. */
  variables: Passive[];
  auras: Passive[];
  /** Its triggers and replacements, with their places on the card. */
  answers: { index: number; key: string; ability: Trigger | Replacement }[];
}

/** What has happened, or is about to. With the house's seat and no target, it concerns everyone. */
export interface Occasion {
  seat: Seat;
  target?: number;
  other?: number;
  detail?: number;
}

interface Answer {
  ability: Trigger | Replacement;
  scope: Scope;
  index: number | null;
  ongoing?: Ongoing;
}

const keyOf = (ability: Trigger | Replacement) => (isReplacement(ability) ? `instead ${ability.of}` : ability.when);
const isModifier = ({ ability }: Ongoing) => isPassive(ability);
const NONE: never[] = [];

/** The abilities of one game's content. It notes which stats and moments any card cares about, so that the rest cost nothing. */
export class Abilities<T extends CardTypes> {
  private readonly auraStats = new Set<string>();
  private readonly answered = new Set<string>();
  /** A modifier's own condition and amount see constants alone, so that none can depend on itself. */
  private modifying = false;

  constructor(
    private readonly words: Vocabulary<T>,
    private readonly queries: Queries<T>,
  ) {}

  /** An undefined place holds an ability of the game's own kind. */
  compile(card: string, abilities: readonly (Ability | undefined)[] = []): CardAbilities {
    const compiled: CardAbilities = { card, constants: new Map(), variables: [], auras: [], answers: [] };
    for (const [index, ability] of abilities.entries()) {
      if (!ability) continue;
      if (!isPassive(ability)) {
        compiled.answers.push({ index, key: keyOf(ability), ability });
        this.answered.add(keyOf(ability));
      } else if (ability.who) {
        compiled.auras.push(ability);
        this.auraStats.add(ability.stat);
      } else if (ability.while || typeof ability.n !== 'number') compiled.variables.push(ability);
      else compiled.constants.set(ability.stat, (compiled.constants.get(ability.stat) ?? 0) + ability.n);
    }
    return compiled;
  }

  /** What a card adds to the piece that has it, beyond its constants. */
  variable(position: T['position'], from: CardAbilities, seat: Seat, self: number, stat: T['stat'], detail?: number): number {
    let total = 0;
    for (const passive of from.variables)
      if (passive.stat === stat) total += this.change(position, passive, scopeOf(seat, from.card, self, self, null, detail));
    return total;
  }

  /** What auras, and the boosts that effects have left, add to a piece. */
  lent(position: T['position'], piece: T['piece'], stat: T['stat'], detail?: number): number {
    let total = 0;
    for (const { ability, scope } of position.state.ongoing) {
      if (!isPassive(ability) || ability.stat !== stat || (!ability.who && scope.self !== this.words.idOf(piece))) continue;
      const constant = !ability.who && !ability.while && typeof ability.n === 'number' ? ability.n : undefined;
      total +=
        constant ?? this.change(position, ability, scopeOf(scope.seat, scope.card, scope.self, scope.self, null, detail), piece);
    }
    if (this.auraStats.size === 0 || !this.auraStats.has(stat)) return total;
    for (const { abilities, seat, self } of this.words.inPlay(position))
      for (const aura of abilities.auras) {
        if (aura.stat !== stat) continue;
        // As for a trigger, a card with no piece of its own speaks of the piece concerned.
        const own = self ?? this.words.idOf(piece);
        total += this.change(position, aura, scopeOf(seat, abilities.card, own, own, null, detail), piece);
      }
    return total;
  }

  /** The triggers that wait for a moment, whether or not their conditions hold. It changes nothing. */
  waiting(position: T['position'], moment: T['moment'], occasion: Occasion): { ability: Trigger; scope: Scope }[] {
    // No replacement is kept under the name of a moment.
    return this.answers(position, moment, occasion) as (Answer & { ability: Trigger })[];
  }

  /** The steps of the triggers that wait for a moment. Those that happen once are used up. */
  triggered(play: T['play'] & T['position'], moment: T['moment'], occasion: Occasion): CardStep<never>[] {
    const answers = this.answers(play, moment, occasion);
    if (answers.length === 0) return NONE;
    const steps: CardStep<never>[] = [];
    for (const { ability, scope, index, ongoing } of answers) {
      if (ongoing?.once) {
        if (!this.queries.holds(play, ability.if, scope)) continue;
        remove(play.state.ongoing, ongoing);
      }
      // Its effects are in the game's own verbs, whichever those are.
      steps.push({ step: 'trigger', scope, trigger: ability as Trigger<never>, ability: index });
    }
    return steps;
  }

  /** Puts those steps before all that is pending. */
  trigger(play: T['play'] & T['position'], moment: T['moment'], occasion: Occasion): void {
    const steps = this.triggered(play, moment, occasion);
    if (steps.length > 0) next<{ step: string }>(play, ...steps);
  }

  /** How much of something is left to happen once the replacements have had their say. Their effects come next. */
  instead(play: T['play'] & T['position'], of: T['replaceable'], occasion: Occasion, wanted = 1): number {
    if (this.answered.size === 0 && play.state.ongoing.length === 0) return wanted;
    let left = wanted;
    const steps: CardStep[] = [];
    for (const { ability, scope, index, ongoing } of this.answers(play, `instead ${of}`, occasion)) {
      if (left <= 0 || !isReplacement(ability) || !this.queries.holds(play, ability.if, scope)) continue;
      const n = Math.min(left, ability.prevent ?? left);
      left -= n;
      if (ongoing?.once) remove(play.state.ongoing, ongoing);
      play.referee.report({ type: 'cardActed', seat: scope.seat, card: scope.card, how: 'prevented', of, n });
      if (ability.effects) steps.push(...effectSteps(scope, ability.effects), { step: 'resolved', scope, ability: index });
    }
    next<{ step: string }>(play, ...steps);
    return left;
  }

  /** What `instead` would leave. It changes nothing. */
  left(position: T['position'], of: T['replaceable'], occasion: Occasion, wanted: number): number {
    let left = wanted;
    for (const { ability, scope } of this.answers(position, `instead ${of}`, occasion))
      if (isReplacement(ability) && this.queries.holds(position, ability.if, scope))
        left -= Math.min(left, ability.prevent ?? left);
    return left;
  }

  private change(position: T['position'], { who, n, while: condition }: Passive, scope: Scope, piece?: T['piece']): number {
    if (this.modifying) return 0;
    const { matcher, holds, amount } = this.queries;
    this.modifying = true;
    try {
      if (who && !(piece && matcher(who)(position, piece, scope))) return 0;
      return holds(position, condition, scope) ? amount(position, n, scope) : 0;
    } finally {
      this.modifying = false;
    }
  }

  private answers(play: T['position'], key: string, occasion: Occasion): Answer[] {
    const printed = this.answered.has(key);
    if (!printed && play.state.ongoing.every(isModifier)) return NONE;
    const answers: Answer[] = [];
    for (const { abilities, seat, self } of printed ? this.words.inPlay(play) : NONE)
      for (const answer of abilities.answers) {
        if (answer.key !== key) continue;
        const { index, ability } = answer;
        const scope = this.answering(play, ability, scopeOf(seat, abilities.card, self, self), occasion);
        if (scope && !isResolving(play, scope, index)) answers.push({ ability, scope, index, ongoing: undefined });
      }
    for (const ongoing of play.state.ongoing) {
      const { ability } = ongoing;
      if (isPassive(ability) || keyOf(ability) !== key) continue;
      const scope = this.answering(play, ability, ongoing.scope, occasion);
      if (scope && !isResolving(play, scope, null)) answers.push({ ability, scope, index: null, ongoing });
    }
    return answers;
  }

  /** The scope in which an ability answers an occasion, if the occasion concerns it. */
  private answering(
    position: T['position'],
    ability: Trigger | Replacement,
    holder: Scope,
    occasion: Occasion,
  ): Scope | undefined {
    if (!this.concerns(position, ability, holder, occasion)) return undefined;
    const { target = holder.self, other, detail } = occasion;
    return scopeOf(
      holder.seat === HOUSE ? occasion.seat : holder.seat,
      holder.card,
      holder.self ?? target,
      target,
      other,
      detail,
    );
  }

  private concerns(position: T['position'], { who }: Trigger | Replacement, holder: Scope, { seat, target }: Occasion): boolean {
    if (who) {
      const piece = target === undefined ? undefined : this.words.piece(position, target);
      return piece !== undefined && this.queries.matcher(who)(position, piece, holder);
    }
    if (holder.self !== null && target !== undefined) return holder.self === target;
    return seat === HOUSE || holder.seat === HOUSE || holder.seat === seat;
  }
}

const isResolving = ({ state }: CardTypes['position'], { card, self }: Scope, index: number | null): boolean =>
  state.steps.some(
    (step) =>
      step.step === 'resolved' &&
      'ability' in step &&
      step.ability === index &&
      step.scope.card === card &&
      step.scope.self === self,
  );

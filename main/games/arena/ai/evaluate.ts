import { at, best, sum } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import { ACTIVATIONS, type CardId, HAND_SIZE, ROUNDS } from '#shared/games/arena/constants.ts';
import { type Position, playerAt, roundTheTable } from '../rules/play.ts';
import { type Assessment, assess, chanceIn, pairOf } from './assessment.ts';
import { roundEndGlory } from './twists.ts';

/** The glory to come from one of each, fitted by temporal differences to the positions of 2,400 matches between bots. */
const WORTH = {
  /** Glory in the hand, times its chance in this round; and times that chance again, for what is nearly sure. */
  hoped: 0.58,
  due: 0.38,
  /** An immediate objective brings a new card, with time to score it. */
  turnover: 0.66,
  /** What a card from the deck would bring in the next round, and how much more one that is kept would. */
  deck: 2.1,
  carried: 0.51,

  /** The best attack at hand, for the seat that acts next and for another; the second best; and the rest. */
  firstBlow: 0.97,
  answer: 0.41,
  secondBlow: 0.29,
  otherBlows: 0.19,
  /** The same in the next round. */
  openingBlow: 0.03,
  laterBlows: 0.09,
  activations: 0.34,
  /** The seat that acts next is an activation ahead, which the count above makes too much of. */
  tempo: -0.19,

  fighters: 0.31,
  /** The last two fighters count for less: once they fall there is no more glory to give away. */
  core: -0.96,
  leader: 1.3,
  life: 0.45,
  /** Life behind armour, or behind more than one die. */
  toughness: 0.11,
  might: 0.59,
  /** Might is worth less in one fighter than spread over several. */
  champion: -0.43,
  /** Might that is out of reach of every enemy. */
  short: -0.03,
  held: 0.09,
  guards: 0.24,
  nearLethal: -0.12,

  /** Gambits in the hand, for this round and for the next. */
  gambits: 0.15,
  gambitsKept: 0.22,
  /** Upgrades in the hand, and those that could be paid for. Glory left unspent is a sign of having none worth playing. */
  wearable: 0.1,
  affordable: 0.06,
  unspent: -0.14,
};

/** Of a rival's hand, since upgrades wait there longer. */
const GAMBIT_SHARE = 0.4;

/** A rival is taken to hold any of its warband's own objectives that it has not shown. */
function suspected(position: Position, seat: Seat): CardId[] {
  const { warband, scored, objectives } = playerAt(position, seat);
  return position.world.own(warband).objectives.filter((card) => !scored.includes(card) && !objectives.discards.includes(card));
}

function objectivesWorth(assessment: Assessment, seat: Seat, known: boolean): number {
  const { world, state } = assessment;
  const { objectives } = playerAt(assessment, seat);
  const hand = known ? objectives.hand : suspected(assessment, seat);
  const deck = known ? objectives.cards : hand;
  const [now, next] = [pairOf(assessment.now, seat), pairOf(assessment.next, seat)];
  const later = (card: CardId) => {
    const objective = world.objective(card);
    return state.round < ROUNDS ? objective.glory * chanceIn(assessment, next, objective) : 0;
  };
  const laters = deck.map(later);
  const drawn = (sum(laters, (each) => each) / (deck.length || 1)) * Math.min(1, objectives.cards.length / HAND_SIZE.objectives);
  let held = 0;
  hand.forEach((card, index) => {
    const objective = world.objective(card);
    const chance = chanceIn(assessment, now, objective);
    held += chance * objective.glory * (WORTH.hoped + WORTH.due * chance);
    if (objective.when === 'immediate' && objectives.cards.length > 0)
      held += (WORTH.turnover * chance * now.own.left) / ACTIVATIONS;
    held += WORTH.carried * (1 - chance) * Math.max(0, (known ? later(card) : at(laters, index)) - drawn);
  });
  return held * Math.min(1, objectives.hand.length / (hand.length || 1)) + WORTH.deck * drawn;
}

function attacksWorth(assessment: Assessment, seat: Seat): number {
  const { state } = assessment;
  const { attacks, left } = at(assessment.now, seat);
  const acts = seat === best(roundTheTable(assessment, state.starter ?? 0), (each) => playerAt(assessment, each).activations);
  const blow = (rank: number) => (rank < left ? (attacks[rank] ?? 0) : 0);
  const blows =
    (acts ? WORTH.firstBlow : WORTH.answer) * blow(0) + WORTH.secondBlow * blow(1) + WORTH.otherBlows * (blow(2) + blow(3));
  const now = blows + WORTH.activations * left + (acts && left > 0 ? WORTH.tempo : 0);
  if (state.round === ROUNDS) return now;
  const [first = 0, second = 0, third = 0] = at(assessment.next, seat).attacks;
  // The nearer the next round is, the less the field will have changed by then.
  return now + (1 - left / (ACTIVATIONS + 2)) * (WORTH.openingBlow * first + WORTH.laterBlows * (second + third));
}

function fightersWorth(assessment: Assessment, seat: Seat): number {
  const { own, rival } = pairOf(assessment.now, seat);
  // What counts in every round left, what counts for about one more, and what counts in this one only.
  let [lasting, soon, now] = [0, 0, 0];
  let [count, champion] = [0, 0];
  for (const { fighter, life, defence, armour, might, leader, short, holds, nearLethal } of assessment.summaries) {
    if (fighter.seat !== seat) continue;
    champion = Math.max(champion, might);
    lasting += WORTH.fighters + (leader ? WORTH.leader : 0) + WORTH.might * might;
    lasting += life * (WORTH.life + WORTH.toughness * (defence.dice - 1 + armour));
    soon += (holds ? WORTH.held : 0) + (nearLethal ? WORTH.nearLethal : 0);
    if (++count <= 2) soon += WORTH.core;
    if (fighter.guard) now += (WORTH.guards * rival.left) / ACTIVATIONS;
    if (!fighter.charged && own.left > 0) now += WORTH.short * might * Math.min(3, short);
  }
  return assessment.time * (lasting + WORTH.champion * champion) + Math.min(1, ROUNDS * assessment.time) * soon + now;
}

function handWorth(assessment: Assessment, seat: Seat, known: boolean): number {
  const { world, state, time } = assessment;
  const { power, glory, spent, activations } = playerAt(assessment, seat);
  const gambits = known ? sum(power.hand, (card) => Number(world.gambit(card) !== undefined)) : GAMBIT_SHARE * power.hand.length;
  const upgrades = power.hand.length - gambits;
  const unspent = glory - spent;
  return (
    gambits * ((WORTH.gambits * (activations + 1)) / ACTIVATIONS + (state.round < ROUNDS ? WORTH.gambitsKept : 0)) +
    time * (WORTH.wearable * upgrades + WORTH.affordable * Math.min(upgrades, unspent) + WORTH.unspent * Math.min(4, unspent))
  );
}

const prospects = (assessment: Assessment, seat: Seat, known: boolean): number =>
  objectivesWorth(assessment, seat, known) +
  attacksWorth(assessment, seat) +
  fightersWorth(assessment, seat) +
  handWorth(assessment, seat, known);

/** A seat's lead in glory, present and to come, over its best rival. It reads no rival's hand, which would be only a guess. */
export function evaluate(position: Position, seat: Seat): number {
  const { players, outcome } = position.state;
  const assessment = outcome ? undefined : assess(position);
  const totals = players.map(
    ({ glory }, each) =>
      glory + (assessment ? prospects(assessment, each, each === seat) : outcome?.winners.includes(each) ? 0.5 : 0),
  );
  const lead = at(totals, seat) - Math.max(...totals.filter((_, each) => each !== seat));
  // Glory beyond what could still be caught up adds little, so a seat plays safe when ahead and takes risks when behind.
  const reach = 3 + 12 * (assessment?.time ?? 0);
  // Once no turn is pending, the round's end has paid.
  const coming =
    position.world.twists.length > 0 && position.state.steps.some(({ step }) => step === 'turn')
      ? roundEndGlory(position, seat)
      : 0;
  return reach * Math.tanh((lead + coming) / reach);
}

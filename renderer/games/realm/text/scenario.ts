import { inline, ownWording, present, sentences } from '#renderer/play/cards/prose.ts';
import type { MarkerAbility } from '#shared/games/realm/abilities.ts';
import { CALENDARS } from '#shared/games/realm/calendar.ts';
import type { Villain } from '#shared/games/realm/cards.ts';
import {
  abilityOf,
  boundIn,
  type Goal,
  type MarkerKind,
  pathIn,
  pathOf,
  roundOf,
  type Scenario,
  totalOf,
} from '#shared/games/realm/scenario.ts';
import { actionsHeading, costHeading } from './abilities.ts';
import { headed, say } from './compose.ts';
import { marchText } from './courses.ts';
import { cardLanguage, effectsText, kindIn, VOICES } from './effects.ts';
import { cardName, markerName } from './names.ts';
import { sayOfMarker } from './own-words.ts';

function markerAbilityText(ability: MarkerAbility, { enemy }: MarkerKind): string {
  if (ability.when === 'sprung') return headed([say('course.sprung')], effectsText(ability.effects));
  if (ability.when === 'met') return headed([say('heading.met')], effectsText(ability.effects, 'piece'));
  if (ability.when !== 'destroy') return inline(VOICES.piece.ability(ability));
  const { actions, cost, effects } = ability;
  return headed(
    [actionsHeading(actions), say('heading.inItsHex'), VOICES.piece.heading('if', ability.if), costHeading(cost)],
    sentences(
      enemy ? say('course.assault', { card: cardName(enemy.id) }) : say('card.destroy'),
      effects.length > 0 && effectsText(effects),
    ),
  );
}

/** R64, R65 */
const creepingText = ({ creeps }: MarkerKind) =>
  creeps &&
  sentences(
    say('card.creeps', { root: markerName(creeps.root), count: creeps.every }),
    creeps.crowd !== undefined && say('card.crowd', { heroes: creeps.crowd }),
  );

/** The health that each marker of a kind adds to a villain. */
export const healthPer = ({ id }: MarkerKind, { healthChanges }: Villain): number =>
  healthChanges.reduce(
    (total, change) => total + ('count' in change && kindIn(change.count) === id ? (change.times ?? 1) : 0),
    0,
  );

/** What a kind of marker does: in general, on a hex, or on the button that destroys one. */
export function markerText(kind: MarkerKind, villain: Villain, where: 'tip' | 'hexTip' | 'destroyTip'): string {
  const [destroy, health] = [abilityOf(kind, 'destroy'), healthPer(kind, villain)];
  const bounty = totalOf(destroy?.effects, 'gold');
  const shown = kind.abilities.filter((ability) => where !== 'destroyTip' || ability === destroy);
  return sayOfMarker(kind.id, where, {
    rules: sentences(
      where !== 'destroyTip' && kind.march && marchText(kind.march),
      where !== 'destroyTip' && creepingText(kind),
      ...shown.map((each) => markerAbilityText(each, kind)),
    ),
    damage: totalOf(abilityOf(kind, 'met')?.effects, 'damage'),
    count: where === 'destroyTip' ? bounty : undefined,
    bounty,
    health,
    villain: cardName(villain.id),
  }).trim();
}

/** The time track tells of a deadline, and of the end of the villain's path. */
const isOnTrack = (scenario: Scenario, goal: Goal) =>
  roundOf(goal, CALENDARS.full) !== undefined || boundIn(goal.if, 'atMost').join() === `path:${pathOf(scenario)},0`;

export const goalText = ({ when, if: condition }: Goal, result: 'win' | 'lose') =>
  headed([when && say('moment.roundEnd'), cardLanguage.heading('if', condition)], say(`scenario.${result}`));

/** A scenario's own rules: those that the villain's card, the markers and the time track do not tell. */
export function scenarioText(scenario: Scenario): string[] {
  const { id, abilities, appearsIf, wins, losses } = scenario;
  return (
    ownWording(`realm-cards:${id}.text`)?.map(({ text }) => text) ??
    present([
      ...abilities.map((ability) => !pathIn(ability) && inline(cardLanguage.ability(ability))),
      appearsIf && headed([cardLanguage.heading('if', appearsIf)], say('scenario.appears')),
      ...wins.map((goal) => goal.if !== 'slayer' && goalText(goal, 'win')),
      ...losses.map((goal) => !isOnTrack(scenario, goal) && goalText(goal, 'lose')),
    ])
  );
}

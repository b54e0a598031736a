// What the cards in play do to a hero for where it stands.
import { sum } from '#main/engine/list.ts';
import { isReplacement } from '#shared/cards/effects.ts';
import { scopeOf } from '#shared/cards/play.ts';
import type { Seat } from '#shared/game.ts';
import type { Ability, Moment } from '#shared/games/dungeon/language.ts';
import type { Square } from '#shared/games/dungeon/squares.ts';
import { formOf, inPlay } from '../rules/in-play.ts';
import { adventureOf, foePiece, type Position } from '../rules/play.ts';
import type { Present } from '../rules/space.ts';
import { statOf } from '../rules/stats.ts';
import { mentions } from './mentions.ts';
import { cardWorth } from './worth.ts';

const PLACE_WORDS = ['ground:', 'on:', 'inChamber', 'alone', 'accompanied'];
/** Those that come round before the hero can move again. */
const MOMENTS: Moment[] = ['phaseEnd', 'turnEnd', 'turn'];
/** Of one point of armour class or of attack, for a turn. */
const POINT = 0.1;

const isAboutPlace = (ability: object): boolean => mentions(ability, ...PLACE_WORDS);

/** Whether any card in play asks where a piece stands. */
export const groundMatters = (position: Position): boolean =>
  inPlay(position).some(
    ({ abilities: { answers, auras, variables } }) =>
      answers.some(({ ability }) => !isReplacement(ability) && isAboutPlace(ability)) ||
      auras.some(isAboutPlace) ||
      variables.some(isAboutPlace),
  );

/** What the abilities that wait for a moment of a hero's would do, of those that pass `test`. An event is a surprise, and left out. */
export function momentWorth(position: Position, seat: Seat, moment: Moment, test: (ability: object) => boolean): number {
  const { cards, abilities } = position.world;
  const { events = [] } = adventureOf(position);
  return sum(abilities.waiting(position, moment, { seat, target: seat }), ({ ability, scope }) =>
    !ability.cost && test(ability) && !events.some((event) => event === ability) && cards.holds(position, ability.if, scope)
      ? cardWorth.effects(position, ability.effects, scope)
      : 0,
  );
}

function foesWorth(position: Position, seat: Seat): number {
  return sum(position.state.foes, (foe) =>
    sum(formOf(position, foe).abilities.answers, ({ ability }) => {
      if (ability.when !== 'acts' || ability.who || !isAboutPlace(ability)) return 0;
      const scope = scopeOf(seat, foe.card, foePiece(foe.id), foePiece(foe.id));
      const { if: condition, effects } = ability as Ability & { when: 'acts' };
      return position.world.cards.holds(position, condition, scope) ? cardWorth.effects(position, effects, scope) : 0;
    }),
  );
}

/** Only the difference between two squares tells anything. The hero is stood there for a moment, since cards read the position. */
export function groundWorth(position: Position, hero: Present, square: Square): number {
  const stood = hero.square;
  hero.square = square;
  const worth =
    sum(MOMENTS, (moment) => momentWorth(position, hero.seat, moment, isAboutPlace)) +
    foesWorth(position, hero.seat) +
    POINT * (statOf(position, hero, 'defence') + statOf(position, hero, 'attack') + statOf(position, hero, 'speed') / 2);
  hero.square = stood;
  return worth;
}

/** What the cards in play would do to a hero for ending its phase where it began. */
export const stillnessWorth = (position: Position, { seat }: Present): number =>
  momentWorth(position, seat, 'phaseEnd', (ability) => mentions(ability, 'still'));

// What the cards in play do to a hero for where it stands.
import { sum } from '#main/engine/list.ts';
import { scopeOf } from '#shared/cards/play.ts';
import type { Seat } from '#shared/game.ts';
import type { Stat } from '#shared/games/dungeon/constants.ts';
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
const STATS: Stat[] = ['defence', 'attack', 'speed'];
/** Of one point of any of those, for a turn. */
const POINT = 0.1;

const isAboutPlace = (ability: object): boolean => mentions(ability, ...PLACE_WORDS);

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

/**
 * What each square is worth to a hero, if any card in play asks where a piece stands. Only the difference between two tells
 * anything. The hero is stood on the square for a moment, since cards read the position.
 */
export function groundOf(position: Position, hero: Present): ((square: Square) => number) | undefined {
  const asking: Pick<Ability, 'when'>[] = position.state.ongoing.map(({ ability }) => ability).filter(isAboutPlace);
  for (const { abilities } of inPlay(position)) {
    for (const { ability } of abilities.answers) if (isAboutPlace(ability)) asking.push(ability);
    for (const ability of abilities.auras) if (isAboutPlace(ability)) asking.push(ability);
    for (const ability of abilities.variables) if (isAboutPlace(ability)) asking.push(ability);
  }
  if (asking.length === 0) return undefined;
  const moments = MOMENTS.filter((moment) => asking.some(({ when }) => when === moment));
  const stats = STATS.filter((stat) => asking.some((ability) => 'stat' in ability && ability.stat === stat));
  const acting = asking.some(({ when }) => when === 'acts');
  if (moments.length + stats.length === 0 && !acting) return undefined;
  return (square) => {
    const stood = hero.square;
    hero.square = square;
    const worth =
      sum(moments, (moment) => momentWorth(position, hero.seat, moment, isAboutPlace)) +
      sum(stats, (stat) => POINT * statOf(position, hero, stat)) +
      (acting ? foesWorth(position, hero.seat) : 0);
    hero.square = stood;
    return worth;
  };
}

/** What the cards in play would do to a hero for ending its phase where it began. */
export const stillnessWorth = (position: Position, { seat }: Present): number =>
  momentWorth(position, seat, 'phaseEnd', (ability) => mentions(ability, 'still'));

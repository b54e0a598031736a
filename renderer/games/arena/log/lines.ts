import { percent } from '#renderer/hud/Odds.tsx';
import type { ArenaEvent } from '#shared/games/arena/events.ts';
import { distanceOf } from '#shared/games/arena/field.ts';
import type { ArenaView } from '#shared/games/arena/view.ts';
import { cardLanguage, cardName, weaponName } from '../cards/text.ts';
import type { ArenaLine, Name } from './names.ts';

function namesOf(event: ArenaEvent): Record<string, Name> {
  const names: Record<string, Name> = {};
  if ('seat' in event) names.name = { seat: event.seat };
  if ('fighter' in event) names.fighter = { fighter: event.fighter };
  if ('target' in event) names.target = { fighter: event.target };
  if ('card' in event) names.card = { cards: [event.card] };
  if ('dropped' in event) names.dropped = { cards: [event.dropped] };
  if ('cards' in event && event.cards) names.cards = { cards: event.cards };
  if ('winner' in event && event.winner !== null) names.name = { seat: event.winner };
  return names;
}

/** A power that is printed on a fighter's own card has no name but the fighter's. */
const contextOf = (event: ArenaEvent, { fighters }: ArenaView) =>
  'fighter' in event && 'card' in event && fighters[event.fighter]?.card === event.card ? 'own' : undefined;

/** An event in words. */
export function lineOf(event: ArenaEvent, view: ArenaView): ArenaLine {
  const line = (key: string, values: ArenaLine['values'] = { context: contextOf(event, view) }) => ({
    key: `arena:log.${key}`,
    values,
    names: namesOf(event),
  });
  switch (event.type) {
    case 'rollOff':
      return line(event.winner === null ? 'rollOffTied' : 'rollOff');
    case 'cardActed':
      return { ...cardLanguage.event(event), names: namesOf(event) };
    case 'laid':
      return line('laid', { board: cardName(event.board) });
    case 'drew':
      return line(event.cards ? 'drew.seen' : `drew.${event.deck}`, { count: event.count });
    case 'round':
      return line('round', { round: event.round });
    case 'activation':
      return line('activation', { number: event.number });
    case 'moved': {
      const { gait, path, began } = event;
      const count = distanceOf(path, began);
      const indirect = (gait === 'move' || gait === 'charge') && count !== path.length - 1;
      return indirect ? line(`moved.${gait}To`, { count }) : line(`moved.${gait}`, { count: path.length - 1 });
    }
    case 'attacked':
      return line(`attacked.${event.result}`, { weapon: weaponName(event.weapon), percent: percent(event.chance) });
    case 'cast':
      return line(event.worked ? 'cast' : 'miscast');
    case 'hurt':
      return line(`hurt.${event.harm === 'lethal' || event.harm === 'backlash' ? event.harm : 'plain'}`, { count: event.n });
    case 'healed':
    case 'glory':
      return line(event.type, { count: event.n });
    default:
      return line(event.type);
  }
}

/** Events that differ only in their fighter, as one sentence. */
export function lineOfRun(run: [ArenaEvent, ...ArenaEvent[]], view: ArenaView): ArenaLine {
  const line = lineOf(run[0], view);
  const fighters = [...new Set(run.flatMap((event) => ('fighter' in event ? event.fighter : [])))];
  if (fighters.length < 2) return line;
  return { ...line, values: { context: 'several' }, names: { ...line.names, fighter: { fighters } } };
}

// The cards whose abilities hold. Mostly none has anything to say, which is found out without making a list.

import type { Holder } from '#main/engine/cards/vocabulary.ts';
import { missing } from '#main/engine/list.ts';
import { isPassive } from '#shared/cards/effects.ts';
import { HOUSE, type Seat } from '#shared/game.ts';
import type { Stat } from '#shared/games/dungeon/constants.ts';
import type { Team } from '#shared/games/dungeon/language.ts';
import { foePiece, type Position, questOf } from './play.ts';
import { isStanding } from './space.ts';
import type { Foe, Hero } from './state.ts';
import { AURAS, type Compiled, type FoeForm } from './traits.ts';

export const formOf = ({ world }: Position, foe: Foe): FoeForm =>
  world.traits(foe.card).forms[foe.phase] ?? missing('such phase');

function add(holders: Holder[] | null, { abilities, topics }: Compiled, seat: Seat, self: number | null): number {
  if (topics) holders?.push({ abilities, seat, self });
  return topics;
}

/**
 * Lists the cards that may be about these topics, and returns which of the topics they are about.
 * D22. Those of a hero who is down do nothing for others, and answer nothing.
 */
function gather(position: Position, wanted: number, holders: Holder[] | null): number {
  const { world, state } = position;
  let found = 0;
  if (world.topics.heroes & wanted)
    for (const hero of state.heroes) {
      if (!isStanding(hero)) continue;
      const { seat } = hero;
      const kit = world.kit(hero);
      found |= kit.topics;
      if (holders) for (const holder of kit.holders) holders.push(holder);
      for (const card of hero.curses) found |= add(holders, world.traits(card), seat, seat);
      for (const { card, bearer } of state.burdens) if (bearer === seat) found |= add(holders, world.traits(card), seat, seat);
    }
  if (world.topics.foes & wanted)
    for (const foe of state.foes) found |= add(holders, formOf(position, foe), HOUSE, foePiece(foe.id));
  if (!(world.topics.others & wanted)) return wanted & found;
  if (state.environment) found |= add(holders, world.traits(state.environment), HOUSE, null);
  for (const { card } of state.blessings) found |= add(holders, world.traits(card), HOUSE, null);
  for (const twist of world.twisting) found |= add(holders, twist, HOUSE, null);
  return wanted & (found | add(holders, questOf(position), HOUSE, null));
}

export function inPlay(position: Position): Holder[] {
  const holders: Holder[] = [];
  gather(position, ~0, holders);
  return holders;
}

/** Whether any trigger or replacement might answer. `topic` is one of `ANSWERS`. */
export function isAwaited(position: Position, topic: number): boolean {
  for (const { ability } of position.state.ongoing) if (!isPassive(ability)) return true;
  return gather(position, topic, null) !== 0;
}

/** What auras and boosts add to a piece. */
export function lent(position: Position, piece: Hero | Foe, team: Team, stat: Stat): number {
  let isChanged = gather(position, AURAS[team][stat], null) !== 0;
  for (const { ability } of position.state.ongoing) isChanged ||= isPassive(ability) && ability.stat === stat;
  return isChanged ? position.world.abilities.lent(position, piece, stat) : 0;
}

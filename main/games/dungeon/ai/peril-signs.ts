import { sum } from '#main/engine/list.ts';
import type { Tactic } from '#shared/games/dungeon/cards.ts';
import { tileOf } from '#shared/games/dungeon/squares.ts';
import { FAR } from '../rules/layout.ts';
import { gapBetween, reachOf } from '../rules/monsters.ts';
import { chanceOf, type Position } from '../rules/play.ts';
import { heroesWithin, isStanding, type Present } from '../rules/space.ts';
import type { Foe } from '../rules/state.ts';
import { armourClass, foeArmour, foeCard, foeStat, tacticsOf } from '../rules/stats.ts';
import type { Outlook } from './outlook.ts';
import { isQuarry } from './quarry.ts';
import type { Note } from './weights.ts';
import { woundCost } from './worth.ts';

const USUAL_BONUS = 8;
const USUAL_CHANCE = 0.7;

/** What a foe's next attack is expected to cost, and how many activations it will first spend on coming near. */
function threatOf(position: Position, foe: Foe): { harm: number; delay: number } {
  let victim: Present | undefined;
  let gap = FAR;
  for (const hero of position.state.heroes) {
    if (!isStanding(hero)) continue;
    const far = gapBetween(position, foe, hero);
    if (far > gap || (far === gap && victim && hero.hp <= victim.hp)) continue;
    gap = far;
    victim = hero;
  }
  let line: Extract<Tactic, { blow: unknown }> | undefined;
  let pace = 1;
  for (const tactic of tacticsOf(position, foe)) {
    if (tactic.do === 'advance') pace = tactic.tiles;
    if ('blow' in tactic && (!line || (gap > reachOf(line) && reachOf(tactic) > reachOf(line)))) line = tactic;
  }
  if (!victim || !line) return { harm: 0, delay: FAR };
  const { blow } = line;
  const bonus = blow.bonus + foeStat(position, foe, 'attack');
  const struck = line.do === 'blast' || line.do === 'swarm' ? heroesWithin(position, tileOf(victim.square), 0) : [victim];
  return {
    harm: sum(struck, (hero) => chanceOf(bonus, armourClass(position, hero)) * woundCost(position, hero, blow)),
    delay: Math.max(0, Math.ceil((gap - reachOf(line)) / pace)),
  };
}

function noteFoe(position: Position, foe: Foe, { lasting }: Outlook, note: Note): void {
  const { type, hp } = foeCard(position, foe);
  const toughness = (foe.hp * USUAL_CHANCE) / Math.max(0.2, chanceOf(USUAL_BONUS, foeArmour(position, foe)));
  if (type === 'fixture') {
    note('fixtureHp', toughness);
    return;
  }
  const { harm, delay } = threatOf(position, foe);
  const nearness = 1 / (1 + delay);
  const wanted = isQuarry(position, foe);
  if (type === 'villain') {
    note('villainHarm', harm * nearness);
    if (wanted) note('quarryHp', 1 + toughness);
    else note('villain', lasting * (0.5 + (0.5 * foe.hp) / hp));
    return;
  }
  // D13. It acts once a round for each player who holds its card.
  const activations = sum(position.state.heroes, ({ row }) => Number(row.includes(foe.card)));
  note('monster', nearness);
  note('monsterHarm', harm * activations * (toughness - 0.5) * nearness ** 2);
  if (wanted) note('guardHp', toughness);
}

/** What is on the board to harm the party. */
export function notePerils(position: Position, outlook: Outlook, note: Note): void {
  const { world, state } = position;
  for (const foe of state.foes) noteFoe(position, foe, outlook, note);
  for (const { card } of state.traps) if (world.the(card, 'trap', 'hazard').moves) note('rollingTrap', outlook.lasting);
  if (state.environment && world.traits(state.environment).abilities.answers.length > 0) note('toll', outlook.lasting);
}

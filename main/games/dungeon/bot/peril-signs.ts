import type { Tactic } from '../../../../shared/games/dungeon/effects';
import { tileOf } from '../../../../shared/games/dungeon/squares';
import { sum } from '../../../engine/list';
import { isQuarry } from '../goal';
import { FAR } from '../layout';
import { gapBetween, reachOf } from '../monsters';
import { adventureOf, chanceOf, type Reading } from '../play';
import { heroesWithin, isStanding, type Present } from '../space';
import type { Foe } from '../state';
import { ambient, armourClass, foeArmour, foeCard, tacticsOf } from '../stats';
import type { Outlook } from './outlook';
import type { Note } from './weights';
import { woundCost } from './worth';

const USUAL_BONUS = 8;
const USUAL_CHANCE = 0.7;

/** What a foe's next attack is expected to cost, and how many activations it will first spend on coming near. */
function threatOf(reading: Reading, foe: Foe): { harm: number; delay: number } {
  let victim: Present | undefined;
  let gap = FAR;
  for (const hero of reading.state.heroes) {
    if (!isStanding(hero)) continue;
    const far = gapBetween(reading, foe, hero);
    if (far > gap || (far === gap && victim && hero.hp <= victim.hp)) continue;
    gap = far;
    victim = hero;
  }
  let line: Extract<Tactic, { blow: unknown }> | undefined;
  let pace = 1;
  for (const tactic of tacticsOf(reading, foe)) {
    if (tactic.do === 'advance') pace = tactic.tiles;
    if ('blow' in tactic && (!line || (gap > reachOf(line) && reachOf(tactic) > reachOf(line)))) line = tactic;
  }
  if (!victim || !line) return { harm: 0, delay: FAR };
  const { blow } = line;
  const bonus = blow.bonus + ambient(reading, 'foeAttack');
  const struck = line.do === 'blast' || line.do === 'swarm' ? heroesWithin(reading, tileOf(victim.square), 0) : [victim];
  return {
    harm: sum(struck, (hero) => chanceOf(bonus, armourClass(reading, hero)) * woundCost(reading, hero, blow)),
    delay: Math.max(0, Math.ceil((gap - reachOf(line)) / pace)),
  };
}

function noteFoe(reading: Reading, foe: Foe, { lasting }: Outlook, note: Note): void {
  const { type, hp } = foeCard(reading, foe);
  const toughness = (foe.hp * USUAL_CHANCE) / Math.max(0.2, chanceOf(USUAL_BONUS, foeArmour(reading, foe)));
  if (type === 'fixture') {
    note('fixtureHp', toughness);
    return;
  }
  const { harm, delay } = threatOf(reading, foe);
  const nearness = 1 / (1 + delay);
  const wanted = isQuarry(reading, foe) && adventureOf(reading).goal.kind !== 'hunt';
  if (type === 'villain') {
    note('villainHarm', harm * nearness);
    if (wanted) note('quarryHp', 1 + toughness);
    else note('villain', lasting * (0.5 + (0.5 * foe.hp) / hp));
    return;
  }
  // D13. It acts once a round for each player who holds its card.
  const activations = sum(reading.state.heroes, ({ row }) => Number(row.includes(foe.card)));
  note('monster', nearness);
  note('monsterHarm', harm * activations * (toughness - 0.5) * nearness ** 2);
  if (wanted) note('guardHp', toughness);
}

/** What is on the board to harm the party. */
export function notePerils(reading: Reading, outlook: Outlook, note: Note): void {
  const { world, state } = reading;
  for (const foe of state.foes) noteFoe(reading, foe, outlook, note);
  for (const { card } of state.traps) if (world.the(card, 'trap', 'hazard').moves) note('rollingTrap', outlook.lasting);
  if (state.environment && world.the(state.environment, 'environment').toll) note('toll', outlook.lasting);
}

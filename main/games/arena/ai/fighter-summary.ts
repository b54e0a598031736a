import { isMagic } from '#shared/games/arena/constants.ts';
import { apart, DIRECTIONS } from '#shared/games/arena/field.ts';
import { attackOf, defenceAgainst, HEAVY_BLOW, holdsGround } from '../rules/attack.ts';
import type { Contest } from '../rules/dice.ts';
import { bonus, cardOf, damageOf, holds, lifeOf, moveOf, weaponsOf } from '../rules/fighter.ts';
import { isLethal, sees } from '../rules/ground.ts';
import { knownChances } from '../rules/odds.ts';
import { type Position, stands } from '../rules/play.ts';
import type { Fighter } from '../rules/state.ts';

/** An attack that is within a fighter's reach. */
export interface Blow {
  target: FighterSummary;
  /** It needs no charge. */
  near: boolean;
  chance: number;
  /** Of the target's life. */
  share: number;
  /** In glory, roughly. */
  worth: number;
  heavy: boolean;
  supported: boolean;
  ranged: boolean;
  magic: boolean;
}

/** A fighter on the field, with its numbers worked out once. */
export interface FighterSummary {
  fighter: Fighter;
  leader: boolean;
  holds: boolean;
  move: number;
  life: number;
  armour: number;
  defence: Contest['defence'];
  /** Enemies next to it. */
  adjacentEnemies: number;
  /** Whether it could be driven into a lethal hex. */
  nearLethal: boolean;
  /** The damage that its best attack may be expected to deal an ordinary fighter. */
  might: number;
  /** How much further the nearest enemy is than it could charge. */
  short: number;
  blows: Blow[];
}

const ORDINARY: Contest['defence'] = { dice: 1, symbol: 'block', supporters: 0, guard: false, trapped: false };
const FAR = 6;

function summaryOf(position: Position, fighter: Fighter): FighterSummary {
  let adjacentEnemies = 0;
  for (const other of position.state.fighters)
    if (other.seat !== fighter.seat && apart(other.hex, fighter.hex) === 1) adjacentEnemies++;
  let lethal = false;
  for (const step of DIRECTIONS) lethal ||= isLethal(position, fighter.hex + step);
  return {
    fighter,
    leader: cardOf(position, fighter).leader,
    holds: holds(position, fighter),
    move: moveOf(position, fighter),
    life: lifeOf(position, fighter),
    armour: bonus(position, fighter, 'armour'),
    defence: defenceAgainst(position, fighter, 0, false),
    adjacentEnemies,
    nearLethal: lethal && !holdsGround(position, fighter),
    might: 0,
    short: FAR,
    blows: [],
  };
}

function addBlows(position: Position, summary: FighterSummary, summaries: FighterSummary[], time: number): void {
  const { fighter, move } = summary;
  for (const weapon of weaponsOf(position, fighter)) {
    const attack = attackOf(position, fighter, weapon, 0);
    const backing = attack.supporters;
    const damage = damageOf(position, fighter, weapon);
    const { range } = weapon;
    summary.might = Math.max(summary.might, damage * knownChances({ attack, defence: ORDINARY }).hit);
    for (const target of summaries) {
      if (target.fighter.seat === fighter.seat) continue;
      const distance = apart(fighter.hex, target.fighter.hex);
      summary.short = Math.min(summary.short, Math.max(0, distance - move - range));
      if (distance > move + range) continue;
      const friends = target.adjacentEnemies - Number(distance === 1);
      attack.supporters = backing + friends;
      const chance = knownChances({ attack, defence: target.defence }).hit;
      const dealt = Math.max(1, damage - target.armour);
      const share = Math.min(1, dealt / target.life + (target.nearLethal ? 0.6 / target.life : 0));
      const body = 1 + 0.3 * time * (target.life + target.fighter.wounds + target.fighter.upgrades.length);
      summary.blows.push({
        target,
        near: distance <= range && sees(position, fighter.hex, target.fighter.hex),
        chance,
        share,
        worth: chance * body * (share >= 1 ? 1 : share * Math.min(0.6, 0.2 + 2 * time)),
        heavy: dealt >= HEAVY_BLOW,
        supported: friends > 0,
        ranged: range > 1,
        magic: isMagic(weapon.symbol),
      });
    }
  }
}

/** `time` is the share of the match still to be played. */
export function summariesOf(position: Position, time: number): FighterSummary[] {
  const summaries: FighterSummary[] = [];
  for (const fighter of position.state.fighters) if (stands(fighter)) summaries.push(summaryOf(position, fighter));
  for (const summary of summaries) addBlows(position, summary, summaries, time);
  return summaries;
}

import type { Seat } from '../../../shared/game';
import type { DungeonAction } from '../../../shared/games/dungeon/actions';
import type { DungeonAdvice } from '../../../shared/games/dungeon/advice';
import { type Square, tileOf } from '../../../shared/games/dungeon/squares';
import { type CardId, SAVE } from '../../../shared/games/dungeon/words';
import { must } from '../../engine/list';
import { attackOn, targetsOf } from './attacks';
import { refusal } from './hero-phase';
import { chanceOf, foeWith, heroAt, layoutOf, type Reading } from './play';
import { threatened } from './reactions';
import { rules } from './rules';
import { isOnBrink, isPresent, tilesTo, walks } from './space';
import type { Foe, Hero } from './state';
import { attackBonus, attackDamage, foeArmour, isMonster, perk } from './stats';
import { canDraw } from './tiles';
import { canAfford } from './treasure';

const hitChance = (reading: Reading, hero: Hero, card: CardId, foe: Foe, aim?: number): number =>
  chanceOf(attackBonus(reading, hero, attackOn(reading, card), aim), foeArmour(reading, foe));

function oddsOf(reading: Reading, hero: Hero, action: DungeonAction): number | undefined {
  if (action.type === 'unlock') return chanceOf(perk(reading, hero, 'finesse'), SAVE);
  if (action.type === 'disable')
    return chanceOf(perk(reading, hero, 'finesse'), reading.world.the(action.card, 'trap').difficulty);
  const miss = action.type === 'use' ? threatened(reading) : undefined;
  if (miss?.step !== 'missed' || reading.state.steps.at(-1)?.step !== 'react') return undefined;
  return hitChance(reading, heroAt(reading, miss.seat), miss.card, must(foeWith(reading, miss.foe), 'target'), miss.aim);
}

function nearestMonster(reading: Reading, { square }: Hero): number | null {
  const monsters = reading.state.foes.filter((foe) => isMonster(reading, foe));
  return square === null || monsters.length === 0
    ? null
    : Math.min(...monsters.map((foe) => tilesTo(reading, foe, tileOf(square))));
}

export function explain(reading: Reading, seat: Seat): DungeonAdvice {
  const { state } = reading;
  const advice: DungeonAdvice = { routes: [], attacks: [], odds: [], refusals: [], explores: false };
  const decision = state.outcome ? null : rules.ask(reading);
  if (decision?.seat !== seat) return advice;
  const { ask } = decision.prompt;
  const hero = heroAt(reading, seat);
  const layout = layoutOf(reading);
  const walking = ask !== 'land' && ask !== 'drop';
  const ways = walking && isPresent(hero) ? walks(reading, hero) : null;
  const ownPhase = walking && state.turn.phase === 'hero' && state.turn.seat === seat;
  const explores = (square: Square) => ownPhase && canDraw(reading) && isOnBrink(layout, square);

  for (const action of decision.actions) {
    const chance = oddsOf(reading, hero, action);
    if (chance !== undefined) advice.odds.push({ action, chance });
    if (action.type === 'square') {
      const { square } = action;
      advice.routes.push({ square, path: ways ? ways.pathTo(square) : [], explores: explores(square) });
    }
    if (action.type === 'attack' && isPresent(hero)) {
      const { card, foe } = action;
      const attack = attackOn(reading, card);
      const damage = attackDamage(reading, hero, attack);
      const foes = targetsOf(reading, attack, hero.square, must(foeWith(reading, foe), 'target'));
      advice.attacks.push({
        card,
        foe,
        targets: foes.map((each) => ({ foe: each.id, chance: hitChance(reading, hero, card, each), damage })),
      });
    }
  }
  const wound = ask === 'parry' ? threatened(reading) : undefined;
  if (wound?.step === 'wound') advice.blow = { damage: wound.blow.damage, condition: wound.blow.condition };
  if (ask === 'owner' || ask === 'ally') advice.nearest = state.heroes.map((each) => nearestMonster(reading, each));
  if (ask === 'shop')
    for (const card of state.shop) if (!canAfford(reading, card)) advice.refusals.push({ card, reason: 'gold' });
  if (ask === 'hero' && isPresent(hero)) {
    advice.explores = explores(hero.square);
    for (const card of hero.cards) {
      const reason = refusal(reading, hero, card);
      if (reason) advice.refusals.push({ card, reason });
    }
  }
  return advice;
}

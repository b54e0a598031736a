import { must } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import type { DungeonAdvice } from '#shared/games/dungeon/advice.ts';
import { type CardId, SAVE } from '#shared/games/dungeon/constants.ts';
import { type Square, tileOf } from '#shared/games/dungeon/squares.ts';
import { attackOn, targetsOf } from '../rules/attacks.ts';
import { refusal } from '../rules/hero-phase.ts';
import { chanceOf, foeWith, heroAt, layoutOf, type Position } from '../rules/play.ts';
import { threatened } from '../rules/reactions.ts';
import { rules } from '../rules/rules.ts';
import { isOnBrink, isPresent, tilesTo, walks } from '../rules/space.ts';
import type { Foe, Hero } from '../rules/state.ts';
import { attackBonus, attackDamage, foeArmour, isMonster, statOf } from '../rules/stats.ts';
import { canDraw } from '../rules/tiles.ts';
import { canAfford } from '../rules/treasure.ts';

const hitChance = (position: Position, hero: Hero, card: CardId, foe: Foe, aim?: number): number =>
  chanceOf(attackBonus(position, hero, attackOn(position, card), aim), foeArmour(position, foe));

function oddsOf(position: Position, hero: Hero, action: DungeonAction): number | undefined {
  if (action.type === 'unlock') return chanceOf(statOf(position, hero, 'finesse'), SAVE);
  if (action.type === 'disable')
    return chanceOf(statOf(position, hero, 'finesse'), position.world.the(action.card, 'trap').difficulty);
  const miss = action.type === 'use' ? threatened(position) : undefined;
  if (miss?.step !== 'missed' || position.state.steps.at(-1)?.step !== 'react') return undefined;
  return hitChance(position, heroAt(position, miss.seat), miss.card, must(foeWith(position, miss.foe), 'target'), miss.aim);
}

function nearestMonster(position: Position, { square }: Hero): number | null {
  const monsters = position.state.foes.filter((foe) => isMonster(position, foe));
  return square === null || monsters.length === 0
    ? null
    : Math.min(...monsters.map((foe) => tilesTo(position, foe, tileOf(square))));
}

export function explain(position: Position, seat: Seat): DungeonAdvice {
  const { state } = position;
  const advice: DungeonAdvice = { routes: [], attacks: [], odds: [], refusals: [], explores: false };
  const decision = state.outcome ? null : rules.ask(position);
  if (decision?.seat !== seat) return advice;
  const { ask } = decision.prompt;
  const hero = heroAt(position, seat);
  const layout = layoutOf(position);
  const walking = ask !== 'land' && ask !== 'drop';
  const ways = walking && isPresent(hero) ? walks(position, hero) : null;
  const ownPhase = walking && state.turn.phase === 'hero' && state.turn.seat === seat;
  const explores = (square: Square) => ownPhase && canDraw(position) && isOnBrink(layout, square);

  for (const action of decision.actions) {
    const chance = oddsOf(position, hero, action);
    if (chance !== undefined) advice.odds.push({ action, chance });
    if (action.type === 'square') {
      const { square } = action;
      advice.routes.push({ square, path: ways ? ways.pathTo(square) : [], explores: explores(square) });
    }
    if (action.type === 'attack' && isPresent(hero)) {
      const { card, foe } = action;
      const attack = attackOn(position, card);
      const damage = attackDamage(position, hero, attack);
      const foes = targetsOf(position, attack, hero.square, must(foeWith(position, foe), 'target'));
      advice.attacks.push({
        card,
        foe,
        targets: foes.map((each) => ({ foe: each.id, chance: hitChance(position, hero, card, each), damage })),
      });
    }
  }
  const wound = ask === 'parry' ? threatened(position) : undefined;
  if (wound?.step === 'wound') advice.blow = { damage: wound.blow.damage, condition: wound.blow.condition };
  if (ask === 'owner' || ask === 'ally') advice.nearest = state.heroes.map((each) => nearestMonster(position, each));
  if (ask === 'shop')
    for (const card of state.shop) if (!canAfford(position, card)) advice.refusals.push({ card, reason: 'gold' });
  if (ask === 'hero' && isPresent(hero)) {
    advice.explores = explores(hero.square);
    for (const card of hero.cards) {
      const reason = refusal(position, hero, card);
      if (reason) advice.refusals.push({ card, reason });
    }
  }
  return advice;
}

import { must } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import type { DungeonAdvice } from '#shared/games/dungeon/advice.ts';
import { SAVE } from '#shared/games/dungeon/constants.ts';
import { tileOf } from '#shared/games/dungeon/squares.ts';
import { refusal } from '../rules/hero-phase.ts';
import { activeHero, chanceOf, foeWith, heroAt, type Position } from '../rules/play.ts';
import { threatened } from '../rules/reactions.ts';
import { inPublic } from '../rules/rehearsal.ts';
import { rules } from '../rules/rules.ts';
import { isPresent, tilesTo, walks } from '../rules/space.ts';
import type { Hero } from '../rules/state.ts';
import { isMonster, statOf } from '../rules/stats.ts';
import { canAfford } from '../rules/treasure.ts';
import { doubleMoves, edgesToExplore, explorations, hitChance, offers, stopAt, stopsAfter } from './moves.ts';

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

function adviseHeroPhase(position: Position, advice: DungeonAdvice): void {
  const here = stopAt(position);
  const { hero } = here;
  const stops = stopsAfter(position, advice.routes);
  advice.doubleMoves = doubleMoves(here, advice.routes, stops);
  advice.attacks = offers(here, stops);
  advice.explorations = explorations(here, [...advice.routes, ...advice.doubleMoves]);
  advice.explores = edgesToExplore(position, hero.square).length > 0;
  for (const card of hero.cards) {
    const reason = refusal(position, hero, card);
    if (reason && !advice.attacks.some((offer) => offer.card === card)) advice.refusals.push({ card, reason });
  }
}

export function explain(position: Position, seat: Seat): DungeonAdvice {
  const { state } = position;
  const advice: DungeonAdvice = {
    routes: [],
    doubleMoves: [],
    attacks: [],
    explorations: [],
    odds: [],
    refusals: [],
    explores: false,
  };
  const decision = state.outcome ? null : rules.ask(position);
  if (decision?.seat !== seat) return advice;
  const { ask } = decision.prompt;
  const hero = heroAt(position, seat);
  const walking = ask !== 'land' && ask !== 'drop';
  const ways = walking && isPresent(hero) ? walks(position, hero) : null;
  const ownPhase = walking && state.turn.phase === 'hero' && state.turn.seat === seat;

  for (const action of decision.actions) {
    const chance = oddsOf(position, hero, action);
    if (chance !== undefined) advice.odds.push({ action, chance });
    if (action.type === 'square') {
      const { square } = action;
      const explores = ownPhase && edgesToExplore(position, square).length > 0;
      advice.routes.push({ square, path: ways ? ways.pathTo(square) : [], explores });
    }
    if (action.type === 'side')
      advice.explorations.push({ square: must(activeHero(position).square, 'square'), side: action.side, move: [action] });
  }
  const wound = ask === 'parry' ? threatened(position) : undefined;
  if (wound?.step === 'wound') advice.blow = { damage: wound.blow.damage, condition: wound.blow.condition };
  if (ask === 'owner' || ask === 'ally') advice.nearest = state.heroes.map((each) => nearestMonster(position, each));
  if (ask === 'shop')
    for (const card of state.shop) if (!canAfford(position, card)) advice.refusals.push({ card, reason: 'gold' });
  if (ask === 'hero') adviseHeroPhase(inPublic(position), advice);
  return advice;
}

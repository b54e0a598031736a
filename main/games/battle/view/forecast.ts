import { best } from '#main/engine/list.ts';
import type { Forecast, RetreatPath } from '#shared/games/battle/advice.ts';
import { coverOf, diceFor, hittingFaces } from '../rules/combat/dice.ts';
import { mayAnswer } from '../rules/combat/resolve.ts';
import { footingOf, lineFrom } from '../rules/combat/retreat.ts';
import type { Position } from '../rules/play.ts';
import { awayFrom } from '../rules/sight.ts';
import type { Unit } from '../rules/state.ts';
import { isWeak, kindOf } from '../rules/units.ts';
import { mean, spreadOf } from './odds.ts';

export function forecast(position: Position, unit: Unit, target: Unit): Forecast {
  const sources: Forecast['sources'] = [];
  const dice = diceFor(position, unit, target, unit.hex, (source, n, ability) => {
    if (n !== 0) sources.push({ source, n, ...(ability && { ability }) });
  });
  const faces = hittingFaces(kindOf(position, unit).range > 0, isWeak(position, unit));
  const cover = coverOf(position, target);
  const ways = awayFrom(unit.hex, target.hex).map((direction) => {
    const footing = footingOf(position, target, direction);
    const most = Math.max(0, dice - footing.steady);
    const end = footing.room >= most ? 'open' : footing.supported ? 'supported' : 'blocked';
    const retreat: RetreatPath = { direction, path: lineFrom(target.hex, direction, Math.min(most, footing.room)), end };
    return { retreat, ...spreadOf(dice, faces, { ...footing, cover, panicked: target.panic, health: target.health }) };
  });
  const worst = best(ways, ({ damage, pushed }) => mean(damage) + pushed / 100);
  const { damage, pushed, reeling, standing } = worst;
  const counter = kindOf(position, target).ferocity ? reeling : standing;
  return {
    ...{ unit: unit.id, target: target.id, dice, sources, faces: [...faces], damage, pushed, cover },
    retreats: [worst, ...ways.filter((way) => way !== worst)].map(({ retreat }) => retreat),
    counter: mayAnswer(position, unit, target) ? counter : 0,
    counterDice: diceFor(position, target, unit),
  };
}

import type { Decision, Seat } from '../../../shared/game';
import type { ArenaAction, Strike } from '../../../shared/games/arena/actions';
import type { ArenaAdvice, Preview, Route } from '../../../shared/games/arena/advice';
import { apart, BLOCKED, type Hex } from '../../../shared/games/arena/field';
import type { Arena } from '../../../shared/games/arena/terms';
import { copy } from '../../engine/copy';
import { at, must } from '../../engine/list';
import { Random } from '../../engine/random';
import { Table } from '../../engine/table';
import { chargesOf, movesOf, offerActivation, walk } from './activation';
import { blow, contestOf, drivePath, supports } from './attack';
import { attackPool, spellPool } from './dice';
import { bonus, levelOf, lifeOf, rangeOf, weaponsOf } from './fighter';
import { progress, review } from './goals';
import { isLethal, pathOf, sees, type Way } from './ground';
import { offerPowerCards, offerReactions } from './hand';
import { backlashChance, castChance, knownChances } from './odds';
import { fighterAt, type Offering, playing, type Reading, stands } from './play';
import { castersOf } from './powers';
import { rules } from './rules';
import type { Fighter } from './state';

const burning = (reading: Reading, fighter: Fighter, burns: number) => ({ burns, fatal: burns >= lifeOf(reading, fighter) });

const routeOf = (reading: Reading, fighter: Fighter, way: Way, actions: ArenaAction[]): Route => ({
  fighter: fighter.id,
  hex: way.hex,
  path: pathOf(way),
  ...burning(reading, fighter, way.burns),
  actions,
});

const supportersOf = ({ state }: Reading, fighter: Fighter, foe: Fighter) =>
  state.fighters.filter((other) => supports(other, fighter, foe)).map(({ id }) => id);

/** `reading` is the field as the attack finds it. A charger that falls on the way has no chance. */
function previewOf(reading: Reading, strike: Strike, route: Route): Preview {
  const [fighter, target] = [fighterAt(reading, strike.fighter), fighterAt(reading, strike.target)];
  const weapon = at(weaponsOf(reading, fighter), strike.weapon);
  const contest = contestOf(reading, fighter, weapon, target);
  const { hit, critical, tie } = stands(fighter) ? knownChances(contest) : { hit: 0, critical: 0, tie: 0 };
  const slays = (isCritical: boolean) => blow(reading, fighter, weapon, target, isCritical) >= lifeOf(reading, target);
  return {
    ...route,
    strike,
    hit,
    tie,
    kill: slays(false) ? hit : slays(true) ? critical : 0,
    damage: blow(reading, fighter, weapon, target, false),
    dice: contest.attack.dice,
    defence: contest.defence.dice,
    supporters: supportersOf(reading, fighter, target),
    defenders: supportersOf(reading, target, fighter),
    trapped: contest.defence.trapped,
    backlash: backlashChance(attackPool(contest)),
  };
}

/** Each charge is walked on a copy, since the move may inspire, wound or end a guard before the attack. */
function chargePreviews(reading: Reading, fighter: Fighter, opening: ArenaAction[]): Preview[] {
  const strikes = chargesOf(reading, fighter);
  const table = new Table<Arena['event']>(Random.seeded(0));
  return movesOf(reading, fighter).flatMap((way) => {
    const from = strikes.filter(({ hex }) => hex === way.hex);
    if (from.length === 0) return [];
    const trial = playing(reading.world, copy(reading.state), table);
    walk(trial, fighterAt(trial, fighter.id), way.hex, 'charge');
    review(trial);
    return from.map((strike) => previewOf(trial, strike, routeOf(reading, fighter, way, [...opening, strike])));
  });
}

function shove(reading: Reading, fighter: Fighter, first: Hex, hexes: number): Route {
  const path = drivePath(reading, fighter, first, hexes);
  const burns = bonus(reading, fighter, 'surefoot') > 0 ? 0 : path.slice(1).filter((hex) => isLethal(reading, hex)).length;
  return { fighter: fighter.id, hex: first, path, ...burning(reading, fighter, burns), actions: [{ type: 'hex', hex: first }] };
}

function plan(reading: Reading, { prompt, actions }: Decision<Arena>, advice: ArenaAdvice): void {
  const subject = () => fighterAt(reading, must(prompt.fighter, 'fighter in question'));
  const moves = (fighter: Fighter, opening: ArenaAction[]) =>
    movesOf(reading, fighter).map((way) => routeOf(reading, fighter, way, [...opening, { type: 'hex', hex: way.hex }]));
  if (prompt.ask === 'move') advice.routes = moves(subject(), []);
  else if (prompt.ask === 'charge') advice.previews = chargePreviews(reading, subject(), []);
  else {
    for (const action of actions) {
      if (action.type === 'move') advice.routes.push(...moves(fighterAt(reading, action.fighter), [action]));
      if (action.type === 'charge')
        advice.previews.push(...chargePreviews(reading, fighterAt(reading, action.fighter), [action]));
      if (action.type === 'attack') {
        const { id, hex } = fighterAt(reading, action.fighter);
        advice.previews.push(
          previewOf(reading, action, { fighter: id, hex, path: [hex], burns: 0, fatal: false, actions: [action] }),
        );
      }
      if (action.type === 'hex' && (prompt.ask === 'drive' || prompt.ask === 'push')) {
        advice.routes.push(shove(reading, subject(), action.hex, prompt.ask === 'drive' ? (prompt.count ?? 1) : 1));
      }
    }
  }
}

function spellOdds(
  reading: Reading,
  { seat, prompt }: Decision<Arena>,
  action: ArenaAction,
): ArenaAdvice['spells'][number] | undefined {
  const card = prompt.ask === 'caster' ? prompt.card : (action.type === 'play' || action.type === 'use') && action.card;
  const spell = card && reading.world.power(card)?.spell;
  if (!spell || (action.type === 'play' && reading.world.card(card).type !== 'gambit')) return undefined;
  const chosen = 'fighter' in action ? action.fighter : prompt.fighter;
  const wizards = chosen === undefined ? castersOf(reading, seat, card) : [fighterAt(reading, chosen)];
  const level = Math.max(...wizards.map((wizard) => levelOf(reading, wizard)));
  return { action, chance: castChance(level, spell), backlash: backlashChance(spellPool(level, spell.symbol)) };
}

function sightOf(reading: Reading, fighter: Fighter): ArenaAdvice['sight'][number] {
  const { hexes, ground } = reading.field;
  const range = rangeOf(weaponsOf(reading, fighter));
  const near = hexes.filter((hex) => hex !== fighter.hex && ground[hex] !== BLOCKED && apart(hex, fighter.hex) <= range);
  const seen = near.filter((hex) => sees(reading, fighter.hex, hex));
  return { seen, unseen: near.filter((hex) => !seen.includes(hex)) };
}

export function explain(reading: Reading, seat: Seat): ArenaAdvice {
  const { state, world } = reading;
  const sight = state.fighters.map((fighter) => sightOf(reading, fighter));
  const advice: ArenaAdvice = { routes: [], previews: [], refusals: [], spells: [], progress: {}, sight };
  for (const card of state.players[seat]?.objectives.hand ?? []) {
    const objective = world.objective(card);
    advice.progress[card] = { have: progress(reading, seat, objective), need: objective.goal.n };
  }
  const decision = state.outcome ? undefined : rules.ask(reading);
  if (decision?.seat !== seat) return advice;

  plan(reading, decision, advice);
  for (const action of decision.actions) {
    const odds = spellOdds(reading, decision, action);
    if (odds) advice.spells.push(odds);
  }
  const offer: Offering = (action, reason) => reason && advice.refusals.push({ action, reason });
  const step = state.steps.at(-1);
  if (step?.step === 'activate') offerActivation(reading, seat, offer);
  if (step?.step === 'power' || step?.step === 'upgrades') offerPowerCards(reading, seat, step.step === 'upgrades', offer);
  if (step?.step === 'react') offerReactions(reading, at(step.chances, 0), offer);
  return advice;
}

import { copy } from '#main/engine/copy.ts';
import { at, must } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import type { Decision, Seat } from '#shared/game.ts';
import type { ArenaAction, Strike } from '#shared/games/arena/actions.ts';
import type { ArenaAdvice, Preview, Route } from '#shared/games/arena/advice.ts';
import { apart, BLOCKED, type Hex } from '#shared/games/arena/field.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { type Bot, botOf } from '../ai/bot.ts';
import { strikeScorer } from '../ai/normal.ts';
import { chargesOf, movesOf, offerActivation, walk } from '../rules/activation.ts';
import { blow, contestOf, drivePath, supports } from '../rules/attack.ts';
import { attackPool, spellPool } from '../rules/dice.ts';
import { bonus, levelOf, lifeOf, rangeOf, weaponsOf } from '../rules/fighter.ts';
import { progress, review } from '../rules/goals.ts';
import { isLethal, pathOf, sees, type Way } from '../rules/ground.ts';
import { offerPowerCards, offerReactions } from '../rules/hand.ts';
import { backlashChance, castChance, knownChances } from '../rules/odds.ts';
import { fighterAt, legal, type Offering, type Position, playing, stands } from '../rules/play.ts';
import { castersOf } from '../rules/powers.ts';
import { rules } from '../rules/rules.ts';
import type { Fighter } from '../rules/state.ts';
import { pushesOf } from '../rules/verbs.ts';
import { aimedPlays } from './aimed.ts';

const burning = (position: Position, fighter: Fighter, burns: number) => ({ burns, fatal: burns >= lifeOf(position, fighter) });

const routeOf = (position: Position, fighter: Fighter, way: Way, actions: ArenaAction[]): Route => ({
  fighter: fighter.id,
  hex: way.hex,
  path: pathOf(way),
  ...burning(position, fighter, way.burns),
  actions,
});

const supportersOf = ({ state }: Position, fighter: Fighter, foe: Fighter) =>
  state.fighters.filter((other) => supports(other, fighter, foe)).map(({ id }) => id);

/** `position` is the field as the attack finds it. A charger that falls on the way has no chance. */
function previewOf(position: Position, strike: Strike, route: Route): Preview {
  const [fighter, target] = [fighterAt(position, strike.fighter), fighterAt(position, strike.target)];
  const weapon = at(weaponsOf(position, fighter), strike.weapon);
  const contest = contestOf(position, fighter, weapon, target);
  const { hit, critical, tie } = stands(fighter) ? knownChances(contest) : { hit: 0, critical: 0, tie: 0 };
  const slays = (isCritical: boolean) => blow(position, fighter, weapon, target, isCritical) >= lifeOf(position, target);
  return {
    ...route,
    strike,
    hit,
    tie,
    kill: slays(false) ? hit : slays(true) ? critical : 0,
    damage: blow(position, fighter, weapon, target, false),
    dice: contest.attack.dice,
    defence: contest.defence.dice,
    supporters: supportersOf(position, fighter, target),
    defenders: supportersOf(position, target, fighter),
    trapped: contest.defence.trapped,
    backlash: backlashChance(attackPool(contest)),
  };
}

/** Each charge is walked on a copy, since the move may inspire, wound or end a guard before the attack. */
function chargePreviews(position: Position, fighter: Fighter, opening: ArenaAction[]): Preview[] {
  const strikes = chargesOf(position, fighter);
  const referee = new Referee<Arena['event']>(Random.seeded(0));
  return movesOf(position, fighter).flatMap((way) => {
    const from = strikes.filter(({ hex }) => hex === way.hex);
    if (from.length === 0) return [];
    const trial = playing(position.world, copy(position.state), referee);
    walk(trial, fighterAt(trial, fighter.id), way.hex, 'charge');
    review(trial);
    return from.map((strike) => previewOf(trial, strike, routeOf(position, fighter, way, [...opening, strike])));
  });
}

function shove(position: Position, fighter: Fighter, first: Hex, hexes: number): Route {
  const path = drivePath(position, fighter, first, hexes);
  const burns = bonus(position, fighter, 'surefoot') > 0 ? 0 : path.slice(1).filter((hex) => isLethal(position, hex)).length;
  return { fighter: fighter.id, hex: first, path, ...burning(position, fighter, burns), actions: [{ type: 'hex', hex: first }] };
}

function plan(position: Position, { prompt, actions }: Decision<Arena>, advice: ArenaAdvice): void {
  const subject = () => fighterAt(position, must(prompt.fighter, 'fighter in question'));
  const moves = (fighter: Fighter, opening: ArenaAction[]) =>
    movesOf(position, fighter).map((way) => routeOf(position, fighter, way, [...opening, { type: 'hex', hex: way.hex }]));
  if (prompt.ask === 'move') advice.routes = moves(subject(), []);
  else if (prompt.ask === 'charge') advice.previews = chargePreviews(position, subject(), []);
  else if (prompt.ask === 'push')
    advice.routes = pushesOf(position, subject(), prompt.count ?? 1).map((push) =>
      routeOf(position, subject(), push.way, push.actions),
    );
  else {
    for (const action of actions) {
      if (action.type === 'move') advice.routes.push(...moves(fighterAt(position, action.fighter), [action]));
      if (action.type === 'charge')
        advice.previews.push(...chargePreviews(position, fighterAt(position, action.fighter), [action]));
      if (action.type === 'attack') {
        const { id, hex } = fighterAt(position, action.fighter);
        advice.previews.push(
          previewOf(position, action, { fighter: id, hex, path: [hex], burns: 0, fatal: false, actions: [action] }),
        );
      }
      if (action.type === 'hex' && prompt.ask === 'drive')
        advice.routes.push(shove(position, subject(), action.hex, prompt.count ?? 1));
    }
  }
}

function bestFirst(bot: Bot, previews: Preview[]): Preview[] {
  const score = strikeScorer(bot);
  return previews
    .map((preview) => ({ preview, worth: score(preview.strike, preview) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ preview }) => preview);
}

function spellOdds(
  position: Position,
  { seat, prompt }: Decision<Arena>,
  action: ArenaAction,
): ArenaAdvice['spells'][number] | undefined {
  const card = prompt.ask === 'caster' ? prompt.card : (action.type === 'play' || action.type === 'use') && action.card;
  const spell = card && position.world.power(card)?.spell;
  if (!spell || (action.type === 'play' && position.world.card(card).type !== 'gambit')) return undefined;
  const chosen = 'fighter' in action ? action.fighter : prompt.fighter;
  const wizards = chosen === undefined ? castersOf(position, seat, card) : [fighterAt(position, chosen)];
  const level = Math.max(...wizards.map((wizard) => levelOf(position, wizard)));
  return { action, chance: castChance(level, spell), backlash: backlashChance(spellPool(level, spell.symbol)) };
}

function sightOf(position: Position, fighter: Fighter): ArenaAdvice['sight'][number] {
  const { hexes, ground } = position.field;
  const range = rangeOf(weaponsOf(position, fighter));
  const near = hexes.filter((hex) => hex !== fighter.hex && ground[hex] !== BLOCKED && apart(hex, fighter.hex) <= range);
  const seen = near.filter((hex) => sees(position, fighter.hex, hex));
  return { seen, unseen: near.filter((hex) => !seen.includes(hex)) };
}

export function explain(position: Position, seat: Seat): ArenaAdvice {
  const { state, world } = position;
  const sight = state.fighters.map((fighter) => sightOf(position, fighter));
  const advice: ArenaAdvice = { aimed: [], routes: [], previews: [], refusals: [], spells: [], progress: {}, sight };
  for (const card of state.players[seat]?.objectives.hand ?? [])
    advice.progress[card] = progress(position, seat, world.objective(card));
  const decision = state.outcome ? undefined : rules.ask(position);
  if (decision?.seat !== seat) return advice;

  plan(position, decision, advice);
  // A bot tries fighters out on other hexes, so it is given a copy.
  const bot = () => botOf({ ...position, state: copy(state) }, seat);
  if (advice.previews.length > 1) advice.previews = bestFirst(bot(), advice.previews);
  const { ask } = decision.prompt;
  // The cards of the power step before an activation may still be offered at it.
  const late = ask === 'activate' ? legal((offer) => offerPowerCards(position, seat, false, offer)) : [];
  const plays = ask === 'power' || ask === 'upgrades' ? decision.actions : late;
  advice.aimed = plays.flatMap((action) => (action.type === 'play' ? aimedPlays(bot(), action.card) : []));
  for (const action of [...decision.actions, ...late]) {
    const odds = spellOdds(position, decision, action);
    if (odds) advice.spells.push(odds);
  }
  const offer: Offering = (action, reason) => reason && advice.refusals.push({ action, reason });
  const step = state.steps.at(-1);
  if (step?.step === 'activate') offerActivation(position, seat, offer);
  if (step?.step === 'activate' || step?.step === 'power' || step?.step === 'upgrades')
    offerPowerCards(position, seat, step.step === 'upgrades', offer);
  if (step?.step === 'react') offerReactions(position, at(step.chances, 0), offer);
  return advice;
}

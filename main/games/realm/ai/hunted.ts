// R68: how a hero lives with a villain that hunts it: where to end a turn, and when to lay a snare.
import { markerAt } from '#main/engine/cards/markers.ts';
import { at, best } from '#main/engine/list.ts';
import { remember } from '#main/engine/remember.ts';
import { counterKey } from '#shared/cards/play.ts';
import { effectsIn } from '#shared/cards/validate.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import { abilityAt, hexOf, ownCount } from '../rules/hero.ts';
import { rideOf } from '../rules/hunt.ts';
import { rulesOf } from '../rules/markers.ts';
import { heroScope } from '../rules/play.ts';
import type { Hero, State } from '../rules/state.ts';
import { villainCard, villainHealth } from '../rules/villain.ts';
import type { Bot, Goal, Plan } from './bot.ts';
import { wayOf } from './travel.ts';
import { costWorth, effectsWorth } from './worth.ts';

/** What it is worth, beside what a snare pays, that the villain is sent off before it has caught anyone. */
const RESPITE = 2.5;

const imagined = (bot: Bot, change: Partial<State>): Bot => ({ ...bot, state: { ...bot.state, ...change } });

/** What the villain's ride would do to the hero, if it ended its turn in that hex. */
function fateAt(bot: Bot, real: Hero, hex: Hex): number {
  const hero = { ...real, hex };
  const there = imagined(bot, { heroes: bot.state.heroes.with(hero.seat, hero) });
  const ride = rideOf(there);
  if (ride?.quarry !== hero.seat || !ride.ends) return 0;
  const snare = ride.ends === 'sprung' && markerAt(bot.state.markers, at(ride.hexes, ride.hexes.length - 1));
  if (snare) return RESPITE + effectsWorth(there, hero, rulesOf(bot, snare).sprung ?? []);
  const { id, hunt } = villainCard(bot);
  const caught = imagined(there, { villain: { ...bot.state.villain, hex } });
  return effectsWorth(caught, hero, hunt?.caught ?? [], heroScope(hero, id));
}

const isHunting = (bot: Bot) => bot.state.villain.hex !== null && villainCard(bot).hunt !== undefined;

/** The plan, with what the hunt makes of each hex once the turn is nearly spent. `scale` brings gold to its units. */
export function wary(bot: Bot, hero: Hero, plan: Plan, scale: number): Plan {
  const { turn } = bot.state;
  if (!isHunting(bot) || turn?.seat !== hero.seat || turn.actions > 1) return plan;
  const fates = new Map<Hex, number>();
  const weight = turn.actions === 0 ? scale : scale / 2;
  const fate = (hex: Hex) => fates.get(hex) ?? remember(fates, hex, fateAt(bot, hero, hex));
  return { ...plan, promise: (hex) => plan.promise(hex) + weight * fate(hex) };
}

/** The table as it would be after an action that lays a snare in the hero's hex, and what that action costs. */
function laying(bot: Bot, hero: Hero, action: RealmAction) {
  if (action.type !== 'use' || markerAt(bot.state.markers, hexOf(hero))) return [];
  const { effects, cost, actions } = abilityAt(bot, action.card, action.ability, 'action').does;
  const [kind] = effects.flatMap((each) =>
    each.do === 'placeHere' && bot.world.markers.get(each.marker)?.sprung ? each.marker : [],
  );
  if (!kind) return [];
  const after = imagined(bot, { markers: [...bot.state.markers, { id: bot.state.markers.length, kind, cell: hexOf(hero) }] });
  return { action, after, price: costWorth(bot, hero, cost) + bot.prices.action * actions };
}

/** Whether an action gives what the villain hunts by to another hero. */
const passesOn = (bot: Bot, action: RealmAction): boolean =>
  action.type === 'use' &&
  effectsIn(abilityAt(bot, action.card, action.ability, 'action').does.effects).some(
    ({ effect }) => effect.do === 'handOver' && effect.counter === villainCard(bot).hunt?.counter,
  );

/** The table as it would be if the hero's next deed drew the villain on. */
function onceNoticed(bot: Bot, hero: Hero): Bot {
  const counter = villainCard(bot).hunt?.counter ?? '';
  const counters = {
    ...bot.state.counters,
    [counterKey({ counter, own: true }, hero.seat)]: ownCount(bot.state, hero, counter) + 1,
  };
  return imagined(bot, { counters });
}

const offered = (actions: RealmAction[], ...types: RealmAction['type'][]) =>
  types.flatMap((type) => actions.filter((each) => each.type === type))[0];

/** A goal this many actions off is reached with one. */
const NEAR = 1.6;

type Snare = Exclude<ReturnType<typeof laying>, never[]>;

/** Whether to leave a snare behind on the way to a goal, at which the turn will end. */
function coversTracks(bot: Bot, hero: Hero, snare: Snare, goal: Goal): boolean {
  const fate = (table: Bot) => fateAt(goal.action.type === 'adventure' ? onceNoticed(table, hero) : table, hero, goal.hex);
  return wayOf(bot, hero, goal.hex) <= NEAR && fate(snare.after) - fate(bot) > snare.price;
}

/** With one action left: a snare to step behind, a step out of the villain's way, or anything but a step into it. */
function lastStep(bot: Bot, hero: Hero, actions: RealmAction[], snare: Snare | undefined): RealmAction | undefined {
  const [here, steps] = [hexOf(hero), actions.filter((action) => action.type === 'hex')];
  const stepping = (table: Bot) => Math.max(...steps.map(({ hex }) => fateAt(table, hero, hex))) - bot.prices.action;
  const [staying, beside] = [fateAt(bot, hero, here), stepping(bot)];
  if (snare && staying !== 0 && stepping(snare.after) - snare.price > Math.max(staying, beside)) return snare.action;
  if (beside > staying) {
    const { promise } = bot.judgement.plan(bot, hero);
    return best(steps, ({ hex }) => fateAt(bot, hero, hex) + promise(hex));
  }
  if (staying < 0) return actions.find((action) => passesOn(bot, action)) ?? offered(actions, 'roll');
  if (staying > 0 && hero.damage > 0) return offered(actions, 'rest');
  const rash = steps.filter(({ hex }) => fateAt(bot, hero, hex) < staying);
  const goal = rash.length > 0 ? bot.judgement.plan(bot, hero).goalFrom(here) : undefined;
  return rash.some(({ hex }) => hex === goal?.hex) ? offered(actions, 'rest', 'train') : undefined;
}

/** What the hunt makes the hero do now, if anything. Its errand comes first, while that leaves an action to get away with. */
export function evasion(bot: Bot, hero: Hero, actions: RealmAction[]): RealmAction | undefined {
  const left = bot.state.turn?.actions ?? 0;
  if (!isHunting(bot) || hero.defeated || left === 0) return undefined;
  const [here, [snare]] = [hexOf(hero), actions.flatMap((action) => laying(bot, hero, action))];
  const isBeside = here === bot.state.villain.hex;
  const inReach = fateAt(onceNoticed(bot, hero), hero, here);
  const goal = isBeside || (inReach !== 0 && left > 1) ? bot.judgement.plan(bot, hero).goalFrom(here) : undefined;
  if (isBeside && goal?.action.type === 'fightVillain')
    return snare && villainHealth(snare.after, hero) < villainHealth(bot, hero) ? snare.action : undefined;
  if (left === 1) return lastStep(bot, hero, actions, snare);
  if (!goal) return undefined;
  if (goal.hex === here)
    return left === 2 && goal.action.type === 'adventure' && inReach < 0 ? offered(actions, 'rest', 'train') : undefined;
  return snare && coversTracks(bot, hero, snare, goal) ? snare.action : undefined;
}

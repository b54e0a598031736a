import { sum } from '#main/engine/list.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import { without } from '../rules/hero.ts';
import { hasRoomFor, isAtLimit, replaceable } from '../rules/skills.ts';
import type { Hero } from '../rules/state.ts';
import type { Bot } from './bot.ts';
import { timeLeft } from './clock.ts';

import { abilityWorth } from './worth.ts';

/** The worth of the hero's skills and assets. It means something only beside another such figure. */
export function loadoutWorth(bot: Bot, hero: Hero): number {
  const { world } = bot;
  let abilities = 0;
  for (const id of hero.skills)
    for (const ability of world.the('skill', id).abilities) abilities += abilityWorth(bot, hero, ability);
  for (const id of hero.assets)
    for (const ability of world.the('asset', id).abilities) abilities += abilityWorth(bot, hero, ability);
  const resale = sum(hero.assets, (id) => {
    const { cost, trade } = world.the('asset', id);
    return trade ? Math.max(cost, bot.judgement.delivery(bot, hero, trade)) : bot.prices.resale * cost * timeLeft(bot);
  });
  return bot.prices.edge * bot.judgement.villainEdge(bot, hero) + resale + timeLeft(bot) * bot.prices.abilities * abilities;
}

/** The asset that this one would displace. */
export function sameKind({ world }: Bot, hero: Hero, card: CardId): CardId | undefined {
  return hero.assets.find((held) => world.the('asset', held).kind === world.the('asset', card).kind);
}

/** What the hero would gain by holding a skill or an asset, after giving up what its limits demand. */
export function cardWorth(bot: Bot, hero: Hero, id: CardId, now = loadoutWorth(bot, hero)): number {
  const card = bot.world.card(id);
  if (card.type !== 'skill') {
    const rest = without(hero, sameKind(bot, hero, id) ?? id);
    return loadoutWorth(bot, { ...rest, assets: [...rest.assets, id] }) - now;
  }
  if (!hasRoomFor(bot, hero, id)) return 0;
  const learned = { ...hero, skills: [...hero.skills, id] };
  const loadouts = isAtLimit(bot, hero, id)
    ? replaceable(bot, learned, id).map((dropped) => without(learned, dropped))
    : [learned];
  return Math.max(...loadouts.map((loadout) => loadoutWorth(bot, loadout))) - now;
}

// R20: what a hero offers, and what it accepts.
import { best, must, range, sum } from '#main/engine/list.ts';
import { clamp } from '#main/engine/numbers.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import type { Offer } from '#shared/games/realm/view.ts';
import { wares } from '../rules/barter.ts';
import { without } from '../rules/hero.ts';
import { heroAt } from '../rules/play.ts';
import { rivalryOf } from '../rules/rivalry.ts';
import type { Hero } from '../rules/state.ts';
import type { Bot } from './bot.ts';
import { cardWorth, loadoutWorth } from './loadout.ts';
import { errandWorth } from './rivalry.ts';
import { bestPurchase } from './shopping.ts';

type Terms = Pick<Offer, 'gold' | 'assets'>;

/** A hero must gain this much by a deal. One who offers leaves the other more, so that the offer is plainly fair. */
const MARGIN = { accepted: 0.5, offered: 0.75, gift: 2.5 };
/** The rounds from one offer of a hero's to its next. */
const PAUSE = { rivals: 6, friends: 4 };

const isQuest = ({ world }: Bot, card: CardId) => world.card(card).type === 'quest';

/** What a hero gains as these cards change hands. A rival would sooner sell an asset in a market than for less. */
function cardsGain(bot: Bot, open: Hero, cards: CardId[]): number {
  // Each must be able to work out the other's gain, so the hand counts for nothing.
  const hero = { ...open, hand: [] };
  const [quests, assets] = [cards.filter((card) => isQuest(bot, card)), cards.filter((card) => !isQuest(bot, card))];
  const errands = sum(quests, (card) => errandWorth(bot, hero, card) * (hero.quests.includes(card) ? -1 : 1));
  if (assets.length === 0) return errands;
  const given = assets.filter((card) => hero.assets.includes(card));
  const rest = given.reduce(without, hero);
  const kept = loadoutWorth(bot, rest);
  const gained = sum(assets, (card) => (given.includes(card) ? 0 : Math.max(0, cardWorth(bot, rest, card, kept))));
  const resale = bot.world.options.together ? 0 : sum(given, (card) => bot.world.the('asset', card).cost);
  return errands + gained - Math.max(resale, rest === hero ? 0 : loadoutWorth(bot, hero) - kept);
}

/** What more gold would let the hero buy in the market where it stands. */
function goldGain(bot: Bot, open: Hero): (gold: number) => number {
  const market = bot.state.markets[bot.world.cities.findIndex(({ hex }) => hex === open.hex)];
  if (!market || bot.state.burnt.includes(open.hex ?? -1)) return () => 0;
  const gain = (more: number) => bestPurchase(bot, { ...open, hand: [], gold: open.gold + more }, market).gain;
  const now = gain(0);
  return (more) => gain(more) - now;
}

/** Each card alone, and each exchange of two of a kind. */
function bundles(bot: Bot, own: CardId[], theirs: CardId[]): CardId[][] {
  const kind = (card: CardId) => (isQuest(bot, card) ? 'quest' : bot.world.the('asset', card).kind);
  const swaps = own.flatMap((card) => theirs.filter((other) => kind(other) === kind(card)).map((other) => [card, other]));
  return [...own, ...theirs].map((card) => [card]).concat(swaps);
}

/** Between rivals, gold shares out what the two gain. */
function bargains(bot: Bot, hero: Hero, rival: Hero): (Terms & { gain: number })[] {
  return bundles(bot, wares(bot, hero), wares(bot, rival)).flatMap((assets) => {
    // A quest is not asked for at less than contesting it would pay.
    const least = assets.every((card) => rival.quests.includes(card)) ? rivalryOf(bot).price : -rival.gold;
    if (least > hero.gold) return [];
    const [own, theirs] = [cardsGain(bot, hero, assets), cardsGain(bot, rival, assets)];
    const gold = [Math.ceil, Math.floor]
      .map((round) => clamp(round((own - theirs) / 2), least, hero.gold) || 0)
      .find((paid) => own - paid > MARGIN.accepted && theirs + paid > MARGIN.offered);
    return gold === undefined ? [] : { assets, gold, gain: own - gold };
  });
}

/** A friend is given what it has the better use for, and is asked for nothing but a card in exchange. */
function gifts(bot: Bot, hero: Hero, friend: Hero): (Terms & { gain: number })[] {
  const own = wares(bot, hero);
  const gift = (terms: Terms, gained: number, lost: () => number) => {
    const gain = gained > 0 ? gained + lost() : 0;
    return gain > MARGIN.gift ? [{ ...terms, gain }] : [];
  };
  const cards = bundles(bot, own, wares(bot, friend))
    .filter((assets) => own.some((card) => assets.includes(card)))
    .flatMap((assets) => gift({ assets, gold: 0 }, cardsGain(bot, friend, assets), () => cardsGain(bot, hero, assets)));
  if (hero.gold === 0) return cards;
  const richer = goldGain(bot, friend);
  const sums = range(Math.min(hero.gold, 12))
    .map((index) => index + 1)
    .flatMap((gold) => gift({ assets: [], gold }, richer(gold), () => Math.min(-0.4 * gold, goldGain(bot, hero)(-gold))));
  return [...cards, ...sums];
}

function bestDeal(bot: Bot, hero: Hero, other: Hero) {
  const deals = (bot.world.options.together ? gifts : bargains)(bot, hero, other);
  return deals.length > 0 ? best(deals, ({ gain }) => gain) : undefined;
}

/** What opening a barter gains. */
export function barterWorth(bot: Bot, hero: Hero, other: Hero): number {
  const { options, content } = bot.world;
  const pause = PAUSE[options.together ? 'friends' : 'rivals'];
  const isTooSoon = hero.offeredIn !== null && bot.state.round < hero.offeredIn + pause;
  return isTooSoon || !(content.rivalry || options.together) ? 0 : (bestDeal(bot, hero, other)?.gain ?? 0);
}

/** Whether an action brings the offer that is being drafted nearer to the best deal. */
export function drafting(bot: Bot, hero: Hero): (action: RealmAction) => boolean {
  const { to, gold, assets } = must(bot.state.offer, 'offer');
  const deal = bestDeal(bot, hero, heroAt(bot, to));
  if (!deal) return () => false;
  const wrong = [...assets, ...deal.assets].filter((card) => assets.includes(card) !== deal.assets.includes(card));
  return (action) => {
    if (action.type === 'offerAsset') return wrong.includes(action.card);
    if (action.type === 'offerGold') return action.gold === deal.gold;
    return action.type === 'accept' && wrong.length === 0 && gold === deal.gold;
  };
}

/** A friend gives whatever gold it is asked for, and a card unless the two would be worse off. */
export function accepts(bot: Bot, hero: Hero): boolean {
  const { from, gold, assets } = must(bot.state.offer, 'offer');
  const gain = cardsGain(bot, hero, assets);
  return bot.world.options.together
    ? gain + cardsGain(bot, heroAt(bot, from), assets) > -MARGIN.gift
    : gain + gold > MARGIN.accepted;
}

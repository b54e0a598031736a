// R48: which of a hero's cards go on to the next game.
import { best, must } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import { remember } from '#main/engine/remember.ts';
import { type CardId, isPersonal } from '#shared/games/realm/constants.ts';
import { type Held, optionsSchema, type RealmContent } from '#shared/games/realm/content.ts';
import type { Saga, Traveller } from '#shared/games/realm/saga.ts';
import { loadoutWorth } from '../ai/loadout.ts';
import { normalBot } from '../ai/normal.ts';
import { portableSkills } from '../rules/heirlooms.ts';
import type { Position } from '../rules/play.ts';
import { setup } from '../rules/setup.ts';
import { isAtLimit } from '../rules/skills.ts';
import type { Hero } from '../rules/state.ts';
import { buildWorld } from '../rules/world.ts';

const openings = new WeakMap<RealmContent, Position>();

/** Between games there is no table, so cards are tried on at one that has just been set up. */
function openingOf(content: RealmContent): Position {
  const known = openings.get(content);
  if (known) return known;
  const world = buildWorld(content, optionsSchema.parse({ scenario: content.scenarios[0]?.id, heroes: [null] }));
  return remember(openings, content, { world, state: setup(world, new Referee(Random.seeded(0), () => {})) });
}

const wearing = ({ state }: Position, { id }: Traveller, cards: Held): Hero => ({
  ...must(state.heroes[0], 'hero'),
  id: must(id, 'hero that has been dealt'),
  hand: [],
  ...cards,
});

/** As many of these cards as the hero may keep, the first first. A companion, a title and a shortcut take no room. */
function packed(position: Position, traveller: Traveller, wanted: Held): Held {
  const { keepAssets, keepSkills } = traveller.means;
  const kindOf = (card: CardId) => position.world.the('asset', card).kind;
  const firsts = wanted.assets.filter((card) => wanted.assets.find((each) => kindOf(each) === kindOf(card)) === card);
  const goods = firsts.filter((card) => !isPersonal(kindOf(card))).slice(0, keepAssets);
  const assets = firsts.filter((card) => goods.includes(card) || isPersonal(kindOf(card)));
  const skills: CardId[] = [];
  for (const card of portableSkills(position, wearing(position, traveller, { assets, skills: wanted.skills })))
    if (skills.length < keepSkills && !isAtLimit(position, wearing(position, traveller, { assets, skills }), card))
      skills.push(card);
  return { assets, skills };
}

const PILES = ['assets', 'skills'] as const;

/** Each card that the hero could keep and does not, with all that it would then keep. The card chosen longest ago makes room. */
export function swapsOf(content: RealmContent, traveller: Traveller): { card: CardId; kept: Held }[] {
  const { held, kept } = traveller;
  return PILES.flatMap((pile) =>
    held[pile]
      .filter((card) => !kept[pile].includes(card))
      .map((card) => ({ card, kept: packed(openingOf(content), traveller, { ...kept, [pile]: [card, ...kept[pile]] }) }))
      .filter((swap) => swap.kept[pile].includes(swap.card)),
  );
}

const sizeOf = ({ assets, skills }: Held) => assets.length + skills.length;

/** Holds the hero to its limits, and fills any room as the rule-based player would, so that nothing is left behind by oversight. */
export function repack(content: RealmContent, traveller: Traveller): void {
  if (sizeOf(traveller.held) === 0) return;
  const bot = normalBot(openingOf(content));
  traveller.kept = packed(bot, traveller, traveller.kept);
  for (;;) {
    const more = swapsOf(content, traveller).filter(({ kept }) => sizeOf(kept) > sizeOf(traveller.kept));
    if (more.length === 0) return;
    traveller.kept = best(more, ({ kept }) => loadoutWorth(bot, wearing(bot, traveller, kept))).kept;
  }
}

/** R72: a prize goes to the last champion, from whoever has it. */
export function award(content: RealmContent, { heroes, laurels }: Saga, prize: CardId): void {
  const champion = laurels.at(-1)?.[0];
  if (champion === undefined) return;
  for (const [seat, hero] of heroes.entries()) {
    for (const cards of [hero.held, hero.kept])
      cards.assets = [...(seat === champion ? [prize] : []), ...cards.assets.filter((card) => card !== prize)];
    repack(content, hero);
  }
}

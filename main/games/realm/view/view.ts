import { copy } from '#main/engine/copy.ts';
import { at } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import { type Ability, isCombatAction, isFightingPerk, isForFights } from '#shared/games/realm/abilities.ts';
import type { CardId, DeckName, Stat } from '#shared/games/realm/constants.ts';
import { abilitiesFor, twistCardId } from '#shared/games/realm/twists.ts';
import type { HeroView, RealmView, SideView } from '#shared/games/realm/view.ts';
import { terrainsOn } from '../rules/callings.ts';
import { bodyOn, controller, fighterOn, healthOn, heroOn, sideAbilities } from '../rules/combat/sides.ts';
import { poolOn } from '../rules/combat/tokens.ts';
import { stat, tokensOf } from '../rules/hero.ts';
import { rideOf } from '../rules/hunt.ts';
import { marchesOf } from '../rules/marches.ts';
import { cityName } from '../rules/market.ts';
import { callerOf, leaderOf } from '../rules/party.ts';
import { actOf, type Position } from '../rules/play.ts';
import { questHexes } from '../rules/quests.ts';
import { routCost } from '../rules/rout.ts';
import { colourOf } from '../rules/sequels.ts';
import type { Hero, Side } from '../rules/state.ts';
import { hexesLeft, villainCard, villainHealth } from '../rules/villain.ts';
import { metersOf } from './meters.ts';
import { mysteryView } from './mystery.ts';
import { firesOf } from './vines.ts';

function heroView(position: Position, hero: Hero, viewer: Seat): HeroView {
  const {
    id,
    hex,
    gold,
    damage,
    lore,
    allies,
    delayed,
    defeated,
    out,
    skills,
    assets,
    stowed,
    quests,
    kept,
    tally,
    luck,
    trophies,
  } = hero;
  const of = (name: Stat) => stat(position, hero, name);
  return {
    ...copy({ id, hex, gold, damage, lore, allies, delayed, defeated, out, skills, assets, stowed, quests, kept, tally, luck }),
    stats: {
      body: of('body'),
      mind: of('mind'),
      spirit: of('spirit'),
      health: of('health'),
      speed: of('speed'),
      hand: of('hand'),
    },
    hand: hero.seat === viewer ? [...hero.hand] : null,
    purses: { ...hero.purses },
    sequels: hero.sequels.map(({ card }) => ({ card, colour: colourOf(position, card) })),
    changed: hero.changed,
    flasks: hero.flasks,
    followers: [...hero.followers],
    trail: { hexes: hero.trail.length, terrains: terrainsOn(position, hero.trail) },
    contests: hero.contests,
    follows: leaderOf(position, hero)?.seat ?? null,
    owes: hero.owes,
    handCount: hero.hand.length,
    tokens: tokensOf(position, hero),
    trophies: { combat: trophies.combat.length, exploration: trophies.exploration.length, social: trophies.social.length },
    villainHealth: villainHealth(position, hero),
    routCost: position.world.options.rout ? copy(routCost(position, hero)) : null,
  };
}

/** No card in view says why a twist's hero has more or less health, so that is listed too. */
const tellsInFight = (does: Ability) => isFightingPerk(does) || (does.when === 'always' && does.stat === 'health');

/** Those of the twists and the cards of a side's hero. The rules have only their sums. */
function fightingPerks(position: Position, side: Side): SideView['abilities'] {
  const hero = heroOn(position, side);
  if (!hero) return [];
  const { world } = position;
  const listed = (card: CardId, abilities: (Ability | undefined)[], counts: (does: Ability) => boolean) =>
    abilities.flatMap((does, ability) => (does && counts(does) ? { card, ability, used: false } : []));
  return [
    ...world
      .twistsOn(hero.seat)
      .twists.flatMap((twist) => listed(twistCardId(twist.id), abilitiesFor(twist, 'hero'), tellsInFight)),
    ...[...world.loadout(hero).cards, ...hero.kept].flatMap((card) => {
      const printed = world.card(card);
      return listed(card, 'abilities' in printed ? printed.abilities : [], isFightingPerk);
    }),
  ];
}

function sideView(position: Position, side: Side): SideView {
  const fighter = fighterOn(position, side);
  const { seat, card, passed, initiative, guard, reflecting, silenced, extraActions } = fighter;
  const pool = poolOn(position, side);
  const used = [...fighter.usedThisRound, ...fighter.usedThisFight];
  return {
    seat,
    card,
    passed,
    initiative,
    guard,
    reflecting,
    silenced,
    extraActions,
    controller: controller(position, side),
    health: healthOn(position, side),
    damage: bodyOn(position, side).damage,
    empowered: [...fighter.empowered],
    tokens: fighter.tokens.map((token, index) => ({ ...token, value: pool.total(1 << index) })),
    abilities: sideAbilities(position, side)
      .filter(({ does }) => isForFights(does))
      .toSorted((a, b) => Number(isCombatAction(b.does)) - Number(isCombatAction(a.does)))
      .map(({ card, ability, key }) => ({ card, ability, used: used.includes(key) }))
      .concat(fightingPerks(position, side)),
  };
}

export function view(position: Position, viewer: Seat): RealmView {
  const { state, world } = position;
  const { round, turn, spentGems, burnt, counters, roll, test, offer, fight } = state;
  const pile = (deck: DeckName) => ({ count: state.decks[deck].cards.length, discards: [...state.decks[deck].discards] });
  return {
    ...copy({ round, turn, spentGems, burnt, counters, roll, test, offer }),
    act: actOf(position),
    call: callerOf(position)?.seat ?? null,
    heroes: state.heroes.map((hero) => heroView(position, hero, viewer)),
    markets: state.markets.map((cards, market) => ({
      city: cityName(position, market),
      hex: at(world.cities, market).hex,
      cards: [...cards],
    })),
    shopping: state.shopping === null ? null : cityName(position, state.shopping),
    decks: {
      combat: pile('combat'),
      exploration: pile('exploration'),
      social: pile('social'),
      story: pile('story'),
      skill: pile('skill'),
      asset: pile('asset'),
    },
    storyQuests: state.storyQuests.map(({ slot, card }) => ({
      slot,
      card,
      hex: at(questHexes(position, card), 0),
      lore: world.the('quest', card).lore,
      allies: world.the('quest', card).allies,
    })),
    markers: state.markers.map(({ id, kind, cell }) => ({ id, kind, hex: cell })),
    meters: metersOf(position),
    fires: firesOf(position),
    mystery: mysteryView(position, viewer),
    villain: {
      card: villainCard(position).id,
      hex: state.villain.hex,
      left: hexesLeft(position, world.villainPath),
      slain: state.villain.slayer !== null,
    },
    courses: marchesOf(position).concat(rideOf(position) ?? []),
    resolving: state.attempt ? [...state.resolving, state.attempt] : [...state.resolving],
    fight: fight && {
      hex: fight.hex,
      round: fight.round,
      first: fight.first,
      acting: fight.acting,
      ...copy({ reward: fight.reward, party: fight.party, stake: fight.stake }),
      sides: [sideView(position, 0), sideView(position, 1)],
    },
  };
}

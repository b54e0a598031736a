import type { Seat } from '../../../shared/game';
import type { HeroView, RealmView, SideView } from '../../../shared/games/realm/view';
import type { DeckName, Stat } from '../../../shared/games/realm/words';
import { copy } from '../../engine/copy';
import { at } from '../../engine/list';
import { bodyOn, controller, fighterOn, healthOn, sideAbilities } from './combat/sides';
import { worth } from './combat/tokens';
import { stat, tokensOf, villainHealth } from './hero';
import { cityName } from './market';
import { actOf, type Reading } from './play';
import { questHexes } from './quests';
import type { Hero, Side } from './state';
import { villainHex } from './turn';

function heroView(reading: Reading, hero: Hero, viewer: Seat): HeroView {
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
  const of = (name: Stat) => stat(reading, hero, name);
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
    handCount: hero.hand.length,
    tokens: tokensOf(reading, hero),
    trophies: { combat: trophies.combat.length, exploration: trophies.exploration.length, social: trophies.social.length },
    villainHealth: villainHealth(reading, hero),
  };
}

function sideView(reading: Reading, side: Side): SideView {
  const fighter = fighterOn(reading, side);
  const { seat, card, passed, initiative, guard, reflecting, silenced, extraActions } = fighter;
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
    controller: controller(reading, side),
    health: healthOn(reading, side),
    damage: bodyOn(reading, side).damage,
    empowered: [...fighter.empowered],
    tokens: fighter.tokens.map((token) => ({ ...token, value: worth(fighter, token) })),
    abilities: sideAbilities(reading, side)
      .filter(({ does }) => does.when === 'surge' || does.when === 'combat')
      .map(({ card, ability, key }) => ({ card, ability, used: used.includes(key) })),
  };
}

export function view(reading: Reading, viewer: Seat): RealmView {
  const { state, world } = reading;
  const { round, turn, spentGems, zombies, roll, test, offer, fight } = state;
  const pile = (deck: DeckName) => ({ count: state.decks[deck].cards.length, discards: [...state.decks[deck].discards] });
  return {
    ...copy({ round, turn, spentGems, zombies, roll, test, offer }),
    act: actOf(reading),
    heroes: state.heroes.map((hero) => heroView(reading, hero, viewer)),
    markets: state.markets.map((cards, market) => ({
      city: cityName(reading, market),
      hex: at(world.cities, market).hex,
      cards: [...cards],
    })),
    shopping: state.shopping === null ? null : cityName(reading, state.shopping),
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
      hex: at(questHexes(reading, card), 0),
      lore: world.the('quest', card).lore,
      allies: world.the('quest', card).allies,
    })),
    villain: {
      card: world.scenario.villain.id,
      hex: villainHex(reading),
      left: world.villainPath.length - 1 - (state.marched ?? 0),
    },
    resolving: state.attempt ? [...state.resolving, state.attempt] : [...state.resolving],
    fight: fight && {
      hex: fight.hex,
      round: fight.round,
      first: fight.first,
      acting: fight.acting,
      reward: copy(fight.reward),
      sides: [sideView(reading, 0), sideView(reading, 1)],
    },
  };
}

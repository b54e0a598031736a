import type { EffectOf, PieceVerb, VerbOf, Vocabulary } from '#main/engine/cards/vocabulary.ts';
import { shuffleIn } from '#main/engine/deck.ts';
import { best, copiesOf, mapValues, must, remove } from '#main/engine/list.ts';
import type { Resolved } from '#shared/cards/effects.ts';
import type { Scope } from '#shared/cards/play.ts';
import { isCombatVerb } from '#shared/games/realm/combat-effects.ts';
import { type Boon, type Hex, MOST_REPEATS, SITE_KINDS } from '#shared/games/realm/constants.ts';
import type { HeroVerb, LandVerb, Toward } from '#shared/games/realm/language.ts';
import { kindOfCard } from '#shared/games/realm/scenario.ts';
import { drawAdventure } from './adventure.ts';
import { findAsset, gainPrize } from './assets.ts';
import { changeShape, gainFlasks, loseFollower, tame } from './callings.ts';
import { beginFight } from './combat/fight.ts';
import { applyCombatVerb } from './combat/verbs.ts';
import { delay, gain, heal, hurt, perk } from './hero.ts';
import { handOver } from './hunt.ts';
import { muster } from './marches.ts';
import { advance, creep, place, removeMarker, sow, spread } from './markers.ts';
import { rollToMove } from './movement.ts';
import { findClue, overhear, takeVictim } from './mystery.ts';
import { hexUnder, isHero, isMarker } from './pieces.ts';
import type { Position } from './play.ts';
import { actorOf, next, type Play, type RealmCards, tell } from './play.ts';
import { isRouted } from './rout.ts';
import { foreshadow } from './sequels.ts';
import { burn, rebuild, sitesOf } from './sites.ts';
import { drawSkills, train } from './skills.ts';
import type { Hero } from './state.ts';
import { gainTrophy } from './trophies.ts';
import { advanceVillain, follow, villainCard } from './villain.ts';

type Effect = EffectOf<RealmCards>;
type Doing = { [Name in HeroVerb['do']]: (play: Play, hero: Hero, effect: VerbOf<HeroVerb, Name>, scope: Scope) => void };

/** However large a counted amount is, one effect gives no more. */
const MOST_GAINED = 20;

const gains =
  (kind: 'gold' | Boon, sign: number) =>
  (play: Play, hero: Hero, { n }: { n: number }) =>
    gain(play, hero, kind, sign * Math.min(n, MOST_GAINED));

/** How much of it happens to the hero, once the replacements have had their say. */
const unprevented = (play: Play, { seat }: Hero, of: RealmCards['replaceable'], n: number) =>
  play.world.abilities.instead(play, of, { seat, target: seat }, n);

const DOING: Doing = {
  gold: gains('gold', 1),
  loseGold: gains('gold', -1),
  lore: gains('lore', 1),
  loseLore: gains('lore', -1),
  allies: gains('allies', 1),
  loseAllies: gains('allies', -1),
  damage(play, hero, { n }, { card }) {
    // A ward is against cards, and a marker is none.
    const warded = kindOfCard(card) ? 0 : perk(play, hero, 'ward');
    hurt(play, hero, unprevented(play, hero, 'damage', n - warded));
  },
  heal: (play, hero, { n }) => heal(play, hero, n),
  healAll: (play, hero) => heal(play, hero, hero.damage),
  delay(play, hero) {
    if (!hero.delayed && unprevented(play, hero, 'delay', 1)) delay(play, hero);
  },
  drawSkills: (play, hero, { n }) => drawSkills(play, hero, n),
  discardSkills: (play, { seat }, { n }) => next(play, { step: 'discard', seat, count: n }),
  trophy: (play, hero, { colour }) =>
    colour ? gainTrophy(play, hero, colour) : next(play, { step: 'gainTrophy', seat: hero.seat }),
  loseTrophy: (play, { seat }) => next(play, { step: 'loseTrophy', seat, count: 1 }),
  learn: (play, { seat }, { do: _, ...limit }) => next(play, { step: 'learnFree', seat, ...limit }),
  takeAsset: (play, { seat }, { do: _, ...limit }) => next(play, { step: 'takeAsset', seat, ...limit }),
  findAsset,
  prize: (play, hero, { prize }) => gainPrize(play, hero, prize),
  sequel: (play, hero, { sequel }) => foreshadow(play, hero, sequel),
  loseAsset: (play, { seat }) => next(play, { step: 'loseAsset', seat }),
  move: (play, { seat }, { n }) => next(play, { step: 'freeMove', seat, count: n }),
  rollMove: (play, hero, { n }) => rollToMove(play, hero, n),
  travel: (play, { seat }, { to }) => next(play, { step: 'travel', seat, to }),
  actions(play, hero, { n }) {
    if (play.state.turn?.seat !== hero.seat) return;
    play.state.turn.actions += n;
    tell(play, hero, { type: 'actions', change: n });
  },
  adventure: (play, hero, { colour }) => drawAdventure(play, hero, colour),
  quest: (play, { seat }) => next(play, { step: 'otherQuest', seat }),
  wakeGem: (play, { seat }) => next(play, { step: 'wakeGem', seat }),
  shop: (play, { seat }) => next(play, { step: 'market', seat }),
  train,
  changeShape,
  tame,
  loseFollower,
  flasks: (play, hero, { n }) => gainFlasks(play, hero, n),
  clue: findClue,
  overhear,
  confront(play, hero) {
    if (play.state.villain.hex !== null && !play.state.fight && !isRouted(hero)) beginFight(play, hero, villainCard(play));
  },
  handOver,
  steal(play, hero, { n }) {
    // R59: nobody robs a friend.
    if (play.world.options.together) return gains('gold', 1)(play, hero, { n });
    const rivals = play.state.heroes.filter((rival) => rival !== hero && !rival.out);
    if (rivals.length === 0) return;
    const richest = best(rivals, ({ gold }) => gold);
    gain(play, hero, 'gold', -gain(play, richest, 'gold', -n));
  },
};

const NEEDS_FEET: Effect['do'][] = ['move', 'rollMove', 'travel', 'adventure', 'quest', 'shop', 'train', 'confront'];

/** R39: a defeated hero goes nowhere and takes on nothing, whatever a card offers. */
const isBarred = (hero: Hero, effect: Effect): boolean => hero.defeated && NEEDS_FEET.includes(effect.do);

/** `apply` is given only effects with its own verb. */
const heroVerb = (
  apply: (play: Play, hero: Hero, effect: never, scope: Scope) => void,
): PieceVerb<RealmCards, Resolved<HeroVerb>> => ({
  // A bot weighs a starting site before its hero stands on the map.
  absent: true,
  can: (_, piece) => isHero(piece) && !piece.out,
  wasted: (_, piece, effect) => isHero(piece) && isBarred(piece, effect),
  apply(play, piece, effect, scope) {
    // A fight gives `heal` and a few others its own meaning.
    if (play.state.fight && isCombatVerb(effect)) applyCombatVerb(play, effect, scope);
    else if (isHero(piece)) apply(play, piece, effect as never, scope);
  },
});

export const verbs: Vocabulary<RealmCards>['verbs'] = {
  ...mapValues(DOING, heroVerb),
  placeHere: { apply: (play, piece, { marker }) => place(play, marker, [must(hexUnder(piece), 'hex under the piece')]) },
  burnHere: { apply: (play, piece) => burn(play, must(hexUnder(piece), 'hex under the piece')) },
  rebuildHere: { apply: (play, piece) => rebuild(play, must(hexUnder(piece), 'hex under the piece')) },
  remove: {
    can: (_, piece) => isMarker(piece),
    apply: (play, piece, _, { seat }) => isMarker(piece) && removeMarker(play, piece, play.state.heroes[seat]),
  },
};

function hexesOf(position: Position, toward: Toward | undefined, scope: Scope): Hex[] {
  const { board, cards } = position.world;
  if (toward === undefined) return [];
  if (typeof toward === 'object' && 'place' in toward) return board.places.get(toward.place) ?? [];
  const kind = SITE_KINDS.find((each) => each === toward);
  return kind ? sitesOf(position, kind) : cards.select(position, toward, scope).flatMap((piece) => hexUnder(piece) ?? []);
}

export const landVerbs: Pick<Vocabulary<RealmCards>['seatVerbs'], LandVerb['do']> = {
  place: (play, effect) => place(play, effect.marker, play.world.board.places.get(effect.place) ?? []),
  advance(play, { marker, n, toward }, scope) {
    if (marker) advance(play, marker, n, hexesOf(play, toward, scope));
    else advanceVillain(play, n, hexesOf(play, toward, scope));
  },
  spread: (play, { marker, n, toward }, scope) => spread(play, marker, n, hexesOf(play, toward, scope)),
  muster: (play, { marker }) => muster(play, marker),
  sow: (play, { marker, n }) => sow(play, marker, n),
  creep: (play, { marker, n }) => creep(play, marker, n),
  victim: takeVictim,
  follow,
  burn(play, effect) {
    for (const hex of play.world.board.places.get(effect.place) ?? []) burn(play, hex);
  },
  addCard({ state, world, referee }, { card }) {
    if (!state.setAside.includes(card)) return;
    const deck = world.deckOf(card);
    remove(state.setAside, card);
    shuffleIn(state.decks[deck], card, referee);
    referee.report({ type: 'cardAdded', card, deck });
  },
};

/** Cards could feed these to one another for ever, in ways that depend on the deal, so a turn has only so many of each. */
const LEADS_ON: Effect['do'][] = ['adventure', 'actions', 'trophy', 'takeAsset', 'findAsset', 'shop', 'confront'];

function mayRepeat({ used }: Hero, { do: word }: Effect): boolean {
  if (!LEADS_ON.includes(word)) return true;
  const key = `do:${word}`;
  if (copiesOf(used, key) >= MOST_REPEATS) return false;
  used.push(key);
  return true;
}

export function allows(play: Play, effect: Effect, scope: Scope): boolean {
  const hero = actorOf(play, scope);
  return !hero.out && !isBarred(hero, effect) && mayRepeat(hero, effect);
}

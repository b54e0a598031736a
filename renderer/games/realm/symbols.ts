import type { InlineSymbol, SymbolMap } from '#renderer/hud/RichText.tsx';
import { symbolTable } from '#renderer/hud/RichText.tsx';
import { perContent } from '#renderer/play/lookUp.ts';
import type { Build } from '#shared/games/realm/callings.ts';
import type { RealmContent } from '#shared/games/realm/content.ts';
import type { MarkerKind } from '#shared/games/realm/scenario.ts';

/** The icon, colour and name of each of the game's words. A die's face is drawn from its terrains. */
export const SYMBOL_LOOKS = symbolTable('realm:symbols', {
  plains: ['gi:wheat', '#e3cf6e'],
  forest: ['gi:pine-tree', '#6fc276'],
  hills: ['gi:hills', '#dba067'],
  mountain: ['gi:peaks', '#c5c8d4'],
  water: ['gi:water-drop', '#6fbdf0'],
  wild: ['gi:polar-star', '#f6d98c'],
  road: ['gi:stone-path', '#d8c29a'],

  city: ['gi:castle', '#e8d7b0'],
  town: ['gi:village', '#e8d7b0'],
  shrine: ['gi:greek-temple', '#e8d7b0'],
  stronghold: ['gi:stone-tower', '#e8d7b0'],

  combat: ['gi:crossed-swords', '#f58a4b'],
  exploration: ['gi:compass', '#62cf8b'],
  social: ['gi:drama-masks', '#c493f2'],
  grey: ['gi:plain-circle', '#b9b4ac'],
  story: ['gi:book-cover', '#ee6f6f'],
  villain: ['gi:dragon-head', '#ee6f6f'],
  elite: ['gi:crown', '#ffd95e'],
  skill: ['gi:spell-book', '#7fb6ee'],
  asset: ['gi:swap-bag', '#e6ae74'],

  body: ['gi:biceps', '#f0937a'],
  mind: ['gi:brain', '#82bdf5'],
  spirit: ['gi:vortex', '#8fdcae'],
  health: ['gi:hearts', '#f2706b'],
  speed: ['gi:leather-boot', '#dcb98a'],
  hand: ['gi:poker-hand', '#a9c8ea'],

  weapon: ['gi:broadsword', '#a9c1dc'],
  clothing: ['gi:leather-armor', '#dba3c4'],
  equipment: ['gi:knapsack', '#8fd0c8'],
  mount: ['gi:horse-head', '#b4cf8a'],
  goods: ['gi:wooden-crate', '#ebb877'],
  companion: ['gi:three-friends', '#f0a9a0'],
  title: ['gi:wax-seal', '#f2d27a'],
  shortcut: ['gi:direction-signs', '#a8d8a0'],

  axe: ['gi:battle-axe', '#f2917a'],
  magic: ['gi:flame', '#b9a0fa'],
  skull: ['gi:death-skull', '#e9e2d4'],
  shield: ['gi:checked-shield', '#8fc0ea'],
  agility: ['gi:feathered-wing', '#9adf9f'],
  double: ['twice', '#f0b9dd'],
  surge: ['gi:power-lightning', '#f8d75c'],
  blank: ['gi:circle', '#b9b4ac'],
  physical: ['gi:sword-wound', '#f2917a'],

  gold: ['gi:two-coins', '#f4c84e'],
  lore: ['gi:scroll-unfurled', '#8fdde0'],
  allies: ['gi:meeple', '#f3b6d2'],
  flasks: ['gi:round-bottom-flask', '#a6e36a'],
  followers: ['gi:paw-print', '#e0b07a'],
  changed: ['gi:bear-face', '#e0b07a'],
  action: ['gi:hourglass', '#f6d98c'],
  success: ['gi:round-star', '#ffd95e'],
  trophy: ['gi:laurels-trophy', '#e6c27a'],
  damage: ['gi:broken-heart', '#f2706b'],
  exert: ['gi:card-burn', '#a9c8ea'],
});

export type SymbolWord = keyof typeof SYMBOL_LOOKS;

/** What stands in brackets for a kind of marker. */
export const markerWord = (kind: string): string => kind.replaceAll('-', '_');

const markerLook = ({ id, art: [icon = ''], colour }: MarkerKind): InlineSymbol => ({
  icon: `gi:${icon}`,
  colour,
  label: `realm-cards:markers.${id}.name`,
});

/** What stands in brackets for a build. */
export const buildWord = (id: string): string => `build_${markerWord(id)}`;

export const buildLook = ({ id, art: [icon = ''], colour }: Build): InlineSymbol => ({
  icon: `gi:${icon}`,
  colour,
  label: `realm-cards:builds.${id}.name`,
});

/** The game's symbols, and those of the content's markers and builds. */
export const symbolsOf = perContent(
  ({ scenarios, builds }: RealmContent): SymbolMap => ({
    ...Object.fromEntries(builds.map((build) => [buildWord(build.id), buildLook(build)])),
    ...Object.fromEntries(scenarios.flatMap(({ markers }) => markers.map((kind) => [markerWord(kind.id), markerLook(kind)]))),
    ...SYMBOL_LOOKS,
  }),
);

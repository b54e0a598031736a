import { symbolTable } from '#renderer/hud/RichText.tsx';

export const SYMBOL_LOOKS = symbolTable('arena:symbols', {
  critical: ['gi:star-swirl', '#ffd95e'],
  smash: ['gi:thor-hammer', '#f2a67a'],
  fury: ['gi:crossed-swords', '#f2857a'],
  single: ['gi:person', '#cfd6c4'],
  double: ['gi:two-shadows', '#cfd6c4'],
  block: ['gi:checked-shield', '#8fc0ea'],
  dodge: ['gi:feathered-wing', '#9adf9f'],
  focus: ['gi:all-seeing-eye', '#c9a8fa'],
  channel: ['gi:power-lightning', '#8fdde0'],
  moon: ['gi:moon', '#d8dcf5'],
  thorn: ['gi:thorny-vine', '#a9d47e'],

  glory: ['gi:laurels', '#f4c84e'],
  move: ['gi:leather-boot', '#dcb98a'],
  wounds: ['gi:hearts', '#f2706b'],
  damage: ['gi:broken-heart', '#f2706b'],
  range: ['gi:archery-target', '#d8c29a'],
  level: ['gi:pointy-hat', '#c9a8fa'],
  leader: ['gi:crown', '#f4c84e'],
  inspired: ['gi:sun', '#ffe08a'],
  charge: ['gi:charging-bull', '#f2917a'],
  guard: ['gi:shield', '#8fc0ea'],
  token: ['gi:crystal-cluster', '#7fe8e0'],
  lethal: ['gi:flame', '#ff9a52'],
  objectives: ['gi:scroll-unfurled', '#e6c27a'],
  power: ['gi:poker-hand', '#8fb6ee'],
  activation: ['gi:hourglass', '#f6d98c'],
});

export type SymbolWord = keyof typeof SYMBOL_LOOKS;

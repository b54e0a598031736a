import { symbolTable } from '#renderer/hud/RichText.tsx';

export const SYMBOL_LOOKS = symbolTable('battle-text:symbol', {
  strike: ['gi:crossed-swords', '#f2857a'],
  cleave: ['gi:battle-axe', '#f5a25d'],
  pierce: ['gi:high-shot', '#9bd77f'],
  morale: ['gi:flying-flag', '#f1f1f1'],
  lore: ['gi:cut-diamond', '#86cdf7'],
  heroic: ['gi:crown', '#c9a8fa'],

  panic: ['gi:screaming', '#dcb0ff'],
  poison: ['gi:poison-bottle', '#a6f05a'],
  stun: ['gi:stars-stack', '#ffe27a'],

  move: ['gi:boot-prints', '#d8c29a'],
  dice: ['gi:perspective-dice-six-faces-three', '#f0e2c2'],
  health: ['gi:hearts', '#f2706b'],
  range: ['gi:archery-target', '#d8c29a'],
  shield: ['gi:round-shield', '#b9c6d2'],
  points: ['gi:laurels', '#f4c84e'],
  muster: ['gi:two-coins', '#f4c84e'],
  honours: ['gi:ribbon-medal', '#f29a8a'],
  spoils: ['gi:swap-bag', '#e6ae74'],
});

export type SymbolWord = keyof typeof SYMBOL_LOOKS;

export const ORDER_ICON = 'gi:pointing';
export const COMMAND_LOOK = { icon: 'gi:hunting-horn', colour: '#c9973f' } as const;

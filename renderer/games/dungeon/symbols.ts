import { symbolTable } from '#renderer/hud/RichText.tsx';
import type { IconName } from '#renderer/icons.ts';
import type { Condition } from '#shared/games/dungeon/constants.ts';

export const SYMBOLS = symbolTable('dungeon-text:symbols', {
  hp: ['gi:hearts', '#f2706b'],
  damage: ['gi:drop', '#ff7a5c'],
  ac: ['gi:checked-shield', '#8fc0ea'],
  speed: ['gi:boot-prints', '#d8c29a'],
  surge: ['gi:heart-bottle', '#93e07c'],
  xp: ['gi:round-star', '#c9a6f5'],
  gold: ['gi:two-coins', '#f4c84e'],
  renown: ['gi:laurels', '#f4c84e'],
  d20: ['gi:dice-twenty-faces-twenty', '#f1e6d0'],
});

export const CONDITION_LOOKS: Record<Condition, { icon: IconName; colour: string }> = {
  slowed: { icon: 'gi:snail', colour: '#8fd0e8' },
  immobilized: { icon: 'gi:manacles', colour: '#d9d2c4' },
  dazed: { icon: 'gi:knocked-out-stars', colour: '#f2d674' },
  poisoned: { icon: 'gi:poison-bottle', colour: '#a6f05a' },
};

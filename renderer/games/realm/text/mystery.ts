// R66, R67
import { sentences } from '#renderer/play/cards/prose.ts';
import type { Mystery } from '#shared/games/realm/mystery.ts';
import { actionsHeading, costHeading } from './abilities.ts';
import { headed, say } from './compose.ts';
import { effectsText } from './effects.ts';

export const questionText = ({ question: { cost, effects } }: Mystery): string =>
  headed([actionsHeading(1), costHeading(cost)], sentences(say('mystery.question'), effects.length > 0 && effectsText(effects)));

export const accusationText = ({ right, wrong }: Mystery): string[] => [
  headed([actionsHeading(1)], say('mystery.accuse')),
  headed([say('mystery.ifRight')], sentences(say('scenario.appears'), right.length > 0 && effectsText(right))),
  headed([say('mystery.ifWrong')], effectsText(wrong)),
];

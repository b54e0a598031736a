import type { Topic } from '#renderer/play/screen.ts';
import type { Asking } from '#shared/asking.ts';
import { TOPICS } from '#shared/games/dungeon/topics.ts';
import { say } from './text/names.ts';

const topicOf = (topic: string, ...askings: Asking[]): Topic => ({
  topic,
  label: say(`topics.${topic}.label`),
  options: Object.fromEntries(
    askings.map((asking) => [asking, { label: say(`topics.${topic}.${asking}`), about: say(`topics.${topic}.about.${asking}`) }]),
  ),
});

export const topics = (): Topic[] => [
  topicOf(TOPICS.treasure, 'always', 'matters'),
  topicOf(TOPICS.encounters, 'always', 'matters', 'hold'),
  topicOf(TOPICS.payment, 'always', 'matters'),
];

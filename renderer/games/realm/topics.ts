import { i18next } from '#renderer/i18n.ts';
import type { Topic } from '#renderer/play/screen.ts';
import type { AskingTopic } from '#shared/games/realm/advice.ts';

/** With the name of each one's usual setting. */
const TOPICS: Record<AskingTopic, string> = { selling: 'matters', exerting: 'spare', idleTurn: 'matters' };

const say = (key: string) => i18next.t(`realm:topics.${key}`);

export const topics = (): Topic[] =>
  Object.entries(TOPICS).map(([topic, usual]) => ({
    topic,
    label: say(`${topic}.label`),
    options: {
      always: { label: say('always'), about: say(`${topic}.always`) },
      matters: { label: say(usual), about: say(`${topic}.matters`) },
    },
  }));

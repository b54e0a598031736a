import { i18next } from '#renderer/i18n.ts';
import type { Topic } from '#renderer/play/screen.ts';
import { ASKINGS } from '#shared/asking.ts';
import { TOPICS, topicOf } from '#shared/games/battle/topics.ts';

/** A topic has the settings that it has words for. */
export const topics = (): Topic[] =>
  TOPICS.map((topic) => {
    const key = `battle:topic.${topic}`;
    const options = ASKINGS.filter((asking) => asking !== 'hold' || i18next.exists(`${key}.hold`)).map((asking) => [
      asking,
      {
        label: i18next.t(asking === 'hold' ? `${key}.holdLabel` : `hud:asking.${asking}`),
        about: i18next.t(asking === 'always' ? [`${key}.always`, 'battle:topic.always'] : `${key}.${asking}`),
      },
    ]);
    return { topic: topicOf(topic), label: i18next.t(`${key}.label`), options: Object.fromEntries(options) };
  });

import { useTranslation } from 'react-i18next';
import type { Vector3 } from 'three';
import { create } from 'zustand';
import { Button } from '#renderer/hud/Button.tsx';
import { classes } from '#renderer/hud/classes.ts';
import { Key } from '#renderer/hud/Key.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { notePrompt } from '#renderer/input/strays.ts';
import type { GameTypes } from '#shared/game.ts';
import type { Lesson, Page } from '#shared/lesson.ts';
import { RANKS, Trail } from './board/Trail.tsx';
import panel from './Hint.module.css';
import { type Hinted, useOutline } from './hinted.ts';
import styles from './Lesson.module.css';
import { endLessons, usePlayback } from './playback.ts';

const [BEST] = RANKS;

/** Kept outside the panel, which is made anew when the language changes. */
const usePlace = create<{ pages?: Page[]; turned: number }>(() => ({ turned: 0 }));

const KEY = /^[A-Z]$/;
/** `b` marks a term or a key. The others mark what to click: a control by its words, a ring, or what is outlined. */
const TAGGED = /<(b|press|ring|lit)>(.*?)<\/\1>|[^<]+/g;

function TaggedText({ text }: { text: string }) {
  return [...text.matchAll(TAGGED)].map(({ 0: plain, 1: tag, 2: words = plain, index }) =>
    tag ? (
      <b key={index} data-click={tag === 'b' ? undefined : tag}>
        {tag === 'b' && KEY.test(words) ? <Key name={words} /> : <RichText text={words} />}
      </b>
    ) : (
      <RichText key={index} text={words} />
    ),
  );
}

interface Props<T extends GameTypes> {
  lesson: Lesson<T>;
  describe(move: T['action'][]): Hinted;
  placeOf?(place: number): Vector3;
  scale: number;
}

/** A tutorial's pages for this prompt, with their marks on the table. */
export function LessonPanel<T extends GameTypes>({ lesson, describe, placeOf, scale }: Props<T>) {
  const { number, count, pages, move, outdated } = lesson;
  const { t } = useTranslation('lessons');
  const game = usePlayback(({ shown }) => shown?.game);
  const asked = usePlayback(({ shown }) => Boolean(shown?.decision));
  const turned = usePlace((place) => (place.pages === pages ? place.turned : 0));
  const turnTo = (index: number) => {
    notePrompt();
    usePlace.setState({ pages, turned: index });
  };
  const page = asked ? pages[turned] : undefined;
  const last = turned === pages.length - 1;
  const { places = [], further = [], things } = page && last && move ? describe(move) : {};
  const rings = placeOf && page?.rings?.map((place) => [placeOf(place)]);
  const ways = rings ?? [...further, places];
  useOutline(page?.shows ?? things, BEST);
  const title = t('lesson', { number: number + 1, total: count });
  return (
    <>
      <section className={classes(panel.hint, styles.lesson)} aria-label={title} aria-busy={!page} data-lesson>
        <header>
          <h2>{title}</h2>
          <progress value={number + 1} max={count} aria-hidden />
        </header>
        <p role="status">{page ? <TaggedText text={t(outdated ? page.say : `${game}-tutorial:${page.say}`)} /> : t('watch')}</p>
        {page && (
          <footer>
            {turned > 0 && (
              <Button className={styles.back} shortcut="K" onPress={() => turnTo(turned - 1)}>
                {t('back')}
              </Button>
            )}
            {(!last || !move) && (
              <Button variant="primary" shortcut="J" onPress={last ? endLessons : () => turnTo(turned + 1)}>
                {t(last ? 'playOn' : 'next')}
              </Button>
            )}
            {move && (
              <Button variant="bare" className={styles.skip} onPress={endLessons}>
                {t('skip')}
              </Button>
            )}
          </footer>
        )}
      </section>
      {ways.map((way, index) => {
        const end = way.at(-1);
        const label = rings && rings.length > 1 ? index + 1 : undefined;
        const key = `${number} ${turned} ${index}`;
        return (
          end && <Trail key={key} way={way.slice(0, -1)} end={end} rank={BEST} radius={BEST.radius * scale} number={label} />
        );
      })}
    </>
  );
}

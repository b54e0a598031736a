import { use, useEffect, useMemo, useState } from 'react';
import { Heading } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { patternsOf } from '#renderer/hud/search.ts';
import { useLanguage } from '#renderer/language.ts';
import { closeTop, useOverlays } from '#renderer/play/overlays.ts';
import type { GameId } from '#shared/game.ts';
import type { Language } from '#shared/language.ts';
import { useShell } from '../navigation.ts';
import { Search } from '../Search.tsx';
import { highlight } from './highlight.ts';
import { Passage } from './Passage.tsx';
import styles from './Rulebook.module.css';
import { matching, ruleOf, type Section, sectionsOf } from './sections.ts';

const FILES = import.meta.glob<string>('../../../docs/rules/**/*.md', { query: '?raw', import: 'default' });
const books: Record<string, Promise<Section[]>> = {};

function bookOf(game: GameId, language: Language): Promise<Section[]> {
  const path = `../../../docs/rules/${language === 'en' ? '' : `${language}/`}${game}.md`;
  const load = FILES[path];
  if (!load) throw new Error(`there is no rulebook ${path}`);
  books[path] ??= load().then(sectionsOf);
  return books[path];
}

/** The last section whose heading has reached the upper part of the page. */
function sectionInView(page: HTMLElement): number {
  const line = page.scrollTop + page.clientHeight / 4;
  const passed = [...page.querySelectorAll('section')].findLast((section) => section.offsetTop <= line);
  return Number(passed?.dataset.section ?? 0);
}

export default function Rulebook() {
  const { t } = useTranslation('shell');
  const book = use(
    bookOf(
      useShell(({ game }) => game),
      useLanguage(),
    ),
  );
  const rule = useOverlays(({ rule }) => rule);
  const [query, setQuery] = useState('');
  const patterns = useMemo(() => patternsOf(query), [query]);
  const sections = useMemo(() => matching(book, patterns), [book, patterns]);
  const [page, setPage] = useState<HTMLElement | null>(null);
  const [current, setCurrent] = useState(0);

  useEffect(() => {
    if (!page) return;
    if (patterns.length > 0) {
      page.scrollTo(0, 0);
      return highlight(page, patterns);
    }
    if (rule) page.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' });
  }, [page, patterns, rule]);

  return (
    <Dialog wide title={t('hall.rules')} onClose={closeTop} className={styles.dialog}>
      <div className={styles.book}>
        <div className={styles.index}>
          <Search label={t('rulebook.search')} value={query} onChange={setQuery} />
          <p role="status" className={styles.found}>
            {patterns.length > 0 && t('rulebook.found', { count: sections.flatMap(({ passages }) => passages).length })}
          </p>
          <nav className={styles.contents} aria-label={t('rulebook.contents')}>
            {sections.map(({ index, depth, title }) => (
              <Button
                key={index}
                variant="bare"
                className={depth > 2 ? styles.minor : styles.major}
                aria-current={index === current ? 'location' : undefined}
                onPress={() => page?.querySelector(`[data-section="${index}"]`)?.scrollIntoView()}
              >
                {title}
              </Button>
            ))}
          </nav>
        </div>
        <article
          ref={setPage}
          className={styles.page}
          aria-label={t('rulebook.text')}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          tabIndex={0}
          onScroll={({ currentTarget }) => setCurrent(sectionInView(currentTarget))}
        >
          {sections.map(({ index, depth, title, passages }) => (
            <section key={index} data-section={index} data-depth={depth}>
              <Heading level={Math.max(depth + 1, 3)}>{title}</Heading>
              {passages.map((passage) => (
                <div key={passage} aria-current={ruleOf(passage) === rule || undefined}>
                  <Passage markdown={passage} />
                </div>
              ))}
            </section>
          ))}
          {sections.length === 0 && <p className={styles.nothing}>{t('rulebook.nothing')}</p>}
        </article>
      </div>
    </Dialog>
  );
}

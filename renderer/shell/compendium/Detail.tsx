import { RichText } from '#renderer/hud/RichText.tsx';
import { type Entry, given } from '#renderer/play/compendium.ts';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import { factsOf } from './catalogue.ts';
import styles from './Detail.module.css';

/** The chosen entry: its card, its figures, and what the card does not say. */
export function Detail({ entry }: { entry: Entry }) {
  const [figures, facts] = [given(entry.figures), factsOf(entry)];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <article className={styles.detail} aria-label={entry.name} tabIndex={0}>
      <div className={styles.pieces}>
        {entry.card}
        {figures.length > 0 && (
          <div className={styles.figures}>
            {figures.map(({ figure, colour, caption }, index) => (
              <figure key={index}>
                <Portrait figure={figure} colour={colour} crop="full" alt={entry.name} />
                {caption && <figcaption>{caption}</figcaption>}
              </figure>
            ))}
          </div>
        )}
      </div>
      {facts.length > 0 && (
        <dl className={styles.facts}>
          {facts.map(([label, value]) => (
            <div key={label} data-number={/^\d/.test(value) || undefined}>
              <dt>{label}</dt>
              <dd>
                <RichText text={value} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {given(entry.tale).map((text) => (
        <p key={text}>
          <RichText text={text} />
        </p>
      ))}
      {entry.reverse && (
        <>
          <h3>{entry.reverse.title}</h3>
          <div className={styles.pieces}>{entry.reverse.card}</div>
        </>
      )}
    </article>
  );
}

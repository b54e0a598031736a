import type { HeroCard } from '#shared/games/realm/cards.ts';
import { TokenChip } from '../fight/TokenChip.tsx';
import styles from './OtherTokens.module.css';
import { Sign } from './Sign.tsx';

/** The tokens of a hero's second shape, and those that followers bring by their health. */
export function OtherTokens({ hero: { shape, pack }, upright }: { hero: HeroCard; upright?: boolean }) {
  if (!shape && !pack) return null;
  return (
    <div className={styles.others} data-upright={upright || undefined}>
      {shape?.tokens.map((token, index) => (
        <span key={index}>
          {index === 0 && <Sign word="changed" />}
          <TokenChip token={token} />
        </span>
      ))}
      {pack?.ranks.map(({ health, token }) => (
        <span key={health} className={styles.rank}>
          <small>
            {health}+<Sign word="health" />
          </small>
          <TokenChip token={token} />
        </span>
      ))}
    </div>
  );
}

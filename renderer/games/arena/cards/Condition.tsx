import { useTranslation } from 'react-i18next';
import { classes } from '#renderer/hud/classes.ts';
import { RichLines } from '#renderer/hud/RichText.tsx';
import type { FighterView } from '#shared/games/arena/view.ts';
import { useLibrary } from '../library.ts';
import { Paragraphs } from './ArenaCard.tsx';
import { CardStrip } from './CardStrip.tsx';
import styles from './Cards.module.css';
import { TwistStrip } from './Twists.tsx';
import { inspireText } from './text.ts';

const STATES = ['out', 'inspired', 'moved', 'charged', 'guard'] as const;

interface Props {
  fighter: FighterView;
  /** Also says how it may yet be inspired. */
  inspiration?: boolean;
  className?: string;
}

function Affecting({ id }: { id: string }) {
  const library = useLibrary();
  const twist = library.twist(id);
  if (twist) return <TwistStrip twist={twist} />;
  const card = library.card(id);
  return card.type !== 'fighter' && <CardStrip card={card} />;
}

/** The tokens on a fighter, and the rules of each upgrade that it carries and each gambit or twist that affects it. */
export function Condition({ fighter, inspiration, className }: Props) {
  const { t } = useTranslation('arena');
  const library = useLibrary();
  const states = STATES.filter((state) => fighter[state]);
  const cards = [...new Set([...fighter.upgrades, ...fighter.lasting])];
  const owner = inspiration && !fighter.inspired && !fighter.out ? library.ownerOf(fighter.card) : undefined;
  if (states.length + cards.length === 0 && !owner) return null;
  return (
    <div className={classes(styles.condition, className)}>
      {owner && <Paragraphs paragraphs={[inspireText(owner)]} />}
      <RichLines as="span" lines={states.map((state) => t(`fighter.${state}`))} />
      {cards.map((id) => (
        <Affecting key={id} id={id} />
      ))}
    </div>
  );
}

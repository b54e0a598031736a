import { useEffect, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { HexButtons } from '#renderer/play/board/HexButtons.tsx';
import { usePinned } from '#renderer/table/pinned.ts';
import type { DieFace, Hex } from '#shared/games/realm/constants.ts';
import { DieChip } from '../dice/DieChip.tsx';
import { useAttention, useLibrary, useRealm } from '../state.ts';
import { choose, useChoices, useOrigin } from './choices.ts';
import { standingPoint } from './ground.ts';
import styles from './HexControls.module.css';
import { HexTip } from './HexTip.tsx';
import { choiceName } from './hexText.ts';

const hover = (hovered: Hex | null) => useAttention.setState({ hovered });

/** Shown at the edge over which the die is spent. */
function SpentDie({ from, hex, face }: { from: Hex; hex: Hex; face: DieFace }) {
  const { board } = useLibrary();
  const ref = usePinned<HTMLDivElement>(standingPoint(board, from).lerp(standingPoint(board, hex), 0.55));
  return (
    <div ref={ref} className={styles.die} aria-hidden>
      <DieChip face={face} />
    </div>
  );
}

/** The board for the keyboard and for screen readers, and the tooltip of any hex. */
export function HexControls() {
  const { t } = useTranslation('realm-board');
  const { board } = useLibrary();
  const choices = useChoices();
  const origin = useOrigin();
  const hovered = useAttention((attention) => attention.hovered);
  const fighting = useRealm(({ view }) => view.fight !== null);
  const tip = useId();
  useEffect(() => () => hover(null), []);

  const route = choices.find(({ hex }) => hex === hovered);

  return (
    <>
      <HexButtons
        label={t('choices')}
        choices={choices
          .toSorted((a, b) => a.path.length - b.path.length)
          .map(({ hex }) => ({ hex, at: standingPoint(board, hex), label: choiceName(board, hex, origin) }))}
        tip={route && { hex: route.hex, id: tip }}
        onHover={hover}
        onChoose={choose}
      />
      {route?.path.map((hex, step) => {
        const face = route.dice[step];
        return face && <SpentDie key={hex} from={route.path[step - 1] ?? origin ?? hex} hex={hex} face={face} />;
      })}
      {hovered !== null && (route || !fighting) && <HexTip key={hovered} id={tip} hex={hovered} route={route} origin={origin} />}
    </>
  );
}

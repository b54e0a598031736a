import { type KeyboardEvent, useEffect, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Route } from '../../../../shared/games/realm/advice';
import type { DieFace, Hex } from '../../../../shared/games/realm/words';
import { reveal, toScreen } from '../../../table/camera';
import { ARROWS, nearestToward } from '../../../table/nearest';
import { usePinned } from '../../../table/pinned';
import { DieChip } from '../dice/DieChip';
import { useAttention, useLibrary, useRealm } from '../state';
import { choose, useChoices, useOrigin } from './choices';
import { standingPoint } from './ground';
import styles from './HexControls.module.css';
import { HexTip } from './HexTip';
import { choiceName } from './hexText';

const hover = (hovered: Hex | null) => useAttention.setState({ hovered });

interface HexButtonProps {
  route: Route;
  origin: Hex | null;
  tabStop: boolean;
  tip?: string;
  onFocus(): void;
  onKeyDown(event: KeyboardEvent<HTMLElement>): void;
}

/** The pointer passes through it to the canvas, which knows the hex's true outline. */
function HexButton({ route, origin, tabStop, tip, onFocus, onKeyDown }: HexButtonProps) {
  const { board } = useLibrary();
  const point = standingPoint(board, route.hex);
  return (
    <button
      ref={usePinned(point)}
      type="button"
      className={styles.hex}
      data-hex={route.hex}
      tabIndex={tabStop ? 0 : -1}
      aria-label={choiceName(board, route, origin)}
      aria-describedby={tip}
      onFocus={({ currentTarget }) => {
        onFocus();
        // Focus that the game moves for a player with a mouse opens no tooltip.
        if (!currentTarget.matches(':focus-visible')) return;
        hover(route.hex);
        reveal(point);
      }}
      onBlur={() => hover(null)}
      onKeyDown={onKeyDown}
      onClick={() => {
        hover(null);
        choose(route.hex);
      }}
    />
  );
}

/** Shown at the edge over which the die is spent. */
function SpentDie({ from, hex, face }: { from: Hex; hex: Hex; face: DieFace }) {
  const { board } = useLibrary();
  const ref = usePinned<HTMLDivElement>(standingPoint(board, from).lerp(standingPoint(board, hex), 0.6));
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
  const [cursor, setCursor] = useState<Hex | null>(null);
  const tip = useId();
  useEffect(() => () => hover(null), []);

  const route = choices.find(({ hex }) => hex === hovered);
  const stop = choices.find(({ hex }) => hex === cursor) ?? choices.toSorted((a, b) => a.path.length - b.path.length)[0];

  const steer = (from: Hex, event: KeyboardEvent<HTMLElement>) => {
    const way = ARROWS[event.key];
    if (!way || event.shiftKey) return;
    event.preventDefault();
    const seen = (hex: Hex) => ({ hex, ...toScreen(standingPoint(board, hex)) });
    const next = nearestToward(
      seen(from),
      way,
      choices.map(({ hex }) => seen(hex)),
    );
    event.currentTarget.parentElement?.querySelector<HTMLElement>(`[data-hex="${next?.hex}"]`)?.focus();
  };

  return (
    <>
      {choices.length > 0 && (
        <fieldset className={styles.hexes} aria-label={t('choices')}>
          {choices.map((choice) => (
            <HexButton
              key={choice.hex}
              route={choice}
              origin={origin}
              tabStop={choice === stop}
              tip={choice === route ? tip : undefined}
              onFocus={() => setCursor(choice.hex)}
              onKeyDown={(event) => steer(choice.hex, event)}
            />
          ))}
        </fieldset>
      )}
      {route?.path.map((hex, step) => {
        const face = route.dice[step];
        return face && <SpentDie key={hex} from={route.path[step - 1] ?? origin ?? hex} hex={hex} face={face} />;
      })}
      {hovered !== null && (route || !fighting) && <HexTip key={hovered} id={tip} hex={hovered} route={route} origin={origin} />}
    </>
  );
}

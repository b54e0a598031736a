import { type KeyboardEvent, useEffect, useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Route } from '../../../../shared/games/realm/advice';
import type { DieFace, Hex } from '../../../../shared/games/realm/words';
import { reveal, toScreen, uncover } from '../../../table/camera';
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
  return (
    <button
      ref={usePinned(standingPoint(board, route.hex))}
      type="button"
      className={styles.hex}
      data-hex={route.hex}
      tabIndex={tabStop ? 0 : -1}
      aria-label={choiceName(board, route, origin)}
      aria-describedby={tip}
      onFocus={onFocus}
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
  const ref = usePinned<HTMLDivElement>(standingPoint(board, from).lerp(standingPoint(board, hex), 0.55));
  return (
    <div ref={ref} className={styles.die} aria-hidden>
      <DieChip face={face} />
    </div>
  );
}

/** Whether the keyboard was used more lately than the mouse's buttons. */
function useTyping() {
  const typing = useRef(false);
  useEffect(() => {
    const listening = new AbortController();
    const note = ({ type }: Event) => {
      typing.current = type === 'keydown';
    };
    for (const type of ['keydown', 'pointerdown'])
      window.addEventListener(type, note, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return typing;
}

/** The tray of dice lies over the south of the board, which slides up for as long as there are hexes to choose under it. */
function useAboveDice(choices: Route[]): void {
  const { board } = useLibrary();
  const rolling = useRealm(({ view }) => view.roll !== null);
  useEffect(() => (rolling ? () => uncover() : undefined), [rolling]);
  useEffect(() => {
    const panel = document.querySelector('[data-dice]')?.getBoundingClientRect();
    if (rolling && panel && choices.length) uncover({ panel, points: choices.map(({ hex }) => standingPoint(board, hex)) });
  }, [board, choices, rolling]);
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
  const typing = useTyping();
  useAboveDice(choices);
  useEffect(() => () => hover(null), []);

  const route = choices.find(({ hex }) => hex === hovered);
  const stop = choices.find(({ hex }) => hex === cursor) ?? choices.toSorted((a, b) => a.path.length - b.path.length)[0];

  const steer = (from: Hex, event: KeyboardEvent<HTMLElement>) => {
    const way = ARROWS[event.key];
    if (!way || event.shiftKey) return;
    event.preventDefault();
    hover(from);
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
              onFocus={() => {
                setCursor(choice.hex);
                // Focus that the game moves for a player with a mouse opens no tooltip.
                if (!typing.current) return;
                hover(choice.hex);
                reveal(standingPoint(board, choice.hex));
              }}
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

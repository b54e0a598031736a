import { create } from 'zustand';
import { same } from '#shared/game.ts';
import { type Area, contains, grown } from './areas.ts';

export interface Panel extends Area {
  /** It lies in the middle of the table, and is there for one question only. */
  passing: boolean;
}

/** Where the page's panels lie over the table. */
export const usePanels = create<{ panels: Panel[] }>(() => ({ panels: [] }));

/** The table itself, and what is pinned to it or only decorates it. */
const NO_PANEL = '[data-quality], [data-on-table], [aria-hidden="true"]';
const NO_PAINT = 'rgba(0, 0, 0, 0)';

/** The outermost elements that take the pointer or are painted. */
function panelsIn(parent: Element): Panel[] {
  return [...parent.children].flatMap((element): Panel[] => {
    if (element.matches(NO_PANEL)) return [];
    const { display, visibility, pointerEvents, backgroundColor, backgroundImage } = getComputedStyle(element);
    if (display === 'none' || visibility === 'hidden') return [];
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const solid = pointerEvents !== 'none' || backgroundColor !== NO_PAINT || backgroundImage !== 'none';
    if (!solid || Math.min(right - left, bottom - top) <= 1) return panelsIn(element);
    const own = { left: Math.floor(left), top: Math.floor(top), right: Math.ceil(right), bottom: Math.ceil(bottom) };
    return [{ ...own, passing: element.closest('[data-stage]') !== null }, ...jutting(element, own)];
  });
}

/** The buttons that stand outside their panel, as those above a tray do. */
function jutting(panel: Element, own: Area): Panel[] {
  if (getComputedStyle(panel).overflow !== 'visible') return [];
  return panelsIn(panel).filter((part) => !contains(grown(own, 4), part));
}

let due: { frame: number; page: Element } | undefined;

/** The panels as they are now, though a change to the page has yet to be drawn. */
export function currentPanels(): Panel[] {
  if (due) {
    cancelAnimationFrame(due.frame);
    const panels = panelsIn(due.page);
    due = undefined;
    if (!same(panels, usePanels.getState().panels)) usePanels.setState({ panels });
  }
  return usePanels.getState().panels;
}

/** Measures the panels within `page` whenever they may have changed, until the function that it returns is called. */
export function watchPanels(page: Element): () => void {
  const measure = () => {
    due ??= { frame: requestAnimationFrame(currentPanels), page };
  };
  const isOwn = ({ target }: MutationRecord) => target instanceof Element && target.closest('[data-on-table]');
  const changes = new MutationObserver((records) => records.every(isOwn) || measure());
  changes.observe(page, { subtree: true, childList: true, characterData: true, attributeFilter: ['class', 'hidden'] });
  // The text scale is set here.
  changes.observe(document.documentElement, { attributes: true });
  const listening = new AbortController();
  page.addEventListener('animationend', measure, listening);
  document.fonts.addEventListener('loadingdone', measure, listening);
  window.addEventListener('resize', measure, listening);
  measure();
  return () => {
    changes.disconnect();
    listening.abort();
    if (due) cancelAnimationFrame(due.frame);
    due = undefined;
  };
}

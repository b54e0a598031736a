import { reducedMotion, useSettings } from '#renderer/settings.ts';

function apply(): void {
  const root = document.documentElement;
  root.style.setProperty('--text-scale', String(useSettings.getState().textScale));
  root.dataset.motion = reducedMotion() ? 'reduced' : 'full';
}

/** Keeps the text scale and reduced motion on the root element, where every style sheet can see them. */
export function followSettings(): void {
  apply();
  useSettings.subscribe(apply);
  matchMedia('(prefers-reduced-motion: reduce)').addEventListener('change', apply);
}

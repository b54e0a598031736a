import { i18next } from '#renderer/i18n.ts';
import type { Mark } from '#shared/marks.ts';

/** The help that a game was played with, in words. Empty when there was none. */
export const marksText = (marks: Mark[] = []): string => marks.map((mark) => i18next.t(`campaign:marks.${mark}`)).join(' · ');

import { headings, inline, message, type Part, type Values } from '#renderer/play/cards/prose.ts';

export const say = (key: string, values?: Values): string => message(`realm-text:${key}`, values);

/** Headings that each stand alone, such as a time and a cost, before the sentences that they govern. */
export const headed = (parts: Part[], text: string): string => inline([{ heading: headings(...parts), text }]);

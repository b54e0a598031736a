import { i18next } from '#renderer/i18n.ts';

export const nameOf = (id: string): string => i18next.t([`battle-cards:names.${id}`, 'battle-text:unnamed']);
export const flavourOf = (id: string): string => i18next.t(`battle-cards:flavour.${id}`, { defaultValue: '' });

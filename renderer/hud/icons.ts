import paths from 'virtual:icons';

/** Written as a literal, which is how the build knows to bundle it. */
export type IconName = `gi:${string}`;

const STAND_IN: IconName = 'gi:polar-star';
const bare = (name: string) => name.replace(/^gi:/, '');

/** SVG path data in a box of 512. A content pack may name an icon that was not bundled, and gets a star. */
export const iconPath = (name: string): string => paths[bare(name)] ?? paths[bare(STAND_IN)] ?? '';

import paths from 'virtual:icons';
import { packIcon } from './packAssets.ts';

/** Controls that should be read at a glance, which the game icons draw too finely. */
const PLAIN = {
  close: 'M136 92 256 212 376 92 420 136 300 256 420 376 376 420 256 300 136 420 92 376 212 256 92 136Z',
  check: 'M48 276 106 218 200 312 406 96 464 154 200 428Z',
  plus: 'M220 90H292V220H422V292H292V422H220V292H90V220H220Z',
  minus: 'M90 220H422V292H90Z',
  twice:
    'M8 226 52 182 120 250 188 182 232 226 164 294 232 362 188 406 120 338 52 406 8 362 76 294ZM264 190A118 118 0 1 1 470 268L376 366H504V442H266V376L414 218A42 42 0 1 0 340 190Z',
  play: 'M140 76 420 256 140 436Z',
  fast: 'M36 96 260 256 36 416ZM260 96 484 256 260 416Z',
  skip: 'M20 106 220 256 20 406ZM216 106 416 256 216 406ZM420 106H484V406H420Z',
  step: 'M150 120 202 68 390 256 202 444 150 392 286 256Z',
  pause: 'M116 84H220V428H116ZM292 84H396V428H292Z',
  copy: 'M48 48H336V128H288V96H96V288H128V336H48ZM176 176H464V464H176ZM224 224V416H416V224Z',
  export: 'M256 32 388 176H292V336H220V176H124ZM48 304H104V408H408V304H464V464H48Z',
  import: 'M220 40H292V200H388L256 344 124 200H220ZM48 304H104V408H408V304H464V464H48Z',
  above:
    'M256 24 457 140V372L256 488 55 372V140ZM256 84 107 170V342L256 428 405 342V170ZM256 176 325 216V296L256 336 187 296V216Z',
  frame:
    'M48 48H200V104H104V200H48ZM312 48H464V200H408V104H312ZM48 312H104V408H200V464H48ZM408 312H464V464H312V408H408ZM256 186 326 256 256 326 186 256Z',
};

/** A game icon is written as a literal, which is how the build knows to bundle it. */
export type IconName = `gi:${string}` | keyof typeof PLAIN;

const ALL = new Map(Object.entries({ ...PLAIN, ...paths }));
const STAND_IN: IconName = 'gi:polar-star';
const bare = (name: string) => name.replace(/^gi:/, '');

/** SVG path data in a box of 512. An icon that is neither bundled nor brought by a pack is a star. */
export const iconPath = (name: string): string => ALL.get(bare(name)) ?? packIcon(bare(name)) ?? ALL.get(bare(STAND_IN)) ?? '';

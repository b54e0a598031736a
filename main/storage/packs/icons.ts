import { stringsIn } from '#shared/cards/validate.ts';
import type { PackAssets } from '#shared/pack.ts';
import type { Issue } from './issues.ts';
import { likeliest } from './likeliest.ts';
import { LISTED } from './source.ts';

const artIn = (content: unknown) => stringsIn(content).filter(([, path]) => path.at(-2) === 'art');

/** The window holds only the icons of the built-in cards, so a pack brings the others with it. */
export async function newIcons(content: unknown, builtIn: unknown): Promise<{ icons: PackAssets['icons']; unknown: Issue[] }> {
  const bundled = new Set(artIn(builtIn).map(([name]) => name));
  const wanted = artIn(content).filter(([name]) => !bundled.has(name));
  const all = wanted.length > 0 ? (await import('@iconify-json/game-icons')).icons.icons : {};
  const icons: PackAssets['icons'] = {};
  const unknown: Issue[] = [];
  for (const [name, path] of wanted) {
    const outline = all[name]?.body?.match(/ d="([^"]+)"/)?.[1];
    if (outline) icons[name] = outline;
    else {
      const names = unknown.length < LISTED ? likeliest(name, Object.keys(all)) : '';
      unknown.push({ path, cause: { code: 'packUnknownIcon', values: { name, site: 'game-icons.net', names } } });
    }
  }
  return { icons, unknown };
}

import { join, sep } from 'node:path';

export const SCHEME = 'app';
export const BUNDLE_URL = `${SCHEME}://hexhall/`;

export const CONTENT_POLICY = [
  "default-src 'none'",
  // The physics engine is WebAssembly.
  "script-src 'self' 'wasm-unsafe-eval'",
  // React Aria adds style elements of its own.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "media-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** The file that an address names, unless it lies outside the bundle's folder. */
export function bundleFile(folder: string, address: string): string | undefined {
  if (!address.startsWith(BUNDLE_URL)) return undefined;
  try {
    const { pathname } = new URL(address);
    const file = join(folder, pathname === '/' ? 'index.html' : decodeURIComponent(pathname));
    return file.startsWith(folder + sep) ? file : undefined;
  } catch {
    return undefined;
  }
}

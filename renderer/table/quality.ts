import { useSettings } from '#renderer/settings.ts';

export type Quality = 'low' | 'high';

let automatic: Quality | undefined;

/** Low where the pixels are drawn by the processor. Asked of a context of its own, since antialiasing is fixed when the canvas is made. */
function automaticQuality(): Quality {
  if (!automatic) {
    const gl = document.createElement('canvas').getContext('webgl2');
    const info = gl?.getExtension('WEBGL_debug_renderer_info');
    const renderer = info ? String(gl?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : 'software';
    automatic = /llvmpipe|softpipe|swiftshader|software|basic render/i.test(renderer) ? 'low' : 'high';
    gl?.getExtension('WEBGL_lose_context')?.loseContext();
  }
  return automatic;
}

/** The next context may be drawn by something else, as when a driver has crashed. */
export function forgetQuality(): void {
  automatic = undefined;
}

export const useQuality = (): Quality => useSettings(({ quality }) => (quality === 'auto' ? automaticQuality() : quality));

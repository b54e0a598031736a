import { type BufferGeometry, Color, type Material, Vector3 } from 'three';

/** A warm lamp over the player's left shoulder, and the cool of the room. */
export const KEY = { colour: new Color('#ffe6c0'), intensity: 2.7, from: new Vector3(-0.6, 0.68, 0.46).normalize() };
export const FILL = { sky: new Color('#b4c6f2'), ground: new Color('#86705f'), intensity: 1.5 };

/** For an unlit material whose colours are the screen's already. Converting each pixel is slow without a graphics card. */
export const PREPAINTED: Pick<Material, 'onBeforeCompile'> = {
  onBeforeCompile(shader) {
    shader.fragmentShader = shader.fragmentShader.replace('#include <colorspace_fragment>', '');
  },
};

/** Paints the light into a geometry's colours, as a Lambert material would show it, for a material that is `PREPAINTED`. */
export function bakeLight(geometry: BufferGeometry): BufferGeometry {
  const [normals, colours] = [geometry.getAttribute('normal'), geometry.getAttribute('color')];
  const [normal, light, key, own] = [new Vector3(), new Color(), new Color(), new Color()];
  for (let index = 0; index < colours.count; index++) {
    normal.fromBufferAttribute(normals, index);
    light.lerpColors(FILL.ground, FILL.sky, (normal.y + 1) / 2).multiplyScalar(FILL.intensity);
    light.add(key.copy(KEY.colour).multiplyScalar(KEY.intensity * Math.max(0, normal.dot(KEY.from))));
    own
      .fromBufferAttribute(colours, index)
      .multiply(light)
      .multiplyScalar(1 / Math.PI);
    own.convertLinearToSRGB();
    colours.setXYZ(index, own.r, own.g, own.b);
  }
  return geometry.deleteAttribute('normal');
}

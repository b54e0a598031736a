import { DoubleSide, MeshBasicMaterial, MeshLambertMaterial, type MeshLambertMaterialParameters } from 'three';

/** Brings a figure a hex nearer along the line of sight. It looks the same, but no wall or tree beside it cuts into it. */
const FORWARD = 'gl_Position = projectionMatrix * vec4(mvPosition.xyz * max(0.7, 1.0 + 1.6 / mvPosition.z), 1.0);';

/** Some of all paint shines by itself, which lifts a figure out of the scenery; glowing paint is not lit at all. */
function paintwork(parameters?: MeshLambertMaterialParameters): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ vertexColors: true, flatShading: true, side: DoubleSide, ...parameters });
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = shader.vertexShader
      .replace('void main() {', 'attribute float glow; varying float vGlow; void main() { vGlow = glow;')
      .replace('#include <fog_vertex>', `$&\n${FORWARD}`);
    shader.fragmentShader = shader.fragmentShader
      .replace('void main() {', 'varying float vGlow; void main() {')
      .replace(
        '#include <emissivemap_fragment>',
        'totalEmissiveRadiance = diffuseColor.rgb * mix(0.28, 1.0, vGlow); diffuseColor.rgb *= 1.0 - vGlow;',
      );
  };
  return material;
}

export const solid = paintwork();
export const ghostly = paintwork({ transparent: true, opacity: 0.22, depthWrite: false, forceSinglePass: true });

/** Draws a figure swollen by about two pixels, and a little behind itself. */
export const ink = new MeshBasicMaterial({ color: '#1a1210', side: DoubleSide, fog: false });
ink.onBeforeCompile = (shader) => {
  shader.vertexShader = shader.vertexShader.replace('void main() {', 'attribute vec3 outward; void main() {').replace(
    '#include <fog_vertex>',
    `vec3 way = outward;
    #ifdef USE_INSTANCING
    way = mat3(instanceMatrix) * way;
    #endif
    mvPosition.xy -= normalize(normalMatrix * way).xy * mvPosition.z * 0.0058 / projectionMatrix[1][1];
    mvPosition.xyz *= 1.0 - 0.55 / mvPosition.z;
    ${FORWARD}`,
  );
};

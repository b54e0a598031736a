import * as THREE from '../../../node_modules/three/build/three.module.js';

// 225 instanced hexes and 900 instanced cones: 43,200 triangles under two lights, filling the window as a board does.
const renderer = new THREE.WebGLRenderer();
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);

const hexes = new THREE.InstancedMesh(
  new THREE.CylinderGeometry(1, 1, 0.4, 6),
  new THREE.MeshLambertMaterial({ color: 0x88aa55 }),
  225,
);
const cones = new THREE.InstancedMesh(
  new THREE.ConeGeometry(0.3, 0.9, 21),
  new THREE.MeshLambertMaterial({ color: 0x336633 }),
  900,
);
for (let hex = 0; hex < 225; hex++) {
  const row = Math.floor(hex / 15);
  const [x, z] = [Math.sqrt(3) * ((hex % 15) - 7 + (row % 2) / 2), 1.5 * (row - 7)];
  hexes.setMatrixAt(hex, new THREE.Matrix4().setPosition(x, 0, z));
  for (let cone = 0; cone < 4; cone++) {
    cones.setMatrixAt(4 * hex + cone, new THREE.Matrix4().setPosition(x + (cone % 2) - 0.5, 0.6, z + (cone >> 1) - 0.5));
  }
}
const scene = new THREE.Scene().add(
  hexes,
  cones,
  new THREE.DirectionalLight(0xffffff, 2),
  new THREE.HemisphereLight(0xffffff, 0x333333),
);
const camera = new THREE.PerspectiveCamera(40, innerWidth / innerHeight);

window.orbit = async (seconds) => {
  const began = performance.now();
  let frames = 0;
  for (; performance.now() - began < seconds * 1000; frames++) {
    camera.position.setFromSphericalCoords(31, 0.75, 0.5 * Math.sin(performance.now() / 500));
    camera.lookAt(0, 0, 0);
    renderer.render(scene, camera);
    await new Promise(requestAnimationFrame);
  }
  return (frames * 1000) / (performance.now() - began);
};
renderer.domElement.dataset.ready = '';

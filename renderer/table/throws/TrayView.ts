import { Color, Group, InstancedMesh, Matrix4, Mesh, Quaternion, type Texture, Vector3 } from 'three';
import { same } from '#shared/game.ts';
import { bodyGeometry, paintAtlas } from './bodies.ts';
import { plainMoves, restingLooks, throwMoves } from './choreography.ts';
import { sheet, type TrayMaterials, wallGeometry } from './furniture.ts';
import type { Look, Move } from './moves.ts';
import type { TrayRequest } from './trays.ts';

/** A motion ends a little before its beat, so that its last frame is seen. */
const SHARE_OF_BEAT = 0.94;

interface Playback {
  start: number;
  end: number;
  /** Null while the throw is being worked out. */
  moves: (Move | null)[] | null;
  before: Look[];
}

/** The meshes of one tray, and the motion under way in it. */
export class TrayView {
  readonly group = new Group();
  private furniture: Mesh[] = [];
  private pieces: { bodies: InstancedMesh; shadows: InstancedMesh; atlas: Texture } | null = null;
  private looks: Look[] = [];
  private playback: Playback | null = null;

  constructor(
    public order: TrayRequest,
    private readonly materials: TrayMaterials,
    private readonly redraw: () => void,
  ) {
    this.buildFurniture();
    this.buildPieces();
    this.play([]);
  }

  get moving(): boolean {
    return this.playback !== null;
  }

  update(order: TrayRequest): void {
    const old = this.order;
    this.order = order;
    const resized = !same(old.layout, order.layout);
    const replaced =
      old.pieces.length !== order.pieces.length ||
      old.pieces.some(({ pictures }, index) => pictures !== order.pieces[index]?.pictures);
    if (resized) this.buildFurniture();
    if (replaced) this.buildPieces();
    if (old.motion?.id !== order.motion?.id) this.play(replaced ? [] : restingLooks({ ...old, layout: order.layout }));
    else if (resized && this.playback) this.play(this.playback.before, this.playback.end);
    else if (!resized && !replaced && old.felt === order.felt && same(this.looks, restingLooks(order))) return;
    this.looks = restingLooks(order);
    this.redraw();
  }

  /** Sets the meshes, and the shared materials, as they are at this moment. */
  prepare(now: number): void {
    if (this.playback?.moves && now >= this.playback.end) this.playback = null;
    this.materials.felt.color.set(this.order.felt);
    if (!this.pieces) return;
    const { bodies, shadows, atlas } = this.pieces;
    this.materials.body.map = atlas;
    const { width, depth } = this.order.layout.floor;
    const matrix = new Matrix4();
    for (const [index, resting] of this.looks.entries()) {
      const { position, rotation, scale, light } = this.lookAt(index, now) ?? resting;
      // Never quite nothing, as a matrix with no inverse has no normals.
      bodies.setMatrixAt(index, matrix.compose(position, rotation, new Vector3().setScalar(Math.max(scale, 1e-3))));
      bodies.setColorAt(index, new Color().setScalar(light));
      const shade = new Vector3(position.x + 0.03 + position.y * 0.16, 0.01, position.z + 0.05 + position.y * 0.05);
      const overFelt = Math.abs(shade.x) < width / 2 && Math.abs(shade.z) < depth / 2;
      shadows.setMatrixAt(index, matrix.compose(shade, new Quaternion(), new Vector3().setScalar(overFelt ? scale : 0)));
    }
    bodies.instanceMatrix.needsUpdate = shadows.instanceMatrix.needsUpdate = true;
    if (bodies.instanceColor) bodies.instanceColor.needsUpdate = true;
  }

  dispose(): void {
    this.playback = null;
    this.remove(this.furniture);
    this.removePieces();
  }

  private lookAt(index: number, now: number): Look | undefined {
    const resting = this.looks[index];
    if (!this.playback || !resting) return undefined;
    const { start, end, moves, before } = this.playback;
    return moves ? moves[index]?.(Math.max(0, (now - start) / (end - start))) : (before[index] ?? { ...resting, scale: 0 });
  }

  private play(before: Look[], until?: number): void {
    const { order } = this;
    const { motion } = order;
    this.looks = restingLooks(order);
    this.playback = null;
    if (!motion) return;
    const start = performance.now();
    const playback: Playback = { start, end: until ?? start + motion.duration * SHARE_OF_BEAT, moves: null, before };
    if (motion.thrown?.length) {
      this.playback = playback;
      void throwMoves(order, motion, before).then((moves) => {
        Object.assign(playback, { moves, start: performance.now() });
        this.redraw();
      });
    } else {
      playback.moves = plainMoves(order, motion, before);
      if (playback.moves.some(Boolean)) this.playback = playback;
    }
  }

  private buildFurniture(): void {
    const { floor } = this.order.layout;
    this.remove(this.furniture);
    this.furniture = [
      new Mesh(wallGeometry(floor), this.materials.wood),
      new Mesh(sheet(floor.width + 0.1, floor.depth + 0.1), this.materials.felt),
    ];
    this.group.add(...this.furniture);
  }

  private buildPieces(): void {
    this.removePieces();
    const { shape, pieces } = this.order;
    if (pieces.length === 0) return;
    const kinds = [...new Set(pieces.map(({ pictures }) => pictures))];
    const columns = Math.ceil(Math.sqrt(kinds.length * shape.turns.length));
    const cells = pieces.map(({ pictures }) => kinds.indexOf(pictures) * shape.turns.length);
    const bodies = new InstancedMesh(bodyGeometry(shape, cells, columns), this.materials.body, pieces.length);
    const spread = 1.25 + shape.rest * 0.7;
    const shadows = new InstancedMesh(sheet(spread, spread), this.materials.shadow, pieces.length);
    bodies.frustumCulled = shadows.frustumCulled = false;
    this.pieces = { bodies, shadows, atlas: paintAtlas(kinds.flat(), columns) };
    this.group.add(bodies, shadows);
  }

  private removePieces(): void {
    if (!this.pieces) return;
    const { bodies, shadows, atlas } = this.pieces;
    this.remove([bodies, shadows]);
    for (const part of [bodies, shadows, atlas]) part.dispose();
    this.pieces = null;
  }

  private remove(meshes: Mesh[]): void {
    for (const mesh of meshes) mesh.removeFromParent().geometry.dispose();
  }
}

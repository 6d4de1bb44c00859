import * as abi from "./abi.js";

export type { BlockIds, BlockRequest } from "./blocks.js";
export type { Catalog } from "./catalog.js";
export type { Heights, Picture, WorldOptions } from "./definition.js";
export { VoxworldError } from "./errors.js";
export { type Library, load, type ModelInfo } from "./library.js";
export type { MapRequest, WorldMap } from "./maps.js";
export { type BlockChunk, type Chunk, type DistanceChunk, Mesher } from "./mesher.js";
export { Noise, type NoiseOptions } from "./noise.js";
export * from "./records.js";
export type { Bytes, Fill, Grid, Seed } from "./requests.js";
export type { ColoredMesh, LitMesh, Mesh, Parts } from "./triangles.js";
export { type Channels, type MeshRequest, type Moment, type Search, World } from "./world.js";

/** The `waterLevel` of dry land. */
export const NO_WATER: number = abi.VW_NO_WATER;
/** The `summit` of a column with no solid block. */
export const NO_SUMMIT: number = abi.VW_NO_SUMMIT;
/** In place of a material's id, as for a cave biome that leaves the rock. */
export const NO_MATERIAL: number = abi.VW_NO_MATERIAL;
/** The farthest valid coordinate, either way. */
export const COORDINATE_LIMIT: number = abi.VW_COORDINATE_LIMIT;

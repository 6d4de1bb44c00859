import * as abi from "./abi.js";
import { type BlockIds, type BlockRequest, fillBlocks } from "./blocks.js";
import { type Catalog, readCatalog } from "./catalog.js";
import { type Channels as ChannelsCodec, type Codec, checkInteger, checkNumber, checkObject, u16 } from "./codecs.js";
import { createWorld, recipeOf, type WorldOptions } from "./definition.js";
import type { Exports, Fallible, Frame } from "./frame.js";
import { drawMap, type MapRequest, type WorldMap } from "./maps.js";
import type * as records from "./records.js";
import type { Area, Box, Cell2, Cell3, Columns, Finding, Side, Vector3, Waves, Weather } from "./records.js";
import {
  bitUnless,
  checkKeys,
  checkRequest,
  FILL_KEYS,
  type Fill,
  fillFlags,
  type Grid,
  isBox,
  putArea,
  putBox,
  putGrid,
  sideBits,
} from "./requests.js";
import { Handle, Resource } from "./resource.js";
import { sharedRuntime } from "./runtime.js";
import { type Batch, type ColoredMesh, eachPart, join, meshOf, type Parts, takeBatch } from "./triangles.js";

const USUAL_COLUMNS = ["temperature", "moisture", "biome", "height", "waterLevel", "waterKind"] as const;
const USUAL_WEATHER = ["pressure", "storm", "precipitation", "snow"] as const;
const USUAL_WAVES = ["displacement", "normal"] as const;

export interface Channels<Name> {
  /** What to work out. Work that only the others need is skipped. */
  channels?: readonly Name[];
}

export interface Moment {
  /** Game seconds, from -1e10 to 1e10. */
  time: number;
}

/** Where to look. */
export interface Search {
  /** The center; 0 by default. */
  x?: number;
  z?: number;
  /** The greatest distance in blocks; 16,384 by default. */
  radius?: number;
  /** Blocks between the columns tried; 16 by default. */
  step?: number;
}

export interface MeshRequest extends Box, Fill {
  /** For the surface of `distances()`, which has no trees, in place of blocks. */
  smooth?: boolean;
}

const timeOf = ({ time }: Moment) => checkNumber(time, "time");
const stormOf = ({ storm = 0 }: { storm?: number }) => checkNumber(storm, "storm");

function putOrigin(frame: Frame, { origin }: { origin?: Vector3 }): number {
  return origin === undefined ? 0 : frame.put(abi.vw_point3, origin, "origin");
}

function putSearch(frame: Frame, search: Search & { allowWater?: boolean }, ...options: string[]): number {
  checkKeys(search, ["x", "y", "z", "radius", "step", ...options], "search");
  return frame.put(abi.vw_search, {
    ...search,
    flags: bitUnless(search, "allowWater", false, abi.VW_SEARCH_ALLOW_WATER),
  });
}

function putMeshOptions(frame: Frame, request: MeshRequest, ...options: string[]): number {
  checkRequest(request, ...FILL_KEYS, "smooth", ...options);
  return frame.put(abi.vw_mesh_export_options, {
    fillFlags: fillFlags(request),
    isSmooth: bitUnless(request, "smooth", false, 1),
  });
}

/**
 * A definition and a seed, ready for queries. It never changes.
 *
 * Y is up, x runs east and z south. An area's samples are at `[j * width + i]`, and a box's at
 * `[(k * depth + j) * width + i]`. Each result is the caller's own, to keep, change or transfer.
 */
export class World extends Resource {
  readonly seed: bigint;
  /** A hash of the seed and every value, as 16 hex digits. Equal fingerprints mean equal worlds. */
  readonly fingerprint: string;
  /** The y of the sea's top block. */
  readonly seaLevel: number;
  /** All generated blocks lie below this y. */
  readonly ceiling: number;
  /** Whether it has overhangs or islands, so that the channel `summit` shows and not `top`. */
  readonly isReshaped: boolean;
  /** The greatest material id, plus one. */
  readonly paletteLength: number;
  /** Notes and warnings from reading its files. */
  readonly findings: readonly Finding[];
  readonly materials: Catalog<records.Material>;
  readonly biomes: Catalog<records.Biome>;
  readonly caveBiomes: Catalog<records.CaveBiome>;
  readonly species: Catalog<records.Species>;
  readonly treeKinds: Catalog<records.TreeKind>;
  readonly structureKinds: Catalog<records.StructureKind>;
  /** C's world, which is the handle's or a part of it. */
  readonly #world: number;
  readonly #isOwner: boolean;
  #withoutStructures: World | undefined;

  /** @param definition A preset's name; or a definition as an object, as JSON text or as that text's bytes. */
  static async create(definition: string | object, options: WorldOptions = {}): Promise<World> {
    const recipe = recipeOf(definition, options);
    const runtime = await sharedRuntime();
    return runtime.run((frame, c) => {
      const [world, findings] = createWorld(runtime, frame, recipe);
      const handle = new Handle(runtime, "world", world, c.vw_world_destroy);
      try {
        return new World(handle, frame, world, findings, true);
      } catch (error) {
        handle.release();
        throw error;
      }
    });
  }

  private constructor(handle: Handle, frame: Frame, world: number, findings: readonly Finding[], isOwner: boolean) {
    super(handle);
    const { c } = frame;
    const info = frame.get(abi.vw_world_info, c.vw_world_describe, world);
    this.#world = world;
    this.#isOwner = isOwner;
    this.seed = info.seed;
    this.fingerprint = info.fingerprint.toString(16).padStart(16, "0");
    this.seaLevel = info.seaLevel;
    this.ceiling = info.ceiling;
    this.isReshaped = info.isReshaped;
    this.paletteLength = info.paletteLength;
    this.findings = findings;
    this.materials = readCatalog(frame, world, "material", abi.vw_material, c.vw_material_ids, c.vw_material_describe);
    this.biomes = readCatalog(frame, world, "biome", abi.vw_biome, c.vw_biome_ids, c.vw_biome_describe);
    this.caveBiomes = readCatalog(
      frame,
      world,
      "cave biome",
      abi.vw_cave_biome,
      c.vw_cave_biome_ids,
      c.vw_cave_biome_describe,
    );
    this.species = readCatalog(frame, world, "species", abi.vw_species, c.vw_species_ids, c.vw_species_describe);
    this.treeKinds = readCatalog(
      frame,
      world,
      "tree kind",
      abi.vw_tree_kind,
      c.vw_tree_kind_ids,
      c.vw_tree_kind_describe,
    );
    this.structureKinds = readCatalog(
      frame,
      world,
      "structure kind",
      abi.vw_structure_kind,
      c.vw_structure_kind_ids,
      c.vw_structure_kind_describe,
    );
    Object.freeze(this);
  }

  override dispose(): void {
    if (this.#isOwner) super.dispose();
  }

  #ask<T>(query: (frame: Frame, c: Exports, world: number) => T): T {
    return this.handle.use((frame, c) => query(frame, c, this.#world));
  }

  /** Its seed and every value, to save with a player's world. The text gives the same world in every later release. */
  toJson(): string {
    return this.#ask((frame, c, world) => frame.longText(c.vw_definition_to_json, c.vw_world_definition(world)));
  }

  /** Warnings about what is allowed but probably not meant. On `continents` it takes seconds. */
  check(): Finding[] {
    return this.#ask((frame, c, world) => frame.findings((report) => frame.call(c.vw_world_check, world, report)));
  }

  /** Solves the continents within `radius` blocks, so that queries there do not wait. */
  prefetch(around: Cell2 & { radius: number }): void {
    this.#ask((frame, c, world) => {
      checkRequest(around, "radius");
      frame.call(c.vw_world_prefetch, world, ...coordinatesOf(around), checkInt32(around.radius, "radius"));
    });
  }

  /** The same world before any structure or road, where a sparse query is far quicker. It is disposed of with this one. */
  withoutStructures(): World {
    return this.#ask((frame, c, world) => {
      const bare = c.vw_world_without_structures(world);
      this.#withoutStructures ??= new World(this.handle, frame, bare, this.findings, false);
      return this.#withoutStructures;
    });
  }

  /** The climate, biome, ground and water of an area. By default: temperature, moisture, biome, height and water. */
  columns<Name extends keyof Columns = (typeof USUAL_COLUMNS)[number]>(
    request: Area & Channels<Name>,
  ): Pick<Columns, Name> {
    return this.#ask((frame, c, world) => {
      checkRequest(request, "channels");
      const [area, count] = putArea(frame, request);
      return frame.sample(abi.vw_columns, request.channels ?? USUAL_COLUMNS, count, c.vw_sample_columns, world, area);
    });
  }

  /** The same for scattered columns, as objects or as x and z in turn. An area costs several times less a column. */
  columnsAt<Name extends keyof Columns = (typeof USUAL_COLUMNS)[number]>(
    cells: readonly Cell2[] | Int32Array,
    options: Channels<Name> = {},
  ): Pick<Columns, Name> {
    return this.#ask((frame, c, world) => {
      checkKeys(options, ["channels"]);
      const [at, count] = frame.putList(abi.vw_cell2, cells, "cells", Int32Array);
      return frame.sample(
        abi.vw_columns,
        options.channels ?? USUAL_COLUMNS,
        count,
        c.vw_sample_columns_at,
        world,
        at,
        count,
      );
    });
  }

  biomeAt(cell: Cell2): Readonly<records.Biome> {
    return this.biomes.get(
      this.#ask((frame, c, world) => frame.get(u16, c.vw_biome_at, world, ...coordinatesOf(cell))),
    );
  }

  /** The biomes that blend at a column, heaviest first. The weights sum to 1. */
  biomeWeightsAt(cell: Cell2): records.BiomeWeight[] {
    return this.#ask((frame, c, world) =>
      frame.list(abi.vw_biome_weight, c.vw_biome_weights_at, world, ...coordinatesOf(cell)),
    );
  }

  /** The cave biome that a block of rock or cave is in, if any. */
  caveBiomeAt(block: Cell3): Readonly<records.CaveBiome> | undefined {
    const id = this.#ask((frame, c, world) => {
      const at = frame.put(abi.vw_cell3, block, "block");
      return frame.get(u16, (result: number, error: number) => c.vw_cave_biomes_at(world, at, 1, result, 1, error));
    });
    return id === abi.VW_NO_CAVE_BIOME ? undefined : this.caveBiomes.get(id);
  }

  /** The material of each block of a box. */
  blocks<Ids extends BlockIds = Uint16Array<ArrayBuffer>>(request: BlockRequest<Ids>): NoInfer<Ids> {
    return this.#ask((frame, _, world) => fillBlocks(frame, world, request)) as Ids;
  }

  /** The layers of an area in which there is a surface to see, so that the chunks outside them need no fill. */
  surfaceRange(request: Area & Fill): records.SurfaceRange {
    return this.#ask((frame, c, world) => {
      checkRequest(request, ...FILL_KEYS);
      return frame.get(
        abi.vw_surface_range,
        c.vw_find_surface_range,
        world,
        frame.put(abi.vw_area, request),
        fillFlags(request),
      );
    });
  }

  /** Blocks to the surface, for smooth terrain: below 0 in what is solid. Trees are left out. */
  distances(request: Box & Omit<Fill, "distant">): {
    distances: Float32Array<ArrayBuffer>;
    materials: Uint16Array<ArrayBuffer>;
  } {
    return this.#ask((frame, c, world) => {
      checkRequest(request, ...FILL_KEYS);
      const [box, capacity] = putBox(frame, request);
      const distances = frame.allocate(capacity * Float32Array.BYTES_PER_ELEMENT);
      const materials = frame.allocate(capacity * Uint16Array.BYTES_PER_ELEMENT);
      const arrays = frame.put(abi.vw_distances, { capacity, distances, materials, flags: fillFlags(request) });
      frame.call(c.vw_fill_distances, world, box, arrays);
      return {
        distances: frame.take(Float32Array, distances, capacity),
        materials: frame.take(Uint16Array, materials, capacity),
      };
    });
  }

  /**
   * A box as colored triangles, which meet those of the boxes beside it. Positions are in blocks from its corner.
   *
   * `closed` names the sides that get walls, because another level of detail or nothing lies there.
   */
  mesh(request: MeshRequest & { closed?: readonly Side[] }): Parts<ColoredMesh> {
    return this.#ask((frame, c, world) => {
      const options = putMeshOptions(frame, request, "closed");
      const all: (Batch & { materialClass: number; colors: Float32Array<ArrayBuffer> })[] = [];
      this.handle.runtime.callbacks.takeTriangles = (materialClass, at, colors) => {
        const triangles = abi.vw_triangles.read(frame, at);
        all.push({
          ...takeBatch(frame, triangles),
          materialClass,
          colors: frame.take(Float32Array, colors, 3 * triangles.vertexCapacity),
        });
      };
      frame.call(c.meshRegion, world, frame.put(abi.vw_box, request), options, sideBits(request.closed));
      return eachPart((materialClass) => {
        const batches = all.filter((batch) => batch.materialClass === materialClass);
        return {
          ...meshOf(batches),
          colors: join(
            Float32Array<ArrayBuffer>,
            batches.map((batch) => batch.colors),
          ),
        };
      });
    });
  }

  /** A box as a binary glTF file, closed on all sides. Its northwest corner is at x = z = 0, and y is the world's. */
  glb(request: MeshRequest): Uint8Array<ArrayBuffer> {
    return this.#ask((frame, c, world) => {
      const options = putMeshOptions(frame, request);
      const pieces: Uint8Array<ArrayBuffer>[] = [];
      this.handle.runtime.callbacks.takeBytes = (at, count) => pieces.push(frame.take(Uint8Array, at, count));
      frame.call(c.vw_export_mesh, world, frame.put(abi.vw_box, request), frame.putText("world.glb", "path"), options);
      return join(Uint8Array<ArrayBuffer>, pieces);
    });
  }

  /** A formula, or the name of one of the definition's, for each column of an area at y = 0 or each block of a box. */
  formula(formula: string, region: Area | Box): Float32Array<ArrayBuffer> {
    return this.#ask((frame, c, world) => {
      checkRequest(region);
      const [at, count] = isBox(region) ? putBox(frame, region) : putArea(frame, region);
      const sample = isBox(region) ? c.vw_sample_formula_in_box : c.vw_sample_formula;
      return frame.take(Float32Array, frame.floats(count, sample, world, frame.putText(formula, "formula"), at), count);
    });
  }

  /** The same for scattered blocks, as objects or as x, y and z in turn. */
  formulaAt(formula: string, blocks: readonly Cell3[] | Int32Array): Float32Array<ArrayBuffer> {
    return this.#ask((frame, c, world) => {
      const text = frame.putText(formula, "formula");
      const [at, count] = frame.putList(abi.vw_cell3, blocks, "blocks", Int32Array);
      return frame.take(Float32Array, frame.floats(count, c.vw_sample_formula_at, world, text, at, count), count);
    });
  }

  /** A picture of an area, with a pixel for each sample. */
  map(request: MapRequest): WorldMap {
    return this.#ask((frame, _, world) => drawMap(frame, world, request));
  }

  /** The nearest place to stand, as the block that the feet are in. */
  locateSpawn(search: Search = {}): Cell3 | undefined {
    return this.#ask((frame, c, world) => frame.find(abi.vw_cell3, c.vw_locate_spawn, world, putSearch(frame, search)));
  }

  /** The first block above the nearest column of a biome, which is dry unless `allowWater` is set. */
  locateBiome(biome: string | number, search: Search & { allowWater?: boolean } = {}): Cell3 | undefined {
    return this.#ask((frame, c, world) =>
      frame.find(
        abi.vw_cell3,
        c.vw_locate_biome,
        world,
        this.biomes.get(biome).id,
        putSearch(frame, search, "allowWater"),
      ),
    );
  }

  /** The structure of a kind whose center is nearest. */
  locateStructure(kind: string | number, search: Omit<Search, "step"> = {}): records.Structure | undefined {
    return this.#ask((frame, c, world) =>
      frame.find(
        abi.vw_structure,
        c.vw_locate_structure,
        world,
        this.structureKinds.get(kind).id,
        putSearch(frame, search),
      ),
    );
  }

  /** An area stands for all of its heights. */
  #listIn<T>(
    region: Area | Box,
    codec: Codec<T, never>,
    lister: (c: Exports) => Fallible<[number, number, number, number, number]>,
  ): T[] {
    return this.#ask((frame, c, world) => {
      checkRequest(region);
      const box = isBox(region) ? region : { ...region, ...ALL_HEIGHTS };
      return frame.list(codec, lister(c), world, frame.put(abi.vw_box, box));
    });
  }

  /** The structures that may reach into a region. It grows no pieces, so it costs far less than `pieces()`. */
  structures(region: Area | Box): records.Structure[] {
    return this.#listIn(region, abi.vw_structure, (c) => c.vw_list_structures);
  }

  /** The pieces of structures that touch a region. */
  pieces(region: Area | Box): records.Piece[] {
    return this.#listIn(region, abi.vw_piece, (c) => c.vw_list_pieces);
  }

  /** The chests, villagers and the like in a region. Regions that tile the world list each one once. */
  markers(region: Area | Box): records.Marker[] {
    return this.#listIn(region, abi.vw_marker, (c) => c.vw_list_markers);
  }

  /** The roads that pass through a region. */
  roads(region: Area | Box): records.Road[] {
    return this.#listIn(region, abi.vw_road, (c) => c.vw_list_roads);
  }

  /** The blocks that the feet are in, along the middle of a listed road. */
  traceRoad(road: records.Road): Cell3[] {
    return this.#ask((frame, c, world) =>
      frame.list(abi.vw_cell3, c.vw_trace_road, world, frame.put(abi.vw_road, road, "road")),
    );
  }

  /** The trees that touch a region, for a game that draws its own. */
  trees(region: Area | Box): records.Tree[] {
    return this.#listIn(region, abi.vw_tree, (c) => c.vw_list_trees);
  }

  /** The grass, flowers and the like of an area of step 1. They are never blocks. */
  plants(area: Area): records.Plant[] {
    return this.#ask((frame, c, world) => {
      checkRequest(area);
      return frame.list(abi.vw_plant, c.vw_scatter_plants, world, frame.put(abi.vw_area, area));
    });
  }

  /** The plants on the floors and ceilings of the caves in a box of step 1. */
  cavePlants(box: Box): records.Plant[] {
    return this.#ask((frame, c, world) => {
      checkRequest(box);
      return frame.list(abi.vw_plant, c.vw_scatter_cave_plants, world, frame.put(abi.vw_box, box));
    });
  }

  /** A 4 × 4 matrix by columns for each plant, swaying in the wind, for a mesh of size 1. Positions are less `origin`. */
  plantTransforms(
    plants: readonly records.Plant[],
    when: Moment & { storm?: number; origin?: Vector3 },
  ): Float32Array<ArrayBuffer> {
    return this.#ask((frame, c, world) => {
      checkKeys(when, ["time", "storm", "origin"]);
      const [at, count] = frame.putList(abi.vw_plant, plants, "plants");
      const matrices = frame.allocate(count * abi.vw_matrix.size);
      frame.call(
        c.vw_plant_transforms,
        world,
        at,
        count,
        timeOf(when),
        stormOf(when),
        putOrigin(frame, when),
        matrices,
        count,
      );
      return frame.take(Float32Array, matrices, (count * abi.vw_matrix.size) / Float32Array.BYTES_PER_ELEMENT);
    });
  }

  /** The daylight, sun, moon and wind, under a storm's intensity of 0 to 1. */
  sky(when: Moment & { storm?: number }): records.Sky {
    return this.#ask((frame, c, world) => {
      checkKeys(when, ["time", "storm"]);
      return frame.get(abi.vw_sky, c.vw_sky_at, world, timeOf(when), stormOf(when));
    });
  }

  /** The clouds over an area. Areas that tile share none. */
  clouds(request: Area & Moment & { origin?: Vector3 }): records.Cloud[] {
    return this.#ask((frame, c, world) => {
      checkRequest(request, "time", "origin");
      const area = frame.put(abi.vw_area, request);
      return frame.list(abi.vw_cloud, c.vw_clouds_over, world, area, timeOf(request), putOrigin(frame, request));
    });
  }

  /** The cells of the cloud with this seed. */
  cloudShape(seed: number): Cell3[] {
    return this.#ask((frame, c, world) =>
      frame.list(abi.vw_cell3, c.vw_cloud_shape, world, checkInt32(seed, "seed"), 0),
    );
  }

  #sampleGrid<T>(
    request: Grid & Moment & Channels<keyof T & string>,
    channels: ChannelsCodec<T>,
    usual: readonly (keyof T & string)[],
    sampler: (c: Exports) => Fallible<[world: number, grid: number, time: number, channels: number]>,
  ): T {
    return this.#ask((frame, c, world) => {
      checkRequest(request, "time", "channels");
      const [grid, count] = putGrid(frame, request);
      return frame.sample(channels, request.channels ?? usual, count, sampler(c), world, grid, timeOf(request));
    });
  }

  /** Pressure, storms, rain and snow. */
  weather<Name extends keyof Weather = keyof Weather>(request: Grid & Moment & Channels<Name>): Pick<Weather, Name> {
    return this.#sampleGrid<Weather>(request, abi.vw_weather, USUAL_WEATHER, (c) => c.vw_sample_weather);
  }

  /** The background sounds that a listener hears at a block, loudest first. */
  ambienceAtBlock(block: Cell3, when: Moment): records.Ambience[] {
    return this.#ask((frame, c, world) => {
      checkKeys(when, ["time"]);
      const at = frame.put(abi.vw_cell3, block, "block");
      return frame.list(abi.vw_ambience, (beds: number, room: number, count: number, error: number) =>
        c.vw_ambience_at_block(world, at, timeOf(when), beds, abi.vw_ambience.size, room, count, error),
      );
    });
  }

  /** The water's surface; by default its displacement and normal. */
  waves<Name extends keyof Waves = (typeof USUAL_WAVES)[number]>(
    request: Grid & Moment & Channels<Name>,
  ): Pick<Waves, Name> {
    return this.#sampleGrid<Waves>(request, abi.vw_waves, USUAL_WAVES, (c) => c.vw_sample_waves);
  }

  /** The same waves for a shader, as two vec4 a term: waveX, waveZ, phase, angularSpeed; reachX, amplitude, reachZ, 0. */
  waveTerms(when: Moment & { origin?: Vector3 }): Float32Array<ArrayBuffer> {
    return this.#ask((frame, c, world) => {
      checkKeys(when, ["time", "origin"]);
      const { size } = abi.vw_wave_term;
      const [at, count] = frame.listInPlace(size, c.vw_wave_terms, world, timeOf(when), putOrigin(frame, when));
      return frame.take(Float32Array, at, (count * size) / Float32Array.BYTES_PER_ELEMENT);
    });
  }
}

/** Three samples that span the world from its bottom to its top. */
const ALL_HEIGHTS = { y: -abi.VW_COORDINATE_LIMIT, height: 3, stepY: abi.VW_COORDINATE_LIMIT };

function checkInt32(value: number, name: string): number {
  return checkInteger(value, name, -(2 ** 31), 2 ** 31 - 1);
}

function coordinatesOf(cell: Cell2): [x: number, z: number] {
  checkObject(cell, "cell");
  return [checkInt32(cell.x, "x"), checkInt32(cell.z, "z")];
}

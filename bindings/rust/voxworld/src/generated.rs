// Made from include/voxworld by `./run format`. Do not edit.
#![allow(unused_imports)]

pub(crate) mod caves {
    use crate::{ffi::*, caves::*, *};
    use std::ops::RangeInclusive;

    record! {
        /// A cave biome.
        CaveBiome<'world> from raw: vw_cave_biome {
            /// Its name in the definition.
            name: &'world str,
            /// Its stable id.
            id: u16,
            /// Its color on a map.
            color: Color,
            /// The material under its caves, or `NO_MATERIAL` if it leaves the rock.
            floor: u16,
            /// The same beside them.
            wall: u16,
            /// The same over them.
            ceiling: u16,
        }
    }
}

pub(crate) mod flora {
    use crate::{ffi::*, flora::*, *};
    use std::ops::RangeInclusive;

    output_enum! {
        /// Whether a plant may stand somewhere, and if not, the first reason in this order. Later releases may add
        /// reasons.
        Verdict: u8 {
            /// It may.
            Legal = VW_PLANT_LEGAL,
            /// The biome is not one of its species'.
            WrongBiome = VW_PLANT_WRONG_BIOME,
            /// The block beneath is not one of its supports.
            WrongSupport = VW_PLANT_WRONG_SUPPORT,
            /// It needs a liquid beside its support, and there is none.
            NoWater = VW_PLANT_NO_WATER,
            /// Its clearance is not all air. On a liquid, one block of air is enough.
            NoHeadroom = VW_PLANT_NO_HEADROOM,
            /// Nothing in the box refuses it, but blocks that matter lie outside.
            Unseen = VW_PLANT_UNSEEN,
        }
    }

    output_enum! {
        /// What mesh a renderer should make for a species.
        Style: u32 {
            /// Two upright cards that cross.
            CrossQuad = VW_STYLE_CROSS_QUAD,
            /// A clump of leafy lumps.
            BushCluster = VW_STYLE_BUSH_CLUSTER,
            /// Flat patches that hug the ground.
            LowCrust = VW_STYLE_LOW_CRUST,
            /// A notched disc that lies on water.
            LilyPadDisc = VW_STYLE_LILY_PAD_DISC,
            /// Cards of jointed, fleshy stems.
            SaltwortCard = VW_STYLE_SALTWORT_CARD,
            /// A tuft of grass blades.
            Blades = VW_STYLE_BLADES,
            /// A ribbed column with arms.
            Column = VW_STYLE_COLUMN,
            /// A ribbed ball.
            Globe = VW_STYLE_GLOBE,
            /// Leaves that arch out from one point.
            Rosette = VW_STYLE_ROSETTE,
            /// Upright stems with heads.
            Stalks = VW_STYLE_STALKS,
            /// Bare branches.
            Twigs = VW_STYLE_TWIGS,
            /// A cap on a stem.
            Mushroom = VW_STYLE_MUSHROOM,
        }
    }

    mirror! {
        /// A 4 × 4 matrix by columns, as OpenGL and Unity keep it. The translation is in elements 12 to 14.
        Matrix = vw_matrix {
            /// Element `4 * column + row`.
            elements: [f32; 16],
        }
    }

    mirror! {
        /// One plant. It stands at `block + offset`.
        Plant = vw_plant {
            /// Stable, and well mixed: take any further variety from its bits.
            id: u64,
            /// The air block of its root, just above its support; or below it, if it hangs.
            block: Cell3,
            /// The id of its species.
            species: u16,
            /// The id of its column's biome; or in a cave, of its cave biome.
            biome: u16,
            /// From the block's corner: 0 to 1 along x and z, and 0 along y, or 1 if it hangs.
            offset: Vector3,
            /// Its turn about y, 0 to 2π, counterclockwise from above.
            yaw: f32,
            /// Multiplies its species' extent.
            scale: f32,
            /// Of its sway, 0 to 2π.
            phase: f32,
        }
    }

    record! {
        /// A species. Its biomes and supports are in the definition.
        Species<'world> from raw: vw_species {
            /// Its name in the definition.
            name: &'world str,
            /// What it yields or shows to a game's chemistry; may be empty.
            role: &'world str,
            /// The host's name for its texture; may be empty.
            texture: &'world str,
            /// Its stable id.
            id: u16,
            /// A `Style` value.
            style: Style,
            /// The air blocks that it needs, from its root up.
            clearance: u32,
            /// The most in one cell of the world.
            cap: u32,
            /// True if water must lie beside its support.
            needs_water: bool,
            /// The share of columns in which its roll succeeds.
            density: f32,
            /// Its leaves or body.
            color: Color,
            /// Its flowers, fruit or tips.
            accent: Color,
            /// Its width, height and depth in blocks, at scale 1: the definition's `size`.
            extent: Vector3,
            /// How far it leans in the wind; 0 for not at all.
            sway: f32,
            /// How much light it gives, 0 to 1, in its accent's color.
            glow: f32,
            /// True if it hangs from the ceiling of a cave.
            hangs: bool,
        }
    }
}

pub(crate) mod heightmap {
    use crate::{ffi::*, heightmap::*, *};
    use std::ops::RangeInclusive;

    input_enum! {
        /// A channel of a weight map.
        Channel {
            /// `Color::r`.
            Red = VW_CHANNEL_RED,
            /// `Color::g`.
            Green = VW_CHANNEL_GREEN,
            /// `Color::b`.
            Blue = VW_CHANNEL_BLUE,
            /// `Color::a`.
            Alpha = VW_CHANNEL_ALPHA,
        }
    }

    input_enum! {
        /// What decides texture weights.
        WeightMethod {
            /// Red is desert, green grass, blue wetland, and alpha cold or exposed base terrain.
            Climate = VW_WEIGHTS_CLIMATE,
            /// Each biome adds its blend weight to its channel.
            Biomes = VW_WEIGHTS_BIOMES,
            /// Low, middle, high and peak bands of height, and rock on steep ground.
            Bands = VW_WEIGHTS_BANDS,
        }
    }

    record! {
        /// One plant on smooth terrain.
        #[derive(Copy)]
        Vegetation from raw: vw_vegetation {
            /// On the bilinear surface through the samples, relative to the options' origin.
            position: Vector3,
            /// That surface's unit normal.
            normal: Vector3,
            /// Radians about y; 0 to 2π.
            yaw: f32,
            /// From `min_scale` to `max_scale`.
            scale: f32,
            /// Below `type_count`.
            type_index: u32 = raw.type_,
            /// 32 more bits that are its own, for a tint or a phase.
            random: u32,
        }
    }
}

pub(crate) mod hex {
    use crate::{ffi::*, hex::*, *};
    use std::ops::RangeInclusive;

    input_enum! {
        /// The sorts of name that tiles hold.
        NameSort {
            /// Any text.
            Terrain = VW_HEX_TERRAIN_NAMES,
            /// Not empty, and not all white space.
            Biome = VW_HEX_BIOME_NAMES,
            /// Not empty, "__proto__", "constructor" or "prototype", which harm JavaScript.
            Field = VW_HEX_FIELD_NAMES,
        }
    }

    input_enum! {
        /// Which rows of offset coordinates are pushed half a hex east.
        Rows {
            /// "odd-r", which boards in the shape of an offset rectangle use.
            Odd = VW_HEX_ODD_ROWS,
            /// "even-r".
            Even = VW_HEX_EVEN_ROWS,
        }
    }

    input_enum! {
        /// Which accepted tiles are best.
        Order {
            /// By centrality + 0.2 × lowness + 0.01 + 0.001 × a random draw, each from 0 to 1.
            Central = VW_HEX_ORDER_CENTRAL,
            /// By a random draw, from 0 to 1.
            Random = VW_HEX_ORDER_RANDOM,
            /// Each the farthest from all before it, by that many steps. The first is drawn, with 0.
            Spread = VW_HEX_ORDER_SPREAD,
            /// By a field, falling.
            Highest = VW_HEX_ORDER_HIGHEST,
            /// By a field, rising.
            Lowest = VW_HEX_ORDER_LOWEST,
        }
    }

    mirror! {
        /// A pointy-top hex, in axial coordinates.
        #[derive(Eq, Hash)]
        Hex = vw_hex {
            /// East.
            q: i32,
            /// Southeast; the row.
            r: i32,
        }
    }

    mirror! {
        /// Where hexes lie in a world, in blocks. Sizes are from 1e-6 to 1e9.
        Geometry = vw_hex_geometry {
            /// The center of hex (0, 0) at elevation 0.
            origin: Point3,
            /// Across the flats, along x; 0 means 2.
            width: f64,
            /// Across the points, along z; 0 means 1.1547 × `width`, a regular hex.
            depth: f64,
            /// The height of one level; 0 means 1.
            elevation_step: f64,
        }
    }

    mirror! {
        /// A hex by its column and row on screen.
        #[derive(Eq, Hash)]
        Offset = vw_hex_offset {
            /// East.
            column: i32,
            /// South; the same as r.
            row: i32,
        }
    }

    record! {
        /// Facts about a whole board.
        BoardView<'board> from raw: vw_hex_board_info {
            /// Its seed, as text for `seed_from_text`.
            seed: &'board str,
            /// Tiles.
            tile_count: usize,
            /// Placements.
            placement_count: usize,
            /// Its outline.
            shape: Shape,
            /// Where it lies, with the defaults filled in.
            geometry: Geometry,
        }
    }

    record! {
        /// An accepted tile.
        #[derive(Copy)]
        Site from raw: vw_hex_site {
            /// Where.
            at: Hex,
            /// What the criteria's order goes by.
            score: f64,
        }
    }

    record! {
        /// What a tile holds.
        TileView<'board> from raw: vw_hex_tile {
            /// "grass", "water", "coast", "road", "river", "mountain", "hill", "forest" or your own.
            terrain: &'board str,
            /// `None` if it has none.
            biome: Option<&'board str>,
            /// Its fields.
            field_count: usize,
            /// In levels; 0 or more.
            elevation: i32,
            /// The mask of edges that a road crosses; 0 to 63.
            road_edges: u32,
            /// The same for rivers.
            river_edges: u32,
            /// The mask of edges that face water.
            coast_edges: u32,
            /// True if it has a set of fields, even an empty one.
            has_fields: bool,
            /// True if generated terrain, scatter and fills leave it alone.
            is_pinned: bool,
        }
    }
}

#[cfg(feature = "io")]
pub(crate) mod io {
    use crate::{ffi::*, io::*, *};
    use std::ops::RangeInclusive;

    input_enum! {
        /// The order of the bytes in a raw file.
        ByteOrder {
            /// The low byte first; "Windows" in Unity.
            Little = VW_BYTE_ORDER_LITTLE,
            /// The high byte first; "Mac" in Unity.
            Big = VW_BYTE_ORDER_BIG,
        }
    }

    record! {
        /// One line of a map's legend.
        LegendEntry from raw: vw_legend_entry {
            /// A name, or a value on a ramp.
            label: String = array_text(&raw.label),
            /// Its color, before shading.
            color: Color,
        }
    }
}

pub(crate) mod mesh {
    use crate::{ffi::*, mesh::*, *};
    use std::ops::RangeInclusive;

    input_enum! {
        /// Which way a face or a side of a chunk looks.
        Face {
            /// Toward -x.
            West = VW_FACE_WEST,
            /// Toward +x.
            East = VW_FACE_EAST,
            /// Toward -y.
            Down = VW_FACE_DOWN,
            /// Toward +y.
            Up = VW_FACE_UP,
            /// Toward -z.
            North = VW_FACE_NORTH,
            /// Toward +z.
            South = VW_FACE_SOUTH,
        }
    }

    mirror! {
        /// One face of a box of like blocks, which is one block thick.
        #[derive(Eq, Hash)]
        Quad = vw_quad {
            /// The x of its first block, from 0 inside the rim.
            x: u16,
            /// The same for y.
            y: u16,
            /// The same for z.
            z: u16,
            /// The id of its blocks.
            id: u16,
            /// The light of every block in front of it; 0 without lights.
            light: u16,
            /// Its blocks along x, 1 to 32.
            width: u8,
            /// The same along y.
            height: u8,
            /// The same along z.
            depth: u8,
            /// Which way it looks: 0 to 5 for -x, +x, -y, +y, -z and +z.
            face: u8,
            /// Two bits a corner, from 0 (open) to 3. Lowest first, the corners are at the start of both its axes, the
            /// end of the first (of x, y and z), of the second, and of both.
            occlusion: u8,
            /// The `MATERIAL_` class of its id.
            material_class: u8,
        }
    }

    mirror! {
        /// A corner of a triangle.
        Vertex = vw_vertex {
            /// In samples.
            position: Vector3,
            /// Of length 1, toward the air.
            normal: Vector3,
            /// From 0 (open) to 1; 0 on a smooth mesh.
            occlusion: f32,
            /// The block's id, or the material.
            id: u16,
            /// The quad's light; 0 on a smooth mesh.
            light: u16,
        }
    }
}

pub(crate) mod noise {
    use crate::{ffi::*, noise::*, *};
    use std::ops::RangeInclusive;

    input_enum! {
        /// How octaves are summed.
        Fractal {
            /// The sum of the octaves.
            Fbm = VW_FRACTAL_FBM,
            /// Each octave is 1 - 2|n|: sharp crests.
            Ridged = VW_FRACTAL_RIDGED,
            /// Each octave is 2|n| - 1: sharp creases.
            Billow = VW_FRACTAL_BILLOW,
        }
    }

    input_enum! {
        /// What is random at each lattice point.
        NoiseKind {
            /// Perlin's: a random slope at each lattice point.
            Gradient = VW_NOISE_GRADIENT,
            /// A random value at each lattice point.
            Value = VW_NOISE_VALUE,
        }
    }
}

pub(crate) mod root {
    use crate::{ffi::*, *};
    use std::ops::RangeInclusive;

    output_enum! {
        /// What went wrong, broadly.
        ErrorKind: i32 {
            /// An unusable argument, such as a null pointer, or two that contradict each other.
            Argument = VW_ERROR_ARGUMENT,
            /// A value is outside its range, or is not finite.
            Range = VW_ERROR_RANGE,
            /// A buffer is too small; `Error::needed` gives the size.
            Capacity = VW_ERROR_CAPACITY,
            /// An allocation failed. Every object is as it was.
            Memory = VW_ERROR_MEMORY,
            /// No preset, key, name or id is called that.
            Unknown = VW_ERROR_UNKNOWN,
            /// A value is of the wrong type for its key.
            Type = VW_ERROR_TYPE,
            /// Values that are each valid do not work together.
            Invalid = VW_ERROR_INVALID,
            /// A search ended with no result.
            NotFound = VW_ERROR_NOT_FOUND,
            /// A request or a file is past a stated limit.
            Limit = VW_ERROR_LIMIT,
            /// A file cannot be read or written.
            File = VW_ERROR_FILE,
            /// A file is damaged, or is not in a format that the library reads.
            Format = VW_ERROR_FORMAT,
            /// A file or struct comes from a later release.
            Version = VW_ERROR_VERSION,
            /// A digest differs from the recorded one.
            Mismatch = VW_ERROR_MISMATCH,
        }
    }

    output_enum! {
        /// How a material behaves.
        MaterialClass: u32 {
            /// Empty. Id 0 is always of this class.
            Air = VW_MATERIAL_AIR,
            /// Ground, rock, ice and wood.
            Solid = VW_MATERIAL_SOLID,
            /// Water and the like.
            Liquid = VW_MATERIAL_LIQUID,
            /// Leaves.
            Foliage = VW_MATERIAL_FOLIAGE,
        }
    }

    output_enum! {
        /// How much a finding matters.
        Severity: u32 {
            /// Worth knowing.
            Note = VW_SEVERITY_NOTE,
            /// Allowed, but probably not what was meant.
            Warning = VW_SEVERITY_WARNING,
            /// Not allowed.
            Error = VW_SEVERITY_ERROR,
        }
    }

    output_enum! {
        /// What a parameter holds.
        ParameterKind: u32 {
            /// A real number.
            Number = VW_TYPE_NUMBER,
            /// A whole number.
            Integer = VW_TYPE_INTEGER,
            /// 0 or 1; `false` or `true` in JSON.
            Flag = VW_TYPE_FLAG,
            /// One of a few words.
            Choice = VW_TYPE_CHOICE,
            /// UTF-8: one short line, unless it is `PARAMETER_LINES`.
            Text = VW_TYPE_TEXT,
            /// The name of an entry of a list, or empty.
            Reference = VW_TYPE_REFERENCE,
            /// A fixed count of numbers, reached by index.
            Tuple = VW_TYPE_TUPLE,
            /// A varying count of elements, reached by index.
            Array = VW_TYPE_ARRAY,
            /// Parameters, reached by key.
            Record = VW_TYPE_RECORD,
            /// Records that are reached by their `name`. Most have an `id` too.
            List = VW_TYPE_LIST,
        }
    }

    channel_enum! {
        /// What water covers a column.
        WaterKind {
            /// Dry land.
            NONE = VW_WATER_NONE,
            /// The sea.
            SEA = VW_WATER_SEA,
            /// A river.
            RIVER = VW_WATER_RIVER,
            /// A lake.
            LAKE = VW_WATER_LAKE,
        }
    }

    channels! {
        /// A slice for each channel to fill. One that is not given is skipped, with the work that only it needs.
        ///
        /// `slope`, `normal` and the three material channels look at the neighbors one block away, whatever the step.
        /// That is nearly free in an area of step 1, and costs five columns for one otherwise.
        ///
        /// The two summit channels see overhangs, floating islands and the mouths of caves, and cost about what a fill
        /// does. The others describe the ground before those.
        ///
        /// The three flow channels describe the river or lake at a column, or the nearest within `FLOW_REACH`. Only
        /// `continents`, and a heightmap with `rivers`, have drainage; elsewhere they read as if none were near.
        ColumnBuffers<'a> = vw_columns {
            /// -1 (cold) to 1 (hot), after latitude and altitude.
            temperature: &'a mut [f32],
            /// -1 (dry) to 1 (wet).
            moisture: &'a mut [f32],
            /// 0 at or below sea level, rising with height to 1.
            exposure: &'a mut [f32],
            /// The biome's id.
            biome: &'a mut [u16],
            /// The landform's continuous surface, which is the bed where there is water.
            height: &'a mut [f32],
            /// The y of the ground's top block: `floor(height)`.
            top: &'a mut [i32],
            /// The y of the top block of water or ice, which is above `top`; or `NO_WATER`.
            water_level: &'a mut [i32],
            /// A `WaterKind` value.
            water_kind: &'a mut [WaterKind],
            /// Rise over run in the steepest direction, by central differences; 1 is 45°.
            slope: &'a mut [f32],
            /// The ground's unit normal, by central differences.
            normal: &'a mut [Vector3],
            /// The material of the block at `top`.
            surface: &'a mut [u16],
            /// The material beneath that.
            soil: &'a mut [u16],
            /// The count of soil blocks; rock follows.
            soil_depth: &'a mut [u8],
            /// The color of grass and leaves, blended across biome borders.
            tint: &'a mut [Color],
            /// True where the block at `water_level` is ice.
            is_frozen: &'a mut [bool],
            /// The share of tree sites that are taken, 0 to 1, where the ground suits trees.
            forest: &'a mut [f32],
            /// The level unit vector that leads downstream, and through a lake to its outlet; or 0.
            flow: &'a mut [Vector3],
            /// The land that drains through here, in square blocks; or 0.
            drained_area: &'a mut [f32],
            /// Blocks to the water's edge: negative in the water, and at most `FLOW_REACH`.
            bank_distance: &'a mut [f32],
            /// The material of the water, which in a pool may be another, such as lava; 0 on dry land.
            liquid: &'a mut [u16],
            /// The y of the highest solid block but trees, models and sheet ice; or `NO_SUMMIT`.
            summit: &'a mut [i32],
            /// Its material, deposits aside; 0 where there is none.
            summit_material: &'a mut [u16],
            /// Blocks to a road or street, in eighths: 0 on one, and at most `ROAD_REACH`.
            road_distance: &'a mut [f32],
        }
    }

    mirror! {
        /// A rectangle of columns. Sample `[j * width + i]` is the column at (x + i·step, z + j·step).
        #[derive(Eq, Hash)]
        Area = vw_area {
            /// The first column's x.
            x: i32,
            /// The first column's z.
            z: i32,
            /// Samples along x; 0 or more.
            width: i32,
            /// Samples along z; 0 or more.
            depth: i32,
            /// Blocks between samples; 0 means 1.
            step: i32,
        }
    }

    mirror! {
        /// A box of blocks. Sample (i, k, j) is the block at (x + i·step, y + k·step_y, z + j·step).
        #[derive(Eq, Hash)]
        Volume = vw_box {
            /// The first block's x.
            x: i32,
            /// The first block's y.
            y: i32,
            /// The first block's z.
            z: i32,
            /// Samples along x; 0 or more.
            width: i32,
            /// Samples along y; 0 or more.
            height: i32,
            /// Samples along z; 0 or more.
            depth: i32,
            /// Blocks between samples along x and z; 0 means 1.
            step: i32,
            /// Blocks between samples along y; 0 means `step`.
            step_y: i32,
        }
    }

    record! {
        /// How much room a biome gets. Each share is from 0 to 1.
        #[derive(Copy)]
        BiomeShare from raw: vw_biome_share {
            /// The biome.
            id: u16,
            /// Its window's share of the climate square.
            window: f32,
            /// The share that earlier biomes leave to it; with a `where`, the most that it could get.
            visible: f32,
            /// Its measured share of the dry land.
            land: f32,
            /// Its measured share of the ground under water or another liquid.
            water: f32,
            /// True if it has a `where`, so that only the measured shares tell its room.
            has_where: bool,
        }
    }

    record! {
        /// A biome's share of a blend or of an area.
        #[derive(Copy)]
        BiomeWeight from raw: vw_biome_weight {
            /// The biome.
            id: u16,
            /// Above 0, and at most 1.
            weight: f32,
        }
    }

    record! {
        /// One entry of a report.
        Finding from raw: vw_finding {
            /// A fixed name for the kind of finding, such as `biome.rare`.
            code: String,
            /// The key that it concerns; may be empty.
            path: String,
            /// One line for a person.
            message: String,
            /// A `Severity` value.
            severity: Severity,
        }
    }

    record! {
        /// A built-in name of the language, for an editor's help.
        FormulaWord from raw: vw_formula_word {
            /// The name alone.
            name: String,
            /// The name, with a function's parameters and their defaults.
            usage: String,
            /// "arithmetic", "place" or "channel".
            group: String,
            /// What it gives.
            help: String,
            /// Arithmetic's exact operations, or the first key that can read a channel; may be empty.
            details: String,
        }
    }

    record! {
        /// A biome.
        Biome<'world> from raw: vw_biome {
            /// Its name in the definition.
            name: &'world str,
            /// The name of its background sound; may be empty.
            ambience_bed: &'world str,
            /// Its stable id.
            id: u16,
            /// True if it can have snow and ice.
            freezes: bool,
            /// The least and the greatest temperature that it takes.
            temperature: RangeInclusive<f32>,
            /// The same for moisture.
            moisture: RangeInclusive<f32>,
            /// The same for height; ±1,000,000 where there is no limit.
            height: RangeInclusive<f32>,
            /// The material of its top block.
            surface: u16,
            /// The material beneath that.
            soil: u16,
            /// The material of its beaches and under its water.
            sediment: u16,
            /// The material beneath the soil, and of its cliffs.
            rock: u16,
            /// The usual count of soil blocks.
            soil_depth: f32,
            /// Height above and below the base, as a multiple of the landform's own; 0 to 8.
            relief: f32,
            /// How far its slopes become steps; 0 to 1.
            terracing: f32,
            /// A multiple of the usual density of trees; 0 for none.
            tree_density: f32,
            /// The share of a storm that falls here as rain or snow; 0 to 1.
            susceptibility: f32,
            /// The loudness of its ambience by day; 0 to 1.
            day_gain: f32,
            /// The same by night.
            night_gain: f32,
            /// Its color on a map.
            color: Color,
            /// The color of its grass and leaves.
            tint: Color,
        }
    }

    record! {
        /// What a block is made of.
        Material<'world> from raw: vw_material {
            /// Its name in the definition.
            name: &'world str,
            /// Its stable id.
            id: u16,
            /// A `MaterialClass` value.
            class: MaterialClass = FromC::from_c(raw.material_class),
            /// Its color on a map.
            color: Color,
            /// True if it takes the biome's foliage tint in place of its own color.
            is_tinted: bool,
            /// How much light it gives, 0 to 1, in its own color.
            glow: f32,
            /// The id of what a clockwise quarter turn makes of it, which may be its own.
            turned: u16,
            /// The same for swapping east and west.
            mirrored: u16,
        }
    }

    record! {
        /// Facts about a whole world.
        WorldInfo from raw: vw_world_info {
            /// The instruction set that it runs on.
            simd: String,
            /// Its seed.
            seed: u64,
            /// A hash of its whole definition.
            fingerprint: u64,
            /// The y of the sea's top block.
            sea_level: i32,
            /// All generated blocks lie below this y.
            ceiling: i32,
            /// Biomes that are enabled.
            biome_count: usize,
            /// Materials, air included.
            material_count: usize,
            /// The greatest material id, plus one.
            palette_length: usize,
            /// Cave biomes.
            cave_biome_count: usize,
            /// True if density or `caves.hollow` acts, so that `summit` shows and not `top`.
            is_reshaped: bool,
        }
    }
}

pub(crate) mod sky {
    use crate::{ffi::*, sky::*, *};
    use std::ops::RangeInclusive;

    mirror! {
        /// A cloud. Its cell (x, y, z) is a box of `Sky::cloud_cell` whose least corner is that many boxes from
        /// `position`.
        Cloud = vw_cloud {
            /// In the world, in blocks.
            position: Point3,
            /// `position` less the render origin.
            offset: Vector3,
            /// For `cloud_shape`. It lasts as long as the cloud.
            seed: i32,
            /// 0 to 1. Below 1 only while a bank fades the cloud in or out.
            opacity: f32,
            /// Its storm intensity; 0 to 1.
            storm: f32,
        }
    }

    record! {
        /// The sky at one time, under one storm intensity. Colors are sRGB red, green and blue, from 0 to 1.
        #[derive(Copy)]
        Sky from raw: vw_sky {
            /// How far the worldwide wind has carried the air since time 0, in blocks.
            drift: Point2,
            /// The worldwide wind's velocity, in blocks a second.
            wind: Vector3,
            /// From 0 up to 1: 0 is midnight, 0.25 sunrise, 0.5 noon and 0.75 sunset.
            time_of_day: f32,
            /// 0 by night to 1 by day, whatever the storm.
            daylight: f32,
            /// The day sky's share; 0 to 1. The three weights sum to 1.
            day_weight: f32,
            /// The night sky's share.
            night_weight: f32,
            /// The storm sky's share.
            storm_weight: f32,
            /// The unit vector toward the sun, which rises in the east.
            sun_direction: Vector3,
            /// The unit vector toward the moon, which is opposite the sun.
            moon_direction: Vector3,
            /// The strength of sunlight; 0 to 1.
            sun_light: f32,
            /// The strength of moonlight, on the same scale.
            moon_light: f32,
            /// The color of sunlight, warmer near the horizon.
            sun_color: [f32; 3],
            /// The color of clouds, before any lighting.
            cloud_color: [f32; 3],
            /// The size of one cell of a cloud, in blocks.
            cloud_cell: Vector3,
        }
    }
}

pub(crate) mod structures {
    use crate::{ffi::*, structures::*, *};
    use std::ops::RangeInclusive;

    output_enum! {
        /// What a structure's first piece stands on.
        Place: u32 {
            /// On dry land.
            Surface = VW_PLACE_SURFACE,
            /// On the bed of any water.
            Seabed = VW_PLACE_SEABED,
            /// On the floor of a cave.
            CaveFloor = VW_PLACE_CAVE_FLOOR,
            /// In the rock.
            Depth = VW_PLACE_DEPTH,
        }
    }

    mirror! {
        /// A road from the end of one structure's street to the end of another's.
        #[derive(Eq, Hash)]
        Road = vw_road {
            /// Stable, and well mixed.
            id: u64,
            /// The one of lesser z, then x.
            from: Structure,
            /// The other.
            to: Structure,
            /// The count of blocks in its route.
            length: u32,
            /// How many of those are over water.
            bridged: u32,
        }
    }

    mirror! {
        /// One structure.
        #[derive(Eq, Hash)]
        Structure = vw_structure {
            /// Stable, and well mixed.
            id: u64,
            /// The middle of its first piece, in the first layer above that one's ground.
            center: Cell3,
            /// The id of its kind.
            kind: u16,
            /// Its kind's.
            radius: u16,
        }
    }

    record! {
        /// A place in a piece that its model names for the game, such as a chest or a villager.
        Marker from raw: vw_marker {
            /// Stable, and well mixed: key saved state by it, and roll loot from it.
            id: u64,
            /// The id of its piece.
            piece: u64,
            /// The id of its structure.
            structure: u64,
            /// Where it is.
            block: Cell3,
            /// Its piece's.
            turns: u32,
            /// Its name in the model.
            name: String = array_text(&raw.name),
        }
    }

    record! {
        /// One model, as it stands in a structure.
        Piece from raw: vw_piece {
            /// Stable, and well mixed.
            id: u64,
            /// The id of its structure.
            structure: u64,
            /// The least x, y and z of its box.
            low: Cell3,
            /// The greatest.
            high: Cell3,
            /// Quarter turns, clockwise from above: 0 to 3.
            turns: u32,
            /// True if it was mirrored along x before it was turned.
            is_mirrored: bool,
            /// The name of its model.
            model: String = array_text(&raw.model),
        }
    }

    record! {
        /// A kind of structure.
        StructureKind<'world> from raw: vw_structure_kind {
            /// Its name in the definition.
            name: &'world str,
            /// Its stable id.
            id: u16,
            /// A `Place` value.
            place: Place,
            /// Nothing of one lies farther from its center along the ground, in blocks.
            radius: i32,
            /// Its color on a map.
            color: Color,
        }
    }
}

pub(crate) mod trees {
    use crate::{ffi::*, trees::*, *};
    use std::ops::RangeInclusive;

    output_enum! {
        /// The outline of a kind of tree.
        TreeShape: u32 {
            /// A rounded crown of several boughs.
            Broadleaf = VW_TREE_BROADLEAF,
            /// A cone of tiers.
            Conifer = VW_TREE_CONIFER,
            /// A forked trunk under flat canopies.
            Acacia = VW_TREE_ACACIA,
            /// A tall bare trunk under an umbrella hung with vines.
            Jungle = VW_TREE_JUNGLE,
            /// A low, wide crown on stilts.
            Mangrove = VW_TREE_MANGROVE,
            /// One of a set of models: a tree, or a prop such as a boulder.
            Model = VW_TREE_MODEL,
        }
    }

    mirror! {
        /// One tree. Its blocks lie within `radius` of the root along x and z, and in the `height` blocks from the root
        /// up.
        ///
        /// With `TREE_MODEL`, `look / 8` is its model's place among the kind's, in order of name. That model is
        /// mirrored along x if `look & 4`, and then turned clockwise by `look & 3` quarters.
        Tree = vw_tree {
            /// Stable, and well mixed: take any further variety from its bits.
            id: u64,
            /// The lowest block of the trunk, which stands on its column's summit. A model's may be sunk.
            root: Cell3,
            /// The id of its kind.
            kind: u16,
            /// Which of its kind's forms it has. Any value is valid.
            look: u16,
            /// In blocks.
            height: i32,
            /// In blocks.
            radius: i32,
        }
    }

    record! {
        /// One site.
        #[derive(Copy)]
        Site from raw: vw_site {
            /// Stable, and well mixed.
            id: u64,
            /// The first block above the ground.
            center: Cell3,
            /// The id of the biome there.
            biome: u16,
        }
    }

    record! {
        /// A kind of tree.
        TreeKind<'world> from raw: vw_tree_kind {
            /// Its name in the definition.
            name: &'world str,
            /// Its stable id.
            id: u16,
            /// A `TreeShape` value.
            shape: TreeShape,
            /// The material of its trunk and limbs. Of models, their commonest solid, or 0.
            wood: u16,
            /// The material of its crown. Of models, their commonest foliage, or 0.
            leaves: u16,
        }
    }
}

pub(crate) mod water {
    use crate::{ffi::*, water::*, *};
    use std::ops::RangeInclusive;

    channels! {
        /// A slice for each channel to fill. One that is not given is skipped, with the work that only it needs.
        ///
        /// Waves move water sideways too. The first four channels follow the water whose place of rest is the sample,
        /// as the vertex of a mesh does. The last two describe the water that is over the sample now, as a boat meets
        /// it, and cost several times more.
        WaveBuffers<'a> = vw_waves {
            /// How far the water has moved from its place of rest, in blocks.
            displacement: &'a mut [Vector3],
            /// The unit blend of the next two, by `water.analytic_share`.
            normal: &'a mut [Vector3],
            /// The surface's exact unit normal.
            analytic_normal: &'a mut [Vector3],
            /// The unit normal by central differences, `water.normal_step` each way.
            difference_normal: &'a mut [Vector3],
            /// The surface's true height over the sample, in blocks.
            height: &'a mut [f32],
            /// The blended unit normal there.
            height_normal: &'a mut [Vector3],
        }
    }

    mirror! {
        /// One term of the sum of waves, laid out as two `vec4` for a shader. At a place of rest (x, z), relative to
        /// the render origin, its angle is `wave_x * x + wave_z * z + phase`, and it displaces the water by (`reach_x`
        /// · cos, `amplitude` · sin, `reach_z` · cos) of that angle.
        WaveTerm = vw_wave_term {
            /// Radians for each block east.
            wave_x: f32,
            /// Radians for each block south.
            wave_z: f32,
            /// The angle at the render origin, in radians from -π to π.
            phase: f32,
            /// Radians by which the angle falls each second.
            angular_speed: f32,
            /// The farthest that it moves water east, in blocks; negative if it travels west.
            reach_x: f32,
            /// The height of its crests, in blocks.
            amplitude: f32,
            /// The farthest that it moves water south, in blocks; negative if it travels north.
            reach_z: f32,
            /// Zero.
            reserved: f32,
        }
    }
}

pub(crate) mod weather {
    use crate::{ffi::*, weather::*, *};
    use std::ops::RangeInclusive;

    input_enum! {
        /// What falls.
        DropKind {
            /// Drops that follow `sky.rain`.
            Rain = VW_DROP_RAIN,
            /// Flakes that follow `sky.snow`.
            Snow = VW_DROP_SNOW,
        }
    }

    channels! {
        /// A slice for each channel to fill. One that is not given is skipped, with the work that only it needs. The
        /// last two look at the column that holds the sample, and so cost far more than the first two wherever there is
        /// a storm.
        WeatherBuffers<'a> = vw_weather {
            /// -1 (the deepest low) to 1 (the strongest high).
            pressure: &'a mut [f32],
            /// Storm intensity: 0 in fair weather, rising to 1 as pressure falls.
            storm: &'a mut [f32],
            /// Rain and snow together: `storm` times the blended biomes' susceptibility; 0 to 1.
            precipitation: &'a mut [f32],
            /// The part of `precipitation` that is snow; the rest is rain.
            snow: &'a mut [f32],
        }
    }

    record! {
        /// A background sound, and how loud it is.
        Ambience<'world> from raw: vw_ambience {
            /// The name that biomes give it.
            bed: &'world str,
            /// Above 0, and at most 1. The gains at one place sum to at most 1.
            gain: f32,
            /// The id of the biome here that weighs most among those with this bed.
            biome: u16,
            /// True if that is a cave biome.
            is_cave: bool,
        }
    }
}

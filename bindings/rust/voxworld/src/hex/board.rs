use super::{BoardView, Geometry, Hex};
use crate::ffi::*;

/// A board's outline, which also decides board order: that of every slice with one item a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// A parallelogram on screen; by r, then q.
    Rectangle {
        /// q is from 0 up to this.
        width: i32,
        /// r is from 0 up to this.
        height: i32,
    },
    /// Around (0, 0); by q, then r.
    Hexagon {
        /// 0 is one tile.
        radius: i32,
    },
    /// A rectangle on screen; by row, then column.
    OffsetRectangle {
        /// Its columns.
        width: i32,
        /// Its rows.
        height: i32,
    },
}

impl ToC<sys::vw_hex_shape> for Shape {
    fn to_c(self) -> sys::vw_hex_shape {
        let (kind, width, height, radius) = match self {
            Self::Rectangle { width, height } => (sys::VW_HEX_RECTANGLE, width, height, 0),
            Self::Hexagon { radius } => (sys::VW_HEX_HEXAGON, 0, 0, radius),
            Self::OffsetRectangle { width, height } => (sys::VW_HEX_OFFSET_RECTANGLE, width, height, 0),
        };
        sys::vw_hex_shape { kind, width, height, radius }
    }
}

impl FromC<sys::vw_hex_shape> for Shape {
    unsafe fn from_c(sys::vw_hex_shape { kind, width, height, radius }: sys::vw_hex_shape) -> Self {
        match kind {
            sys::VW_HEX_HEXAGON => Self::Hexagon { radius },
            sys::VW_HEX_OFFSET_RECTANGLE => Self::OffsetRectangle { width, height },
            _ => Self::Rectangle { width, height },
        }
    }
}

/// Facts about a board when it was read: the fields of [`BoardView`], which cannot be assigned. [`Board::set_seed`] and
/// [`Board::set_geometry`] change them.
///
/// ```compile_fail,E0594
/// use voxworld::hex::{Board, Shape};
///
/// let board = Board::new(Shape::Hexagon { radius: 1 }, "grass").unwrap();
/// board.info().seed = "spring";
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct BoardInfo<'board>(BoardView<'board>);

impl<'board> std::ops::Deref for BoardInfo<'board> {
    type Target = BoardView<'board>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

handle! {
    /// A board of hex tiles, and what stands on them.
    ///
    /// A tile has a terrain, an elevation, edges and tags. Apart from those it may have a biome, fields and a pin,
    /// which no terrain edit touches. An edit that fails changes nothing, and a hex off the board is
    /// [`ErrorKind::Range`].
    ///
    /// Its names last until its next edit, which the compiler enforces:
    ///
    /// ```compile_fail,E0502
    /// use voxworld::hex::{Board, Hex, Shape};
    ///
    /// let mut board = Board::new(Shape::Hexagon { radius: 1 }, "grass").unwrap();
    /// let terrain = board.tile(Hex::new(0, 0)).unwrap().terrain;
    /// board.set_coast(Hex::new(0, 0), 1).unwrap();
    /// println!("{terrain}");
    /// ```
    pub Board(vw_hex_board) drop sys::vw_hex_board_destroy
}

/// What a listed tile must have. The default passes all.
#[derive(Clone, Copy, Debug, Default)]
pub struct TileFilter {
    raw: Flags,
}

impl TileFilter {
    /// Passes every tile.
    pub fn new() -> Self {
        Self::default()
    }

    flag_setters! {
        /// Needs a biome.
        with_biome: VW_HEX_WITH_BIOME if true,
        /// Needs a set of fields, even an empty one.
        with_fields: VW_HEX_WITH_FIELDS if true,
        /// Needs a pin.
        with_pin: VW_HEX_WITH_PIN if true,
    }
}

impl Board {
    /// A flat, bare board of one terrain, such as "grass".
    pub fn new(shape: Shape, terrain: &str) -> Result<Self> {
        let terrain = c_text("terrain", terrain)?;
        let options = sized!(vw_hex_board_options { terrain: terrain.as_ptr() });
        unsafe { read(null_mut(), |out, error| sys::vw_hex_board_create(shape.to_c(), &options, out, error)) }
    }

    /// An independent copy. [`Clone::clone`] is the same, but panics without memory.
    pub fn try_clone(&self) -> Result<Self> {
        unsafe { read(null_mut(), |out, error| sys::vw_hex_board_clone(self.0, out, error)) }
    }

    /// Facts about the whole board.
    pub fn info(&self) -> BoardInfo<'_> {
        unsafe { read(sized!(vw_hex_board_info), |out, error| sys::vw_hex_board_describe(self.0, out, error)) }
            .map(BoardInfo)
            .expect("a live board can always be described")
    }

    /// Sets the seed that is saved with it, and that turns the features added from now on.
    pub fn set_seed(&mut self, seed: &str) -> Result<()> {
        let seed = c_text("seed", seed)?;
        check(|error| unsafe { sys::vw_hex_board_set_seed(self.0, seed.as_ptr(), error) })
    }

    /// The highest level that validation allows, which is saved with it. It is 4 unless set.
    pub fn max_elevation(&self) -> i32 {
        unsafe { sys::vw_hex_board_max_elevation(self.0) }
    }

    /// Sets that level. It limits no edit.
    pub fn set_max_elevation(&mut self, max_elevation: i32) -> Result<()> {
        check(|error| unsafe { sys::vw_hex_board_set_max_elevation(self.0, max_elevation, error) })
    }

    /// Sets the geometry that is saved with it.
    pub fn set_geometry(&mut self, geometry: Geometry) -> Result<()> {
        check(|error| unsafe { sys::vw_hex_board_set_geometry(self.0, geometry.as_c(), error) })
    }

    /// A hex's place in board order, if it is on the board.
    pub fn index_of(&self, at: Hex) -> Option<usize> {
        unsafe { sys::vw_hex_index(self.0, at.to_c()) }.try_into().ok()
    }

    /// The tiles that pass a filter, in board order.
    pub fn hexes(&self, filter: TileFilter) -> Result<Vec<Hex>> {
        unsafe {
            list(0, |out, room, count, error| sys::vw_hex_list_tiles(self.0, filter.raw.flags, out, room, count, error))
        }
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        self.try_clone().expect("there is no memory to clone a board")
    }
}

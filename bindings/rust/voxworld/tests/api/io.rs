use crate::{Outcome, assert_refused, overworld};
use std::ops::ControlFlow;
use std::panic::catch_unwind;
use std::path::PathBuf;
use std::{fs, io::Write};
use voxworld::heightmap::{Heightmap, Samples};
use voxworld::hex::{Board, Criteria, Hex, Shape};
use voxworld::io::*;
use voxworld::{Area, Color, Definition, ErrorKind};

fn empty_folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    folder
}

#[test]
fn a_definition_reloads_to_its_fingerprint() -> Outcome {
    let (world, path) = (overworld(), empty_folder("definition").join("wörld.json"));
    world.definition().save(&path)?;
    assert_eq!(fs::read_to_string(&path)?, world.definition().to_json()?);
    assert_eq!(Definition::load(&path)?.fingerprint()?, world.info().fingerprint);
    assert!(definition_schema()?.contains("sea_level"));
    assert_refused(Definition::load(path.with_extension("no")), ErrorKind::File, "wörld.no");
    assert_eq!(Definition::from_json("{\n  \"seed\": ]").unwrap_err().line(), Some(2));
    Ok(())
}

#[test]
fn heights_go_through_a_file_into_a_definition() -> Outcome {
    let folder = empty_folder("heights");
    let (path, heights) = (folder.join("land.r32"), [1.0, 2.0, 3.0, 4.0]);
    Heightmap::new(&heights, 2, 2)?.save(&path, 0.0..=4.0, Orientation::new().flip(true))?;
    let options = ImageOptions::new().byte_order(ByteOrder::Little);
    let mut image = Image::load(&path, &options.clone().flip(true))?;
    assert_eq!((image.info().samples, image.info().byte_order), (Samples::Heights(&heights), Some(ByteOrder::Little)));
    image.heights_mut().unwrap()[0] = 9.0;
    assert_eq!(image.into_raster()?.info().highest, 9.0);
    assert_eq!(Image::from_bytes("a.r32", &fs::read(&path)?, &options)?.heights_mut().unwrap(), [3.0, 4.0, 1.0, 2.0]);

    let json = r#"{"extends": "overworld-1", "terrain": {"landform": "heightmap", "heightmap": {"file": "land.r32"}}}"#;
    let (mut from_folder, mut from_bytes) = (Definition::from_json(json)?, Definition::from_json(json)?);
    from_folder.attach_files(&folder)?;
    from_bytes.attach_bytes("land.r32", &fs::read(&path)?)?;
    assert_eq!(from_folder.fingerprint()?, from_bytes.fingerprint()?);
    let mut from_host = Definition::from_json(json)?;
    assert_refused(from_host.attach_from(|_| None), ErrorKind::File, "land.r32");
    from_host.attach_from(|name| fs::read(folder.join(name)).ok())?;
    assert_eq!(from_folder.fingerprint()?, from_host.fingerprint()?);
    assert_eq!(from_folder.attachment("land.r32").unwrap().info().highest, 4.0);
    Ok(())
}

#[test]
fn a_map_survives_a_png() -> Outcome {
    let (world, path) = (overworld(), empty_folder("map").join("map.png"));
    let mut pixels = [Color::default(); 8 * 6];
    world.draw_map(Area::new(0, 0, 8, 6).with_step(700), &Map::new("biome"), &mut pixels)?;
    assert!(map_layer_names().any(|name| name == "biome"));
    assert!(world.map_legend("biome")?.iter().any(|entry| entry.label == "desert"));
    assert_refused(
        world.draw_map(Area::new(0, 0, 8, 7), &Map::new("biome"), &mut pixels),
        ErrorKind::Capacity,
        "pixels",
    );

    let mut writer = PngWriter::rgb(&path, 8, 6)?;
    assert_refused(writer.add_rows(&pixels[..9]), ErrorKind::Argument, "not whole rows of 8");
    writer.add_rows(&pixels)?;
    assert!(!path.exists());
    writer.finish()?;
    let mut image = Image::load(&path, &ImageOptions::new().colors(true))?;
    assert_eq!(image.info().samples, Samples::Colors(&pixels));
    assert_eq!(image.heights_mut(), None);

    let up = [[0.0, 1.0, 0.0].into(); 4];
    assert_refused(save_normal_map(&path, &up, 3, 2, Orientation::new()), ErrorKind::Argument, "normals: has 4");
    save_normal_map(&path, &up, 2, 2, Orientation::new())?;
    assert_eq!(Image::load(&path, &ImageOptions::new())?.info().width, 2);
    Ok(())
}

#[test]
fn an_export_can_finish_stop_or_panic() -> Outcome {
    let (world, area, folder) = (overworld(), Area::new(0, 0, 33, 33), empty_folder("export"));
    let (path, options) = (folder.join("a.r32"), ExportOptions::new());
    assert_eq!(world.export_with_progress(area, &path, &options, |_| ControlFlow::Break(()))?, None);
    assert!(catch_unwind(|| world.export_with_progress(area, &path, &options, |_| panic!("stop"))).is_err());
    assert_eq!(fs::read_dir(&folder)?.count(), 0);

    assert!(!world.export(area, &path, &options)?.is_empty());
    assert_eq!(Image::load(&path, &ImageOptions::new())?.info().samples, Samples::Heights(&world.heights(area)?));
    world.export(area, folder.join("c.r16"), &options.clone().range(0.0..=256.0).tiles(2, 1).abut(true))?;
    let tile = folder.join("c_x1_y0.r16");
    assert_eq!(Image::load(&tile, &ImageOptions::new())?.range(), Some(0.0..=256.0));
    assert!(Image::load(&tile, &ImageOptions::new().packing(Packing::Terrarium)).is_err());
    let json =
        r#"{"terrain": {"landform": "heightmap", "heightmap": {"file": "c_x1_y0.r16"}}, "extends": "overworld-1"}"#;
    fs::write(folder.join("w.json"), json)?;
    assert!(Definition::load(folder.join("w.json"))?.check_output(&tile).is_err());
    world.export(area, folder.join("b.png"), &options.layer("weights").tiles(2, 1))?;
    assert!(folder.join("b_x1_y0.png").exists());
    Ok(())
}

#[test]
fn textures_masks_and_lists_are_exported() -> Outcome {
    let (world, area, folder) = (overworld(), Area::new(-2000, -2000, 40, 30).with_step(100), empty_folder("layers"));
    let textures = Textures::new().with("grass").with_group("bare", ["sand", "rock"]).blend(1);
    let weights = world.ground_weights(area, &textures)?;
    assert_eq!(weights.len(), 2 * 40 * 30);
    assert!(weights.chunks(2).all(|pair| pair == [255, 0] || pair == [0, 255]));
    world.export(area, folder.join("w.png"), &ExportOptions::new().layer("weights").textures(textures).gray(true))?;
    let bare: Vec<f32> = weights.chunks(2).map(|pair| pair[1].into()).collect();
    assert!(bare.contains(&0.0) && bare.contains(&255.0));
    assert_eq!(Image::load(folder.join("w_bare.png"), &ImageOptions::new())?.info().samples, Samples::Heights(&bare));

    world.export(area, folder.join("f.png"), &ExportOptions::new().formula("x").bits(16))?;
    assert_eq!(Image::load(folder.join("f.png"), &ImageOptions::new())?.info().bits, 16);
    world.export(Area::new(0, 0, 9, 9), folder.join("t.csv"), &ExportOptions::new().layer("trees").engine("unreal"))?;
    assert!(fs::read_to_string(folder.join("t.csv.json"))?.contains("centimeters"));
    assert!(export_layers().any(|layer| layer == "markers"));
    Ok(())
}

struct FullDisk;

impl Write for FullDisk {
    fn write(&mut self, _: &[u8]) -> std::io::Result<usize> {
        Err(std::io::ErrorKind::StorageFull.into())
    }
    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_board_goes_through_json() -> Outcome {
    let (folder, bare) = (empty_folder("board"), Board::new(Shape::Hexagon { radius: 2 }, "grass")?);
    let recipe = r#"{"steps": [{"action": "setBiome", "at": "1,0", "biome": "orchard"}]}"#;
    let (mut board, _) = BoardLoader::new().base(&bare).parse(recipe)?;
    assert_eq!(board.tile(Hex::new(1, 0))?.biome, Some("orchard"));
    board.add_feature(Hex::new(0, 0), "hill", Some(3))?;

    let (path, json, mut streamed) = (folder.join("plan.json"), board.to_json()?, Vec::new());
    board.save(&path)?;
    board.write_json(&mut streamed)?;
    assert_eq!((streamed, Board::load(&path)?.to_json()?), (json.clone().into_bytes(), json.clone()));
    assert_eq!(board.write_json(FullDisk).unwrap_err().kind(), std::io::ErrorKind::StorageFull);

    let too_high = board.validate(2)?;
    let mut low = board.clone();
    low.set_max_elevation(2)?;
    assert_eq!((low.max_elevation(), &low.validate(None)?), (2, &too_high));
    assert_eq!(too_high[0].path, "0,0");
    assert_eq!((validate_board_file(&path, 2)?, validate_board_json(&json, 2)?), (too_high.clone(), too_high));

    let map = BoardMap::new(BoardLayer::Biome).hex_pixels(8);
    board.save_map(folder.join("board.png"), &map)?;
    assert!(board.map_legend(&map)?.iter().any(|entry| entry.label == "orchard"));
    assert_refused(board.map_legend(&BoardMap::new(BoardLayer::Field("ore"))), ErrorKind::Unknown, "ore");
    Ok(())
}

#[test]
fn criteria_from_json_match_those_from_the_builder() -> Outcome {
    let mut board = Board::new(Shape::Hexagon { radius: 3 }, "grass")?;
    board.write_field("ore", (0..37).map(f64::from))?;
    board.set_biome(Hex::new(0, 0), Some("orchard"))?;
    let path = empty_folder("criteria").join("criteria.json");
    let json = r#"{"terrain": "grass", "fields": [{"field": "ore", "min": 9}], "forbiddenAdjacentBiome": "orchard",
                   "minDistanceBetween": 2}"#;
    fs::write(&path, json)?;
    let built = Criteria::new().terrain(["grass"]).field("ore", 9.0..).forbidden_adjacent_biome(["orchard"]).spacing(2);
    for read in [Criteria::load(&path)?, Criteria::from_json(json)?] {
        assert_eq!(
            (board.inspect(&read)?, board.select(&read, 1, 99)?),
            (board.inspect(&built)?, board.select(&built, 1, 99)?)
        );
    }
    Ok(())
}

#[test]
fn a_survey_keeps_its_place() -> Outcome {
    let folder = empty_folder("survey");
    let grid = b"ncols 2 nrows 1 xllcorner 500 yllcorner 700 dx 30 dy 20 1.5 900";
    let survey = Image::from_bytes("a.asc", grid, &ImageOptions::new())?;
    assert_eq!(survey.info().cell_size, Some([30.0, 20.0]));
    let placed = voxworld::io::SaveOptions::new().georeference(survey.georeference().unwrap());
    Heightmap::new(&[2.5, 800.0], 2, 1)?.save_with(folder.join("a.tif"), &placed)?;
    let noted = voxworld::io::SaveOptions::new().range(0.0..=900.0).stretch(2.0).sea_level(5.0).notes(true);
    Heightmap::new(&[2.5, 800.0], 2, 1)?.step(3.0).save_with(folder.join("a.png"), &noted)?;
    let again = Image::load(folder.join("a.png"), &ImageOptions::new())?;
    assert_eq!((again.info().step, again.info().stretch, again.info().sea_level), (Some(3.0), 2.0, Some(5.0)));
    let saved = Image::load(folder.join("a.tif"), &ImageOptions::new())?;
    assert_eq!(saved.georeference().unwrap().transform(), [500.0, 30.0, 0.0, 720.0, 0.0, -20.0]);
    assert_eq!(saved.info().highest, 800.0);
    Ok(())
}

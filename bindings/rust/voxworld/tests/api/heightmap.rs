use crate::{Outcome, assert_refused, overworld};
use voxworld::heightmap::*;
use voxworld::{Area, Color, Definition, ErrorKind, Vector3};

#[test]
fn a_grid_must_be_as_long_as_its_sides_say() {
    for (width, depth) in [(3, 3), (2, 2), (-2, -3), (0, 0), (i32::MAX, i32::MAX)] {
        assert_refused(Heightmap::new(&[0.0; 6], width, depth), ErrorKind::Argument, "heights: has 6 samples");
        assert_refused(Raster::from_heights(&[0.0; 6], width, depth, None), ErrorKind::Argument, "has 6 samples");
    }
}

#[test]
fn operations_give_what_a_plane_should() -> Outcome {
    let mut heights = [0.0, 1.0, 2.0, 0.0, 1.0, 2.0, 0.0, 1.0, 2.0];
    let map = Heightmap::new(&heights, 3, 3)?;
    assert_eq!(map.resample(2, 2)?, [0.0, 2.0, 0.0, 2.0]);
    assert_eq!(map.at(10.0, 0.0).sample(&[[10.5, 1.0].into()])?, [0.5]);
    assert_eq!(map.remap(&[[0.0, 10.0], [2.0, 30.0]])?[..3], [10.0, 20.0, 30.0]);
    assert!((map.smooth(1.0, 1)?[0] - 1.0 / 3.0).abs() < 1e-6);
    let normals = map.border(1).normals()?;
    assert!(normals.len() == 1 && (normals[0].x + 0.5f32.sqrt()).abs() < 1e-6);
    assert_eq!(triplanar_weights(&normals, 2.0, 1.0, 4)?, [Vector3::new(0.0, 1.0, 0.0)]);

    heights[4] = f32::NAN;
    let holed = Heightmap::new(&heights, 3, 3)?;
    assert!(holed.slopes().is_err());
    assert!((holed.fill_voids()?[4] - 1.0).abs() < 0.01);
    Ok(())
}

#[test]
fn weights_follow_their_options() -> Outcome {
    let (world, blue) = (overworld(), Color::new(0, 0, 255, 0));
    let by_biome = WeightOptions::new().method(WeightMethod::Biomes);
    let options =
        world.biomes()?.iter().fold(by_biome, |options, biome| options.biome_channel(biome.id, Channel::Blue));
    assert_eq!(world.texture_weights(Area::new(0, 0, 4, 4).with_step(900), &options)?, [blue; 16]);

    let bands = WeightOptions::new().method(WeightMethod::Bands).band_heights([10.0, 20.0, 30.0]);
    let bands = bands.band_channels([Channel::Blue, Channel::Red, Channel::Red, Channel::Red]);
    assert_eq!(Heightmap::new(&[0.0; 4], 2, 2)?.texture_weights(None, &bands)?, [blue; 4]);
    Ok(())
}

#[test]
fn vegetation_outgrows_its_first_buffer() -> Outcome {
    let (world, heights) = (overworld(), vec![100.0; 101 * 101]);
    let options = VegetationOptions::new(1, 1.0).origin([0.0, 40.0, 0.0].into()).type_count(3);
    let plants = Heightmap::new(&heights, 101, 101)?.vegetation(&world, &options)?;
    assert_eq!(plants.len(), 100 * 100);
    assert!(plants.iter().all(|plant| plant.position.y == 60.0) && plants.iter().any(|plant| plant.type_index == 2));
    assert_eq!(world.vegetation(Area::new(0, 0, 11, 11), &options.water_clearance(-1000.0))?.len(), 100);
    Ok(())
}

#[test]
fn an_attachment_outlives_its_raster() -> Outcome {
    let (mut first, mut second) = (Definition::empty()?, Definition::empty()?);
    let colors = [Color::new(1, 2, 3, 255); 4];
    first.attach("paint", &Raster::from_colors(&colors, 2, 2)?)?;
    second.attach("copy", &first.attachment("paint").unwrap())?;
    first.detach("paint")?;
    assert!(first.attachment("paint").is_none());
    assert_eq!(second.attachment("copy").unwrap().info().samples, Samples::Colors(&colors));
    Ok(())
}

#[test]
fn a_pit_drains_over_its_lowest_pass_and_erosion_can_be_stopped() -> Outcome {
    let heights = [9.0, 9.0, 9.0, 9.0, 9.0, 1.0, 5.0, 3.0, 9.0, 9.0, 9.0, 9.0];
    let map = Heightmap::new(&heights, 4, 3)?.step(2.0);
    let drainage = map.drain(Default::default())?;
    assert_eq!(
        (drainage.filled[5], drainage.direction[5], drainage.drained_area[7], drainage.basin[5]),
        (5.0, 1, 12.0, 7)
    );
    assert_eq!(map.drain(voxworld::heightmap::DrainOptions::default().sea_level(1.0))?.basin[6], 5);

    let eroded = map.erode(Erosion::default().steps(1).slumping(0.0).creep(0.0))?;
    assert!(eroded.wear[6] > 0.0 && eroded.heights[6] == 5.0 - eroded.wear[6] + eroded.sediment[6]);
    assert_eq!(map.erode_with_progress(Erosion::default(), |_| std::ops::ControlFlow::Break(()))?, None);
    assert_refused(map.erode(Erosion::default().steps(0)), ErrorKind::Range, "erosion.steps");
    Ok(())
}

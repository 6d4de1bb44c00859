use crate::{Outcome, assert_refused};
use voxworld::trees::TreeShape;
use voxworld::{Definition, ErrorKind, Model, World};

#[test]
fn a_model_of_arrays_becomes_a_tree() -> Outcome {
    let model = Model::new([1, 3, 1], &[2, 2, 0], ["mod:needles", "unused", "wood"])?;
    let info = model.info();
    assert_eq!((info.size, info.cells, info.counts), ([1, 3, 1], &[2, 2, 1][..], &[0, 1, 2][..]));
    assert_eq!(info.names, ["", "mod:needles", "wood"]);

    let mut definition = Definition::from_preset("overworld-1")?;
    definition.attach_model("post", &model)?;
    definition.insert("models.post", None)?;
    definition.set_text("models.post.file", "post")?;
    definition.set_texts("trees.oak.models", ["post"])?;
    assert_eq!(definition.model("post").unwrap().info(), info);
    assert_refused(World::new(&definition), ErrorKind::Unknown, "mod:needles");

    definition.insert("models.post.legend.0", None)?;
    definition.set_text("models.post.legend.0.from", "needles")?;
    definition.set_text("models.post.legend.0.material", "leaves")?;
    let world = World::new(&definition)?;
    assert_eq!(world.tree_kind(world.find_tree_kind("oak")?)?.shape, TreeShape::Model);
    definition.detach_model("post")?;
    assert!(definition.model("post").is_none());
    Ok(())
}

#[test]
fn cells_must_fill_the_size() {
    assert_refused(Model::new([2, 2, 2], &[0; 7], ["wood"]), ErrorKind::Argument, "7 cells");
    assert_refused(Model::new([-1, -1, 1], &[0], ["wood"]), ErrorKind::Argument, "cells");
    assert_refused(Model::new([1, 1, 1], &[1], ["wood"]), ErrorKind::Range, "cell 0");
}

#[cfg(feature = "io")]
#[test]
fn a_file_is_read_from_a_path_or_from_bytes() -> Outcome {
    let file = b"VOX \x96\0\0\0MAIN\0\0\0\0\x2c\0\0\0SIZE\x0c\0\0\0\0\0\0\0\x01\0\0\0\x02\0\0\0\x03\0\0\0\
                 XYZI\x08\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\x01";
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("white.vox");
    std::fs::write(&path, file)?;
    let (loaded, parsed) = (Model::load(&path)?, Model::from_bytes("white", file)?);
    assert_eq!((loaded.info().size, loaded.info().names), ([1, 3, 2], vec!["", "#ffffff"]));
    assert_eq!(loaded.info().digest, parsed.info().digest);
    assert_refused(Model::from_bytes("white", &file[..40]), ErrorKind::Format, "white: is cut short");
    Ok(())
}

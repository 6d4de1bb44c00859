extends "../suite.gd"
## Saving and loading.

const HERE := Vector3i(-7, 101, 2_000_000_000)
## As 1.1 saved it. Never change it.
const FORMAT_1 := "564f58454449545301000000923bea28f43750a5fbffffffffffffff020000000400000073616e6403000000616972f9ffffff650000000094357700000000000000000000000000000000010000009825639d632728da"

var path := "user://%d.edits" % randi()


func edited(json := FLAT) -> VoxTerrain:
	var terrain := add_terrain(world_of(json))
	terrain.set_block(HERE, &"sand")
	return terrain


func test_a_round_trip() -> void:
	var first := edited()
	first.fill_blocks(Vector3i(-40, 90, -40), Vector3i(80, 2, 80), &"air")
	for i in 2:
		equal(first.save_edits(path), OK, "saving")
	check(not FileAccess.file_exists(path + ".1.tmp") and not FileAccess.file_exists(path + ".1.bak"), "nothing is left")
	var second := add_terrain(first.world)
	equal(second.load_edits(path), OK, "loading")
	var scene := PackedScene.new()
	scene.pack(first)
	for copy: VoxTerrain in [second, first.duplicate(), scene.instantiate()]:
		equal([copy.get_block(HERE), copy.get_block(Vector3i(39, 91, -40))], [&"sand", &"air"], "a copy")
		equal(copy.get_edit_count(), 80 * 2 * 80 + 1, "its count of edits")
		copy.free()


func test_format_1_stays_readable() -> void:
	var terrain := add_terrain(VoxWorld.from_preset("perlin-1", "-5"))
	write(path, FORMAT_1.hex_decode())
	equal(terrain.load_edits(path), OK, "loading")
	equal([terrain.get_block(HERE), terrain.get_block(Vector3i.ZERO), terrain.get_edit_count()], [&"sand", &"air", 2], "the edits")


func test_a_bad_file_is_refused_and_the_edits_stay() -> void:
	var terrain := edited()
	var good := terrain.edit_data
	expect(path)
	equal(terrain.load_edits(path), ERR_FILE_NOT_FOUND, "a missing file")
	for at in good.size():
		var flipped := good.duplicate()
		flipped[at] ^= 4
		for case in [[good.slice(0, at), ERR_FILE_CORRUPT], [flipped, ERR_FILE_UNRECOGNIZED if at < 12 else ERR_FILE_CORRUPT]]:
			write(path, case[0])
			expect(path)
			equal(terrain.load_edits(path), case[1], "a file that is damaged at %d" % at)
	expect("damaged")
	terrain.edit_data = good.slice(0, -1)
	equal(terrain.edit_data, good, "the edits")


func test_a_later_format_is_refused_and_not_lost() -> void:
	var later := FORMAT_1.hex_decode()
	later[8] = 2
	var terrain := add_terrain(world_of(FLAT))
	expect("are in format 2")
	terrain.edit_data = later
	equal([terrain.get_edit_count(), terrain.edit_data], [0, later], "what a scene would save")
	terrain.clear_edits()
	equal(terrain.edit_data, PackedByteArray(), "the data after clearing")
	write(path, later)
	expect(".1.bak")
	terrain.save_edits(path)
	equal(FileAccess.get_file_as_bytes(path + ".1.bak"), later, "what is kept")


func test_a_save_that_was_not_loaded_is_kept() -> void:
	var first := edited()
	first.save_edits(path)
	expect(".1.bak")
	add_terrain(first.world).save_edits(path)
	equal(FileAccess.get_file_as_bytes(path + ".1.bak"), first.edit_data, "what is kept")


func test_another_world_is_refused_unless_asked_for() -> void:
	var own := '{"extends": "perlin-1", "materials": [{"name": "brass", "id": %d, "color": "#ffcc00"}]}'
	var first := edited(own % 90)
	first.set_block(Vector3i.ZERO, &"brass")
	first.save_edits(path)
	var plain := add_terrain(world_of(FLAT))
	expect(first.world.get_fingerprint())
	equal([plain.load_edits(path), plain.get_edit_count()], [ERR_INVALID_DATA, 0], "another world")
	expect("has no brass")
	equal(plain.load_edits(path, true), OK, "any world")
	equal(plain.get_block(Vector3i.ZERO), plain.world.get_block(Vector3i.ZERO), "a block of an unknown material")
	plain.save_edits(path)
	var renumbered := add_terrain(world_of(own % 91))
	renumbered.load_edits(path, true)
	equal(renumbered.get_block(Vector3i.ZERO), &"brass", "a material with another id")


func test_a_save_destroys_nothing() -> void:
	var terrain := edited()
	terrain.save_edits(path)
	var first := terrain.edit_data
	terrain.world.seed = "9"
	equal(terrain.get_block(HERE), &"sand", "an edit after a new seed")
	terrain.clear_edits()
	expect(".1.bak")
	equal(terrain.save_edits(path), OK, "saving over another world")
	write(path, first.slice(0, 30))
	expect(".2.bak")
	equal(terrain.save_edits(path), OK, "saving over damage")
	var kept := [1, 2].map(func(number): return FileAccess.get_file_as_bytes("%s.%d.bak" % [path, number]))
	equal(kept, [first, first.slice(0, 30)], "what is kept")
	write(path, "A diary".to_utf8_buffer())
	expect("something other than edits")
	equal([terrain.save_edits(path), FileAccess.get_file_as_string(path)], [ERR_ALREADY_EXISTS, "A diary"], "another file")
	expect("user://nowhere/a")
	equal(terrain.save_edits("user://nowhere/a"), ERR_FILE_CANT_WRITE, "a missing folder")

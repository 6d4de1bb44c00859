extends "../suite.gd"
## VoxWorld, against what C and the command printed into tests/expected.


func expected(name: String) -> String:
	return FileAccess.get_file_as_string("res://tests/expected/%s.txt" % name)


func test_selftest() -> void:
	equal(VoxWorld.selftest(), OK, "the selftest")


func test_blocks_match_c() -> void:
	var world := VoxWorld.from_preset("continents-1", "18446744073709551557")
	var corner: Vector3i = world.locate_spawn() - Vector3i.ONE * 48
	var materials := world.get_materials()
	var names := PackedStringArray()
	for id in world.sample_blocks(corner, Vector3i.ONE * 96):
		names.append(materials[id].name)
	check(names == expected("blocks").split("\n", false), "the blocks match C")
	equal(world.get_block(corner + Vector3i(3, 47, 5)), names[(47 * 96 + 5) * 96 + 3], "one block")


func test_every_channel_matches_the_command() -> void:
	var world := VoxWorld.from_preset("frontier-1", "3")
	var wanted: Dictionary = JSON.parse_string(expected("column"))
	var column := world.get_column(Vector2i(10, 20))
	equal(column.keys(), Array(expected("channels").split("\n", false)), "the list of channels")
	for name in wanted:
		if wanted[name] is float and name in column:
			check(is_equal_approx(column[name], wanted[name]), name + " matches")
	equal(world.get_biome(Vector2i(10, 20)), wanted.biome, "the biome")
	equal(world.get_biomes()[column.biome].name, wanted.biome, "its id")
	equal(world.get_materials()[column.surface].name, wanted.surface, "the surface")
	var area := Rect2i(2, 16, 5, 3)
	equal(world.sample_columns(area, ["height", "tint"], 4).tint[7], column.tint, "a sampled tint")
	equal(world.sample_heights(area, 4)[7], world.get_height(Vector2i(10, 20)), "a sampled height")
	equal(world.sample_formula("height", area, 4), world.sample_heights(area, 4), "a formula")
	equal(world.get_formula("x * y - z", Vector3i(3, 4, 5)), 7.0, "a formula at a block")


func test_a_definition_has_its_files() -> void:
	var world := VoxWorld.from_file("res://tests/worlds/home.json")
	equal(world.get_fingerprint(), JSON.parse_string(expected("home")).fingerprint, "the fingerprint")
	equal(world.get_structures(Rect2i(0, 0, 40, 40))[0].kind, &"home", "the structure")
	equal(FileAccess.file_exists("res://tests/worlds/secret.json"), OS.has_feature("editor"), "an excluded file")


func test_a_seed_means_what_it_does_in_a_definition() -> void:
	var own := '{"extends": "perlin-1", "seed": "%s"}'
	for text in ["0", "-5", "18446744073709551615", "Höhle"]:
		var world := world_of(own % "42")
		var before := world.get_fingerprint()
		world.seed = text
		equal(world.get_fingerprint(), world_of(own % text).get_fingerprint(), "the world of " + text)
		check(world.get_fingerprint() != before, "it is another world")
		world.seed = ""
		equal(world.get_fingerprint(), before, "the definition's own world")


func test_searches_and_lists_agree_with_blocks() -> void:
	var world := VoxWorld.from_preset("frontier-1", "3")
	var meadow: Vector3i = world.locate_biome("plains")
	equal(world.get_biome(Vector2i(meadow.x, meadow.z)), &"plains", "the biome found")
	var plants := world.get_plants(Rect2i(meadow.x - 16, meadow.z - 16, 32, 32))
	equal(world.get_block(plants[0].block), &"air", "a plant's block")
	check(world.get_block(plants[0].block + Vector3i.DOWN) != &"air", "a plant has support")
	check(world.get_species().values().any(func(it): return it.name == plants[0].species), "its species is listed")
	var village: Vector3i = world.locate_structure("village")
	var around := Rect2i(village.x - 100, village.z - 100, 200, 200)
	check(world.get_structures(around).any(func(it): return it.center == village), "the village is listed")
	check(world.get_markers(around).any(func(it): return it.name == &"chest"), "it has a chest")
	check(world.get_trees(around).size() > 0, "it has trees near")
	equal(world.locate_structure("village", Vector2i(village.x + 150, village.z), 16), null, "a search in vain")


func test_waves_and_weather() -> void:
	var world := world_of("""{"extends": "overworld-1", "water": {"seeded_phases": false,
		"waves": [{"amplitude": 0.5, "wavelength": 8, "direction": [1, 0], "steepness": 0, "speed": 2}]}}""")
	check(absf(world.get_wave_height(4, 0, 1) - 0.5) < 0.001, "a crest has come 2 blocks")
	check(world.get_wave_normal(0, 0, 0).x < -0.2, "water rises toward the crest")
	var storms := range(400).map(func(i): return world.get_weather(i * 500, 0, 0).storm)
	check(storms.min() == 0 and storms.max() > 0.5, "storms come and go")
	check(world.get_sky(180).daylight == 1 and world.get_sky(780).daylight == 0, "night follows day")


func test_a_bad_definition_names_its_file_and_key() -> void:
	var world := VoxWorld.from_file("user://bad.json")
	expect("user://bad.json: File not found")
	equal(world.reload(), ERR_FILE_NOT_FOUND, "a missing file")
	for case in [
		['{"extends": "overworld-1", "terrain": {"sea_levl": 3}}', "terrain.sea_levl"],
		['{"extends": "overworld-1", "terrain": {"height": "1 +"}}', "terrain.height"],
		['{"extends": "overworld-1", "models": [{"name": "a", "file": "a.vox"}]}', "a.vox"],
		['{\n"extends": ', "2"],
		["PK\u0003\u0004", "unpack it"],
	]:
		write("user://bad.json", case[0].to_utf8_buffer())
		expect(case[1])
		check(world.reload() != OK, "it is refused")
		check(world.get_error().begins_with("user://bad.json: ") and case[1] in world.get_error(), world.get_error())
	expect("VoxWorld.get_height: user://bad.json")
	equal(world.get_height(Vector2i.ZERO), 0.0, "a query of no world")
	write("user://bad.json", PackedByteArray([0xEF, 0xBB, 0xBF]) + FLAT.to_utf8_buffer())
	equal(world.reload(), OK, "a mended file")
	equal(world.get_height(Vector2i.ZERO), 100.0, "its height")
	expect("must be a definition_file")
	world_of(FileAccess.get_file_as_string("res://tests/worlds/home.json")).get_error()
	expect("frontier-1")
	VoxWorld.from_preset("frontier").get_error()


func test_threads_share_a_world() -> void:
	var world := VoxWorld.from_preset("overworld-1", "5")
	var heights := []
	heights.resize(64)
	var sample := func(i: int): heights[i] = world.get_height(Vector2i(i, 0))
	WorkerThreadPool.wait_for_group_task_completion(WorkerThreadPool.add_group_task(sample, 64))
	equal(PackedFloat32Array(heights), world.sample_heights(Rect2i(0, 0, 64, 1)), "the heights")

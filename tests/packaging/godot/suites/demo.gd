extends "../suite.gd"
## Plays the demo.


func hold(key: Key, tick_count: int) -> void:
	for is_down in [true, false]:
		var event := InputEventKey.new()
		event.physical_keycode = key
		event.pressed = is_down
		Input.parse_input_event(event)
		await ticks(tick_count if is_down else 3)


func start() -> Node:
	var demo: Node = load("res://main.tscn").instantiate()
	demo.get_node("Terrain").view_distance = 32
	add_child(demo)
	return demo


func test_walk_swim_dig_and_build() -> void:
	var demo := start()
	var terrain: VoxTerrain = demo.get_node("Terrain")
	var player: CharacterBody3D = demo.get_node("Player")
	player.rotation.y = 0
	var spawn := terrain.global_to_block(player.position)
	terrain.fill_blocks(spawn + Vector3i(-2, -1, -12), Vector3i(5, 1, 14), &"stone")
	terrain.fill_blocks(spawn + Vector3i(-2, 0, -12), Vector3i(5, 5, 14), &"air")
	terrain.fill_blocks(spawn + Vector3i(-2, 0, -12), Vector3i(5, 1, 10), &"stone")
	await hold(KEY_W, 80)
	check(player.is_on_floor() and player.position.z < -4 and absf(player.position.y - 1) < 0.05, "it walks up a step")

	camera().rotation.x = -0.7
	var target: Vector3i = terrain.raycast(camera().global_position, camera().global_transform * Vector3(0, 0, -7)).block
	demo.get_node("Hands").dig()
	equal(terrain.get_block(target), &"air", "the block that is dug")
	terrain.set_block(target, &"stone")
	demo.get_node("Hands").build()
	equal(terrain.get_block(target + Vector3i.UP), &"planks", "the block that is built")

	await hold(KEY_V, 3)
	check(player.position.length() > 50, "it goes to a village")
	var sea: Vector3i = terrain.world.locate_biome("deep_sea", Vector2i.ZERO, 16384, true)
	player.position = terrain.block_to_global(Vector3i(sea.x, terrain.world.get_sea_level() - 3, sea.z))
	await hold(KEY_SPACE, 120)
	check(absi(terrain.global_to_block(player.position).y - terrain.world.get_sea_level()) <= 1, "it swims up and floats")

	var count := terrain.get_edit_count()
	var first_seed := terrain.world.seed
	await hold(KEY_N, 3)
	equal([terrain.world.seed, terrain.get_edit_count()], ["14", 0], "the next world")
	terrain.world.seed = first_seed
	demo.free()
	equal(start().get_node("Terrain").get_edit_count(), count, "the count of edits after a restart")

extends "../suite.gd"
## What a VoxTerrain draws, and its life.


## The y of the highest face that looks up in each column of the tiles at full detail.
func drawn_tops(terrain: VoxTerrain) -> Dictionary:
	var tops := {}
	for part in terrain.get_meshes().filter(func(it): return it.kind != "plants" and it.area.size.x == 32):
		var arrays: Array = part.mesh.surface_get_arrays(0)
		var corners: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
		for first in range(0, corners.size(), 4):
			if arrays[Mesh.ARRAY_NORMAL][first].y > 0.99:
				var face := AABB(corners[first], Vector3.ZERO).expand(corners[first + 1]).expand(corners[first + 2])
				var low := terrain.global_to_block(part.transform * face.position)
				for i in int(face.size.x * face.size.z):
					var column := Vector2i(low.x + i % int(face.size.x), low.z + i / int(face.size.x))
					tops[column] = maxi(low.y, tops.get(column, low.y))
	return tops


func check_tops(terrain: VoxTerrain) -> void:
	var tops := drawn_tops(terrain)
	check(tops.size() >= 9 * 32 * 32 and tops.size() % (32 * 32) == 0, "whole tiles are drawn")
	for column: Vector2i in tops:
		var above := Vector3i(column.x, tops[column], column.y)
		if terrain.get_block(above) != &"air" or terrain.get_block(above + Vector3i.DOWN) == &"air":
			return check(false, "the face under %v is a surface" % above)


func test_a_bare_node_shows_the_spawn() -> void:
	var terrain := add_terrain(null)
	await terrain.world_changed
	await terrain.loaded
	equal(terrain.world.preset, "frontier-1", "the world")
	equal(terrain.global_to_block(Vector3.ZERO), terrain.world.locate_spawn(), "the origin")
	check_tops(terrain)
	check(terrain.get_meshes().any(func(it): return it.kind == "plants"), "there are plants")


func test_edits_show_and_outlast_their_tile() -> void:
	var terrain := add_terrain(world_of(FLAT))
	await settle(terrain)
	terrain.fill_blocks(Vector3i(-1, 60, -1), Vector3i(2, 41, 2), &"air")
	terrain.set_block(Vector3i(5, 900, 5), &"sand")
	check(not terrain.is_loaded(), "an edit needs work")
	for place in [Vector3.ZERO, Vector3(5000, 0, 0), Vector3.ZERO]:
		camera().position = place
		await settle(terrain)
		var tops := drawn_tops(terrain)
		equal([tops.get(Vector2i(-1, 0)), tops.get(Vector2i(5, 5))], [null, null] if place else [60, 901], "the tops")


func test_a_plant_goes_with_its_ground() -> void:
	var terrain := add_terrain(VoxWorld.from_preset("overworld-1", "42"))
	terrain.origin_at_spawn = false
	terrain.origin = terrain.world.locate_biome("plains")
	var plant := terrain.world.get_plants(Rect2i(terrain.origin.x - 16, terrain.origin.z - 16, 32, 32))[0]
	var own := BoxMesh.new()
	equal(terrain.set_plant_mesh(plant.species, own), OK, "setting a mesh")
	var counts := []
	for i in 2:
		await settle(terrain)
		var alike := terrain.get_meshes().filter(func(it): return it.kind == "plants" and it.mesh.mesh == own)
		counts.append(alike.reduce(func(sum, it): return sum + it.mesh.instance_count, 0))
		terrain.set_block(plant.block + Vector3i.DOWN, &"air")
	equal(counts[1], counts[0] - 1, "the count of plants")


func test_each_place_has_one_tile_while_detail_changes() -> void:
	var terrain := add_terrain(world_of(FLAT))
	terrain.origin_at_spawn = false
	terrain.view_distance = 1500
	await settle(terrain)
	var widths := {}
	for frame in 300:
		camera().position = Vector3(400 * sin(frame / 30.0), 110, 300 * signf(sin(frame / 50.0)))
		await frames(1)
		var areas := {}
		for part in terrain.get_meshes():
			areas[part.area] = true
		var covered := 0
		for area: Rect2i in areas:
			covered += area.intersection(Rect2i(-512, -512, 1024, 1024)).get_area()
			widths[area.size.x] = true
		equal(covered, 1024 * 1024, "the area that is drawn")
	check(widths.size() >= 5, "there were many levels")


func test_it_is_exact_at_the_edge_of_the_world() -> void:
	var terrain := add_terrain(VoxWorld.from_preset("overworld-1", "42"))
	terrain.origin_at_spawn = false
	terrain.origin = Vector3i(1_999_999_000, 70, -1_999_999_000)
	await settle(terrain)
	check_tops(terrain)
	camera().position.x = 1e6
	await settle(terrain)


func test_every_preset_streams_in_both_styles() -> void:
	for preset in VoxWorld.get_preset_names():
		var terrain := add_terrain(VoxWorld.from_preset(preset, "1"))
		terrain.view_distance = 150
		terrain.detail_distance = 32
		for smooth in [false, true]:
			terrain.smooth = smooth
			await settle(terrain)
			check(terrain.get_meshes().size() > 4, preset + " is drawn")
		terrain.free()


func test_freeing_and_reseeding_in_mid_stream() -> void:
	var world := VoxWorld.from_preset("overworld-1")
	for wait in 12:
		var terrain := add_terrain(world)
		terrain.view_distance = 2000
		await frames(wait)
		world.seed = str(wait + 1)
		await frames(wait % 4)
		remove_child(terrain)
		add_child(terrain)
		await frames(wait % 3)
		terrain.free()
	var last := add_terrain(world)
	await frames(5)
	world.seed = "77"
	await settle(last)
	check_tops(last)


func test_listeners_may_call_back_and_remove_it() -> void:
	var terrain := add_terrain(world_of(FLAT))
	var seen := []
	terrain.blocks_changed.connect(func(corner, _size, _material): seen.append(terrain.get_block(corner)))
	terrain.world_changed.connect(func(): terrain.set_block(Vector3i.ZERO, &"sand"))
	terrain.loaded.connect(func(): remove_child(terrain))
	await terrain.loaded
	equal(seen, [&"sand"], "what the listener saw")
	terrain.queue_free()


func test_the_last_good_world_stays() -> void:
	var terrain := add_terrain(world_of(FLAT))
	await settle(terrain)
	expect("definition_text")
	terrain.world.definition_text = "{"
	await settle(terrain)
	check_tops(terrain)


func test_quitting_in_mid_stream() -> void:
	var terrain := add_terrain(null)
	terrain.origin_at_spawn = false
	terrain.view_distance = 4000
	terrain.reparent(get_parent())
	await frames(2)

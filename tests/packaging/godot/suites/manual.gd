extends "../suite.gd"
## Runs each block of GDScript in the manual, which the check has gathered into one file.

const PAGES := "res://tests/expected/manual.txt"

var fence := RegEx.create_from_string("(?s)```gdscript\n(.*?)```")
var unused := fence.search_all(FileAccess.get_file_as_string(PAGES)).map(func(it): return it.get_string(1))


## Runs the block that holds `words` as a method of a node, which then returns `result`.
func run(words: String, result: String, children: Array = []) -> Variant:
	var code: String = unused.filter(func(it): return words in it)[0]
	unused.erase(code)
	var script := GDScript.new()
	script.source_code = "extends Node3D\nvar terrain: VoxTerrain\nfunc run():\n" + (code + "return " + result).indent("    ")
	script.reload()
	var node: Node3D = script.new()
	node.terrain = get_node_or_null("Terrain")
	children.map(node.add_child)
	add_child(node)
	return await node.run()


func test_each_block() -> void:
	var shape := CollisionShape3D.new()
	shape.name = "CollisionShape3D"
	var body := StaticBody3D.new()
	add_child(body)
	var heights: PackedFloat32Array = await run("terrain.r32", "shape.map_data", [shape])
	shape.reparent(body)
	await ticks(2)
	var exported := VoxWorld.from_preset("overworld-1", "42")
	for column in [Vector2i(-96, 52), Vector2i(0, 60), Vector2i(-40, 160)]:
		var height := exported.get_height(column)
		check(absf(ground_under(Vector3(column.x + 0.001, height + 50, column.y + 0.002)) - height) < 0.02, "the imported ground")
	equal(heights.size(), 33 * 33, "the count of heights")
	body.free()

	var found: Array = await run("VoxWorld.from_preset", "[world, village, heights.size(), chests]")
	check(found[1] != null and found[2] == 64 * 64 and found[3].size() > 0, "the queries")

	var terrain := add_terrain(VoxWorld.from_preset("frontier-1", "3"))
	terrain.name = "Terrain"
	camera().position = Vector3(0.5, 1.5, 0.5)
	camera().rotation.x = -PI / 2
	await run("terrain.raycast", "null")
	equal(terrain.get_block(terrain.global_to_block(Vector3(0.5, 0.5, 0.5))), &"planks", "the block that is built")
	equal(await run("save_edits", "error"), OK, "saving")
	equal(unused, [], "the list of blocks that no test runs")

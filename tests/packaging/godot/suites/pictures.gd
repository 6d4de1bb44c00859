extends "../suite.gd"
## What a renderer makes of it. The pictures stay in build/godot/pictures.


func picture() -> Image:
	await RenderingServer.frame_post_draw
	return get_viewport().get_texture().get_image()


func share(image: Image, is_counted: Callable) -> float:
	var count := 0
	for y in image.get_height():
		for x in image.get_width():
			count += int(is_counted.call(image.get_pixel(x, y)))
	return float(count) / (image.get_width() * image.get_height())


func is_background(color: Color) -> bool:
	return color.r > 0.95 and color.g < 0.05 and color.b > 0.95


## Software drawing would only slow the workers.
func settle_unseen(terrain: VoxTerrain) -> void:
	RenderingServer.render_loop_enabled = false
	await settle(terrain)
	RenderingServer.render_loop_enabled = true


func test_the_demo() -> void:
	var demo: Node = load("res://main.tscn").instantiate()
	var terrain: VoxTerrain = demo.get_node("Terrain")
	terrain.view_distance = 400
	terrain.detail_distance = 64
	add_child(demo)
	demo.get_node("Screen").hide()
	for style in ["blocky", "smooth"]:
		terrain.smooth = style == "smooth"
		await settle_unseen(terrain)
		var image := await picture()
		image.save_png(OS.get_environment("PICTURES").path_join(style + ".png"))
		check(share(image, func(it): return it.g > 1.15 * it.r and it.g > 1.15 * it.b) > 0.1, "there is green")
		check(share(image, func(it): return it.b > 1.1 * it.r and it.b > 0.7) > 0.05, "there is sky")
		equal(share(image, func(it): return it.v < 0.01), 0.0, "the share of black specks")


func test_no_background_shows_while_detail_changes() -> void:
	RenderingServer.set_default_clear_color(Color.MAGENTA)
	var terrain := add_terrain(VoxWorld.from_preset("frontier-1", "3"))
	terrain.view_distance = 900
	terrain.detail_distance = 32
	camera().fov = 45
	camera().rotation_degrees = Vector3(-55, 25, 0)
	for smooth in [false, true]:
		terrain.smooth = smooth
		camera().position = Vector3(0, 130, 100)
		await settle_unseen(terrain)
		for frame in 25:
			camera().position += Vector3(7, 0, -9)
			equal(share(await picture(), is_background), 0.0, "the share of background")
	terrain.hide()
	equal(share(await picture(), is_background), 1.0, "the share of background with the node hidden")

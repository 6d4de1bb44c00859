extends SceneTree
## Flies a body and its camera over frontier-1, with the node's default settings. It prints the add-on's time on the
## main thread in each frame, and the process's memory. The arguments after "--" are the seconds, and "smooth".

const SPEED := 50.0
const FRAMES_A_SECOND := 60
const MEMORY_READINGS := 8


func resident_mib() -> int:
	var status := FileAccess.open("/proc/self/status", FileAccess.READ)
	var line := ""
	while not line.begins_with("VmRSS"):
		line = status.get_line()
	return line.to_int() >> 10


func _initialize() -> void:
	var terrain := VoxTerrain.new()
	terrain.world = VoxWorld.from_preset("frontier-1", "3")
	terrain.smooth = "smooth" in OS.get_cmdline_user_args()
	var body := CharacterBody3D.new()
	body.add_child(Camera3D.new())
	root.add_child(terrain)
	root.add_child(body)
	# Meshes are uploaded, but software would take all the processor to draw them.
	RenderingServer.render_loop_enabled = false
	Engine.max_fps = FRAMES_A_SECOND
	var start := Time.get_ticks_msec()
	await terrain.loaded
	print("%s: loaded in %.1f s" % ["smooth" if terrain.smooth else "blocky", (Time.get_ticks_msec() - start) / 1000.0])

	var frames := OS.get_cmdline_user_args()[0].to_int() * FRAMES_A_SECOND
	var times := {"main_thread_cpu_usec": [], "main_thread_usec": []}
	var memory := []
	var backlog := 0
	body.velocity = Vector3(0.8, 0, 0.6) * SPEED
	for frame in frames:
		var before := terrain.get_statistics()
		# It skims the ground, so that there are colliders to make.
		body.position += body.velocity / FRAMES_A_SECOND
		var block := terrain.global_to_block(body.position)
		body.position.y += terrain.world.get_height(Vector2i(block.x, block.z)) + 3 - block.y
		await process_frame
		for kind in times:
			times[kind].append(terrain.get_statistics()[kind] - before[kind])
		backlog = maxi(backlog, terrain.get_statistics().pending_tiles)
		if (frame + 1) % (frames / MEMORY_READINGS) == 0:
			memory.append(resident_mib())
	for kind in times:
		times[kind].sort()
		var marks := [kind, times[kind][frames / 2], times[kind][frames * 99 / 100], times[kind][-1]]
		print("  %s a frame: median %d, 99th percentile %d (target 2000), worst %d" % marks)
	var leg := SPEED * frames / FRAMES_A_SECOND / MEMORY_READINGS
	print("  MiB after each %d blocks: %s; at most %d tiles waiting" % [leg, memory, backlog])
	quit()

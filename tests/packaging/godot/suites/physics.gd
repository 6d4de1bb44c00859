extends "../suite.gd"
## Bodies and rays.


func add_body(body: PhysicsBody3D, place: Vector3, size := 0.8) -> PhysicsBody3D:
	var shape := CollisionShape3D.new()
	shape.shape = BoxShape3D.new()
	shape.shape.size = Vector3.ONE * size
	body.add_child(shape)
	body.position = place
	add_child(body)
	return body


func test_a_body_lands_on_the_blocks() -> void:
	for smooth in [false, true]:
		var body: RigidBody3D = add_body(RigidBody3D.new(), Vector3(0.5, 1.5, 0.5))
		body.lock_rotation = true
		body.axis_lock_linear_x = true
		body.axis_lock_linear_z = true
		var terrain := add_terrain(VoxWorld.from_preset("frontier-1", "3"))
		terrain.smooth = smooth
		await ticks(90)
		check(absf(body.position.y - 0.4) < (0.7 if smooth else 0.03), "it rests at the spawn: %v" % body.position)
		terrain.free()
		body.free()


func test_a_body_that_leaps_about_never_falls_through() -> void:
	var terrain := add_terrain(world_of(FLAT))
	var body: CharacterBody3D = add_body(CharacterBody3D.new(), Vector3.ZERO)
	for leap in 20:
		body.position = Vector3(leap * 700, 15, leap * -333)
		body.velocity = Vector3.DOWN * 2000
		await ticks(1)
		var hit := body.move_and_collide(body.velocity / 60)
		check(hit and hit.get_collider() == terrain and absf(body.position.y - 0.4) < 0.2, "it stops on the ground")
	body.free()
	terrain.collision_distance = 0
	await ticks(70)
	equal(terrain.get_statistics().colliders, 0, "the count of colliders that are left")


func test_a_sleeping_body_falls_when_its_ground_is_dug() -> void:
	var terrain := add_terrain(world_of(FLAT))
	var body: RigidBody3D = add_body(RigidBody3D.new(), Vector3(0.5, 0.5, 0.5))
	await body.sleeping_state_changed
	terrain.fill_blocks(terrain.global_to_block(Vector3(-1, -2, -1)), Vector3i(3, 2, 3), &"air")
	await ticks(70)
	check(absf(body.position.y + 1.6) < 0.05, "it lies in the pit: %v" % body.position)


func test_collision_follows_the_node_and_its_layers() -> void:
	var terrain := add_terrain(world_of(FLAT))
	var far := Vector3(900.5, 40, 0.5)
	check(is_nan(ground_under(far)), "far ground is not solid")
	terrain.position.y = 7
	terrain.origin.y = 2
	terrain.scale = Vector3.ONE * 0.5
	terrain.load_collision(Vector3(far.x, 6, far.z))
	await ticks(2)
	check(is_equal_approx(ground_under(far), 6.0), "it is where the node puts it")
	terrain.collision_layer = 0
	await ticks(2)
	check(is_nan(ground_under(far)), "it is in no layer")


func test_a_ray_finds_the_face() -> void:
	var terrain := add_terrain(world_of(FLAT))
	var block := terrain.global_to_block(Vector3(-3.5, 2.5, 0.5))
	terrain.set_block(block, &"sand")
	terrain.set_block(block + Vector3i.RIGHT, &"water")
	var hit := terrain.raycast(Vector3(1, 3.5, 0.5), Vector3(-7, 1.5, 0.5))
	equal(hit, {"block": block, "material": &"sand", "normal": Vector3i.RIGHT, "position": Vector3(-3, 2.5, 0.5)}, "the hit")
	equal(terrain.raycast(Vector3(1, 2.5, 0.5), Vector3(-2.9, 2.5, 0.5)), {}, "a short ray")
	check(terrain.is_in_liquid(Vector3(-2.5, 2.5, 0.5)) and not terrain.is_in_liquid(hit.position * 1.1), "the water")

extends Node3D
## Starts each world, keeps its edits, and has the keys that are not the player's.

const MORNING := 60.0
const TIME_SKIP := 60.0

@onready var terrain: VoxTerrain = %Terrain

var _is_saved := true


func _ready() -> void:
	terrain.time = MORNING
	terrain.blocks_changed.connect(_save_soon.unbind(3))
	_start()


func _exit_tree() -> void:
	_save()


func _process(_delta: float) -> void:
	var block := terrain.global_to_block(%Player.position)
	var biome := terrain.world.get_biome(Vector2i(block.x, block.z))
	%Status.text = "%s  %v\nBuilding with %s" % [biome.capitalize(), block, %Hands.material_name()]


func _unhandled_key_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	match event.physical_keycode:
		KEY_G:
			terrain.smooth = not terrain.smooth
			%Player.position.y += 1.0
		KEY_L:
			%Lamp.visible = not %Lamp.visible
		KEY_T:
			terrain.time += TIME_SKIP
		KEY_V:
			_visit_village()
		KEY_N:
			if _save():
				terrain.world.seed = str(terrain.world.seed.to_int() + 1)
				_start()


func _start() -> void:
	terrain.clear_edits()
	if FileAccess.file_exists(_save_path()):
		terrain.load_edits(_save_path())
	_stand_at(terrain.world.locate_spawn())


func _visit_village() -> void:
	var here := terrain.global_to_block(%Player.position)
	var village = terrain.world.locate_structure("village", Vector2i(here.x, here.z))
	if village != null:
		_stand_at(village + Vector3i(6, 0, 6))


## The player may have built there.
func _stand_at(block: Vector3i) -> void:
	while terrain.get_block(block) != &"air" or terrain.get_block(block + Vector3i.UP) != &"air":
		block.y += 1
	%Player.position = terrain.block_to_global(block)
	%Player.velocity = Vector3.ZERO


func _save_path() -> String:
	return "user://%s.edits" % terrain.world.get_fingerprint()


func _save_soon() -> void:
	if _is_saved:
		_is_saved = false
		get_tree().create_timer(5.0).timeout.connect(_save)


func _save() -> bool:
	_is_saved = _is_saved or terrain.save_edits(_save_path()) == OK
	return _is_saved

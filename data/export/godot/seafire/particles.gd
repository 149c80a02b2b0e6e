@tool
class_name SeafireParticles
extends Node3D
## Plays baked particles, whose world is this node's own frame. Add an effect's particles.tscn to a scene.

@export var playing: bool = true
@export_range(-4.0, 4.0, 0.01, "or_less", "or_greater") var speed: float = 1.0
## Passed on to the material: at 1 your lights shade the particles, and they cast shadows.
@export_range(0.0, 1.0, 0.01) var relight: float = 0.0

@export_group("Bake")
@export var material: ShaderMaterial
@export var count: int = 0
@export var rate: float = 30.0
@export var loop: bool = true

## Seconds since frame 0. Set it to seek.
var time: float = 0.0

var _drawn := MultiMeshInstance3D.new()


func _init() -> void:
	# As an internal child, its transforms are never saved with a scene.
	add_child(_drawn, false, INTERNAL_MODE_FRONT)


func _ready() -> void:
	if material == null:
		return
	var square := QuadMesh.new()
	square.size = Vector2(2.0, 2.0)
	var squares := MultiMesh.new()
	squares.transform_format = MultiMesh.TRANSFORM_3D
	squares.mesh = square
	squares.instance_count = count
	var identities := PackedFloat32Array([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0])
	var floats: int = count * identities.size()
	while identities.size() < floats:
		identities += identities
	squares.buffer = identities.slice(0, floats)

	var least: Vector3 = material.get_shader_parameter("bounds_min")
	var greatest: Vector3 = material.get_shader_parameter("bounds_max")
	_drawn.multimesh = squares
	_drawn.custom_aabb = AABB(least, greatest - least).grow(material.get_shader_parameter("radius"))
	_drawn.material_override = material.duplicate()
	_process(0.0)


func _process(delta: float) -> void:
	var own: ShaderMaterial = _drawn.material_override
	if own == null:
		return
	var frames: int = own.get_shader_parameter("frames")
	time += delta * speed if playing else 0.0
	time = fposmod(time, frames / rate) if loop else clampf(time, 0.0, (frames - 1) / rate)
	own.set_shader_parameter("frame", time * rate)
	own.set_shader_parameter("relight", relight)
	_drawn.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_ON if relight > 0.0 else GeometryInstance3D.SHADOW_CASTING_SETTING_OFF

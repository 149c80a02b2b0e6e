class_name SeafireFloater
extends Node3D
## Rides a live liquid: it rises and tilts with the surface, and drifts with it while there is room to float.

@export var water: SeafireSimulation
## The share of the liquid's velocity that it takes on.
@export_range(0.0, 1.0, 0.01) var drift: float = 1.0
## How long it takes to follow the surface. A heavy thing is slow.
@export_range(0.001, 2.0, 0.001, "suffix:s") var lag: float = 0.06

var _sample: SeafireWaterSample
var _afloat_at: Vector3

@onready var _upright: Basis = global_basis


func _ready() -> void:
	_afloat_at = global_position


func _process(delta: float) -> void:
	if is_instance_valid(water):
		water.query(global_position, _on_answer)
	if _sample == null:
		return
	var share: float = 1.0 - exp(-delta / lag)
	var moved: Vector3 = global_position + drift * delta * _sample.velocity
	global_position = moved if _sample.depth > 0.0 else global_position.lerp(_afloat_at, share)
	global_position.y = lerpf(moved.y, _sample.position.y, share)
	global_basis = Basis(Quaternion(Vector3.UP, global_basis.y.normalized().lerp(_sample.normal, share).normalized())) * _upright


func _on_answer(sample: SeafireWaterSample) -> void:
	_sample = sample
	if sample.depth > 0.0:
		_afloat_at = sample.position

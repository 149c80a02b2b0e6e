extends Node3D
## Moves the ball of a sample scene.

@export var across: Vector3 = Vector3.RIGHT
@export var along: Vector3 = Vector3.BACK

var _seconds: float = 0.0

@onready var _centre: Vector3 = position


func _process(delta: float) -> void:
	_seconds += delta
	position = _centre + across * sin(_seconds) + along * sin(2.0 * _seconds)

extends Node3D
## Moves the ball of a sample scene.

@export var across: Vector3 = Vector3.RIGHT
@export var along: Vector3 = Vector3.BACK
## Radians a second.
@export var turn_rate: float = 1.7

var _angle: float = 0.0

@onready var _centre: Vector3 = position


func _process(delta: float) -> void:
	_angle += turn_rate * delta
	position = _centre + across * sin(_angle) + along * sin(2.0 * _angle)

@tool
class_name SeafireDetector
extends Node3D
## Makes its parent touch Seafire effects, as a sphere. Add it to a foot, a hull or a wand.

const GROUP: StringName = &"seafire_detectors"

## In the effect's metres.
@export_range(0.001, 2.0, 0.001, "exp", "or_greater", "suffix:m") var radius: float = 0.12
## At 1 the liquid tends to the object's own speed.
@export_range(0.0, 10.0, 0.01) var force: float = 1.0
## Sets off light of its own colour, and not that of the effect's pointer.
@export var use_own_color: bool = false
@export_color_no_alpha var color: Color = Color(0.15, 0.58, 1.0)
## Touches however far it is from the surface.
@export var always_touching: bool = false
## The only effect that it touches. If empty, it touches all.
@export var only: Node3D

## Counts the calls of [method teleport].
var jumps: int = 0


func _init() -> void:
	add_to_group(GROUP)


## Call it when the object jumps, so that it draws no stroke on the way.
func teleport() -> void:
	jumps += 1

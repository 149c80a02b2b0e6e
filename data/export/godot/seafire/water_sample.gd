@tool
class_name SeafireWaterSample
extends RefCounted
## The liquid over or under a point, in the world's space and units.

## On the surface, or on the bed where that is dry.
var position: Vector3
var normal: Vector3
var velocity: Vector3
## Of the liquid under [member position]. It is 0 on dry ground and outside the window.
var depth: float

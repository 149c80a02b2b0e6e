@tool
extends RefCounted
## Gives each detector that touches an effect a slot of its inputs, and keeps it there while it does.

const FLOATS_PER_SLOT: int = 12

var _slots: Array[Slot] = []
var _defaults: Dictionary


class Slot:
	## The instance id of its detector, or 0.
	var holder: int = 0
	var jumps: int = 0
	var identity: int = 0
	## Where it was in the frame before, and where it is.
	var from: Vector2
	var to: Vector2
	var depth: float = 0.0
	var radius: float = 0.0
	var color_and_force: Color


func _init(effect: Dictionary) -> void:
	_defaults = effect.detector
	for _slot: int in int(effect.detector_slots):
		_slots.append(Slot.new())


## Call it once a frame. [param to_domain] leads from the world to metres along the liquid, with z off it.
func gather(detectors: Array[SeafireDetector], to_domain: Transform3D, window: Rect2, upright: bool) -> void:
	var touching: Dictionary = {}
	for detector: SeafireDetector in detectors:
		var place: Vector3 = to_domain * detector.global_position
		var above: float = absf(place.z) if upright else place.z
		place.z = _defaults.depth if detector.always_touching else detector.radius - above
		if place.z > 0.0 and window.grow(detector.radius).has_point(Vector2(place.x, place.y)):
			touching[detector.get_instance_id()] = place

	var waiting: Array = touching.keys()
	for slot: Slot in _slots:
		waiting.erase(slot.holder)
	for slot: Slot in _slots:
		var stays: bool = touching.has(slot.holder)
		if not stays:
			slot.holder = 0 if waiting.is_empty() else waiting.pop_front()
		slot.depth = 0.0
		if slot.holder != 0:
			_fill(slot, instance_from_id(slot.holder) as SeafireDetector, touching[slot.holder], stays)


## The detections of a step that ends at [param share] of the way through the frame.
func pack(share: float) -> PackedFloat32Array:
	var floats: PackedFloat32Array = []
	for slot: Slot in _slots:
		var place: Vector2 = slot.from.lerp(slot.to, share)
		var paint: Color = slot.color_and_force
		floats.append_array([place.x, place.y, 0.0, 0.0, slot.depth, slot.radius, slot.identity, -1.0])
		floats.append_array([paint.r, paint.g, paint.b, paint.a])
	return floats


func byte_count() -> int:
	return 4 * FLOATS_PER_SLOT * _slots.size()


func _fill(slot: Slot, detector: SeafireDetector, place: Vector3, stays: bool) -> void:
	slot.from = slot.to
	slot.to = Vector2(place.x, place.y)
	if not stays or slot.jumps != detector.jumps:
		slot.from = slot.to
		slot.jumps = detector.jumps
		slot.identity = (slot.identity + 1) % 1024
	slot.depth = place.z
	slot.radius = detector.radius
	var rgb: Array = _defaults.color
	var paint: Color = detector.color.srgb_to_linear() if detector.use_own_color else Color(rgb[0], rgb[1], rgb[2])
	slot.color_and_force = Color(paint, detector.force)

@tool
class_name SeafireLiquid
extends "live_node.gd"
## A live liquid of particles. Add one of its subclasses, which has a preset's kernels and controls.
##
## The preset's world is this node's own space, so gravity and the preset's sky turn with it. A
## [SeafireLiquidRenderer] in the camera's compositor draws it.

const LONGEST_FRAME_SECONDS: float = 1.0 / 15.0

## A [SeafireLiquidRenderer] draws it if they have a layer in common.
@export_flags_3d_render var layers: int = 1
## How strongly it casts its shadow, its caustics and its glow on the opaque scene, by the preset's sun.
@export_range(0.0, 1.0, 0.01) var cast_light: float = 1.0
## A sky's material whose shader is sky.gdshader. It then shows the preset's Sky, as that was at the last reset.
@export var sky_material: ShaderMaterial
## On a software renderer, the default quality is the preset's lighter one for such a device.
@export var lighter_in_software: bool = true

# The controls in the frame before, and in this one.
var _earlier_controls: Array[PackedFloat32Array] = []
var _later_controls: Array[PackedFloat32Array] = []
# By the ids of the preset's meshes.
var _poses: Dictionary = {}
var _sky: Texture2DRD = Texture2DRD.new()
var _shown_sky: ShaderMaterial


func _get_configuration_warnings() -> PackedStringArray:
	var warnings: PackedStringArray = super()
	if not SeafireLiquidRenderer.is_in_use():
		warnings.append("To see the liquid, add a SeafireLiquidRenderer to the Compositor of your WorldEnvironment.")
	return warnings


## The box that holds the liquid, in this node's own space.
func bounds() -> AABB:
	var least: Array = _tier().particles.bounds_min
	var greatest: Array = _tier().particles.bounds_max
	return AABB(Vector3(least[0], least[1], least[2]), Vector3.ZERO).expand(Vector3(greatest[0], greatest[1], greatest[2]))


## A storage buffer with a vec4 for each slot: a particle's place in this node's own space, and its id plus one,
## which is 0 in an empty slot. Call it on the render thread.
func places_buffer() -> RID:
	return _buffer("places")


## The same slots' velocities in xyz, in metres a second.
func velocities_buffer() -> RID:
	return _buffer("velocities")


## Where one of the preset's visible meshes is. Its first row holds the mesh's three axes and its position.
func pose_texture(mesh_id: String) -> Texture2DRD:
	if not _poses.has(mesh_id):
		_poses[mesh_id] = Texture2DRD.new()
	return _poses[mesh_id]


func reset() -> void:
	_later_controls = _control_values()
	_earlier_controls = _later_controls
	_shown_sky = null
	super()


func _buffer(role: String) -> RID:
	return _runner.front(int(_runner.tier.particles[role])) if _runner and _runner.is_open else RID()


func _why_idle() -> String:
	return "A live liquid needs Godot 4.4 or later." if Engine.get_version_info().hex < 0x040400 else super()


func _tier() -> Dictionary:
	var on_cpu: bool = RenderingServer.get_video_adapter_type() == RenderingDevice.DEVICE_TYPE_CPU
	if on_cpu and lighter_in_software and _tier_index() == 0 and _effect.tiers.back().software:
		return _effect.tiers.back()
	return super()


func _most_steps_per_frame() -> int:
	return maxi(super(), roundi(LONGEST_FRAME_SECONDS / _effect.step_s))


func _gather(detectors: Array[SeafireDetector]) -> void:
	_earlier_controls = _later_controls
	_later_controls = _sent_controls
	var corner: Vector3 = 0.5 * Vector3(-_effect.extent[0], 0.0, _effect.extent[1])
	var floor_plan: Transform3D = Transform3D(Basis(Vector3.RIGHT, Vector3.FORWARD, Vector3.UP), corner)
	var everywhere: Rect2 = Rect2().grow(1e9)
	_slots.gather(detectors, (global_transform * floor_plan).affine_inverse(), everywhere, false)


func _advance(share: float) -> void:
	_send_controls(_controls_at(share))
	steps += 1
	_submit(["step"], Vector2.ZERO, share)


# An obstacle pushes with the speed of its last step, so a frame's move is shared out among the frame's steps.
func _controls_at(share: float) -> Array[PackedFloat32Array]:
	var controls: Array[PackedFloat32Array] = _later_controls.duplicate()
	for control: int in controls.size():
		var from: PackedFloat32Array = _earlier_controls[control]
		var to: PackedFloat32Array = _later_controls[control]
		if share < 1.0 and from != to and _effect.controls[control].kind == "vector":
			var between: PackedFloat32Array = []
			for axis: int in to.size():
				var move: float = to[axis] - from[axis]
				if _effect.controls[control].unit == "°":
					move = wrapf(move, -180.0, 180.0)
				between.append(to[axis] - (1.0 - share) * move)
			controls[control] = between
	return controls


func _show() -> void:
	var placed: SeafireLiquidRenderer.Placed = SeafireLiquidRenderer.Placed.new()
	placed.runner = _runner
	placed.to_world = global_transform
	placed.bounds = bounds()
	placed.layers = layers if is_visible_in_tree() else 0
	placed.cast_light = cast_light
	_on_render_thread(SeafireLiquidRenderer.place.bind(placed))
	if not _runner.is_open:
		return
	if sky_material and sky_material != _shown_sky:
		_shown_sky = sky_material
		_point(_sky, int(_runner.tier.particles.sky))
		# Past the material's own record, so that a saved scene holds none of it.
		RenderingServer.material_set_param(sky_material.get_rid(), &"panorama", _sky.get_rid())
	for pose: Dictionary in _runner.tier.particles.poses:
		_point(pose_texture(pose.mesh), int(pose.field))


func _point(texture: Texture2DRD, field: int) -> void:
	if texture.texture_rd_rid != _runner.front(field):
		texture.texture_rd_rid = _runner.front(field)


func _close() -> void:
	if _runner:
		_on_render_thread(SeafireLiquidRenderer.remove.bind(_runner))
		for texture: Texture2DRD in _poses.values() + [_sky]:
			texture.texture_rd_rid = RID()
	super()

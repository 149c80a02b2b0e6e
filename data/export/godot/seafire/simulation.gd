@tool
class_name SeafireSimulation
extends Node3D
## A live Seafire effect. Add one of its subclasses, which has a preset's kernels and controls.
##
## It lies in the node's XZ plane, centred on it, or if it is upright stands on it in XY.

const Runner := preload("runner.gd")
const Slots := preload("slots.gd")
const Water := preload("water.gd")
# After a stall the liquid falls behind, rather than stall the next frame too.
const MOST_STEPS_PER_FRAME: int = 4
const CLOCK_BYTES: int = 48

@export var paused: bool = false
## Plays the preset's own detectors, such as its walker.
@export var play_recorded: bool = true
@export_range(0, 100, 1, "or_greater") var random_seed: int = 0
## The window stays centred on this node, in whole cells, while the liquid stays where it is in the world.
@export var follow: Node3D
## Draws the surface. Leave it empty to use the textures in a material of your own.
@export var material: ShaderMaterial:
	set(value):
		material = value
		_surface.material_override = value.duplicate() if value else null
		_surface.visible = value != null
## Materials that show a free surface's caustics. Their shaders include water.gdshaderinc.
@export var receivers: Array[ShaderMaterial] = []

## HDR colour with coverage. In every texture, V grows with the effect's y.
var composite: Texture2DRD = Texture2DRD.new()
## In metres. A free surface adds its depth, and its velocity along x and y.
var height: Texture2DRD = Texture2DRD.new()
## Velocity in m/s, shear and curl.
var motion: Texture2DRD = Texture2DRD.new()
## Of a free surface: its normal's x and y, foam, and how wet the bed is.
var shading: Texture2DRD = Texture2DRD.new()
## Of a free surface: the sunlight under it, over what flat liquid would let through.
var caustics: Texture2DRD = Texture2DRD.new()
## How far the window is from its place of rest, in metres.
var window_offset: Vector2 = Vector2.ZERO
var steps: int = 0

var _effect: Dictionary
var _kernels: Array[RDShaderFile]
var _runner: Runner
var _slots: Slots
var _surface: MeshInstance3D = MeshInstance3D.new()
var _default_controls: Array[PackedFloat32Array] = []
var _sent_controls: Array[PackedFloat32Array] = []
var _owed_seconds: float = 0.0
var _water: Water
var _inputs: PackedByteArray
# Whether shading and caustics are up to date.
var _shaded: bool = false


func _init(effect: Dictionary = {}, kernels: Array[RDShaderFile] = []) -> void:
	_effect = effect
	_kernels = kernels
	add_child(_surface, false, INTERNAL_MODE_FRONT)
	if not effect.is_empty():
		var quad: QuadMesh = QuadMesh.new()
		quad.size = extent()
		_surface.mesh = quad
		_slots = Slots.new(effect)
		_water = Water.new() if effect.tiers[0].has("water") else null
		random_seed = int(effect.seed)
		_default_controls = _control_values()


func _ready() -> void:
	# A dedicated server draws nothing, and should not hear of it.
	if DisplayServer.get_name() != "headless":
		for warning: String in _get_configuration_warnings():
			push_warning("Seafire: " + warning)


func _process(delta: float) -> void:
	if not _prepare():
		return
	var step_seconds: float = _effect.step_s
	if not paused and delta > 0.0:
		var owed: float = _owed_seconds + delta
		_owed_seconds = minf(owed, MOST_STEPS_PER_FRAME * step_seconds)
		var span: float = delta - (owed - _owed_seconds)
		# The slack keeps a display that runs at the step's own rate from taking none and then two.
		while _owed_seconds > 0.999 * step_seconds:
			_owed_seconds -= step_seconds
			_advance(1.0 - maxf(_owed_seconds, 0.0) / span)
	_show()


func _exit_tree() -> void:
	_close()


func _get_configuration_warnings() -> PackedStringArray:
	if _effect.is_empty():
		return ["This is only the base class. Add the node that is named after your effect."]
	if RenderingServer.get_rendering_device() == null:
		return ["A live effect needs the Forward+ or the Mobile renderer."]
	return []


## The window's width and height in metres.
func extent() -> Vector2:
	return Vector2(_effect.extent[0], _effect.extent[1])


## From metres along the liquid, with z off its face, to the node's own space.
func domain_transform() -> Transform3D:
	if _effect.upright:
		return Transform3D(Basis.IDENTITY, Vector3(-0.5 * extent().x, 0.0, 0.0))
	var lying: Basis = Basis(Vector3.RIGHT, Vector3.FORWARD, Vector3.UP)
	return Transform3D(lying, Vector3(-0.5 * extent().x, 0.0, 0.5 * extent().y))


## This node's own copy of [member material], for changes while the game runs.
func surface_material() -> ShaderMaterial:
	return _surface.material_override as ShaderMaterial


func reset() -> void:
	steps = 0
	_owed_seconds = 0.0
	if _runner:
		_on_render_thread(_runner.clear)
		_submit(["init"], Vector2.ZERO, 1.0)


## Takes one step, even while paused.
func step() -> void:
	if _prepare():
		_advance(1.0)
		_show()


## Asks about a free surface over or under a point of the world, as this frame leaves it. A few frames later,
## [param callback] gets a [SeafireWaterSample]. Nothing waits for the GPU.
func query(point: Vector3, callback: Callable) -> void:
	if _water == null or not ClassDB.class_has_method(&"RenderingDevice", &"texture_get_data_async"):
		push_error("Seafire: a query needs an effect with a free surface, and Godot 4.4 or later.")
	elif _can_run():
		var place: Vector3 = _to_domain() * point
		_water.ask(Vector2(place.x, place.y), callback)


## Towards the sun whose caustics a free surface casts, in the world.
func sun_direction() -> Vector3:
	var to_sun: Vector3 = Water.vector_of(_tier().water.to_sun) if _water else Vector3.BACK
	return (global_basis * domain_transform().basis * to_sun).normalized()


## A field by its name in effect.json, for a compute shader of your own. Call it on the render thread.
func field_texture(field_name: String) -> RID:
	if _runner and _runner.is_open:
		for field: int in _runner.tier.fields.size():
			if _runner.tier.fields[field].name == field_name:
				return _runner.front(field)
	return RID()


# A subclass gives the values of its properties, in the order of effect.json.
func _control_values() -> Array[PackedFloat32Array]:
	return []


func _tier_index() -> int:
	return 0


static func _pack_color(color: Color) -> PackedFloat32Array:
	var linear: Color = color.srgb_to_linear()
	return [linear.r, linear.g, linear.b]


static func _pack_ramp(ramp: Gradient) -> PackedFloat32Array:
	var count: int = ramp.get_point_count() if ramp else 0
	var floats: PackedFloat32Array = [count, count, count, count]
	for stop: int in count:
		floats += _pack_color(ramp.get_color(stop)) + PackedFloat32Array([ramp.get_offset(stop)])
	return floats


static func _make_ramp(offsets: PackedFloat32Array, colors: PackedColorArray) -> Gradient:
	var ramp: Gradient = Gradient.new()
	ramp.interpolation_color_space = Gradient.GRADIENT_COLOR_SPACE_LINEAR_SRGB
	ramp.offsets = offsets
	ramp.colors = colors
	return ramp


func _can_run() -> bool:
	return is_inside_tree() and _get_configuration_warnings().is_empty()


func _tier() -> Dictionary:
	return _effect.tiers[clampi(_tier_index(), 0, _effect.tiers.size() - 1)]


# Brings the runner up to date with the properties and the scene. False if the effect cannot run.
func _prepare() -> bool:
	if not _can_run():
		return false
	var tier: Dictionary = _tier()
	var opening: bool = _runner == null or not is_same(_runner.tier, tier)
	if opening:
		_close()
		# A tier's own value for a parameter holds until its control leaves the default.
		_sent_controls = _default_controls
		_runner = Runner.new(tier)
		var pixels: PackedByteArray = Marshalls.base64_to_raw(_effect.pixels)
		_on_render_thread(_runner.open.bind(_kernels, pixels, CLOCK_BYTES + _slots.byte_count()))
		if _water:
			_surface.mesh = Water.mesh_of(tier, extent())
			_surface.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF

	var controls: Array[PackedFloat32Array] = _control_values()
	for control: int in controls.size():
		if controls[control] != _sent_controls[control]:
			_on_render_thread(_runner.set_control.bind(control, controls[control]))
			_shaded = false
	_sent_controls = controls

	var detectors: Array[SeafireDetector] = []
	for detector: SeafireDetector in get_tree().get_nodes_in_group(SeafireDetector.GROUP):
		if (detector.only == null or detector.only == self) and detector.is_visible_in_tree():
			detectors.append(detector)
	_slots.gather(detectors, _to_domain(), Rect2(window_offset + _wanted_move(), extent()), _effect.upright)
	if opening:
		reset()
	return true


func _to_domain() -> Transform3D:
	return (global_transform * domain_transform()).affine_inverse()


func _wanted_move() -> Vector2:
	if not is_instance_valid(follow) or not follow.is_inside_tree():
		return Vector2.ZERO
	var centre: Vector3 = _to_domain() * follow.global_position
	var snap: Vector2 = Vector2(_runner.tier.snap[0], _runner.tier.snap[1])
	return (Vector2(centre.x, centre.y) - 0.5 * extent() - window_offset).snapped(snap)


func _advance(share: float) -> void:
	var moved: Vector2 = _wanted_move()
	window_offset += moved
	steps += 1
	_submit(["step"] if moved == Vector2.ZERO else ["shift", "step"], moved, share)


func _submit(lists: PackedStringArray, moved: Vector2, share: float) -> void:
	var seconds: float = steps * _effect.step_s
	var counts: PackedInt32Array = [int(seconds), steps, random_seed, int(not play_recorded)]
	var floats: PackedFloat32Array = [fmod(seconds, 1.0), _effect.step_s, 0.0, 0.0]
	floats.append_array([window_offset.x, window_offset.y, moved.x, moved.y])
	_inputs = counts.to_byte_array() + (floats + _slots.pack(share)).to_byte_array()
	_shaded = false
	_on_render_thread(_runner.run.bind(lists, _inputs))


func _show() -> void:
	var centre: Vector2 = window_offset + 0.5 * extent()
	_surface.transform = domain_transform().translated_local(Vector3(centre.x, centre.y, 0.0))
	for output: String in ["composite", "height", "motion", "shading", "caustics"]:
		var texture: Texture2DRD = get(output)
		var field: int = int(_runner.tier.get(output, -1))
		if _runner.is_open and field >= 0 and texture.texture_rd_rid != _runner.front(field):
			texture.texture_rd_rid = _runner.front(field)
	var shown: ShaderMaterial = surface_material()
	if shown and shown.shader and Engine.is_editor_hint():
		for uniform: Dictionary in shown.shader.get_shader_uniform_list():
			shown.set_shader_parameter(uniform.name, material.get_shader_parameter(uniform.name))
	if shown:
		shown.set_shader_parameter(&"extent", extent())
		shown.set_shader_parameter(&"composite", composite)
		shown.set_shader_parameter(&"height", height)
	if _water:
		_show_water()
		_send_questions()


func _show_water() -> void:
	if not _shaded:
		_on_render_thread(_runner.run.bind(PackedStringArray(["frame"]), _inputs))
		_shaded = true
	var uniforms: Dictionary = Water.optics_of(_runner.tier)
	uniforms[&"water_from_world"] = _to_domain().translated(-Vector3(window_offset.x, window_offset.y, 0.0))
	uniforms[&"water_extent"] = extent()
	for output: String in ["composite", "height", "shading", "caustics"]:
		uniforms["water_" + output] = get(output).get_rid()
	for shown: ShaderMaterial in receivers + [surface_material()]:
		for uniform: StringName in uniforms if shown else {}:
			# Past the material's own record, so that a saved scene holds none of it.
			RenderingServer.material_set_param(shown.get_rid(), uniform, uniforms[uniform])


func _send_questions() -> void:
	var questions: Array[Water.Question] = _water.take_questions(_runner.tier)
	if not questions.is_empty():
		var deliver: Callable = Water.deliver_later.bind(questions, global_transform * domain_transform())
		_on_render_thread(_runner.query.bind(Water.pack(questions), _inputs, deliver))
		_send_questions()


func _close() -> void:
	if _runner:
		for texture: Texture2DRD in [composite, height, motion, shading, caustics]:
			texture.texture_rd_rid = RID()
		_on_render_thread(_runner.close)
		_runner = null


func _on_render_thread(method: Callable) -> void:
	# A Callable alone would not keep a runner alive until the render thread comes to it.
	RenderingServer.call_on_render_thread(_call_keeping.bind(method, _runner))


static func _call_keeping(method: Callable, _kept: Runner) -> void:
	method.call()

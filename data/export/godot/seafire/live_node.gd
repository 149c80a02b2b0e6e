@tool
extends Node3D
## What every live effect has: a clock, controls, quality tiers, and a runner on the render thread.

const Runner := preload("runner.gd")
const Slots := preload("slots.gd")
# After a stall the liquid falls behind, rather than stall the next frame too.
const MOST_STEPS_PER_FRAME: int = 4
const CLOCK_BYTES: int = 48

@export var paused: bool = false
## Plays the preset's own detectors, such as its walker.
@export var play_recorded: bool = true
@export_range(0, 100, 1, "or_greater") var random_seed: int = 0

var steps: int = 0

var _effect: Dictionary
var _kernels: Array[RDShaderFile]
var _runner: Runner
var _slots: Slots
var _default_controls: Array[PackedFloat32Array] = []
var _sent_controls: Array[PackedFloat32Array] = []
var _owed_seconds: float = 0.0
var _inputs: PackedByteArray
# Counts whatever may have changed a field or a value.
var _changes: int = 0


func _init(effect: Dictionary = {}, kernels: Array[RDShaderFile] = []) -> void:
	_effect = effect
	_kernels = kernels
	if not effect.is_empty():
		_slots = Slots.new(effect)
		random_seed = int(effect.seed)
		_default_controls = _control_values()


func _ready() -> void:
	# A dedicated server draws nothing, and should not hear of it.
	if DisplayServer.get_name() != "headless" and not _why_idle().is_empty():
		push_warning("Seafire: " + _why_idle())


func _process(delta: float) -> void:
	if not _prepare():
		return
	var step_seconds: float = _effect.step_s
	if not paused and delta > 0.0:
		var owed: float = _owed_seconds + delta
		_owed_seconds = minf(owed, _most_steps_per_frame() * step_seconds)
		var span: float = delta - (owed - _owed_seconds)
		# The slack keeps a display that runs at the step's own rate from taking none and then two.
		while _owed_seconds > 0.999 * step_seconds:
			_owed_seconds -= step_seconds
			_advance(1.0 - maxf(_owed_seconds, 0.0) / span)
	_show()


func _exit_tree() -> void:
	_close()


func _get_configuration_warnings() -> PackedStringArray:
	return [] if _why_idle().is_empty() else [_why_idle()]


## Starts again, with the controls as they are now.
func reset() -> void:
	steps = 0
	_owed_seconds = 0.0
	if _runner:
		_send_controls(_control_values())
		_on_render_thread(_runner.clear)
		_submit(["init"], Vector2.ZERO, 1.0)


## Takes one step, even while paused.
func step() -> void:
	if _prepare():
		_advance(1.0)
		_show()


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


# Each kind of effect fills in these: a new runner, the frame's detectors, one step, and the frame's end.
func _opened() -> void:
	pass


func _gather(_detectors: Array[SeafireDetector]) -> void:
	pass


func _advance(_share: float) -> void:
	pass


func _show() -> void:
	pass


func _window_offset() -> Vector2:
	return Vector2.ZERO


func _most_steps_per_frame() -> int:
	return MOST_STEPS_PER_FRAME


func _why_idle() -> String:
	if _effect.is_empty():
		return "This is only the base class. Add the node that is named after your effect."
	if RenderingServer.get_rendering_device() == null:
		return "A live effect needs the Forward+ or the Mobile renderer."
	return ""


func _can_run() -> bool:
	return is_inside_tree() and _why_idle().is_empty()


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
		if _effect.has("inflated_bytes"):
			pixels = pixels.decompress(int(_effect.inflated_bytes), FileAccess.COMPRESSION_DEFLATE)
		_on_render_thread(_runner.open.bind(_kernels, pixels, CLOCK_BYTES + _slots.byte_count()))
		_opened()
	_send_controls(_control_values())

	var detectors: Array[SeafireDetector] = []
	for detector: SeafireDetector in get_tree().get_nodes_in_group(SeafireDetector.GROUP):
		if (detector.only == null or detector.only == self) and detector.is_visible_in_tree():
			detectors.append(detector)
	_gather(detectors)
	if opening:
		reset()
	return true


func _send_controls(controls: Array[PackedFloat32Array]) -> void:
	for control: int in controls.size():
		if controls[control] != _sent_controls[control]:
			_on_render_thread(_runner.set_control.bind(control, controls[control]))
			_changes += 1
	_sent_controls = controls


func _submit(lists: PackedStringArray, moved: Vector2, share: float) -> void:
	var seconds: float = steps * _effect.step_s
	var counts: PackedInt32Array = [int(seconds), steps, random_seed, int(not play_recorded)]
	var floats: PackedFloat32Array = [fmod(seconds, 1.0), _effect.step_s, 0.0, 0.0]
	floats.append_array([_window_offset().x, _window_offset().y, moved.x, moved.y])
	_inputs = counts.to_byte_array() + (floats + _slots.pack(share)).to_byte_array()
	_changes += 1
	_on_render_thread(_runner.run.bind(lists, _inputs))


func _close() -> void:
	if _runner:
		_on_render_thread(_runner.close)
		_runner = null


func _on_render_thread(method: Callable) -> void:
	# A Callable alone would not keep a runner alive until the render thread comes to it.
	RenderingServer.call_on_render_thread(_call_keeping.bind(method, _runner))


static func _call_keeping(method: Callable, _kept: Runner) -> void:
	method.call()

@tool
extends RefCounted
## Runs one tier of a Seafire effect on the main RenderingDevice. It only walks lists: all logic is in the kernels.
## Call its methods, other than [method front], on the render thread.

const Field := preload("field.gd")
const FIRST_READ: int = 2
const FIRST_WRITE: int = 18
const FIRST_ARRAY: int = 34
const FRAMES_TO_KEEP_A_PICTURE: int = 2

var tier: Dictionary
## True from a successful [method open] until [method close].
var is_open: bool = false

var _device: RenderingDevice
var _passes: Array[Pass] = []
var _fields: Array[Field] = []
var _counts: PackedInt32Array
var _values: PackedFloat32Array
var _values_changed: bool = false
var _values_block: RID
var _inputs_block: RID
var _owned: Array[RID] = []
# By their sizes, since several viewports may show one effect.
var _pictures: Dictionary = {}


class Pass:
	var stage: String
	var shader: RID
	var pipeline: RID
	var reads: PackedInt32Array
	var writes: PackedInt32Array
	var arrays: PackedInt32Array
	var clears: PackedInt32Array
	## The field whose size the kernel is told, and which it covers in tiles unless it has its own groups.
	var grid: int
	var tile: int
	var groups: Vector3i
	## The loops that start here, outermost first.
	var loops: PackedInt32Array
	## By which of their two textures the fields are in.
	var uniform_sets: Dictionary = {}


## The fields that are as large as one viewport.
class Picture:
	var fields: Dictionary = {}
	## Those of each view pass.
	var uniform_sets: Dictionary = {}
	var last_frame: int = 0


func _init(chosen_tier: Dictionary) -> void:
	tier = chosen_tier
	_values = PackedFloat32Array(tier.values)
	for loop: Dictionary in tier.loops:
		_counts.append(int(loop.count))


func open(kernels: Array[RDShaderFile], pixels: PackedByteArray, input_bytes: int) -> void:
	_device = RenderingServer.get_rendering_device()
	_values_block = _own(_device.uniform_buffer_create(4 * _values.size(), _values.to_byte_array()))
	_inputs_block = _own(_device.uniform_buffer_create(input_bytes))
	for field: Dictionary in tier.fields:
		_fields.append(null if field.has("halvings") else Field.new(field, pixels))

	var built: Dictionary = {}
	for described: Dictionary in tier.passes:
		var kernel: int = int(described.kernel)
		if not built.has(kernel):
			var shader: RID = _own(_device.shader_create_from_spirv(kernels[kernel].get_spirv()))
			built[kernel] = [shader, _own(_device.compute_pipeline_create(shader))]
		var added: Pass = Pass.new()
		added.stage = described.stage
		added.shader = built[kernel][0]
		added.pipeline = built[kernel][1]
		added.reads = PackedInt32Array(described.reads)
		added.writes = PackedInt32Array(described.writes)
		added.arrays = PackedInt32Array(described.get("arrays", []))
		added.clears = PackedInt32Array(described.get("clears", []))
		added.grid = int(described.grid) if described.has("grid") else added.writes[0]
		added.tile = int(described.tile)
		if described.has("groups"):
			added.groups = Vector3i(described.groups[0], described.groups[1], described.groups[2])
		_passes.append(added)
	for loop: int in _counts.size():
		if tier.loops[loop].first < tier.loops[loop].last:
			_passes[int(tier.loops[loop].first)].loops.append(loop)

	is_open = not _owned.has(RID()) and _fields.all(func(field: Field) -> bool: return field == null or field.is_valid())
	if not is_open:
		push_error("Seafire: this GPU cannot run the effect. Try a lower tier, or export with the reference kernels.")


func close() -> void:
	is_open = false
	# Uniform sets go with the fields that they hold, and a pipeline goes before its shader.
	for size: Vector2i in _pictures.keys():
		_drop_picture(size)
	for field: Field in _fields:
		if field:
			field.release()
	_owned.reverse()
	for rid: RID in _owned:
		if rid.is_valid():
			_device.free_rid(rid)
	_owned.clear()


## The texture or the buffer with a field's newest values.
func front(field: int) -> RID:
	return _fields[field].copies[_fields[field].front]


func set_control(control: int, value: PackedFloat32Array) -> void:
	for binding: Dictionary in tier.bindings:
		if int(binding.control) != control:
			continue
		var offset: int = int(binding.offset)
		for index: int in mini(value.size(), int(binding.size)):
			_values[offset + index] = value[index]
		if value.size() > binding.size:
			_values[offset] = binding.size / 4.0 - 1.0
		var limits: Array = binding.limits
		if not limits.is_empty():
			var row: int = mini(limits.bsearch(value[0]), limits.size() - 1)
			_counts = PackedInt32Array(binding.counts).slice(row * _counts.size(), (row + 1) * _counts.size())
	_values_changed = true


## Zeroes the fields that passes write.
func clear() -> void:
	for field: int in _fields.size():
		if is_open and _fields[field] and tier.fields[field].pixels < 0:
			_fields[field].clear()


## Gives the fields that follow a viewport this size, until the next call.
func use_picture(size: Vector2i) -> void:
	var frame: int = Engine.get_frames_drawn()
	for other: Vector2i in _pictures.keys():
		if other != size and frame - _pictures[other].last_frame > FRAMES_TO_KEEP_A_PICTURE:
			_drop_picture(other)
	if not _pictures.has(size):
		_pictures[size] = _create_picture(size)
	var picture: Picture = _pictures[size]
	picture.last_frame = frame
	for field: int in picture.fields:
		_fields[field] = picture.fields[field]
	for index: int in picture.uniform_sets:
		_passes[index].uniform_sets = picture.uniform_sets[index]


## Runs the view passes on the picture in use. [param camera] is four vectors, and the strength of the cast light.
func view(camera: PackedFloat32Array) -> void:
	_write_values(int(tier.particles.camera), camera)
	_upload_values()
	_walk(int(tier.view.first), int(tier.view.last), 0, 0)


## Calls [param deliver] with the texels of the answers, a few frames later.
func query(questions: PackedFloat32Array, inputs: PackedByteArray, deliver: Callable) -> void:
	_write_values(int(tier.questions), questions)
	run(["query"], inputs)
	if is_open:
		# By name, so that the script still loads in Godot 4.3.
		_device.call(&"texture_get_data_async", front(int(tier.answers)), 0, deliver)


## [param lists] names ranges of the tier's passes, such as "step".
func run(lists: PackedStringArray, inputs: PackedByteArray) -> void:
	if not is_open:
		return
	_upload_values()
	_device.buffer_update(_inputs_block, 0, inputs.size(), inputs)
	for list: String in lists:
		_walk(int(tier[list].first), int(tier[list].last), 0, 0)


func _write_values(offset: int, floats: PackedFloat32Array) -> void:
	for index: int in floats.size():
		_values[offset + index] = floats[index]
	_values_changed = true


func _upload_values() -> void:
	if _values_changed:
		_device.buffer_update(_values_block, 0, 4 * _values.size(), _values.to_byte_array())
		_values_changed = false


func _walk(first: int, last: int, next_loop: int, turn: int) -> void:
	while first < last:
		var starting: PackedInt32Array = _passes[first].loops
		var place: int = starting.bsearch(next_loop)
		if place == starting.size():
			_dispatch(_passes[first], turn)
			first += 1
			continue
		var loop: int = starting[place]
		var end: int = int(tier.loops[loop].last)
		for inner: int in _counts[loop]:
			_walk(first, end, loop + 1, inner)
		first = end


func _dispatch(current: Pass, turn: int) -> void:
	var key: int = 0
	for field: int in current.reads + current.writes:
		key = 2 * key + _fields[field].front
	if not current.uniform_sets.has(key):
		current.uniform_sets[key] = _create_uniform_set(current)
	for field: int in current.writes:
		_fields[field].front ^= int(current.reads.has(field))

	var size: Vector2i = _fields[current.grid].size
	var groups: Vector3i = current.groups
	if groups == Vector3i.ZERO:
		groups = Vector3i(ceili(float(size.x) / current.tile), ceili(float(size.y) / current.tile), 1)
	var constants: PackedInt32Array = [size.x, size.y, turn, 0]
	for field: int in current.arrays:
		constants.append(_fields[field].length)
	while constants.size() % 4 != 0:
		constants.append(0)
	_device.draw_command_begin_label(current.stage, Color.DEEP_SKY_BLUE)
	for field: int in current.clears:
		_fields[field].clear()
	# Godot's render graph puts the barriers between lists.
	var list: int = _device.compute_list_begin()
	_device.compute_list_bind_compute_pipeline(list, current.pipeline)
	_device.compute_list_bind_uniform_set(list, current.uniform_sets[key], 0)
	_device.compute_list_set_push_constant(list, constants.to_byte_array(), 4 * constants.size())
	_device.compute_list_dispatch(list, groups.x, groups.y, groups.z)
	_device.compute_list_end()
	_device.draw_command_end_label()


func _create_uniform_set(current: Pass) -> RID:
	var uniforms: Array[RDUniform] = [
		uniform_of(RenderingDevice.UNIFORM_TYPE_UNIFORM_BUFFER, 0, [_values_block]),
		uniform_of(RenderingDevice.UNIFORM_TYPE_UNIFORM_BUFFER, 1, [_inputs_block]),
	]
	for index: int in current.reads.size():
		var ids: Array[RID] = [_fields[current.reads[index]].sampler, front(current.reads[index])]
		uniforms.append(uniform_of(RenderingDevice.UNIFORM_TYPE_SAMPLER_WITH_TEXTURE, FIRST_READ + index, ids))
	for index: int in current.writes.size():
		var field: Field = _fields[current.writes[index]]
		var target: RID = field.copies[field.front ^ int(current.reads.has(current.writes[index]))]
		uniforms.append(uniform_of(RenderingDevice.UNIFORM_TYPE_IMAGE, FIRST_WRITE + index, [target]))
	for index: int in current.arrays.size():
		var buffer: RID = front(current.arrays[index])
		uniforms.append(uniform_of(RenderingDevice.UNIFORM_TYPE_STORAGE_BUFFER, FIRST_ARRAY + index, [buffer]))
	return _device.uniform_set_create(uniforms, current.shader, 0)


static func uniform_of(type: RenderingDevice.UniformType, binding: int, ids: Array[RID]) -> RDUniform:
	var uniform: RDUniform = RDUniform.new()
	uniform.uniform_type = type
	uniform.binding = binding
	for id: RID in ids:
		uniform.add_id(id)
	return uniform


func _create_picture(size: Vector2i) -> Picture:
	var picture: Picture = Picture.new()
	for field: int in _fields.size():
		if tier.fields[field].has("halvings"):
			picture.fields[field] = Field.new(tier.fields[field], [], size)
	for index: int in range(int(tier.view.first), int(tier.view.last)):
		picture.uniform_sets[index] = {}
	return picture


func _drop_picture(size: Vector2i) -> void:
	var picture: Picture = _pictures[size]
	for sets: Dictionary in picture.uniform_sets.values():
		for uniform_set: RID in sets.values():
			_device.free_rid(uniform_set)
	for field: int in picture.fields:
		picture.fields[field].release()
		_fields[field] = null
	_pictures.erase(size)


func _own(rid: RID) -> RID:
	_owned.append(rid)
	return rid

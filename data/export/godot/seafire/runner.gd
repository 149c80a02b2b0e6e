@tool
extends RefCounted
## Runs one tier of a Seafire effect on the main RenderingDevice. It only walks lists: all logic is in the kernels.
## Call its methods, other than [method front], on the render thread.

const FORMATS: Dictionary = {
	"r32f": [RenderingDevice.DATA_FORMAT_R32_SFLOAT, 4],
	"rg32f": [RenderingDevice.DATA_FORMAT_R32G32_SFLOAT, 8],
	"rgba32f": [RenderingDevice.DATA_FORMAT_R32G32B32A32_SFLOAT, 16],
	"rgba16f": [RenderingDevice.DATA_FORMAT_R16G16B16A16_SFLOAT, 8],
	"rgba8": [RenderingDevice.DATA_FORMAT_R8G8B8A8_UNORM, 4],
}
const FIRST_READ: int = 2
const FIRST_WRITE: int = 18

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


class Field:
	var textures: Array[RID] = []
	var front: int = 0
	var sampler: RID
	var size: Vector2i


class Pass:
	var stage: String
	var shader: RID
	var pipeline: RID
	var reads: PackedInt32Array
	var writes: PackedInt32Array
	var tile: int
	## The loops that start here, outermost first.
	var loops: PackedInt32Array
	## By which of their two textures the fields are in.
	var uniform_sets: Dictionary = {}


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
		_fields.append(_create_field(field, pixels))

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
		added.tile = int(described.tile)
		_passes.append(added)
	for loop: int in _counts.size():
		_passes[int(tier.loops[loop].first)].loops.append(loop)

	is_open = not _owned.has(RID())
	if not is_open:
		push_error("Seafire: this GPU cannot run the effect. Try a lower tier, or export with the reference kernels.")


func close() -> void:
	is_open = false
	# A pipeline goes before its shader. Uniform sets go with the textures that they hold.
	_owned.reverse()
	for rid: RID in _owned:
		if rid.is_valid():
			_device.free_rid(rid)
	_owned.clear()


## The texture with a field's newest values.
func front(field: int) -> RID:
	return _fields[field].textures[_fields[field].front]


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
		if is_open and tier.fields[field].pixels < 0:
			_device.texture_clear(front(field), Color(0.0, 0.0, 0.0, 0.0), 0, 1, 0, 1)


## Calls [param deliver] with the texels of the answers, a few frames later.
func query(questions: PackedFloat32Array, inputs: PackedByteArray, deliver: Callable) -> void:
	for index: int in questions.size():
		_values[int(tier.questions) + index] = questions[index]
	_values_changed = true
	run(["query"], inputs)
	if is_open:
		# By name, so that the script still loads in Godot 4.3.
		_device.call(&"texture_get_data_async", front(int(tier.answers)), 0, deliver)


## [param lists] names ranges of the tier's passes, such as "step".
func run(lists: PackedStringArray, inputs: PackedByteArray) -> void:
	if not is_open:
		return
	if _values_changed:
		_device.buffer_update(_values_block, 0, 4 * _values.size(), _values.to_byte_array())
		_values_changed = false
	_device.buffer_update(_inputs_block, 0, inputs.size(), inputs)
	for list: String in lists:
		_walk(int(tier[list].first), int(tier[list].last), 0, 0)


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

	var size: Vector2i = _fields[current.writes[0]].size
	var groups: Vector2i = Vector2i((Vector2(size) / current.tile).ceil())
	_device.draw_command_begin_label(current.stage, Color.DEEP_SKY_BLUE)
	# Godot's render graph puts the barriers between lists.
	var list: int = _device.compute_list_begin()
	_device.compute_list_bind_compute_pipeline(list, current.pipeline)
	_device.compute_list_bind_uniform_set(list, current.uniform_sets[key], 0)
	_device.compute_list_set_push_constant(list, PackedInt32Array([size.x, size.y, turn, 0]).to_byte_array(), 16)
	_device.compute_list_dispatch(list, groups.x, groups.y, 1)
	_device.compute_list_end()
	_device.draw_command_end_label()


func _create_uniform_set(current: Pass) -> RID:
	var uniforms: Array[RDUniform] = [
		_uniform(RenderingDevice.UNIFORM_TYPE_UNIFORM_BUFFER, 0, [_values_block]),
		_uniform(RenderingDevice.UNIFORM_TYPE_UNIFORM_BUFFER, 1, [_inputs_block]),
	]
	for index: int in current.reads.size():
		var ids: Array[RID] = [_fields[current.reads[index]].sampler, front(current.reads[index])]
		uniforms.append(_uniform(RenderingDevice.UNIFORM_TYPE_SAMPLER_WITH_TEXTURE, FIRST_READ + index, ids))
	for index: int in current.writes.size():
		var field: Field = _fields[current.writes[index]]
		var target: RID = field.textures[field.front ^ int(current.reads.has(current.writes[index]))]
		uniforms.append(_uniform(RenderingDevice.UNIFORM_TYPE_IMAGE, FIRST_WRITE + index, [target]))
	return _device.uniform_set_create(uniforms, current.shader, 0)


func _uniform(type: RenderingDevice.UniformType, binding: int, ids: Array[RID]) -> RDUniform:
	var uniform: RDUniform = RDUniform.new()
	uniform.uniform_type = type
	uniform.binding = binding
	for id: RID in ids:
		uniform.add_id(id)
	return uniform


func _create_field(described: Dictionary, pixels: PackedByteArray) -> Field:
	var field: Field = Field.new()
	field.size = Vector2i(int(described.width), int(described.height))
	var format: RDTextureFormat = RDTextureFormat.new()
	format.format = FORMATS[described.format][0]
	format.width = field.size.x
	format.height = field.size.y
	format.usage_bits = (
		RenderingDevice.TEXTURE_USAGE_SAMPLING_BIT
		| RenderingDevice.TEXTURE_USAGE_STORAGE_BIT
		| RenderingDevice.TEXTURE_USAGE_CAN_UPDATE_BIT
		| RenderingDevice.TEXTURE_USAGE_CAN_COPY_FROM_BIT
		| RenderingDevice.TEXTURE_USAGE_CAN_COPY_TO_BIT
	)
	var layers: Array[PackedByteArray] = []
	if described.pixels >= 0:
		var bytes: int = field.size.x * field.size.y * FORMATS[described.format][1]
		layers.append(pixels.slice(int(described.pixels), int(described.pixels) + bytes))
	for _copy: int in 2 if described.twin else 1:
		field.textures.append(_own(_device.texture_create(format, RDTextureView.new(), layers)))

	var state: RDSamplerState = RDSamplerState.new()
	state.min_filter = RenderingDevice.SAMPLER_FILTER_LINEAR
	state.mag_filter = RenderingDevice.SAMPLER_FILTER_LINEAR
	if described.wrap_x:
		state.repeat_u = RenderingDevice.SAMPLER_REPEAT_MODE_REPEAT
	if described.wrap_y:
		state.repeat_v = RenderingDevice.SAMPLER_REPEAT_MODE_REPEAT
	field.sampler = _own(_device.sampler_create(state))
	return field


func _own(rid: RID) -> RID:
	_owned.append(rid)
	return rid

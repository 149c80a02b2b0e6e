@tool
extends RefCounted
## A field of effect.json on the main RenderingDevice: a storage buffer, or one or two textures.

const FORMATS: Dictionary = {
	"r32f": [RenderingDevice.DATA_FORMAT_R32_SFLOAT, 4],
	"rg32f": [RenderingDevice.DATA_FORMAT_R32G32_SFLOAT, 8],
	"rgba32f": [RenderingDevice.DATA_FORMAT_R32G32B32A32_SFLOAT, 16],
	"rgba16f": [RenderingDevice.DATA_FORMAT_R16G16B16A16_SFLOAT, 8],
	"rgba8": [RenderingDevice.DATA_FORMAT_R8G8B8A8_UNORM, 4],
	"r32i": [RenderingDevice.DATA_FORMAT_R32_SINT, 4],
	"r32ui": [RenderingDevice.DATA_FORMAT_R32_UINT, 4],
}

var copies: Array[RID] = []
## Which of them has the newest values.
var front: int = 0
var sampler: RID
var size: Vector2i
var length: int

var _device: RenderingDevice = RenderingServer.get_rendering_device()
var _is_array: bool
var _bytes: int


## [param picture] is the viewport's size, for a field that follows it.
func _init(described: Dictionary, pixels: PackedByteArray, picture: Vector2i = Vector2i.ZERO) -> void:
	size = Vector2i(int(described.width), int(described.height))
	if described.has("halvings"):
		size = Vector2i(Vector2(picture) / 2.0 ** described.halvings).max(Vector2i.ONE)
	_is_array = described.get("array", false)
	length = size.x * size.y
	_bytes = length * FORMATS[described.format][1]
	var contents: PackedByteArray = []
	if described.pixels >= 0:
		contents = pixels.slice(int(described.pixels), int(described.pixels) + _bytes)
	if _is_array:
		copies.append(_device.storage_buffer_create(_bytes, contents))
	else:
		_create_textures(described, contents)


func is_valid() -> bool:
	return not copies.has(RID())


func clear() -> void:
	if _is_array:
		_device.buffer_clear(copies[front], 0, _bytes)
	else:
		_device.texture_clear(copies[front], Color(0.0, 0.0, 0.0, 0.0), 0, 1, 0, 1)


func release() -> void:
	for rid: RID in copies + [sampler]:
		if rid.is_valid():
			_device.free_rid(rid)


func _create_textures(described: Dictionary, contents: PackedByteArray) -> void:
	var format: RDTextureFormat = RDTextureFormat.new()
	format.format = FORMATS[described.format][0]
	format.width = size.x
	format.height = size.y
	format.usage_bits = (
		RenderingDevice.TEXTURE_USAGE_SAMPLING_BIT
		| RenderingDevice.TEXTURE_USAGE_STORAGE_BIT
		| RenderingDevice.TEXTURE_USAGE_CAN_UPDATE_BIT
		| RenderingDevice.TEXTURE_USAGE_CAN_COPY_FROM_BIT
		| RenderingDevice.TEXTURE_USAGE_CAN_COPY_TO_BIT
	)
	var layers: Array[PackedByteArray] = []
	if not contents.is_empty():
		layers.append(contents)
	for _copy: int in 2 if described.twin else 1:
		copies.append(_device.texture_create(format, RDTextureView.new(), layers))

	var state: RDSamplerState = RDSamplerState.new()
	state.min_filter = RenderingDevice.SAMPLER_FILTER_LINEAR
	state.mag_filter = RenderingDevice.SAMPLER_FILTER_LINEAR
	if described.wrap_x:
		state.repeat_u = RenderingDevice.SAMPLER_REPEAT_MODE_REPEAT
	if described.wrap_y:
		state.repeat_v = RenderingDevice.SAMPLER_REPEAT_MODE_REPEAT
	sampler = _device.sampler_create(state)

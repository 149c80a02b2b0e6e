@tool
class_name SeafireLiquidRenderer
extends CompositorEffect
## Draws each [SeafireLiquid] into a camera's picture and depth, after the opaque scene and before the transparent.
##
## Add it to the [Compositor] of a [WorldEnvironment] or a [Camera3D].

const Runner := preload("runner.gd")
const Lens := preload("lens.gd")
const TAKE: RDShaderFile = preload("take_picture.glsl")
const PUT: RDShaderFile = preload("put_picture.glsl")
const GROUP_SIDE: float = 8.0

## It draws the liquids that are on any of these layers.
@export_flags_3d_render var layers: int = 1

# By their runners. Only the render thread touches them.
static var _liquids: Dictionary = {}
static var _renderers: int = 0

var _device: RenderingDevice
var _sampler: RID
var _take_shader: RID
var _take_pipeline: RID
var _put_shader: RID
# By the format of the framebuffer.
var _put_pipelines: Dictionary = {}
var _light_scale: float = 1.0
var _has_warned: bool = false


class Placed:
	var runner: Runner
	var to_world: Transform3D
	var bounds: AABB
	var layers: int
	var cast_light: float

	func field(role: String) -> RID:
		return runner.front(int(runner.tier.particles[role]))

	func distance_to(point: Vector3) -> float:
		return point.distance_to(to_world * bounds.get_center())


func _init() -> void:
	effect_callback_type = EFFECT_CALLBACK_TYPE_PRE_TRANSPARENT
	access_resolved_color = true
	access_resolved_depth = true
	_renderers += 1


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_renderers -= 1
		# Pipelines and uniform sets go with their shaders.
		for rid: RID in [_take_shader, _put_shader, _sampler] if _device else []:
			RenderingServer.call_on_render_thread(_device.free_rid.bind(rid))


static func is_in_use() -> bool:
	return _renderers > 0


## A [SeafireLiquid] calls these two, on the render thread.
static func place(placed: Placed) -> void:
	_liquids[placed.runner] = placed


static func remove(runner: Runner) -> void:
	_liquids.erase(runner)


func _render_callback(_type: int, data: RenderData) -> void:
	var buffers: RenderSceneBuffersRD = data.get_render_scene_buffers() as RenderSceneBuffersRD
	var scene: RenderSceneData = data.get_render_scene_data()
	if buffers == null or _liquids.is_empty() or not _can_draw(buffers):
		return
	var eye: Vector3 = scene.get_cam_transform().origin
	var liquids: Array = _liquids.values()
	liquids.sort_custom(func(one: Placed, other: Placed) -> bool: return one.distance_to(eye) > other.distance_to(eye))

	# Each liquid looks through those behind it.
	var behind: Array[RID] = [buffers.get_color_layer(0), buffers.get_depth_layer(0)]
	var earlier: Lens = null
	for placed: Placed in liquids:
		var lens: Lens = Lens.new(scene, placed.to_world, placed.bounds)
		if placed.layers & layers == 0 or not placed.runner.is_open or not lens.sees_liquid:
			continue
		placed.runner.use_picture(buffers.get_internal_size())
		_take(behind, placed, lens.depth_from(earlier), earlier == null, buffers.get_internal_size())
		placed.runner.view(lens.camera() + PackedFloat32Array([placed.cast_light]))
		_put(placed, lens.depth_to_buffer(), buffers)
		behind = [placed.field("light"), placed.field("depth")]
		earlier = lens


func _can_draw(buffers: RenderSceneBuffersRD) -> bool:
	# The Mobile renderer halves its light, to fit ten bits. With MSAA it gives an effect no depth.
	var format: int = buffers.get_texture_format(&"render_buffers", &"color").format
	var mobile: bool = format == RenderingDevice.DATA_FORMAT_A2B10G10R10_UNORM_PACK32
	_light_scale = 2.0 if mobile else 1.0
	if buffers.get_view_count() > 1 or (mobile and _has_msaa(buffers)):
		if not _has_warned:
			push_warning("Seafire: a liquid cannot be drawn in XR, or with MSAA in the Mobile renderer.")
		_has_warned = true
		return false
	if _device == null:
		_device = RenderingServer.get_rendering_device()
		_sampler = _device.sampler_create(RDSamplerState.new())
		_take_shader = _device.shader_create_from_spirv(TAKE.get_spirv())
		_take_pipeline = _device.compute_pipeline_create(_take_shader)
		_put_shader = _device.shader_create_from_spirv(PUT.get_spirv())
	return true


func _has_msaa(buffers: RenderSceneBuffersRD) -> bool:
	return buffers.get_msaa_3d() != RenderingServer.VIEWPORT_MSAA_DISABLED


func _take(behind: Array[RID], placed: Placed, depth_map: Vector4, from_godot: bool, size: Vector2i) -> void:
	var uniforms: Array[RDUniform] = _sampled(behind)
	for role: String in ["behind", "behind_depth"]:
		uniforms.append(Runner.uniform_of(RenderingDevice.UNIFORM_TYPE_IMAGE, uniforms.size(), [placed.field(role)]))
	var list: int = _device.compute_list_begin()
	_device.compute_list_bind_compute_pipeline(list, _take_pipeline)
	_device.compute_list_bind_uniform_set(list, UniformSetCacheRD.get_cache(_take_shader, 0, uniforms), 0)
	_device.compute_list_set_push_constant(list, _constants(depth_map, from_godot), 32)
	_device.compute_list_dispatch(list, ceili(size.x / GROUP_SIDE), ceili(size.y / GROUP_SIDE), 1)
	_device.compute_list_end()


# A draw, since no compute shader can write depth, or the samples of MSAA.
func _put(placed: Placed, depth_map: Vector4, buffers: RenderSceneBuffersRD) -> void:
	var msaa: bool = _has_msaa(buffers)
	var targets: Array[RID] = [buffers.get_color_layer(0, msaa), buffers.get_depth_layer(0, msaa)]
	var framebuffer: RID = FramebufferCacheRD.get_cache_multipass(targets, [], 1)
	var format: int = _device.framebuffer_get_format(framebuffer)
	if not _put_pipelines.has(format):
		_put_pipelines[format] = _create_put_pipeline(format)
	var uniforms: Array[RDUniform] = _sampled(["behind", "behind_depth", "light", "depth"].map(placed.field))
	# By name, so that the script still loads in Godot 4.3.
	var list: int = _device.call(&"draw_list_begin", framebuffer)
	_device.draw_list_bind_render_pipeline(list, _put_pipelines[format])
	_device.draw_list_bind_uniform_set(list, UniformSetCacheRD.get_cache(_put_shader, 0, uniforms), 0)
	_device.draw_list_set_push_constant(list, _constants(depth_map, true), 32)
	_device.draw_list_draw(list, false, 1, 3)
	_device.draw_list_end()


func _create_put_pipeline(format: int) -> RID:
	var samples: RDPipelineMultisampleState = RDPipelineMultisampleState.new()
	samples.sample_count = _device.framebuffer_format_get_texture_samples(format)
	var depth: RDPipelineDepthStencilState = RDPipelineDepthStencilState.new()
	depth.enable_depth_test = true
	depth.enable_depth_write = true
	depth.depth_compare_operator = RenderingDevice.COMPARE_OP_ALWAYS
	var blend: RDPipelineColorBlendState = RDPipelineColorBlendState.new()
	blend.attachments = [RDPipelineColorBlendStateAttachment.new()]
	return _device.render_pipeline_create(
		_put_shader, format, RenderingDevice.INVALID_FORMAT_ID, RenderingDevice.RENDER_PRIMITIVE_TRIANGLES,
		RDPipelineRasterizationState.new(), samples, depth, blend
	)


func _sampled(textures: Array) -> Array[RDUniform]:
	var uniforms: Array[RDUniform] = []
	for texture: RID in textures:
		var type: RenderingDevice.UniformType = RenderingDevice.UNIFORM_TYPE_SAMPLER_WITH_TEXTURE
		uniforms.append(Runner.uniform_of(type, uniforms.size(), [_sampler, texture]))
	return uniforms


func _constants(depth_map: Vector4, of_godot: bool) -> PackedByteArray:
	var scale: float = _light_scale if of_godot else 1.0
	var floats: PackedFloat32Array = [depth_map.x, depth_map.y, depth_map.z, depth_map.w, float(of_godot), scale, 0.0, 0.0]
	return floats.to_byte_array()

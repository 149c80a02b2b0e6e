@tool
class_name SeafireSimulation
extends "live_node.gd"
## A live Seafire effect. Add one of its subclasses, which has a preset's kernels and controls.
##
## It lies in the node's XZ plane, centred on it, or if it is upright stands on it in XY.

const Water := preload("water.gd")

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

var _surface: MeshInstance3D = MeshInstance3D.new()
var _water: Water
# The count of changes that shading and caustics are up to date with.
var _shaded_after: int = -1


func _init(effect: Dictionary = {}, kernels: Array[RDShaderFile] = []) -> void:
	super(effect, kernels)
	add_child(_surface, false, INTERNAL_MODE_FRONT)
	if not effect.is_empty():
		var quad: QuadMesh = QuadMesh.new()
		quad.size = extent()
		_surface.mesh = quad
		_water = Water.new() if effect.tiers[0].has("water") else null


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


func _opened() -> void:
	if _water:
		_surface.mesh = Water.mesh_of(_runner.tier, extent())
		_surface.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF


func _gather(detectors: Array[SeafireDetector]) -> void:
	_slots.gather(detectors, _to_domain(), Rect2(window_offset + _wanted_move(), extent()), _effect.upright)


func _window_offset() -> Vector2:
	return window_offset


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
	if _shaded_after != _changes:
		_on_render_thread(_runner.run.bind(PackedStringArray(["frame"]), _inputs))
		_shaded_after = _changes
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
	for texture: Texture2DRD in [composite, height, motion, shading, caustics] if _runner else []:
		texture.texture_rd_rid = RID()
	super()

extends SceneTree
## Runs the effects of cases.json, and writes their particles and pictures to results.json.

const SIZE := Vector2i(96, 64)

var _results := {}
var _view: SubViewport


func _initialize() -> void:
	await process_frame
	var cases: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://cases.json"))
	for effect: String in cases.effects:
		_results[effect] = {}
		_simulate(effect, cases)
		await _draw(effect, cases)
	FileAccess.open("res://results.json", FileAccess.WRITE).store_string(JSON.stringify(_results))
	quit()


func _vector(numbers: Array) -> Vector3:
	return Vector3(numbers[0], numbers[1], numbers[2])


func _places(liquid: SeafireLiquid) -> String:
	return Marshalls.raw_to_base64(RenderingServer.get_rendering_device().buffer_get_data(liquid.places_buffer()))


func _advance(liquid: SeafireLiquid, steps: int) -> String:
	for _step: int in steps:
		liquid.step()
	return _places(liquid)


func _simulate(effect: String, cases: Dictionary) -> void:
	var liquid: SeafireLiquid = load("res://addons/seafire/effects/%s/effect.gd" % effect).new()
	root.add_child(liquid)
	var steps := int(cases.steps)
	_results[effect].plain = _advance(liquid, steps)
	liquid.reset()
	_results[effect].again = _advance(liquid, steps)

	liquid.set("control_nozzle_position", _vector(cases.nozzle_position))
	liquid.set("control_nozzle_speed", cases.nozzle_speed)
	liquid.reset()
	# Two steps a frame, between which the node must place the paddle itself.
	while liquid.steps < steps:
		liquid.set("control_paddle_position", liquid.get("control_paddle_position") + 2.0 * _vector(cases.paddle_stride))
		liquid._process(2.0 * cases.step_s)
	_results[effect].steered = _places(liquid)
	liquid.free()


func _picture(effect: String, picture_name: String) -> void:
	await process_frame
	await process_frame
	_view.render_target_update_mode = SubViewport.UPDATE_ONCE
	await RenderingServer.frame_post_draw
	var image := _view.get_texture().get_image()
	image.flip_y()
	image.convert(Image.FORMAT_RGBAF)
	_results[effect][picture_name] = Marshalls.raw_to_base64(image.get_data())


## A card that fills the picture's left half.
func _add_card(camera: Camera3D, distance: float) -> MeshInstance3D:
	var card := MeshInstance3D.new()
	card.mesh = QuadMesh.new()
	card.scale = Vector3.ONE * 4.0 * distance
	card.position = Vector3(-2.0 * distance, 0.0, -distance)
	var paint := StandardMaterial3D.new()
	paint.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	paint.albedo_color = Color.RED
	card.material_override = paint
	camera.add_child(card)
	return card


func _draw(effect: String, cases: Dictionary) -> void:
	_view = SubViewport.new()
	_view.size = SIZE
	_view.own_world_3d = true
	_view.use_hdr_2d = true
	_view.render_target_update_mode = SubViewport.UPDATE_DISABLED
	root.add_child(_view)
	var sample: Node3D = load("res://addons/seafire/effects/%s/sample_live.tscn" % effect).instantiate()
	var liquid: SeafireLiquid = sample.get_node("Liquid")
	var camera: Camera3D = sample.get_node("Camera")
	var environment: Environment = sample.get_node("Environment").environment
	environment.glow_enabled = false
	environment.tonemap_mode = Environment.TONE_MAPPER_LINEAR
	liquid.paused = true
	_view.add_child(sample)
	_advance(liquid, int(cases.steps))
	await _picture(effect, "sample")
	liquid.cast_light = 0.0
	await _picture(effect, "no shadow")

	sample.get_node("Floor").free()
	environment.background_mode = Environment.BG_COLOR
	environment.background_color = Color.BLACK
	# A transparent pane behind them shows wherever they have left no depth.
	var pane := _add_card(camera, 1.5 * cases.distance)
	pane.position.x = 0.0
	pane.material_override.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	liquid.layers = 2
	await _picture(effect, "paddle")
	liquid.layers = 1
	liquid.get_child(0).free()
	await _picture(effect, "outline")
	_view.size = 2 * SIZE
	await _picture(effect, "larger")
	_view.size = SIZE
	camera.set_orthogonal(2.0 * cases.distance * tan(deg_to_rad(0.5 * camera.fov)), camera.near, 10.0 * cases.distance)
	await _picture(effect, "orthogonal")
	camera.projection = Camera3D.PROJECTION_PERSPECTIVE
	pane.free()

	await _picture(effect, "alone")
	sample.transform = Transform3D(Basis(Vector3.UP, 2.0), Vector3(3.0, 1.0, -2.0))
	await _picture(effect, "turned")
	_view.msaa_3d = Viewport.MSAA_4X
	await _picture(effect, "msaa")
	_view.msaa_3d = Viewport.MSAA_DISABLED

	var card := _add_card(camera, 0.3 * cases.distance)
	await _picture(effect, "hidden")
	card.free()
	_add_card(camera, 1.3 * cases.distance)
	await _picture(effect, "backed")
	_view.free()

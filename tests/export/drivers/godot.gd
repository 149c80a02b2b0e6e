extends SceneTree
## Runs each case of cases.json through its exported node, and writes the fields to results.json.

const FORMATS := {"r32f": Image.FORMAT_RF, "rg32f": Image.FORMAT_RGF, "rgba32f": Image.FORMAT_RGBAF, "rgba16f": Image.FORMAT_RGBAH}


func _initialize() -> void:
	await process_frame
	var results := {}
	for script: Dictionary in _read("res://cases.json"):
		results[script.name] = await _run(script)
		await process_frame
	results.pictures = await _take_pictures() + await _take_water_pictures()
	FileAccess.open("res://results.json", FileAccess.WRITE).store_string(JSON.stringify(results))
	quit()


func _read(path: String) -> Variant:
	return JSON.parse_string(FileAccess.get_file_as_string(path))


func _color(linear: Array) -> Color:
	return Color(linear[0], linear[1], linear[2]).linear_to_srgb()


func _property(kind: String, value: Variant) -> Variant:
	if kind != "ramp":
		return _color(value) if kind == "color" else value
	var ramp := Gradient.new()
	ramp.offsets = value.map(func(stop: Dictionary) -> float: return stop.at)
	ramp.colors = value.map(func(stop: Dictionary) -> Color: return _color(stop.color))
	return ramp


func _run(script: Dictionary) -> Dictionary:
	var folder: String = "res://addons/seafire/effects/%s/" % script.name
	var effect: Dictionary = _read(folder + "effect.json")
	var simulation: SeafireSimulation = load(folder + "effect.gd").new()
	simulation.position = Vector3(3.0, 1.0, -2.0)
	simulation.play_recorded = script.recorded
	root.add_child(simulation)
	for control: Dictionary in effect.controls:
		if script.controls.has(control.name):
			simulation.set("control_" + control.identifier, _property(control.kind, script.controls[control.name]))
	# Neither a change of tier nor a restart may leave anything of what came before it.
	simulation.step()
	simulation.set("quality", int(script.tier))
	simulation.step()
	simulation.reset()

	var detector := SeafireDetector.new()
	detector.radius = effect.detector.radius
	detector.force = effect.detector.force
	detector.visible = script.stirs
	root.add_child(detector)
	simulation.follow = detector if script.follow else null
	var half: Vector2 = 0.5 * simulation.extent()
	for place: Array in script.track:
		var above: float = detector.radius - effect.detector.depth
		var lying := Vector3(place[0] - half.x, above, half.y - place[1])
		detector.always_touching = above < 0.0
		detector.position = simulation.position + (Vector3(place[0] - half.x, place[1], above) if effect.upright else lying)
		if script.frame_s > 0.0:
			simulation._process(script.frame_s)
		else:
			simulation.step()

	var result := {"fields": [], "steps": simulation.steps, "offset": [simulation.window_offset.x, simulation.window_offset.y]}
	for field: Dictionary in effect.tiers[int(script.tier)].fields:
		if FORMATS.has(field.format):
			var bytes := RenderingServer.get_rendering_device().texture_get_data(simulation.field_texture(field.name), 0)
			var image := Image.create_from_data(int(field.width), int(field.height), false, FORMATS[field.format], bytes)
			image.convert(Image.FORMAT_RGBAF)
			result.fields.append(field.merged({"texels": Marshalls.raw_to_base64(image.get_data())}))
	result.answers = await _ask(simulation, script.queries)
	detector.free()
	simulation.free()
	return result


## Height, depth, velocity and normal, back in the effect's own frame.
func _ask(simulation: SeafireSimulation, queries: Array) -> Array:
	var answers := []
	var to_world := simulation.global_transform * simulation.domain_transform()
	var note := func(sample: SeafireWaterSample) -> void:
		var velocity := sample.velocity * to_world.basis
		var normal := sample.normal * to_world.basis
		answers.append([(sample.position * to_world).z, sample.depth, velocity.x, velocity.y, normal.x, normal.y, normal.z])
	simulation.paused = true
	for place: Array in queries:
		simulation.query(to_world * Vector3(place[0], place[1], 5.0), note)
	for _frame: int in 60:
		if answers.size() < queries.size():
			await process_frame
	return answers


## It shows 2 by 2 metres from above.
func _add_view() -> SubViewport:
	var view := SubViewport.new()
	view.size = Vector2i(128, 128)
	view.own_world_3d = true
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	root.add_child(view)
	var camera := Camera3D.new()
	camera.set_orthogonal(2.0, 0.1, 10.0)
	camera.transform = Transform3D(Basis(Vector3.RIGHT, -PI / 2.0), Vector3.UP)
	view.add_child(camera)
	return view


func _take_water_pictures() -> Array:
	var sample: Node = load("res://addons/seafire/effects/basin/sample.tscn").instantiate()
	var view := _add_view()
	var effect: SeafireSimulation = sample.get_node("Effect")
	effect.paused = true
	for unwanted: String in ["Environment", "Camera", "Ball"]:
		sample.get_node(unwanted).free()
	view.add_child(sample)
	var ring: Node3D = sample.get_node("Ring")
	ring.position = Vector3(1.6, 0.5, 1.2)
	ring.set("lag", 0.001)

	var white := MeshInstance3D.new()
	white.mesh = PlaneMesh.new()
	white.position.y = -1.99
	var unlit := StandardMaterial3D.new()
	unlit.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	white.material_override = unlit
	view.add_child(white)
	var pictures := [await _picture(view, "water")]
	white.free()

	effect.material = null
	for _step: int in 40:
		effect.step()
	pictures.append(await _picture(view, "bed"))
	if absf(ring.position.y) > 0.02:
		push_error("The ring does not float, but hangs at %s" % ring.position)
	view.free()
	return pictures


func _take_pictures() -> Array:
	const FOLDER := "res://addons/seafire/effects/pictured/"
	# It must open with no error, though only its two subjects are pictured.
	var sample: Node = load(FOLDER + "sample.tscn").instantiate()
	var view := _add_view()
	var sun := DirectionalLight3D.new()
	sun.basis = Basis.looking_at(Vector3(0.0, -1.0, 1.0))
	view.add_child(sun)

	var effect: SeafireSimulation = sample.get_node("Effect").duplicate()
	effect.paused = true
	view.add_child(effect)
	for _step: int in 40:
		effect.step()
	var pictures := [await _picture(view, "surface")]
	effect.free()

	var quad: MeshInstance3D = sample.get_node("Flipbook").duplicate()
	quad.position = Vector3.ZERO
	quad.scale = Vector3.ONE
	view.add_child(quad)
	quad.material_override.set_shader_parameter("rate", 0.0)
	for frame: String in ["1", "1.5", "2"]:
		quad.material_override.set_shader_parameter("first_frame", float(frame))
		pictures.append(await _picture(view, "flipbook " + frame))
	sample.free()
	view.free()
	return pictures


func _picture(view: SubViewport, picture_name: String) -> Dictionary:
	for _frame: int in 3:
		await RenderingServer.frame_post_draw
	var image := view.get_texture().get_image()
	image.flip_y()
	image.convert(Image.FORMAT_RGBAF)
	return {"name": picture_name, "width": 128, "height": 128, "texels": Marshalls.raw_to_base64(image.get_data())}

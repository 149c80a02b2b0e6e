extends SceneTree
## Pictures the sample scene's particles at a few frames, against black and without glow.

const FOLDER := "res://addons/seafire/effects/it/"


func _initialize() -> void:
	await process_frame
	# It must open with no error too.
	load(FOLDER + "sample_flipbook.tscn").instantiate().free()
	var view := SubViewport.new()
	view.size = Vector2i(256, 256)
	view.own_world_3d = true
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	root.add_child(view)
	var sample: Node = load(FOLDER + "sample.tscn").instantiate()
	var environment: Environment = sample.get_node("Environment").environment
	environment.glow_enabled = false
	environment.background_color = Color.BLACK
	view.add_child(sample)

	var particles: SeafireParticles = sample.get_node("Particles")
	particles.playing = false
	var pictures := {}
	for frame: String in ["1", "1.5", "2", "5.25", "5.75", "6.5"]:
		particles.time = float(frame) / particles.rate
		for _wait: int in 3:
			await RenderingServer.frame_post_draw
		var image := view.get_texture().get_image()
		image.flip_y()
		image.convert(Image.FORMAT_RGBA8)
		pictures["at " + frame] = Marshalls.raw_to_base64(image.get_data())
	view.free()
	FileAccess.open("res://results.json", FileAccess.WRITE).store_string(JSON.stringify(pictures))
	quit()

@tool
extends RefCounted
## The part of SeafireSimulation that serves a free surface: its mesh, its materials' values, and its queries.

const MOST_QUADS_A_SIDE: int = 256

var _asked: Array[Question] = []


class Question:
	## In metres from the lower left corner of the window at rest.
	var place: Vector2
	var callback: Callable


## A quad to a cell of the surface, and a ring around them. It lies in XY.
static func mesh_of(tier: Dictionary, extent: Vector2) -> PlaneMesh:
	var field: Dictionary = tier.fields[int(tier.height)]
	var cells: Vector2 = Vector2(field.width, field.height)
	var quads: Vector2 = (cells * minf(MOST_QUADS_A_SIDE / maxf(cells.x, cells.y), 1.0)).ceil()
	var mesh: PlaneMesh = PlaneMesh.new()
	mesh.orientation = PlaneMesh.FACE_Z
	mesh.size = extent + 2.0 * extent / quads
	mesh.subdivide_width = int(quads.x) + 1
	mesh.subdivide_depth = int(quads.y) + 1
	var size: Vector3 = Vector3(extent.x, extent.y, maxf(extent.x, extent.y))
	mesh.custom_aabb = AABB(-0.5 * size, size)
	return mesh


static func vector_of(numbers: Array) -> Vector3:
	return Vector3(numbers[0], numbers[1], numbers[2])


## The uniforms of water.gdshaderinc that a tier decides.
static func optics_of(tier: Dictionary) -> Dictionary:
	return {
		&"water_index": vector_of(tier.water.index),
		&"water_extinction": vector_of(tier.water.absorption) + vector_of(tier.water.scattering),
		&"water_cloud": vector_of(tier.water.cloud),
		&"water_to_sun": vector_of(tier.water.to_sun),
	}


func ask(place: Vector2, callback: Callable) -> void:
	var question: Question = Question.new()
	question.place = place
	question.callback = callback
	_asked.append(question)


## The oldest questions that one pass can answer.
func take_questions(tier: Dictionary) -> Array[Question]:
	var count: int = int(tier.fields[int(tier.answers)].width / 2.0)
	var taken: Array[Question] = _asked.slice(0, count)
	_asked = _asked.slice(count)
	return taken


static func pack(questions: Array[Question]) -> PackedFloat32Array:
	var floats: PackedFloat32Array = []
	for question: Question in questions:
		floats.append_array([question.place.x, question.place.y, 0.0, 0.0])
	return floats


## For the render thread, which must not run the askers' code.
static func deliver_later(texels: PackedByteArray, questions: Array[Question], to_world: Transform3D) -> void:
	_deliver.call_deferred(texels, questions, to_world)


static func _deliver(texels: PackedByteArray, questions: Array[Question], to_world: Transform3D) -> void:
	var floats: PackedFloat32Array = texels.to_float32_array()
	for index: int in questions.size():
		var answer: PackedFloat32Array = floats.slice(8 * index, 8 * index + 8)
		var question: Question = questions[index]
		var sample: SeafireWaterSample = SeafireWaterSample.new()
		sample.position = to_world * Vector3(question.place.x, question.place.y, answer[0])
		sample.depth = answer[1] * to_world.basis.z.length()
		sample.velocity = to_world.basis * Vector3(answer[2], answer[3], 0.0)
		sample.normal = (to_world.basis * Vector3(answer[4], answer[5], answer[6])).normalized()
		if question.callback.is_valid():
			question.callback.call(sample)

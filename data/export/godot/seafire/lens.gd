@tool
extends RefCounted
## Godot's camera as a liquid's kernels see it: in the liquid's own space, and always with a perspective.
##
## A map between two kinds of depth is four numbers: it takes d to (x d + y) / (z d + w).

# An orthogonal camera becomes one that stands back this many times half of its picture's height.
const ORTHOGONAL_DISTANCE: float = 200.0

var sees_liquid: bool

var _pose: Transform3D
var _projection: Projection
# Of the liquid's metres in one of the world's.
var _scale: float
var _set_back: float = 0.0
# Half the picture's height, at unit distance.
var _slope: float


func _init(scene: RenderSceneData, liquid_to_world: Transform3D, bounds: AABB) -> void:
	_projection = scene.get_cam_projection()
	var to_liquid: Transform3D = liquid_to_world.affine_inverse() * scene.get_cam_transform()
	_scale = to_liquid.basis.z.length()
	_pose = to_liquid.orthonormalized()
	_slope = 1.0 / absf(_projection.y.y)
	if _projection.z.w == 0.0:
		_set_back = ORTHOGONAL_DISTANCE * _slope * _scale
		_slope = 1.0 / ORTHOGONAL_DISTANCE
	# Its shadow and its glow reach beyond its box.
	sees_liquid = _sees(to_liquid.affine_inverse() * bounds.grow(bounds.get_longest_axis_size()))


## The eye, and the forward, right and up vectors. The last two span half the picture's height at unit distance.
func camera() -> PackedFloat32Array:
	var axes: Basis = _pose.basis
	var floats: PackedFloat32Array = []
	for vector: Vector3 in [_pose.origin + _set_back * axes.z, -axes.z, _slope * axes.x, _slope * axes.y]:
		floats.append_array([vector.x, vector.y, vector.z, 0.0])
	return floats


## From the depth of another liquid's kernels, or with none from Godot's depth buffer, to that of this one's.
func depth_from(other: RefCounted) -> Vector4:
	if other:
		var ratio: float = _scale / other._scale
		return Vector4(ratio, _set_back - ratio * other._set_back, 0.0, 1.0)
	var map: Vector4 = depth_to_buffer()
	return Vector4(map.w, -map.y, -map.z, map.x)


func depth_to_buffer() -> Vector4:
	var per_metre: Vector4 = -_projection.z / _scale
	var at_eye: Vector4 = _projection.w - _set_back * per_metre
	return Vector4(per_metre.z, at_eye.z, per_metre.w, at_eye.w)


# `box` is in the camera's space.
func _sees(box: AABB) -> bool:
	# For each side of the picture, how far inside it the innermost corner is.
	var inside: Vector4 = -Vector4.INF
	for corner: int in 8:
		var point: Vector3 = box.get_endpoint(corner)
		var clip: Vector4 = _projection * Vector4(point.x, point.y, point.z, 1.0)
		inside = inside.max(Vector4(clip.w + clip.x, clip.w - clip.x, clip.w + clip.y, clip.w - clip.y))
	return inside[inside.min_axis_index()] > 0.0

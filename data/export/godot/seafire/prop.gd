@tool
class_name SeafireProp
extends MeshInstance3D
## Shows one of a preset's meshes where its parent, a [SeafireLiquid], has it.
##
## Only the GPU knows where a signal has moved a mesh, so its material must include prop.gdshaderinc.

## The id of the preset's Mesh node.
@export var mesh_id: String


func _process(_delta: float) -> void:
	var liquid: SeafireLiquid = get_parent() as SeafireLiquid
	if liquid == null:
		return
	custom_aabb = liquid.bounds().grow(100.0 * liquid.bounds().get_longest_axis_size())
	var pose: Texture2DRD = liquid.pose_texture(mesh_id)
	var shown: Material = material_override
	while shown and pose.texture_rd_rid.is_valid():
		# Past the material's own record, so that a saved scene holds none of it.
		RenderingServer.material_set_param(shown.get_rid(), &"pose", pose.get_rid())
		shown = shown.next_pass


func _get_configuration_warnings() -> PackedStringArray:
	return [] if get_parent() is SeafireLiquid else ["Make this a child of the liquid whose mesh it shows."]

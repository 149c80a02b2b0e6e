"""A stand-in for the editor's `unreal` module. It refuses properties, pins and paths that the editor would.

Run it with a script's path. It runs that script twice, and prints the assets and actors that remain as JSON.
"""

import enum
import json
import runpy
import sys
from pathlib import Path
from typing import Any, Dict, List, NamedTuple, Optional, Tuple, Type, TypeVar

T = TypeVar("T")
ASSETS: Dict[str, Any] = {}
ACTORS: List["Actor"] = []

BlendMode = enum.Enum("BlendMode", "BLEND_OPAQUE BLEND_MASKED BLEND_ALPHA_COMPOSITE")
MaterialShadingModel = enum.Enum("MaterialShadingModel", "MSM_UNLIT MSM_DEFAULT_LIT MSM_SINGLE_LAYER_WATER")
MaterialProperty = enum.Enum("MaterialProperty", "MP_BASE_COLOR MP_EMISSIVE_COLOR MP_NORMAL MP_OPACITY MP_ROUGHNESS "
                             "MP_OPACITY_MASK MP_SPECULAR MP_REFRACTION MP_WORLD_POSITION_OFFSET")
RefractionMode = enum.Enum("RefractionMode", "RM_PIXEL_NORMAL_OFFSET")
MaterialSamplerType = enum.Enum("MaterialSamplerType", "SAMPLERTYPE_COLOR SAMPLERTYPE_LINEAR_COLOR")
CustomMaterialOutputType = enum.Enum("CustomMaterialOutputType", "CMOT_FLOAT1 CMOT_FLOAT2 CMOT_FLOAT3 CMOT_FLOAT4")
TextureCompressionSettings = enum.Enum("TextureCompressionSettings",
                                       "TC_EDITOR_ICON TC_VECTOR_DISPLACEMENTMAP TC_HDR TC_HDR_F32")
TextureMipGenSettings = enum.Enum("TextureMipGenSettings", "TMGS_SIMPLE_AVERAGE TMGS_NO_MIPMAPS")
TextureAddress = enum.Enum("TextureAddress", "TA_WRAP TA_CLAMP")
TextureGroup = enum.Enum("TextureGroup", "TEXTUREGROUP_EFFECTS")
ComponentMobility = enum.Enum("ComponentMobility", "MOVABLE")
AutoExposureMethod = enum.Enum("AutoExposureMethod", "AEM_MANUAL")
AutoReceiveInput = enum.Enum("AutoReceiveInput", "PLAYER0")

Vector = NamedTuple("Vector", [("x", float), ("y", float), ("z", float)])
Rotator = NamedTuple("Rotator", [("roll", float), ("pitch", float), ("yaw", float)])
LinearColor = NamedTuple("LinearColor", [("r", float), ("g", float), ("b", float), ("a", float)])


class Object:
    properties = ""

    def __init__(self) -> None:
        self.values: Dict[str, Any] = {}

    def set_editor_property(self, name: str, value: Any) -> None:
        assert name in self.properties.split(), f"{type(self).__name__} has no property {name}"
        self.values[name] = value

    def get_editor_property(self, name: str) -> Any:
        return self.values[name]


class AssetImportTask(Object):
    properties = "filename destination_path automated replace_existing"

    def get_objects(self) -> List[Any]:
        return list(self.values.get("objects", []))


class Texture2D(Object):
    properties = ("compression_settings srgb lod_group mip_gen_settings address_x address_y flip_green_channel "
                  "never_stream virtual_texture_streaming")


class CustomInput(Object):
    properties = "input_name"


class MaterialExpression(Object):
    hlsl_type = "float"

    def pins(self) -> List[str]:
        return []


class MaterialExpressionTime(MaterialExpression):
    pass


class MaterialExpressionTextureCoordinate(MaterialExpression):
    hlsl_type = "float2"


class MaterialExpressionWorldPosition(MaterialExpression):
    hlsl_type = "float3"


class MaterialExpressionObjectPositionWS(MaterialExpression):
    hlsl_type = "float3"


class MaterialExpressionCameraVectorWS(MaterialExpression):
    hlsl_type = "float3"


class MaterialExpressionVertexNormalWS(MaterialExpression):
    hlsl_type = "float3"


class MaterialExpressionSingleLayerWaterMaterialOutput(MaterialExpression):
    def pins(self) -> List[str]:
        return ["ScatteringCoefficients", "AbsorptionCoefficients", "PhaseG", "ColorScaleBehindWater"]


class MaterialExpressionSubtract(MaterialExpression):
    hlsl_type = "float3"

    def pins(self) -> List[str]:
        return ["A", "B"]


class MaterialExpressionScalarParameter(MaterialExpression):
    properties = "parameter_name default_value"


class MaterialExpressionVectorParameter(MaterialExpressionScalarParameter):
    hlsl_type = "float3"


class MaterialExpressionTextureObjectParameter(MaterialExpression):
    properties = "parameter_name texture sampler_type"
    hlsl_type = "Texture2D"


class MaterialExpressionCustom(MaterialExpression):
    properties = "code description inputs output_type include_file_paths"

    def pins(self) -> List[str]:
        return [pin.values["input_name"] for pin in self.values["inputs"]]

    def function(self, suffix: str) -> str:
        """As the material compiler wraps it: a texture NAME comes with NAMESampler."""
        parameters = []
        for pin in self.pins():
            kind = self.values[pin].hlsl_type
            parameters += [f"{kind} {pin}"] + ([f"SamplerState {pin}Sampler"] if kind == "Texture2D" else [])
        name, code = self.values["description"], self.values["code"]
        return f"{self.hlsl_type} Custom{name}{suffix}({', '.join(parameters)})\n{{\n{code}\n}}\n"


class Material(Object):
    properties = "blend_mode shading_model two_sided tangent_space_normal used_with_niagara_sprites refraction_method"

    def __init__(self) -> None:
        super().__init__()
        self.expressions: List[MaterialExpression] = []


class MaterialInstanceConstant(Object):
    pass


class MaterialFactoryNew:
    makes = Material


class MaterialInstanceConstantFactoryNew:
    makes = MaterialInstanceConstant


class MaterialEditingLibrary:
    @staticmethod
    def get_num_material_expressions(material: Material) -> int:
        return len(material.expressions)

    @staticmethod
    def delete_all_material_expressions(material: Material) -> None:
        del material.expressions[::2]

    @staticmethod
    def create_material_expression(material: Material, expression_class: type, node_pos_x: int = 0,
                                   node_pos_y: int = 0) -> MaterialExpression:
        material.expressions.append(expression_class())
        material.expressions[-1].values["material"] = material
        return material.expressions[-1]

    @staticmethod
    def connect_material_expressions(from_expression: MaterialExpression, from_output_name: str,
                                     to_expression: MaterialExpression, to_input_name: str) -> bool:
        to_expression.values[to_input_name] = from_expression
        return to_input_name in to_expression.pins()

    @staticmethod
    def connect_material_property(from_expression: MaterialExpression, from_output_name: str,
                                  property_: MaterialProperty) -> bool:
        from_expression.values["material"].values[property_.name] = True
        return True

    @staticmethod
    def recompile_material(material: Material) -> None:
        customs = [node for node in material.expressions if isinstance(node, MaterialExpressionCustom)]
        for node in customs:
            node.hlsl_type = "float" + node.values["output_type"].name[-1].strip("1")
        names = [node.values["description"] for node in customs]
        material.values["hlsl"] = "".join(node.function("x" * names[:number].count(names[number]))
                                          for number, node in enumerate(customs))
        material.values["includes"] = sorted({path for node in customs
                                              for path in node.values.get("include_file_paths", [])})
        material.values["parameters"] = [node.values["parameter_name"] for node in material.expressions
                                         if "parameter_name" in node.values]

    @staticmethod
    def set_material_instance_parent(instance: MaterialInstanceConstant, new_parent: Material) -> None:
        instance.values["parent"] = next(path for path, asset in ASSETS.items() if asset is new_parent)


class AssetTools:
    def import_asset_tasks(self, import_tasks: List[AssetImportTask]) -> None:
        for task in import_tasks:
            file = Path(task.values["filename"])
            if file.is_file():
                path = f"{task.values['destination_path']}/{file.stem}"
                task.values["objects"] = [ASSETS.setdefault(path, Texture2D())]

    def create_asset(self, asset_name: str, package_path: str, asset_class: Type[T], factory: Any) -> T:
        path = f"{package_path}/{asset_name}"
        assert path not in ASSETS and factory.makes is asset_class
        ASSETS[path] = asset = asset_class()
        return asset


class AssetToolsHelpers:
    @staticmethod
    def get_asset_tools() -> AssetTools:
        return AssetTools()


class EditorAssetSubsystem:
    def does_asset_exist(self, asset_path: str) -> bool:
        return asset_path in ASSETS

    def save_loaded_asset(self, asset_to_save: Object) -> bool:
        asset_to_save.values["saved"] = True
        return True


class EditorLoadingAndSavingUtils:
    @staticmethod
    def save_dirty_packages_with_dialog(save_map_packages: bool, save_content_packages: bool) -> bool:
        return True


class LevelEditorSubsystem:
    def new_level(self, asset_path: str) -> bool:
        return ASSETS.setdefault(asset_path, level := Object()) is level

    def save_current_level(self) -> bool:
        return True


class Actor(Object):
    def set_actor_scale3d(self, new_scale3d: Vector) -> None:
        self.values["scale"] = new_scale3d


class DirectionalLightComponent(Object):
    properties = "intensity mobility"


class DirectionalLight(Actor):
    light_component = DirectionalLightComponent()


class PostProcessSettings(Object):
    properties = " ".join(f"{prefix}auto_exposure_{name}" for prefix in ("", "override_")
                          for name in ("method", "bias", "apply_physical_camera_exposure"))


class CameraComponent(Object):
    properties = "post_process_settings"


class CameraActor(Actor):
    camera_component = CameraComponent()
    properties = "auto_activate_for_player"


class StaticMeshActor(Actor):
    @property
    def static_mesh_component(self) -> "StaticMeshActor":
        return self

    def set_static_mesh(self, new_mesh: Any) -> None:
        assert new_mesh is not None

    def set_material(self, element_index: int, material: MaterialInstanceConstant) -> None:
        self.values["material"] = material.values["parent"]


class EditorActorSubsystem:
    def spawn_actor_from_class(self, actor_class: type, location: Vector, rotation: Rotator) -> Actor:
        ACTORS.append(actor_class())
        return ACTORS[-1]


def get_editor_subsystem(subsystem: Type[T]) -> T:
    return subsystem()


def load_asset(name: str) -> Any:
    return Object() if name.startswith("/Engine/BasicShapes/") else ASSETS.get(name)


def log(arg: Any) -> None:
    print(arg, file=sys.stderr)


def log_warning(arg: Any) -> None:
    log(arg)


class Floater(Object):
    properties = "water"


def plug_in_classes(plug_in: Path) -> List[Tuple[str, type]]:
    """Python sees an actor's class without its A."""
    words = " ".join(header.read_text(encoding="utf-8") for header in plug_in.glob("Source/*/Public/*.h")).split()
    names = [word[1:] for word, base in zip(words, words[3:]) if base == "AActor" and word.startswith("A")]
    members: Dict[str, Any] = {"Orbit": {"properties": "orbit_radius"}, "Buoy": {"floater": Floater()}}
    return [(name, type(name, (Actor,), members.get(name.removeprefix(plug_in.name), {}))) for name in names]


def describe(value: Any) -> Optional[Any]:
    return value.name if isinstance(value, enum.Enum) else getattr(value, "values", None)


if __name__ == "__main__":
    sys.modules["unreal"] = sys.modules["__main__"]
    globals().update(plug_in_classes(Path(sys.argv[1]).parent.parent))
    for _ in range(2):
        runpy.run_path(sys.argv[1], run_name="__main__")
    print(json.dumps({"assets": ASSETS, "actors": {type(actor).__name__: actor for actor in ACTORS},
                      "actor_count": len(ACTORS)}, default=describe))

"""Imports the flipbook, builds the materials and makes a sample level.

Run it with Tools > Execute Python Script, and again after each export. It rebuilds the textures and the
M_ materials. The MI_ instances and the level are yours: it makes them only if they are missing.
"""

import json
import math
from pathlib import Path
from typing import Any, Dict, Sequence

import unreal

HERE = Path(__file__).resolve().parent
PACKAGE: Dict[str, Any] = json.loads((HERE / "package.json").read_text(encoding="utf-8"))
CONTENT: str = "/" + PACKAGE["name"]
UNITS_PER_METRE = 100.0

Expression = unreal.MaterialExpression
Property = unreal.MaterialProperty
editing = unreal.MaterialEditingLibrary
tools = unreal.AssetToolsHelpers.get_asset_tools()
assets = unreal.get_editor_subsystem(unreal.EditorAssetSubsystem)


def require(success: Any, what: str) -> None:
    if not success:
        raise RuntimeError(f"{PACKAGE['name']}: could not {what}")


def assign(target: Any, **values: Any) -> Any:
    for name, value in values.items():
        target.set_editor_property(name, value)
    return target


def import_texture(baked: Dict[str, Any]) -> unreal.Texture2D:
    file = HERE.parent / "SourceArt" / baked["file"]
    task = assign(unreal.AssetImportTask(), filename=str(file), destination_path=CONTENT + "/Textures",
                  automated=True, replace_existing=True)
    tools.import_asset_tasks([task])
    # The project's import pipeline chooses the name. This also waits for the import to end.
    imported = task.get_objects()
    require(imported, f"import {file}")
    texture: unreal.Texture2D = imported[0]

    # None of these is compressed. Unreal takes every texture of over 8 bits as linear.
    formats = unreal.TextureCompressionSettings
    srgb = baked["srgb"] and baked["bits"] == 8
    deep = formats.TC_HDR if baked["role"] in ("color", "caustics", "ramp") else formats.TC_HDR_F32
    mips = unreal.TextureMipGenSettings
    assign(texture,
           compression_settings=deep if baked["bits"] > 8 else
           formats.TC_EDITOR_ICON if srgb else formats.TC_VECTOR_DISPLACEMENTMAP,
           srgb=srgb,
           lod_group=unreal.TextureGroup.TEXTUREGROUP_EFFECTS,
           mip_gen_settings=mips.TMGS_SIMPLE_AVERAGE if baked["role"] == "color" else mips.TMGS_NO_MIPMAPS,
           address_x=unreal.TextureAddress.TA_CLAMP,
           address_y=unreal.TextureAddress.TA_CLAMP,
           flip_green_channel=False,
           never_stream=True,
           virtual_texture_streaming=False)
    assets.save_loaded_asset(texture)
    return texture


class Graph:
    """A material that is emptied and built afresh, so that whatever refers to it still does."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.row = 0
        path = f"{CONTENT}/M_{name}"
        self.material: unreal.Material = (
            unreal.load_asset(path) if assets.does_asset_exist(path)
            else tools.create_asset(f"M_{name}", CONTENT, unreal.Material, unreal.MaterialFactoryNew()))
        require(self.material, f"create {path}")
        # One call can leave some of the expressions behind.
        for _ in range(editing.get_num_material_expressions(self.material)):
            editing.delete_all_material_expressions(self.material)

    def node(self, kind: type, column: int = -900, **values: Any) -> Expression:
        self.row += 120
        node: Expression = editing.create_material_expression(self.material, kind, column, self.row)
        assign(node, **values)
        return node

    def scalar(self, name: str, value: float) -> Expression:
        return self.node(unreal.MaterialExpressionScalarParameter, parameter_name=name, default_value=value)

    def vector(self, name: str, value: Sequence[float]) -> Expression:
        return self.node(unreal.MaterialExpressionVectorParameter, parameter_name=name,
                         default_value=unreal.LinearColor(value[0], value[1], value[2], 1.0))

    def texture(self, name: str, texture: Any = None) -> Expression:
        node = self.node(unreal.MaterialExpressionTextureObjectParameter, parameter_name=name)
        if texture is not None:
            kinds = unreal.MaterialSamplerType
            srgb = texture.get_editor_property("srgb")
            assign(node, texture=texture,
                   sampler_type=kinds.SAMPLERTYPE_COLOR if srgb else kinds.SAMPLERTYPE_LINEAR_COLOR)
        return node

    def wire(self, node: Expression, inputs: Dict[str, Expression]) -> Expression:
        for name, source in inputs.items():
            require(editing.connect_material_expressions(source, "", node, name), f"connect {name}")
        return node

    def custom(self, name: str, width: int, code: str = "", **inputs: Expression) -> Expression:
        """A Custom node. Nodes/NAME.hlsl, if there is one, follows its code."""
        file = HERE / "Nodes" / f"{name}.hlsl"
        node = self.node(unreal.MaterialExpressionCustom, -400, description=name,
                         code=code + (file.read_text(encoding="utf-8") if file.exists() else ""),
                         output_type=getattr(unreal.CustomMaterialOutputType, f"CMOT_FLOAT{width}"),
                         inputs=[assign(unreal.CustomInput(), input_name=pin) for pin in inputs])
        if "water_" in node.get_editor_property("code"):
            assign(node, include_file_paths=[f"/Plugin/{PACKAGE['name']}/Public/Optics.ush"])
        return self.wire(node, inputs)

    def output(self, node: Expression, target: Property) -> None:
        require(editing.connect_material_property(node, "", target), f"connect {target}")

    def output_premultiplied(self, color: Expression) -> None:
        assign(self.material, blend_mode=unreal.BlendMode.BLEND_ALPHA_COMPOSITE,
               shading_model=unreal.MaterialShadingModel.MSM_UNLIT, two_sided=True)
        self.output(self.custom("Light", 3, "return Value.rgb;", Value=color), Property.MP_EMISSIVE_COLOR)
        self.output(self.custom("Coverage", 1, "return Value.a;", Value=color), Property.MP_OPACITY)

    def finish(self) -> unreal.MaterialInstanceConstant:
        editing.recompile_material(self.material)
        assets.save_loaded_asset(self.material)
        name = f"MI_{self.name}"
        if not assets.does_asset_exist(f"{CONTENT}/{name}"):
            made = tools.create_asset(name, CONTENT, unreal.MaterialInstanceConstant,
                                      unreal.MaterialInstanceConstantFactoryNew())
            editing.set_material_instance_parent(made, self.material)
            assets.save_loaded_asset(made)
        instance: unreal.MaterialInstanceConstant = unreal.load_asset(f"{CONTENT}/{name}")
        return instance


def build_surface(surface: Dict[str, Any]) -> None:
    graph = Graph("Surface")
    offset = graph.wire(graph.node(unreal.MaterialExpressionSubtract),
                        {"A": graph.node(unreal.MaterialExpressionWorldPosition),
                         "B": graph.node(unreal.MaterialExpressionObjectPositionWS)})
    sides = {"Across": graph.vector("Across", (0, 100, 0)), "Along": graph.vector("Along", (100, 0, 0))}
    extent = graph.vector("Extent", (*surface["extent"], 0))
    uv = graph.custom("Window", 2, "", Offset=offset, **sides)
    foot = 0.5 if surface["placement"] == "upright" else -1.0
    fade = graph.custom("Fade", 1, f"const float Foot = {foot};\n", UV=uv, Extent=extent,
                        EdgeFade=graph.scalar("EdgeFade", surface["edge_fade"]))
    shared = {"Effect": graph.custom("Sample", 4, UV=uv, Composite=graph.texture("Composite")),
              "Ambient": graph.vector("Ambient", surface["ambient"]), "Fade": fade}
    brightness = graph.scalar("Brightness", surface["exposure"])

    if surface["placement"] != "ground":
        graph.output_premultiplied(graph.custom("Overlay", 4, "", Brightness=brightness, **shared))
    else:
        assign(graph.material, blend_mode=unreal.BlendMode.BLEND_OPAQUE, two_sided=False,
               shading_model=unreal.MaterialShadingModel.MSM_DEFAULT_LIT, tangent_space_normal=False)
        shared["Paint"] = graph.scalar("Paint", surface["paint"])
        ground = graph.vector("GroundColor", surface["ground"])
        graph.output(graph.custom("Albedo", 3, "", GroundColor=ground, **shared), Property.MP_BASE_COLOR)
        graph.output(graph.custom("Glow", 3, "", Brightness=brightness, **shared), Property.MP_EMISSIVE_COLOR)
        graph.output(graph.custom("Normal", 3, "", UV=uv, Fade=fade, Extent=extent, Height=graph.texture("Height"),
                                  **sides), Property.MP_NORMAL)
        graph.output(graph.scalar("Roughness", surface["roughness"]), Property.MP_ROUGHNESS)
    graph.finish()


class WaterGraph(Graph):
    """A material with the parameters that the simulation sets for a free surface."""

    def __init__(self, name: str, extent: Sequence[float], water: Dict[str, Any]) -> None:
        super().__init__(name)
        self.frame = {"Across": self.vector("Across", (0, 100, 0)), "Along": self.vector("Along", (100, 0, 0)),
                      "Extent": self.vector("Extent", (*extent, 0))}
        offset = self.wire(self.node(unreal.MaterialExpressionSubtract),
                           {"A": self.node(unreal.MaterialExpressionWorldPosition),
                            "B": self.vector("Centre", (0, 0, 0))})
        self.at = {"Place": self.custom("Place", 3, "", Offset=offset, **self.frame), "Extent": self.frame["Extent"]}
        self.fields = {field: self.texture(field) for field in ("Composite", "Height", "Shading")}
        self.optics = {key.title(): self.vector(key.title(), water[key])
                       for key in ("index", "absorption", "scattering")}
        assign(self.material, tangent_space_normal=False)

    def field(self, name: str) -> Expression:
        return self.custom(name, 4, "return water_lerp(Field, Place.xy / Extent.xy);", Field=self.fields[name],
                           **self.at)

    def in_world(self, name: str, code: str, **inputs: Expression) -> Expression:
        return self.custom("InWorld", 3, "", Value=self.custom(name, 3, code, **inputs), **self.frame)

    def output_offset(self, offset: Expression) -> None:
        if hasattr(Property, "MP_WORLD_POSITION_OFFSET"):
            self.output(offset, Property.MP_WORLD_POSITION_OFFSET)
        else:
            unreal.log_warning(f"This editor hides World Position Offset from scripts. In M_{self.name}, "
                               "wire the free InWorld node to it.")


def build_water(surface: Dict[str, Any], water: Dict[str, Any]) -> None:
    graph = WaterGraph("Surface", surface["extent"], water)
    assign(graph.material, blend_mode=unreal.BlendMode.BLEND_MASKED, two_sided=False,
           shading_model=unreal.MaterialShadingModel.MSM_SINGLE_LAYER_WATER,
           refraction_method=unreal.RefractionMode.RM_PIXEL_NORMAL_OFFSET)
    column, shading, index = graph.field("Height"), graph.field("Shading"), graph.optics["Index"]
    normal = graph.custom("Unit", 3, "return normalize(Value);",
                          Value=graph.in_world("Facing", "return water_normal(Shading);", Shading=shading))
    foam = graph.custom("Foam", 1, "return water_foam(Shading.z, Place.xy, Column.zw, Size);", Shading=shading,
                        Column=column, Place=graph.at["Place"], Size=graph.scalar("FoamSize", water["foam_size"]))
    volume = {f"{kind}Coefficients": graph.custom(kind, 3, f"return PerMetre / {UNITS_PER_METRE};",
                                                  PerMetre=graph.optics[kind])
              for kind in ("Absorption", "Scattering")}
    volume["ColorScaleBehindWater"] = graph.custom("Transmitted", 3, "", Normal=normal, Index=index,
                                                   ToEye=graph.node(unreal.MaterialExpressionCameraVectorWS))
    graph.wire(graph.node(unreal.MaterialExpressionSingleLayerWaterMaterialOutput), volume)

    graph.output_offset(graph.in_world("Rise", "return float3(0.0, 0.0, Column.x);", Column=column))
    graph.output(normal, Property.MP_NORMAL)
    graph.output(foam, Property.MP_OPACITY)
    graph.output(graph.vector("FoamColor", (0.8, 0.8, 0.8)), Property.MP_BASE_COLOR)
    graph.output(graph.custom("Wet", 1, "return water_presence(Column.y);", Column=column), Property.MP_OPACITY_MASK)
    graph.output(graph.custom("Rough", 1, "return lerp(0.06, 0.8, Foam);", Foam=foam), Property.MP_ROUGHNESS)
    graph.output(graph.custom("Specular", 1, "return water_fresnel(1.0, Index).g / 0.08;", Index=index),
                 Property.MP_SPECULAR)
    graph.output(graph.custom("Bent", 1, "return Index.g;", Index=index), Property.MP_REFRACTION)
    graph.output(graph.custom("Shine", 3, "return Light.rgb * (1.0 + Foam) * Brightness;", Foam=foam,
                              Light=graph.field("Composite"),
                              Brightness=graph.scalar("Brightness", surface["exposure"])), Property.MP_EMISSIVE_COLOR)
    graph.finish()


def build_receiver(surface: Dict[str, Any], water: Dict[str, Any]) -> None:
    graph = WaterGraph("Receiver", surface["extent"], water)
    assign(graph.material, blend_mode=unreal.BlendMode.BLEND_OPAQUE)
    bed = {"Height": graph.fields["Height"], "IsBed": graph.scalar("IsBed", 0.0), **graph.at}
    graph.output_offset(
        graph.in_world("Sink", "return float3(0.0, 0.0, IsBed * water_bed(Height, Place.xy, Extent.xy));", **bed))
    slope = graph.in_world("Slope", "return water_bed_normal(Height, Place.xy, Extent.xy);", **bed)
    graph.output(graph.custom("Facing", 3, "return IsBed > 0.0 ? normalize(Slope) : Own;", IsBed=bed["IsBed"],
                              Slope=slope, Own=graph.node(unreal.MaterialExpressionVertexNormalWS)),
                 Property.MP_NORMAL)
    graph.output(graph.custom("Received", 3, "", Shading=graph.fields["Shading"], Caustics=graph.texture("Caustics"),
                              ToSun=graph.vector("ToSun", water["to_sun"]),
                              Color=graph.vector("Color", surface["ground"]),
                              TileSize=graph.scalar("TileSize", water["tile_size"]),
                              Beyond=graph.scalar("Beyond", 0.0 if water["basin"] else 1.0),
                              SunShare=graph.scalar("SunShare", 0.7), **graph.optics, **bed), Property.MP_BASE_COLOR)
    graph.output(graph.custom("Shine", 3, "return Light.rgb * IsBed * (1.0 - water_presence(Column.y)) * Brightness;",
                              Light=graph.field("Composite"), Column=graph.field("Height"), IsBed=bed["IsBed"],
                              Brightness=graph.scalar("Brightness", surface["exposure"])), Property.MP_EMISSIVE_COLOR)
    graph.finish()


def build_player(flipbook: Dict[str, Any], textures: Dict[str, unreal.Texture2D]) -> unreal.MaterialInstanceConstant:
    graph = Graph("Flipbook")
    assign(graph.material, used_with_niagara_sprites=True)
    played = graph.custom(
        "Flipbook", 4, flipbook["constants"],
        UV=graph.node(unreal.MaterialExpressionTextureCoordinate),
        Seconds=graph.node(unreal.MaterialExpressionTime),
        Color=graph.texture("Color", textures["color"]),
        # With no motion map the constants scale every vector to zero, so any texture will do.
        Motion=graph.texture("Motion", textures.get("motion", textures["color"])),
        Brightness=graph.scalar("Brightness", 1.0),
        Speed=graph.scalar("Speed", 1.0),
        Phase=graph.scalar("Phase", 0.0))
    graph.output_premultiplied(played)
    return graph.finish()


def spawn(kind: type, metres: Sequence[float], pitch: float = 0.0, yaw: float = 0.0, roll: float = 0.0) -> Any:
    """Places are ahead, to the right and up."""
    actors = unreal.get_editor_subsystem(unreal.EditorActorSubsystem)
    place = unreal.Vector(*(UNITS_PER_METRE * length for length in metres))
    return actors.spawn_actor_from_class(kind, place, unreal.Rotator(roll=roll, pitch=pitch, yaw=yaw))


def build_sample(player: Any) -> None:
    path = f"{CONTENT}/Sample"
    # A new level closes the open one without asking.
    if assets.does_asset_exist(path) or not unreal.EditorLoadingAndSavingUtils.save_dirty_packages_with_dialog(
            True, False):
        return
    levels = unreal.get_editor_subsystem(unreal.LevelEditorSubsystem)
    require(levels.new_level(path), f"create {path}")

    stage = PACKAGE["stage"]
    upright = PACKAGE["surface"]["placement"] == "upright"
    pitch, yaw = -40.0, 30.0
    if "water" in PACKAGE:
        right, ahead, up = PACKAGE["water"]["to_sun"]
        pitch, yaw = -math.degrees(math.asin(up)), math.degrees(math.atan2(-right, -ahead))
    sun = spawn(unreal.DirectionalLight, (0, 0, 5), pitch=pitch, yaw=yaw)
    # A white surface under pi lux is as bright as an emission of 1.
    assign(sun.light_component, intensity=math.pi * stage["sunlight"], mobility=unreal.ComponentMobility.MOVABLE)
    camera = spawn(unreal.CameraActor, stage["camera"], pitch=stage["camera_pitch"])
    assign(camera, auto_activate_for_player=unreal.AutoReceiveInput.PLAYER0)
    # Automatic exposure would turn a night sea grey.
    assign(camera.camera_component, post_process_settings=assign(
        unreal.PostProcessSettings(),
        override_auto_exposure_method=True, auto_exposure_method=unreal.AutoExposureMethod.AEM_MANUAL,
        override_auto_exposure_bias=True, auto_exposure_bias=0.0,
        override_auto_exposure_apply_physical_camera_exposure=True,
        auto_exposure_apply_physical_camera_exposure=False))
    if PACKAGE["live"]:
        effect = spawn(getattr(unreal, PACKAGE["name"] + "Actor"), stage["effect"])
        if "water" in PACKAGE:
            buoy = spawn(getattr(unreal, PACKAGE["name"] + "Buoy"), stage["effect"])
            buoy.set_actor_scale3d(unreal.Vector(*[0.2 * stage["orbit_radius"]] * 3))
            assign(buoy.floater, water=effect)
        orbit = spawn(getattr(unreal, PACKAGE["name"] + "Orbit"), stage["orbit"], pitch=90 if upright else 0)
        assign(orbit, orbit_radius=UNITS_PER_METRE * stage["orbit_radius"])
    if player is not None:
        card = spawn(unreal.StaticMeshActor, stage["card"], yaw=90, roll=90 if upright else 0)
        width, height = PACKAGE["flipbook"]["world_size"]
        card.set_actor_scale3d(unreal.Vector(width, height, 1.0))
        card.static_mesh_component.set_static_mesh(unreal.load_asset("/Engine/BasicShapes/Plane"))
        card.static_mesh_component.set_material(0, player)
    require(levels.save_current_level(), f"save {path}")


def main() -> None:
    player = None
    if PACKAGE["live"] and "water" in PACKAGE:
        build_water(PACKAGE["surface"], PACKAGE["water"])
        build_receiver(PACKAGE["surface"], PACKAGE["water"])
    elif PACKAGE["live"]:
        build_surface(PACKAGE["surface"])
    if "flipbook" in PACKAGE:
        textures = {baked["role"]: import_texture(baked) for baked in PACKAGE["flipbook"]["textures"]}
        player = build_player(PACKAGE["flipbook"], textures) if "color" in textures else None
    for baked in PACKAGE.get("particle_textures", []):
        import_texture(baked)
    build_sample(player)
    unreal.log(f"{PACKAGE['name']} is ready. Open {CONTENT}/Sample and press Play.")


if __name__ == "__main__":
    main()

// What a material knows of a live liquid. The Simulation component sets it all, on its own renderers and on its receivers.
#include "Optics.hlsl"

Texture2D _WaterComposite;
Texture2D _WaterHeight;
Texture2D _WaterShading;
Texture2D _WaterCaustics;
// The window's lower left corner in the world, and a metre along each of its axes.
float3 _WaterCorner, _WaterAcross, _WaterAlong, _WaterUp;
float2 _WaterExtent;
float3 _WaterIndex, _WaterExtinction, _WaterCloud;
float3 _WaterToSun, _WaterSun, _WaterZenith, _WaterHorizon;

float3 WaterVector(float3 world)
{
    return float3(dot(world, _WaterAcross), dot(world, _WaterAlong), dot(world, _WaterUp)) / dot(_WaterUp, _WaterUp);
}

float3 WaterPlace(float3 world)
{
    return WaterVector(world - _WaterCorner);
}

float3 WaterToWorld(float3 place)
{
    return _WaterCorner + place.x * _WaterAcross + place.y * _WaterAlong + place.z * _WaterUp;
}

// For a shader of your own: what multiplies the sun's light at a point of the world, and what multiplies all light.
void WaterLight(float3 world, float beyond, out float3 focus, out float3 daylight)
{
    float3 place = WaterPlace(world);
    float sunken = water_over(_WaterHeight, place, _WaterExtent);
    focus = water_focus(_WaterCaustics, place, sunken, _WaterExtent, _WaterToSun, _WaterIndex, beyond);
    daylight = water_daylight(sunken, _WaterToSun, _WaterIndex, _WaterExtinction);
}

// On a white face, from the preset's own sun and sky.
float3 WaterDiffuse(float3 normal, float3 focus)
{
    return _WaterSun * focus * saturate(dot(normal, _WaterToSun)) + 0.5 * (_WaterZenith + _WaterHorizon);
}

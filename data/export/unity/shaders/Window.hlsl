// The live effect at a point of its window. The Simulation component sets these three.
sampler2D _Composite;
sampler2D _Height;
float4 _Window; // Its size in metres, and one texel's share of it.

float4 _GroundColor;
float _Paint;
float _Roughness;
float _EdgeFade;
float _Brightness;

// What the composite holds where there is no dye.
static const float3 Ambient = float3(@AMBIENT@);

float EdgeFade(float2 uv)
{
    float2 inside = (0.5 - abs(uv - 0.5)) * _Window.xy;
    float2 fade = smoothstep(0.0, max(_EdgeFade, 1e-6), inside);
    return fade.x * fade.y;
}

float ReliefAt(float2 uv)
{
    return tex2Dlod(_Height, float4(uv, 0.0, 0.0)).r * EdgeFade(uv);
}

struct Ground
{
    float3 albedo;
    float3 emission;
    float3 normal; // Across, along and up.
};

Ground GroundAt(float2 uv)
{
    float3 effect = lerp(Ambient, tex2Dlod(_Composite, float4(uv, 0.0, 0.0)).rgb, EdgeFade(uv));
    float2 across = float2(_Window.z, 0.0);
    float2 along = float2(0.0, _Window.w);
    float2 rise = float2(ReliefAt(uv + across) - ReliefAt(uv - across), ReliefAt(uv + along) - ReliefAt(uv - along));

    Ground ground;
    ground.albedo = saturate(lerp(_GroundColor.rgb, effect, _Paint));
    ground.emission = effect * (1.0 - _Paint) * _Brightness;
    ground.normal = normalize(float3(-rise / (2.0 * _Window.zw * _Window.xy), 1.0));
    return ground;
}

// Premultiplied. The scene behind takes the place of the ambient colour.
float4 OverlayAt(float2 uv)
{
    float4 composite = tex2Dlod(_Composite, float4(uv, 0.0, 0.0));
    float3 light = max(composite.rgb - Ambient * (1.0 - composite.a), 0.0);
    // An effect that stands on the ground does not fade at its foot.
    float fade = EdgeFade(float2(uv.x, max(uv.y, @FOOT@)));
    return float4(light * _Brightness, composite.a) * fade;
}

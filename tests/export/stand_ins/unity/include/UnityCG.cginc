#define UNITY_VERTEX_INPUT_INSTANCE_ID
#define UNITY_VERTEX_OUTPUT_STEREO
#define UNITY_SETUP_INSTANCE_ID(input)
#define UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output)
#define UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input)
#define UNITY_DECLARE_SCREENSPACE_TEXTURE(tex) sampler2D tex
#define UNITY_SAMPLE_SCREENSPACE_TEXTURE(tex, uv) tex2D(tex, uv)

float4 _Time;
float3 _WorldSpaceCameraPos;
float4x4 unity_ObjectToWorld;

struct appdata_base { float4 vertex : POSITION; float3 normal : NORMAL; float4 texcoord : TEXCOORD0; };
struct SurfaceOutputStandard { half3 Albedo; float3 Normal; half3 Emission; half Metallic; half Smoothness; half Occlusion; half Alpha; };

float4 UnityObjectToClipPos(float3 position) { return float4(position, 1.0); }
float4 UnityWorldToClipPos(float3 position) { return float4(position, 1.0); }
float3 UnityObjectToWorldNormal(float3 normal) { return normal; }
float4 ComputeScreenPos(float4 position) { return position; }
float4 ComputeGrabScreenPos(float4 position) { return position; }

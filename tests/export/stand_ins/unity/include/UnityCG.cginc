#define UNITY_VERTEX_INPUT_INSTANCE_ID
#define UNITY_VERTEX_OUTPUT_STEREO
#define UNITY_SETUP_INSTANCE_ID(input)
#define UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output)
#define UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input)

float4 _Time;

struct appdata_base { float4 vertex : POSITION; float3 normal : NORMAL; float4 texcoord : TEXCOORD0; };
struct SurfaceOutputStandard { half3 Albedo; float3 Normal; half3 Emission; half Metallic; half Smoothness; half Occlusion; half Alpha; };

float4 UnityObjectToClipPos(float3 position) { return float4(position, 1.0); }

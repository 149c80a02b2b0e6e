// Textures, buffers and commands. Nothing is written out until a command buffer is executed.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEngine.Experimental.Rendering;
using UnityEngine.Rendering;

namespace UnityEngine.Experimental.Rendering
{
    public enum GraphicsFormat { R32_SFloat, R32G32_SFloat, R32G32B32A32_SFloat, R16G16B16A16_SFloat, R8G8B8A8_UNorm }
    public enum TextureCreationFlags { None }

    public static class GraphicsFormatUtility
    {
        public static uint GetBlockSize(GraphicsFormat format) => new uint[] { 4, 8, 16, 8, 4 }[(int)format];
    }
}

namespace UnityEngine
{
    public enum FilterMode { Point, Bilinear }
    public enum TextureWrapMode { Repeat, Clamp }
    public enum MotionVectorGenerationMode { Camera }

    public static class SystemInfo { public static bool supportsComputeShaders => true; }
    public static class Graphics { public static void ExecuteCommandBuffer(CommandBuffer buffer) => buffer.commands.ForEach(run => run()); }

    public static class Trace
    {
        public static string List<T>(IEnumerable<T> items) => "[" + string.Join(",", items) + "]";
        public static string Floats(params float[] items) => List(items.Select(item => item.ToString("G9", CultureInfo.InvariantCulture)));
    }

    public static class Shader
    {
        internal static readonly List<string> names = new List<string>();

        public static int PropertyToID(string name)
        {
            if (!names.Contains(name))
                names.Add(name);
            return names.IndexOf(name);
        }
    }

    public class Texture : Object
    {
        static int count;
        internal readonly int id = count++;
        internal GraphicsFormat format;

        protected Texture(int width, int height, GraphicsFormat format)
        {
            this.width = width;
            this.height = height;
            this.format = format;
            StandIn.Alive.Add(this);
        }

        public int width { get; }
        public int height { get; }
        public FilterMode filterMode { get; set; }
        public TextureWrapMode wrapModeU { get; set; }
        public TextureWrapMode wrapModeV { get; set; }

        internal void Filled(long byteSum) => Console.WriteLine(
            $"{{\"texture\":{id},\"name\":\"{name}\",\"size\":[{width},{height}],\"format\":{(int)format},\"sum\":{byteSum}}}");
    }

    public sealed class RenderTexture : Texture
    {
        internal bool writable;
        public RenderTexture(int width, int height, int depth, GraphicsFormat format) : base(width, height, format) { }
        public static RenderTexture active { get; set; }
        public bool enableRandomWrite { get; set; }
        public bool Create() => writable = enableRandomWrite;
    }

    public sealed class Texture2D : Texture
    {
        byte[] texels;
        public Texture2D(int width, int height, GraphicsFormat format, TextureCreationFlags flags) : base(width, height, format) { }
        public void LoadRawTextureData(byte[] data) => texels = data;
        public void Apply(bool updateMipmaps, bool makeNoLongerReadable) => Filled(texels.Sum(texel => (long)texel));
    }

    public sealed class ComputeBuffer
    {
        internal float[] floats;

        public ComputeBuffer(int count, int stride)
        {
            this.count = count;
            floats = Enumerable.Repeat(1e30f, count * stride / 4).ToArray();
            StandIn.Alive.Add(this);
        }

        public int count { get; }
        public void Release() => StandIn.Alive.Remove(this);
    }

    public sealed class ComputeShader : Object
    {
        internal readonly Dictionary<string, object> bound = new Dictionary<string, object>();
        string[] declared;

        public bool IsSupported(int kernelIndex) => File.ReadAllText(name).StartsWith("#pragma kernel MainCS\n");

        /// Throws if the shader declares anything that is not bound.
        internal void Dispatch(int[] groups)
        {
            declared = declared ?? Regex.Matches(File.ReadAllText(name), @"^[\w<> ]+ (u[A-Z]\w+);$", RegexOptions.Multiline)
                .Cast<Match>().Select(match => match.Groups[1].Value).ToArray();
            Func<string, Texture[]> textures = stem => declared.Where(u => u.StartsWith(stem)).Select(u => (Texture)bound[u]).ToArray();
            if (!textures("uWrite_").All(texture => ((RenderTexture)texture).writable) ||
                !textures("uRead_").All(texture => StandIn.Alive.Contains(texture) && texture.filterMode == FilterMode.Bilinear))
                throw new InvalidOperationException("a texture is not fit for " + name);

            var wraps = textures("uRead_").Select(read => Trace.List(new[] { 1 - (int)read.wrapModeU, 1 - (int)read.wrapModeV }));
            var uniforms = declared.Where(u => !u.Contains("_")).Select(
                u => $"\"{u}\":" + (bound[u] is ComputeBuffer ? Trace.Floats(((ComputeBuffer)bound[u]).floats) : bound[u]));
            Console.WriteLine($"{{\"dispatch\":\"{Path.GetFileNameWithoutExtension(name)}\",\"groups\":{Trace.List(groups)}," +
                              $"\"reads\":{Trace.List(textures("uRead_").Select(read => read.id))},\"wraps\":{Trace.List(wraps)}," +
                              $"\"writes\":{Trace.List(textures("uWrite_").Select(write => write.id))},{string.Join(",", uniforms)}}}");
        }
    }

    public sealed class Material : Object { }
    public sealed class MeshFilter : Component { public Mesh sharedMesh { get; set; } }

    public sealed class Mesh : Object
    {
        public Mesh() { StandIn.Alive.Add(this); }
        public Vector3[] vertices { get; set; }
        public Vector2[] uv { get; set; }
        public int[] triangles { get; set; }
        public Bounds bounds { get; set; }
        public void RecalculateNormals() { }
        public void RecalculateTangents() { }
    }

    public sealed class MaterialPropertyBlock
    {
        internal readonly Dictionary<string, Texture> textures = new Dictionary<string, Texture>();
        public void SetTexture(int nameID, Texture value) => textures[Shader.names[nameID]] = value;
        public void SetVector(int nameID, Vector4 value) { }
        public void SetFloat(int nameID, float value) { }
    }

    public sealed class MeshRenderer : Renderer { }

    public class Renderer : Component
    {
        public bool enabled { get; set; }
        public Material sharedMaterial { get; set; }
        public ShadowCastingMode shadowCastingMode { get; set; }
        public MotionVectorGenerationMode motionVectorGenerationMode { get; set; }

        /// Writes where the texture's lower left and upper right corners are in the world.
        public void SetPropertyBlock(MaterialPropertyBlock properties)
        {
            Mesh mesh = GetComponent<MeshFilter>().sharedMesh;
            var corners = new[] { 0f, 1f }.Select(u => transform.position + mesh.vertices[Array.IndexOf(mesh.uv, new Vector2(u, u))]);
            var shown = properties.textures.ContainsKey("_WaterHeight")
                ? new[] { "_WaterComposite", "_WaterHeight", "_WaterShading", "_WaterCaustics" } : new[] { "_Composite", "_Height" };
            if (enabled && sharedMaterial != null)
                Console.WriteLine($"{{\"surface\":{Trace.Floats(corners.SelectMany(at => new[] { at.x, at.y, at.z }).ToArray())}," +
                                  $"\"shows\":{Trace.List(shown.Select(name => properties.textures[name].id))}}}");
        }
    }
}

namespace UnityEngine.Rendering
{
    public enum ShadowCastingMode { Off }

    public struct RenderTargetIdentifier
    {
        internal Texture texture;
        public static implicit operator RenderTargetIdentifier(Texture tex) => new RenderTargetIdentifier { texture = tex };
    }

    /// Each float of a texture reads back as its own index.
    public struct AsyncGPUReadbackRequest
    {
        internal int texels;
        public bool hasError => false;

        public T[] GetData<T>() where T : struct =>
            Enumerable.Range(0, texels).Select(at => new Vector4(4 * at, 4 * at + 1, 4 * at + 2, 4 * at + 3)).Cast<T>().ToArray();
    }

    public class CommandBuffer
    {
        internal readonly List<Action> commands = new List<Action>();
        Texture target;

        public CommandBuffer() { StandIn.Alive.Add(this); }
        public string name { get; set; }
        public void Clear() => commands.Clear();
        public void Release() => StandIn.Alive.Remove(this);
        public void BeginSample(string name) { }
        public void EndSample(string name) { }
        public void SetRenderTarget(RenderTargetIdentifier rt) => commands.Add(() => target = rt.texture);

        public void ClearRenderTarget(bool clearDepth, bool clearColor, Color backgroundColor) =>
            commands.Add(() => target.Filled(clearColor && backgroundColor.Equals(new Color()) ? 0 : -1));

        public void SetBufferData(ComputeBuffer buffer, Array data)
        {
            float[] floats = (data as float[] ?? ((Vector4[])data).SelectMany(v => new[] { v.x, v.y, v.z, v.w })).ToArray();
            commands.Add(() => floats.CopyTo(buffer.floats, 0));
        }

        public void SetComputeIntParams(ComputeShader computeShader, int nameID, params int[] values) =>
            Bind(computeShader, nameID, Trace.List(values.Select(value => unchecked((uint)value))));

        public void SetComputeVectorParam(ComputeShader computeShader, int nameID, Vector4 val) =>
            Bind(computeShader, nameID, Trace.Floats(val.x, val.y, val.z, val.w));

        public void SetComputeBufferParam(ComputeShader computeShader, int kernelIndex, int nameID, ComputeBuffer buffer) =>
            Bind(computeShader, nameID, buffer);

        public void SetComputeTextureParam(ComputeShader computeShader, int kernelIndex, int nameID, RenderTargetIdentifier rt) =>
            Bind(computeShader, nameID, rt.texture);

        public void DispatchCompute(ComputeShader computeShader, int kernelIndex, int threadGroupsX, int threadGroupsY, int threadGroupsZ) =>
            commands.Add(() => computeShader.Dispatch(new[] { threadGroupsX, threadGroupsY, threadGroupsZ }));

        public void RequestAsyncReadback(Texture src, Action<AsyncGPUReadbackRequest> callback) => commands.Add(() =>
        {
            Console.WriteLine($"{{\"readback\":{src.id}}}");
            StandIn.Pending.Enqueue(() => callback(new AsyncGPUReadbackRequest { texels = src.width * src.height }));
        });

        void Bind(ComputeShader shader, int nameID, object value) => commands.Add(() => shader.bound[Shader.names[nameID]] = value);
    }
}

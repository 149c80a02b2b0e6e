using System;
using UnityEngine;
using UnityEngine.Rendering;

namespace SeafireEffect
{
    /// <summary>The rectangle that shows the window.</summary>
    public sealed class Surface : IDisposable
    {
        static readonly int CompositeId = Shader.PropertyToID("_Composite");
        static readonly int HeightId = Shader.PropertyToID("_Height");
        static readonly int WindowId = Shader.PropertyToID("_Window");

        readonly Mesh mesh;
        readonly MeshRenderer renderer;
        readonly Material standard = Resources.Load<Material>(Manifest.Folder + "Surface");
        readonly MaterialPropertyBlock properties = new MaterialPropertyBlock();
        readonly Vector2 extent;

        public Surface(Transform parent, Vector2 extent)
        {
            this.extent = extent;
            var corners = new[] { new Vector2(0, 0), new Vector2(0, 1), new Vector2(1, 1), new Vector2(1, 0) };
            float bottom = Preset.Upright ? 0 : 0.5f;
            mesh = new Mesh { name = "SeafireEffect window" };
            mesh.vertices = Array.ConvertAll(corners, uv => Local((uv.x - 0.5f) * extent.x, (uv.y - bottom) * extent.y));
            mesh.uv = corners;
            mesh.triangles = new[] { 0, 1, 2, 0, 2, 3 };
            mesh.RecalculateNormals();
            mesh.RecalculateTangents();

            var child = new GameObject("Surface") { layer = parent.gameObject.layer };
            child.transform.SetParent(parent, false);
            child.AddComponent<MeshFilter>().sharedMesh = mesh;
            renderer = child.AddComponent<MeshRenderer>();
            renderer.shadowCastingMode = ShadowCastingMode.Off;
            // The liquid stays still in the world while the window moves over it.
            renderer.motionVectorGenerationMode = MotionVectorGenerationMode.Camera;
        }

        public static Vector3 Local(float across, float along) =>
            Preset.Upright ? new Vector3(across, along, 0) : new Vector3(across, 0, along);

        public void Show(bool visible, Material material, Vector2 offset, Texture composite, Texture height)
        {
            renderer.enabled = visible;
            renderer.sharedMaterial = material != null ? material : standard;
            renderer.transform.localPosition = Local(offset.x, offset.y);
            properties.SetTexture(CompositeId, composite);
            properties.SetTexture(HeightId, height);
            properties.SetVector(WindowId, new Vector4(extent.x, extent.y, 1f / height.width, 1f / height.height));
            renderer.SetPropertyBlock(properties);
        }

        public void Dispose()
        {
            if (renderer != null)
                UnityEngine.Object.Destroy(renderer.gameObject);
            UnityEngine.Object.Destroy(mesh);
        }
    }
}

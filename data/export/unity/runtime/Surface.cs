using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace SeafireEffect
{
    /// <summary>The mesh that shows the window, and a free surface's bed.</summary>
    public sealed class Surface : IDisposable
    {
        static readonly int CompositeId = Shader.PropertyToID("_Composite");
        static readonly int HeightId = Shader.PropertyToID("_Height");
        static readonly int WindowId = Shader.PropertyToID("_Window");
        static readonly int IsBedId = Shader.PropertyToID("_IsBed");

        public readonly MaterialPropertyBlock Properties = new MaterialPropertyBlock();

        readonly Mesh mesh;
        readonly MeshRenderer renderer, bed;
        readonly Material standard = Resources.Load<Material>(Manifest.Folder + "Surface");
        readonly Vector2 extent;

        public Surface(Transform parent, Vector2 extent, Manifest.Tier tier)
        {
            // A free surface moves its vertices. This many still have 16-bit indices.
            int most = tier.HasWater ? 250 : 1;
            Manifest.Field cells = tier.fields[tier.height];
            this.extent = extent;
            mesh = Grid(Math.Min(cells.width, most), Math.Min(cells.height, most));
            renderer = AddRenderer(parent, "Surface");
            if (tier.HasWater)
            {
                mesh.bounds = new Bounds(new Vector3(0, 0, 0), new Vector3(extent.x, Math.Max(extent.x, extent.y), extent.y));
                bed = AddRenderer(renderer.transform, "Bed");
                bed.sharedMaterial = Resources.Load<Material>(Manifest.Folder + "Receiver");
            }
        }

        public static Vector3 Local(float across, float along) =>
            Preset.Upright ? new Vector3(across, along, 0) : new Vector3(across, 0, along);

        public void Show(bool visible, Material material, Vector2 offset, Texture composite, Texture height)
        {
            renderer.enabled = visible;
            renderer.sharedMaterial = material != null ? material : standard;
            renderer.transform.localPosition = Local(offset.x, offset.y);
            Properties.SetTexture(CompositeId, composite);
            Properties.SetTexture(HeightId, height);
            Properties.SetVector(WindowId, new Vector4(extent.x, extent.y, 1f / height.width, 1f / height.height));
            renderer.SetPropertyBlock(Properties);
        }

        public void ShowReceivers(bool drawBed, Renderer[] receivers)
        {
            bed.enabled = drawBed;
            Properties.SetFloat(IsBedId, 1);
            bed.SetPropertyBlock(Properties);
            Properties.SetFloat(IsBedId, 0);
            foreach (Renderer receiver in receivers)
            {
                if (receiver != null)
                    receiver.SetPropertyBlock(Properties);
            }
        }

        public void Dispose()
        {
            if (renderer != null)
                UnityEngine.Object.Destroy(renderer.gameObject);
            UnityEngine.Object.Destroy(mesh);
        }

        Mesh Grid(int columns, int rows)
        {
            var corners = new Vector2[(columns + 1) * (rows + 1)];
            var triangles = new List<int>();
            for (int index = 0; index < corners.Length; ++index)
            {
                int column = index % (columns + 1), row = index / (columns + 1), ahead = index + columns + 1;
                corners[index] = new Vector2((float)column / columns, (float)row / rows);
                if (column < columns && row < rows)
                    triangles.AddRange(new[] { index, ahead, ahead + 1, index, ahead + 1, index + 1 });
            }
            float bottom = Preset.Upright ? 0 : 0.5f;
            var grid = new Mesh { name = "SeafireEffect window" };
            grid.vertices = Array.ConvertAll(corners, uv => Local((uv.x - 0.5f) * extent.x, (uv.y - bottom) * extent.y));
            grid.uv = corners;
            grid.triangles = triangles.ToArray();
            grid.RecalculateNormals();
            grid.RecalculateTangents();
            return grid;
        }

        MeshRenderer AddRenderer(Transform parent, string name)
        {
            var child = new GameObject(name) { layer = parent.gameObject.layer };
            child.transform.SetParent(parent, false);
            child.AddComponent<MeshFilter>().sharedMesh = mesh;
            MeshRenderer added = child.AddComponent<MeshRenderer>();
            added.shadowCastingMode = ShadowCastingMode.Off;
            // The liquid stays still in the world while the window moves over it.
            added.motionVectorGenerationMode = MotionVectorGenerationMode.Camera;
            return added;
        }
    }
}

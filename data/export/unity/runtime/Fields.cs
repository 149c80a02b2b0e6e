using System;
using UnityEngine;
using UnityEngine.Experimental.Rendering;
using UnityEngine.Rendering;

namespace SeafireEffect
{
    /// <summary>A tier's textures. A field that one pass both reads and writes has two.</summary>
    public sealed class Fields : IDisposable
    {
        readonly Texture[] front, back;

        public Fields(Manifest.Field[] fields)
        {
            front = Array.ConvertAll(fields, field => field.pixels < 0 ? Writable(field) : Fixed(field));
            back = Array.ConvertAll(fields, field => field.twin ? Writable(field) : null);
        }

        public Texture this[int field] => front[field];

        public void Swap(int field)
        {
            Texture read = front[field];
            front[field] = back[field];
            back[field] = read;
        }

        /// <summary>A new texture may hold anything, NaNs included.</summary>
        public void Zero(CommandBuffer commands) => ForEach(texture =>
        {
            if (texture is RenderTexture)
            {
                commands.SetRenderTarget(texture);
                commands.ClearRenderTarget(false, true, Color.clear);
            }
        });

        public void Dispose() => ForEach(texture => UnityEngine.Object.Destroy(texture));

        void ForEach(Action<Texture> action)
        {
            for (int field = 0; field < front.Length; ++field)
            {
                action(front[field]);
                if (back[field] != null)
                    action(back[field]);
            }
        }

        static Texture Writable(Manifest.Field field)
        {
            var texture = new RenderTexture(field.width, field.height, 0, FormatOf(field));
            texture.enableRandomWrite = true;
            Describe(texture, field);
            texture.Create();
            return texture;
        }

        static Texture Fixed(Manifest.Field field)
        {
            GraphicsFormat format = FormatOf(field);
            var texels = new byte[field.width * field.height * GraphicsFormatUtility.GetBlockSize(format)];
            byte[] all = Resources.Load<TextAsset>(Manifest.Folder + "pixels").bytes;
            Array.Copy(all, field.pixels, texels, 0, texels.Length);

            var texture = new Texture2D(field.width, field.height, format, TextureCreationFlags.None);
            Describe(texture, field);
            texture.LoadRawTextureData(texels);
            texture.Apply(false, true);
            return texture;
        }

        static void Describe(Texture texture, Manifest.Field field)
        {
            texture.name = field.name;
            texture.filterMode = FilterMode.Bilinear;
            texture.wrapModeU = field.wrap_x ? TextureWrapMode.Repeat : TextureWrapMode.Clamp;
            texture.wrapModeV = field.wrap_y ? TextureWrapMode.Repeat : TextureWrapMode.Clamp;
        }

        static GraphicsFormat FormatOf(Manifest.Field field)
        {
            switch (field.format)
            {
                case "r32f": return GraphicsFormat.R32_SFloat;
                case "rg32f": return GraphicsFormat.R32G32_SFloat;
                case "rgba32f": return GraphicsFormat.R32G32B32A32_SFloat;
                case "rgba16f": return GraphicsFormat.R16G16B16A16_SFloat;
                default: return GraphicsFormat.R8G8B8A8_UNorm;
            }
        }
    }
}

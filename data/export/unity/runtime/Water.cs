using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace SeafireEffect
{
    /// <summary>The liquid over or under a point, in the world's space and units.</summary>
    public struct WaterSample
    {
        /// <summary>On the surface, or on the bed where that is dry.</summary>
        public Vector3 position;
        public Vector3 normal, velocity;
        /// <summary>0 on dry ground and outside the window.</summary>
        public float depth;
    }

    /// <summary>The part of a Simulation that serves a free surface: its materials' values, and its queries.</summary>
    public sealed class Water
    {
        struct Question
        {
            public Vector3 place;
            public Action<WaterSample> answered;
        }

        readonly List<Question> asked = new List<Question>();
        readonly Transform transform;
        readonly Vector2 extent;

        public Water(Transform transform, Vector2 extent)
        {
            this.transform = transform;
            this.extent = extent;
        }

        public void Ask(Vector3 point, Action<WaterSample> answered) =>
            asked.Add(new Question { place = Slots.InPlane(transform, point), answered = answered });

        /// <summary>Records the passes that answer what has been asked.</summary>
        public void Send(Runner runner)
        {
            while (asked.Count > 0)
            {
                List<Question> batch = asked.GetRange(0, Math.Min(asked.Count, runner.Tier.fields[runner.Tier.answers].width / 2));
                asked.RemoveRange(0, batch.Count);
                runner.Query(
                    batch.ConvertAll(question => new Vector2(question.place.x + 0.5f * extent.x, question.place.y + 0.5f * extent.y)),
                    request => Deliver(batch, request));
            }
        }

        /// <summary>Sets what Liquid.hlsl declares.</summary>
        public void Describe(MaterialPropertyBlock properties, Runner runner)
        {
            Manifest.Tier tier = runner.Tier;
            Manifest.Optics optics = tier.water;
            Action<string, Vector3> set = (name, value) =>
                properties.SetVector(Shader.PropertyToID("_Water" + name), new Vector4(value.x, value.y, value.z, 0));
            Action<string, int> bind = (name, field) => properties.SetTexture(Shader.PropertyToID("_Water" + name), runner.Fields[field]);
            bind("Composite", tier.composite);
            bind("Height", tier.height);
            bind("Shading", tier.shading);
            bind("Caustics", tier.caustics);
            Vector2 offset = runner.WindowOffset;
            set("Corner", transform.TransformPoint(Surface.Local(offset.x - 0.5f * extent.x, offset.y - 0.5f * extent.y)));
            set("Across", transform.TransformVector(new Vector3(1, 0, 0)));
            set("Along", transform.TransformVector(new Vector3(0, 0, 1)));
            set("Up", transform.TransformVector(new Vector3(0, 1, 0)));
            set("Extent", new Vector3(extent.x, extent.y, 0));
            set("Index", Triple(optics.index));
            set("Extinction", Triple(optics.absorption) + Triple(optics.scattering));
            set("Cloud", Triple(optics.cloud));
            set("ToSun", Triple(optics.to_sun));
            set("Sun", Triple(optics.sun));
            set("Zenith", Triple(optics.zenith));
            set("Horizon", Triple(optics.horizon));
        }

        static Vector3 Triple(float[] numbers) => new Vector3(numbers[0], numbers[1], numbers[2]);

        void Deliver(List<Question> batch, AsyncGPUReadbackRequest request)
        {
            if (transform == null)
                return;
            if (request.hasError)
            {
                // A change of tier has taken the texture away.
                asked.AddRange(batch);
                return;
            }
            var texels = request.GetData<Vector4>();
            for (int index = 0; index < batch.Count; ++index)
            {
                Vector4 surface = texels[2 * index], normal = texels[2 * index + 1];
                batch[index].answered(new WaterSample
                {
                    position = transform.TransformPoint(new Vector3(batch[index].place.x, surface.x, batch[index].place.y)),
                    normal = transform.TransformDirection(new Vector3(normal.x, normal.z, normal.y)),
                    velocity = transform.TransformVector(new Vector3(surface.z, 0, surface.w)),
                    depth = surface.y * Math.Abs(transform.lossyScale.x),
                });
            }
        }
    }
}

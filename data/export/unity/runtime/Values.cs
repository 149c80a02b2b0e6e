using System;
using System.Collections.Generic;
using UnityEngine;

namespace SeafireEffect
{
    /// <summary>One colour of a ramp. Stops go in rising order.</summary>
    [Serializable]
    public struct Stop
    {
        [ColorUsage(false, true)] public Color color;
        [Range(0, 1)] public float position;

        public Stop(Color color, float position)
        {
            this.color = color;
            this.position = position;
        }
    }

    /// <summary>A tier's Values block and loop counts, as the controls have changed them.</summary>
    public sealed class Values
    {
        public readonly float[] Block;
        public readonly int[] LoopCounts;
        public bool NeedsUpload = true;

        readonly Manifest.Binding[] bindings;
        readonly List<float>[] applied;
        readonly List<float> floats = new List<float>();

        public Values(Manifest manifest, Manifest.Tier tier)
        {
            Block = (float[])tier.values.Clone();
            LoopCounts = Array.ConvertAll(tier.loops, loop => loop.count);
            bindings = tier.bindings;
            // A tier's own value for a parameter holds until its control leaves the default.
            applied = Array.ConvertAll(manifest.controls, control => new List<float>(control.value));
        }

        public void Set(int control, bool value) => Set(control, value ? 1 : 0, 0, 1);

        public void Set(int control, float value, float min, float max)
        {
            floats.Add(Mathf.Clamp(value, min, max));
            Apply(control, false);
        }

        public void Set(int control, Vector2 value, float min, float max)
        {
            floats.Add(Mathf.Clamp(value.x, min, max));
            Set(control, value.y, min, max);
        }

        public void Set(int control, Color value, float min, float max)
        {
            floats.Add(Mathf.Clamp(value.r, min, max));
            Set(control, new Vector2(value.g, value.b), min, max);
        }

        public void Set(int control, Stop[] stops, float min, float max)
        {
            if (stops == null || stops.Length == 0)
                return;
            for (int index = 0; index < 4; ++index)
                floats.Add(stops.Length);
            foreach (Stop stop in stops)
            {
                for (int channel = 0; channel < 3; ++channel)
                    floats.Add(Mathf.Clamp(stop.color[channel], min, max));
                floats.Add(stop.position);
            }
            Apply(control, true);
        }

        void Apply(int control, bool isRamp)
        {
            if (Differs(applied[control]))
            {
                applied[control].Clear();
                applied[control].AddRange(floats);
                foreach (Manifest.Binding binding in bindings)
                {
                    if (binding.control == control)
                        Write(binding, isRamp);
                }
            }
            floats.Clear();
        }

        bool Differs(List<float> before)
        {
            bool differs = before.Count != floats.Count;
            for (int index = 0; index < floats.Count && !differs; ++index)
                differs = before[index] != floats[index];
            return differs;
        }

        void Write(Manifest.Binding binding, bool isRamp)
        {
            int size = Math.Min(floats.Count, binding.size);
            floats.CopyTo(0, Block, binding.offset, size);
            for (int index = 0; isRamp && index < 4; ++index)
                Block[binding.offset + index] = size / 4 - 1;
            NeedsUpload = true;

            if (binding.limits.Length == 0)
                return;
            int row = 0;
            while (row + 1 < binding.limits.Length && binding.limits[row] < floats[0])
                ++row;
            Array.Copy(binding.counts, row * LoopCounts.Length, LoopCounts, 0, LoopCounts.Length);
        }
    }
}

using System;
using UnityEngine;

namespace SeafireEffect
{
    /// <summary>The parts of effect.json that the runner reads. The names are its keys.</summary>
    [Serializable]
    public sealed class Manifest
    {
        /// <summary>Where the effect's assets are, under Resources.</summary>
        public const string Folder = "SeafireEffect/";

        static Manifest loaded;

        public double step_s;
        public float[] extent;
        public int detector_slots;
        public Control[] controls;
        public string[] kernels;
        public Tier[] tiers;

        public static Manifest Load()
        {
            // In the editor, a new export may have replaced the file since the last run.
            if (loaded == null || Application.isEditor)
                loaded = JsonUtility.FromJson<Manifest>(Resources.Load<TextAsset>(Folder + "effect").text);
            return loaded;
        }

        [Serializable]
        public sealed class Control
        {
            public float[] value;
        }

        [Serializable]
        public sealed class Tier
        {
            public float[] snap, values;
            public Field[] fields;
            public Pass[] passes;
            public Loop[] loops;
            public Run init, shift, step, frame, query;
            public Binding[] bindings;
            public int composite, height, motion, shading, caustics, answers, questions;
            public Optics water;

            public bool HasWater => caustics >= 0;
        }

        [Serializable]
        public sealed class Optics
        {
            public float[] index, absorption, scattering, cloud, to_sun, sun, zenith, horizon;
        }

        [Serializable]
        public sealed class Field
        {
            public string name, format;
            public int width, height, pixels;
            public bool wrap_x, wrap_y, twin;
        }

        [Serializable]
        public sealed class Pass
        {
            public string stage;
            public int kernel, tile;
            public int[] reads, writes;
        }

        [Serializable]
        public sealed class Run
        {
            public int first, last;
        }

        [Serializable]
        public sealed class Loop
        {
            public int first, last, count;
        }

        [Serializable]
        public sealed class Binding
        {
            public int control, offset, size;
            public float[] limits;
            public int[] counts;
        }
    }
}

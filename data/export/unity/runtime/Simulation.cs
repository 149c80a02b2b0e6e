using System;
using UnityEngine;

namespace SeafireEffect
{
    /// <summary>Runs the effect and draws it. Its textures may change from one frame to the next.</summary>
    [AddComponentMenu("Seafire/SeafireEffect Simulation")]
    public sealed class Simulation : MonoBehaviour
    {
        const int MostStepsPerFrame = 4;

        public Controls controls = new Controls();

        [Tooltip("A change restarts the effect.")]
        public Quality quality;

        public uint seed = Preset.Seed;

        [Tooltip("Plays the objects that the preset itself moves through the liquid.")]
        public bool presetDetectors = true;

        public bool paused;

        [Tooltip("The simulated window follows it, in whole cells.")]
        public Transform follow;

        [Tooltip("Turn it off to show the textures with a material of your own.")]
        public bool drawSurface = true;

        [Tooltip("If empty, the package's own.")]
        public Material material;

        [Tooltip("Of a free surface: draws the solver's own bed under it.")]
        public bool drawBed = true;

        [Tooltip("Of a free surface: renderers whose shaders include Liquid.hlsl, and so show its caustics.")]
        public Renderer[] receivers = new Renderer[0];

        Manifest manifest;
        Water water;
        Runner runner;
        Slots slots;
        Surface surface;
        Quality running;
        bool restart;
        double unspent;

        /// <summary>Linear HDR colour, with coverage in alpha. Null until the first frame.</summary>
        public Texture Composite => runner?.Fields[runner.Tier.composite];

        /// <summary>Metres. A free surface adds its depth, and its velocity across and along.</summary>
        public Texture Height => runner?.Fields[runner.Tier.height];

        /// <summary>Velocity in m/s, shear and curl.</summary>
        public Texture Motion => runner?.Fields[runner.Tier.motion];

        /// <summary>Of a free surface: its normal across and along, foam, and how wet the bed is.</summary>
        public Texture Shading => water != null ? runner?.Fields[runner.Tier.shading] : null;

        /// <summary>Of a free surface: the sunlight under it, over what flat liquid would let through.</summary>
        public Texture Caustics => water != null ? runner?.Fields[runner.Tier.caustics] : null;

        /// <summary>How far the window has followed its target, across and along, in metres.</summary>
        public Vector2 WindowOffset => runner != null ? runner.WindowOffset : new Vector2(0, 0);

        /// <summary>Empties the liquid and sets its clock to zero.</summary>
        public void Restart() => restart = true;

        /// <summary>Asks about a free surface over or under a point of the world. Nothing waits for the answer.</summary>
        public void Query(Vector3 point, Action<WaterSample> answered)
        {
            if (manifest != null && water == null)
                throw new InvalidOperationException("SeafireEffect has no free surface to ask about.");
            if (enabled)
                water?.Ask(point, answered);
        }

        void OnEnable()
        {
            manifest = Manifest.Load();
            var extent = new Vector2(manifest.extent[0], manifest.extent[1]);
            slots = new Slots(manifest.detector_slots, extent);
            water = manifest.tiers[0].HasWater ? new Water(transform, extent) : null;
            surface = new Surface(transform, extent, manifest.tiers[0]);
        }

        void OnDisable()
        {
            runner?.Dispose();
            runner = null;
            surface?.Dispose();
            surface = null;
        }

        void LateUpdate()
        {
            if ((runner == null || running != quality) && !StartTier())
            {
                Debug.LogError("SeafireEffect cannot run its compute shaders here. " +
                               "Export it with the reference kernels, or use its flipbook.", this);
                enabled = false;
                return;
            }
            controls.ApplyTo(runner.Values);
            runner.Seed = seed;
            runner.PresetDetectors = presetDetectors;
            slots.Observe(transform);

            Vector2Int place = WindowPlace();
            if (restart)
            {
                runner.Reset(place);
                restart = false;
                unspent = 0;
            }
            if (!paused)
                Advance(Time.deltaTime, place);
            water?.Send(runner);
            runner.Submit();
            water?.Describe(surface.Properties, runner);
            surface.Show(drawSurface, material, runner.WindowOffset, Composite, Height);
            if (water != null)
                surface.ShowReceivers(drawBed, receivers);
        }

        bool StartTier()
        {
            if (!SystemInfo.supportsComputeShaders)
                return false;
            runner?.Dispose();
            // A scene may name a tier that a later export has dropped.
            runner = new Runner(manifest, (uint)quality < manifest.tiers.Length ? (int)quality : 0);
            running = quality;
            restart = true;
            return runner.IsSupported;
        }

        Vector2Int WindowPlace()
        {
            if (follow == null)
                return new Vector2Int(0, 0);
            Vector3 target = Slots.InPlane(transform, follow.position);
            float[] snap = runner.Tier.snap;
            return new Vector2Int(Mathf.RoundToInt(target.x / snap[0]), Mathf.RoundToInt(target.y / snap[1]));
        }

        void Advance(double frameSeconds, Vector2Int place)
        {
            // A long frame slows the liquid down, where catching up would make the next frame longer still.
            double elapsed = Math.Min(frameSeconds, MostStepsPerFrame * manifest.step_s);
            unspent += elapsed;
            for (int step = 0; step < MostStepsPerFrame && elapsed > 0 && unspent >= manifest.step_s; ++step)
            {
                unspent -= manifest.step_s;
                runner.Step(place, slots.Report((float)(1 - unspent / elapsed), runner.Metres(place)));
            }
        }
    }
}

using System;
using System.Collections.Generic;
using UnityEngine;

namespace SeafireEffect
{
    /// <summary>Follows the detectors from frame to frame, and gives a slot to each that touches the liquid.</summary>
    public sealed class Slots
    {
        public const int VectorsEach = 3;

        sealed class Track
        {
            public int identity, frame, slot = -1;
            public Vector3 from, to;
        }

        readonly Dictionary<Detector, Track> tracks = new Dictionary<Detector, Track>();
        readonly List<Detector> gone = new List<Detector>();
        readonly bool[] taken;
        readonly Vector4[] detections;
        readonly Vector2 extent;
        float scale;
        int frame;

        public Slots(int count, Vector2 extent)
        {
            taken = new bool[count];
            detections = new Vector4[VectorsEach * count];
            this.extent = extent;
        }

        /// <summary>Across and along the liquid from the component's origin, and then off its plane.</summary>
        public static Vector3 InPlane(Transform liquid, Vector3 world)
        {
            Vector3 local = liquid.InverseTransformPoint(world);
            return Preset.Upright ? local : new Vector3(local.x, local.z, local.y);
        }

        /// <summary>Notes where each detector is. Call it once a frame.</summary>
        public void Observe(Transform liquid)
        {
            ++frame;
            scale = Math.Abs(liquid.lossyScale.x);
            var corner = new Vector3(-0.5f * extent.x, Preset.Upright ? 0 : -0.5f * extent.y, 0);
            foreach (Detector detector in Detector.Enabled)
            {
                Track track;
                if (!tracks.TryGetValue(detector, out track))
                    tracks[detector] = track = new Track();
                Vector3 now = InPlane(liquid, detector.transform.position) - corner;
                track.from = track.identity == detector.Identity ? track.to : now;
                track.to = now;
                track.identity = detector.Identity;
                track.frame = frame;
            }

            foreach (KeyValuePair<Detector, Track> entry in tracks)
            {
                if (entry.Value.frame != frame)
                    gone.Add(entry.Key);
            }
            foreach (Detector detector in gone)
            {
                Release(tracks[detector]);
                tracks.Remove(detector);
            }
            gone.Clear();
        }

        /// <summary>The detections for a step that ends a share of the way from the last frame to this one.</summary>
        public Vector4[] Report(float share, Vector2 window)
        {
            Array.Clear(detections, 0, detections.Length);
            foreach (Detector detector in Detector.Enabled)
            {
                Track track = tracks[detector];
                Vector3 at = Vector3.Lerp(track.from, track.to, share);
                float radius = detector.radius / scale;
                float depth = detector.alwaysTouching
                    ? Preset.DetectorDepth
                    : radius - (Preset.Upright ? Math.Abs(at.z) : at.z);
                bool within = Math.Abs(at.x - window.x - 0.5f * extent.x) < 0.5f * extent.x + radius &&
                              Math.Abs(at.y - window.y - 0.5f * extent.y) < 0.5f * extent.y + radius;
                if (!(within && depth > 0 && radius > 0))
                {
                    Release(track);
                    continue;
                }
                if (track.slot < 0)
                    track.slot = Array.IndexOf(taken, false);
                if (track.slot < 0)
                    continue;

                taken[track.slot] = true;
                int first = VectorsEach * track.slot;
                detections[first] = new Vector4(at.x, at.y, 0, 0);
                detections[first + 1] = new Vector4(depth, radius, track.identity, -1);
                detections[first + 2] = new Vector4(detector.color.r, detector.color.g, detector.color.b, detector.force);
            }
            return detections;
        }

        void Release(Track track)
        {
            if (track.slot >= 0)
                taken[track.slot] = false;
            track.slot = -1;
        }
    }
}

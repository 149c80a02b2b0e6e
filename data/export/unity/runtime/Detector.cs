using System.Collections.Generic;
using UnityEngine;

namespace SeafireEffect
{
    /// <summary>A sphere that stirs every simulation of this effect that it touches.</summary>
    [AddComponentMenu("Seafire/SeafireEffect Detector")]
    public sealed class Detector : MonoBehaviour
    {
        internal static readonly List<Detector> Enabled = new List<Detector>();
        static int lastIdentity;

        [Tooltip("Metres, whatever the object's scale."), Min(0)]
        public float radius = Preset.DetectorRadius;

        [Tooltip("How strongly it pushes and lights the liquid."), Min(0)]
        public float force = Preset.DetectorForce;

        [Tooltip("Linear."), ColorUsage(false, true)]
        public Color color = Preset.DetectorColor;

        [Tooltip("Touches the liquid from any height, at the preset's depth.")]
        public bool alwaysTouching;

        internal int Identity { get; private set; }

        /// <summary>Call it when the object jumps, so that no stroke joins the two places.</summary>
        public void Teleport()
        {
            // Kernels compare identities as floats, which are whole up to here.
            lastIdentity = lastIdentity % (1 << 24) + 1;
            Identity = lastIdentity;
        }

        void OnEnable()
        {
            Teleport();
            Enabled.Add(this);
        }

        void OnDisable() => Enabled.Remove(this);

        void OnDrawGizmosSelected() => Gizmos.DrawWireSphere(transform.position, radius);
    }
}

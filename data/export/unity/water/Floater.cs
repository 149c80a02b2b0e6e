using UnityEngine;

namespace SeafireEffect
{
    /// <summary>Rides the liquid: it rises and tilts with the surface, and drifts with it while there is room to float.</summary>
    [AddComponentMenu("Seafire/SeafireEffect Floater")]
    public sealed class Floater : MonoBehaviour
    {
        public Simulation water;

        [Tooltip("The share of the liquid's velocity that it takes on.")]
        [Range(0, 1)] public float drift = 1;

        [Tooltip("How many seconds it takes to follow the surface. A heavy thing is slow.")]
        [Min(0.001f)] public float lag = 0.06f;

        WaterSample? latest;
        Vector3 afloatAt;

        void Start() => afloatAt = transform.position;

        void Update()
        {
            if (water != null)
                water.Query(transform.position, answer => latest = answer);
            if (latest == null)
                return;
            WaterSample sample = latest.Value;
            afloatAt = sample.depth > 0 ? sample.position : afloatAt;
            float share = 1 - Mathf.Exp(-Time.deltaTime / lag);
            Vector3 now = transform.position;
            Vector3 next = sample.depth > 0 ? now + sample.velocity * (drift * Time.deltaTime) : Vector3.Lerp(now, afloatAt, share);
            next.y = now.y + share * (sample.position.y - now.y);
            transform.position = next;
            transform.up = Vector3.Lerp(transform.up, sample.normal, share);
        }
    }
}

using UnityEngine;

namespace SeafireEffect
{
    /// <summary>Carries a detector round a circle in its own horizontal plane, with a ball to show where it is.</summary>
    [RequireComponent(typeof(Detector))]
    public sealed class Orbit : MonoBehaviour
    {
        public float radius = 1;
        [Min(0.1f)] public float secondsPerTurn = 6;

        Vector3 center;

        void Start()
        {
            center = transform.position;
            // Made here, so that it gets the default material of whichever render pipeline is in use.
            Transform ball = GameObject.CreatePrimitive(PrimitiveType.Sphere).transform;
            ball.SetParent(transform, false);
            ball.localScale = Vector3.one * GetComponent<Detector>().radius;
        }

        void Update()
        {
            float angle = 2 * Mathf.PI * Time.time / secondsPerTurn;
            transform.position = center + (transform.right * Mathf.Cos(angle) + transform.forward * Mathf.Sin(angle)) * radius;
        }
    }
}

using UnityEngine;

namespace SeafireEffect
{
    /// <summary>A ball that shows where a floater is.</summary>
    public sealed class Buoy : MonoBehaviour
    {
        public float diameter = 0.2f;

        void Start()
        {
            Transform ball = GameObject.CreatePrimitive(PrimitiveType.Sphere).transform;
            ball.SetParent(transform, false);
            ball.localScale = Vector3.one * diameter;
        }
    }
}

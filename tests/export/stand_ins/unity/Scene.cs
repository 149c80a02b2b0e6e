// Mathematics, objects and attributes. Transforms only translate.
using System;
using System.Collections.Generic;
using System.IO;
using System.Reflection;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
    }

    public struct Vector2Int
    {
        public int x { get; set; }
        public int y { get; set; }
        public Vector2Int(int x, int y) { this.x = x; this.y = y; }
        public static Vector2Int operator -(Vector2Int a, Vector2Int b) => new Vector2Int(a.x - b.x, a.y - b.y);
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 one => new Vector3(1, 1, 1);
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;
        public static Vector3 operator *(Vector3 a, float d) => new Vector3(a.x * d, a.y * d, a.z * d);
        public static Vector3 Lerp(Vector3 a, Vector3 b, float t) => a + (b - a) * Mathf.Clamp(t, 0, 1);
    }

    public struct Vector4
    {
        public float x, y, z, w;
        public Vector4(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
    }

    public struct Bounds { public Bounds(Vector3 center, Vector3 size) { } }

    public struct Color
    {
        public float r, g, b, a;
        public Color(float r, float g, float b) { this.r = r; this.g = g; this.b = b; a = 1; }
        public static Color clear => new Color();
        public float this[int index] => new[] { r, g, b, a }[index];
    }

    public static class Mathf
    {
        public const float PI = (float)Math.PI;
        public static float Clamp(float value, float min, float max) => Math.Max(min, Math.Min(max, value));
        public static float Exp(float power) => (float)Math.Exp(power);
        public static int RoundToInt(float f) => (int)Math.Round(f);
        public static float Sin(float f) => (float)Math.Sin(f);
        public static float Cos(float f) => (float)Math.Cos(f);
    }

    public class Object
    {
        public string name { get; set; }
        public static void Destroy(Object obj) => StandIn.Alive.Remove(obj);
    }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> components = new List<Component>();
        public GameObject(string name) { this.name = name; transform = AddComponent<Transform>(); }
        public Transform transform { get; }
        public int layer { get; set; }
        public static GameObject CreatePrimitive(PrimitiveType type) => new GameObject(type.ToString());

        public T AddComponent<T>() where T : Component
        {
            var component = Activator.CreateInstance<T>();
            component.gameObject = this;
            components.Add(component);
            StandIn.Send(component, "OnEnable");
            return component;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;
        public T GetComponent<T>() => (T)(object)gameObject.components.Find(component => component is T);
    }

    public class MonoBehaviour : Component
    {
        bool isEnabled = true;

        public bool enabled
        {
            get { return isEnabled; }
            set
            {
                if (value != isEnabled)
                    StandIn.Send(this, value ? "OnEnable" : "OnDisable");
                isEnabled = value;
            }
        }
    }

    public sealed class Transform : Component
    {
        Transform parent;
        public Vector3 localPosition { get; set; }
        public Vector3 localScale { get; set; }
        public Vector3 lossyScale => Vector3.one;
        public Vector3 right => new Vector3(1, 0, 0);
        public Vector3 up { get; set; }
        public Vector3 forward => new Vector3(0, 0, 1);

        public Vector3 position
        {
            get { return parent == null ? localPosition : parent.position + localPosition; }
            set { localPosition += value - position; }
        }

        public Vector3 InverseTransformPoint(Vector3 position) => position - this.position;
        public Vector3 TransformPoint(Vector3 position) => position + this.position;
        public Vector3 TransformVector(Vector3 vector) => vector;
        public Vector3 TransformDirection(Vector3 direction) => direction;
        public void SetParent(Transform parent, bool worldPositionStays) => this.parent = parent;
    }

    public enum PrimitiveType { Sphere }
    public static class Application { public static bool isEditor => false; }
    public static class Gizmos { public static void DrawWireSphere(Vector3 center, float radius) { } }
    public static class Debug { public static void LogError(object message, Object context) => Console.Error.WriteLine(message); }

    public static class Time
    {
        public static float deltaTime { get; internal set; }
        public static float time { get; internal set; }
    }

    public sealed class TextAsset : Object
    {
        public string text => File.ReadAllText(name);
        public byte[] bytes => File.ReadAllBytes(name);
    }

    public static class Resources
    {
        /// A path has no extension, and names nothing if the file is of another type.
        public static T Load<T>(string path) where T : Object
        {
            string extensions = typeof(T) == typeof(TextAsset) ? ".json .bytes" : typeof(T) == typeof(Material) ? ".mat" : ".compute";
            foreach (string extension in extensions.Split(' '))
            {
                string file = Path.Combine(StandIn.Package, "Runtime/Resources", path + extension);
                if (!File.Exists(file))
                    continue;
                var asset = Activator.CreateInstance<T>();
                asset.name = file;
                return asset;
            }
            return null;
        }
    }

    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public sealed class RequireComponent : Attribute { public RequireComponent(Type requiredComponent) { } }
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public sealed class MinAttribute : Attribute { public MinAttribute(float min) { } }
    public sealed class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }
    public sealed class ColorUsageAttribute : Attribute { public ColorUsageAttribute(bool showAlpha, bool hdr) { } }

    public static class StandIn
    {
        public static string Package;
        public static readonly HashSet<object> Alive = new HashSet<object>();

        /// Read-backs, which end in the next frame.
        public static readonly Queue<Action> Pending = new Queue<Action>();

        public static void Send(Component component, string message) =>
            component.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)?.Invoke(component, null);

        public static void BeginFrame(float seconds)
        {
            Time.deltaTime = seconds;
            Time.time += seconds;
            while (Pending.Count > 0)
                Pending.Dequeue()();
        }
    }
}

// Plays the commands on standard input. The test wraps it in each effect's namespace.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using UnityEngine;

static class Driver
{
    static readonly Dictionary<float, Detector> detectors = new Dictionary<float, Detector>();
    static Simulation simulation;

    public static void Drive(string package)
    {
        StandIn.Package = package;
        simulation = new GameObject("Effect").AddComponent<Simulation>();
        for (string line = Console.ReadLine(); line != null; line = Console.ReadLine())
        {
            string[] words = line.Split(' ');
            Obey(words[0], words.Skip(1).Select(word => float.Parse(word, CultureInfo.InvariantCulture)).ToArray());
        }
        simulation.enabled = false;
        Console.WriteLine($"{{\"leaked\":{StandIn.Alive.Count}}}");
    }

    static void Obey(string command, float[] n)
    {
        switch (command)
        {
            case "frame":
                StandIn.BeginFrame(n[0]);
                StandIn.Send(simulation, "LateUpdate");
                break;
            case "control": SetControl(typeof(Controls).GetFields()[(int)n[0]], n.Skip(1).ToArray()); break;
            case "quality": simulation.quality = (Quality)n[0]; break;
            case "seed": simulation.seed = (uint)n[0]; break;
            case "preset": simulation.presetDetectors = n[0] != 0; break;
            case "paused": simulation.paused = n[0] != 0; break;
            case "restart": simulation.Restart(); break;
            case "place": simulation.transform.position = new Vector3(n[0], n[1], n[2]); break;
            case "follow":
                simulation.follow = new GameObject("Target").transform;
                simulation.follow.position = new Vector3(n[0], n[1], n[2]);
                break;
            case "detector":
                if (!detectors.ContainsKey(n[0]))
                    detectors[n[0]] = new GameObject("Detector").AddComponent<Detector>();
                detectors[n[0]].transform.position = new Vector3(n[1], n[2], n[3]);
                break;
            case "always": detectors[n[0]].alwaysTouching = true; break;
            case "teleport": detectors[n[0]].Teleport(); break;
            case "remove": detectors[n[0]].enabled = false; break;
            case "query": simulation.Query(new Vector3(n[0], n[1], n[2]), Report); break;
            default: throw new ArgumentException(command);
        }
    }

    static void Report(WaterSample sample)
    {
        var vectors = new[] { sample.position, sample.velocity, sample.normal };
        Console.WriteLine($"{{\"answer\":{Trace.Floats(vectors.SelectMany(v => new[] { v.x, v.y, v.z }).ToArray())},\"depth\":{sample.depth}}}");
    }

    static void SetControl(FieldInfo field, float[] n)
    {
        Func<int, Color> color = first => new Color(n[first], n[first + 1], n[first + 2]);
        field.SetValue(simulation.controls,
            field.FieldType == typeof(bool) ? n[0] != 0
            : field.FieldType == typeof(float) ? n[0]
            : field.FieldType == typeof(Vector2) ? new Vector2(n[0], n[1])
            : field.FieldType == typeof(Color) ? (object)color(0)
            : Enumerable.Range(1, (int)n[0]).Select(stop => new Stop(color(4 * stop), n[4 * stop + 3])).ToArray());
    }
}

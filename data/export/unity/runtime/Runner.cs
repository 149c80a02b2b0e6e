using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace SeafireEffect
{
    /// <summary>Walks one tier's passes. It records commands, and Submit() hands them to the GPU.</summary>
    public sealed class Runner : IDisposable
    {
        const int VectorBytes = 16;

        static readonly int CountsId = Shader.PropertyToID("uCounts");
        static readonly int TimeId = Shader.PropertyToID("uTime");
        static readonly int WindowId = Shader.PropertyToID("uWindow");
        static readonly int PassId = Shader.PropertyToID("uPass");
        static readonly int ValuesId = Shader.PropertyToID("uValues");
        static readonly int DetectionsId = Shader.PropertyToID("uDetections");
        static readonly int[] ReadIds = NumberedIds("uRead_");
        static readonly int[] WriteIds = NumberedIds("uWrite_");

        public readonly Manifest.Tier Tier;
        public readonly Values Values;
        public readonly Fields Fields;
        public uint Seed;
        public bool PresetDetectors;

        readonly double stepSeconds;
        readonly ComputeShader[] kernels;
        readonly ComputeBuffer valueBuffer, detectionBuffer;
        readonly CommandBuffer commands = new CommandBuffer { name = "SeafireEffect" };
        readonly int[] counts = new int[4], passConstants = new int[4];
        Vector4 time, window;
        Vector2Int place;
        long step;
        bool shaded;

        public Runner(Manifest manifest, int tier)
        {
            Tier = manifest.tiers[tier];
            Values = new Values(manifest, Tier);
            Fields = new Fields(Tier.fields);
            stepSeconds = manifest.step_s;
            kernels = Array.ConvertAll(
                manifest.kernels, name => Resources.Load<ComputeShader>(Manifest.Folder + "Kernels/" + name));
            valueBuffer = new ComputeBuffer(Values.Block.Length / 4, VectorBytes);
            detectionBuffer = new ComputeBuffer(Slots.VectorsEach * manifest.detector_slots, VectorBytes);
        }

        /// <summary>Whether this GPU can run every kernel of the tier.</summary>
        public bool IsSupported => Array.TrueForAll(
            Tier.passes, pass => kernels[pass.kernel] != null && kernels[pass.kernel].IsSupported(0));

        /// <summary>Metres from the window's place of rest.</summary>
        public Vector2 WindowOffset => Metres(place);

        public Vector2 Metres(Vector2Int snaps) => new Vector2(snaps.x * Tier.snap[0], snaps.y * Tier.snap[1]);

        /// <summary>The window is placed in multiples of the tier's snap.</summary>
        public void Reset(Vector2Int windowPlace)
        {
            step = 0;
            place = windowPlace;
            Fields.Zero(commands);
            Upload(new Vector2Int(0, 0), new Vector4[detectionBuffer.count]);
            Run(Tier.init.first, Tier.init.last, 0, 0);
        }

        public void Step(Vector2Int windowPlace, Vector4[] detections)
        {
            Vector2Int moved = windowPlace - place;
            ++step;
            place = windowPlace;
            Upload(moved, detections);
            if (moved.x != 0 || moved.y != 0)
                Run(Tier.shift.first, Tier.shift.last, 0, 0);
            Run(Tier.step.first, Tier.step.last, 0, 0);
        }

        /// <summary>Asks about places in metres from the corner of the window at rest. The answers come some frames later.</summary>
        public void Query(List<Vector2> places, Action<AsyncGPUReadbackRequest> answered)
        {
            for (int index = 0; index < places.Count; ++index)
            {
                Values.Block[Tier.questions + 4 * index] = places[index].x;
                Values.Block[Tier.questions + 4 * index + 1] = places[index].y;
            }
            commands.SetBufferData(valueBuffer, Values.Block);
            Run(Tier.query.first, Tier.query.last, 0, 0);
            commands.RequestAsyncReadback(Fields[Tier.answers], answered);
        }

        public void Submit()
        {
            if (!shaded)
                Run(Tier.frame.first, Tier.frame.last, 0, 0);
            shaded = true;
            // Zeroing a field binds it as the render target.
            RenderTexture active = RenderTexture.active;
            Graphics.ExecuteCommandBuffer(commands);
            RenderTexture.active = active;
            commands.Clear();
        }

        public void Dispose()
        {
            commands.Release();
            valueBuffer.Release();
            detectionBuffer.Release();
            Fields.Dispose();
        }

        void Upload(Vector2Int moved, Vector4[] detections)
        {
            // Whole seconds travel as an integer, because a float clock would stop within days.
            double seconds = step * stepSeconds;
            counts[0] = unchecked((int)(long)seconds);
            counts[1] = unchecked((int)step);
            counts[2] = unchecked((int)Seed);
            counts[3] = PresetDetectors ? 0 : 1;
            time = new Vector4((float)(seconds - Math.Floor(seconds)), (float)stepSeconds, 0, 0);
            window = new Vector4(WindowOffset.x, WindowOffset.y, Metres(moved).x, Metres(moved).y);
            commands.SetBufferData(detectionBuffer, detections);
            if (Values.NeedsUpload)
                commands.SetBufferData(valueBuffer, Values.Block);
            Values.NeedsUpload = false;
            shaded = false;
        }

        /// <summary>Loops before <paramref name="firstLoop"/> enclose this run, or are over.</summary>
        void Run(int first, int last, int firstLoop, int turn)
        {
            for (int pass = first; pass < last;)
            {
                int loop = firstLoop;
                while (loop < Tier.loops.Length && (Tier.loops[loop].first != pass || Tier.loops[loop].last == pass))
                    ++loop;
                if (loop == Tier.loops.Length)
                {
                    Dispatch(Tier.passes[pass++], turn);
                    continue;
                }
                for (int inner = 0; inner < Values.LoopCounts[loop]; ++inner)
                    Run(pass, Tier.loops[loop].last, loop + 1, inner);
                pass = Tier.loops[loop].last;
            }
        }

        void Dispatch(Manifest.Pass pass, int turn)
        {
            ComputeShader kernel = kernels[pass.kernel];
            for (int index = 0; index < pass.reads.Length; ++index)
                commands.SetComputeTextureParam(kernel, 0, ReadIds[index], Fields[pass.reads[index]]);
            for (int index = 0; index < pass.writes.Length; ++index)
            {
                int field = pass.writes[index];
                if (Array.IndexOf(pass.reads, field) >= 0)
                    Fields.Swap(field);
                commands.SetComputeTextureParam(kernel, 0, WriteIds[index], Fields[field]);
            }

            Manifest.Field grid = Tier.fields[pass.writes[0]];
            passConstants[0] = grid.width;
            passConstants[1] = grid.height;
            passConstants[2] = turn;
            commands.SetComputeIntParams(kernel, PassId, passConstants);
            commands.SetComputeIntParams(kernel, CountsId, counts);
            commands.SetComputeVectorParam(kernel, TimeId, time);
            commands.SetComputeVectorParam(kernel, WindowId, window);
            commands.SetComputeBufferParam(kernel, 0, ValuesId, valueBuffer);
            commands.SetComputeBufferParam(kernel, 0, DetectionsId, detectionBuffer);

            commands.BeginSample(pass.stage);
            commands.DispatchCompute(
                kernel, 0, (grid.width + pass.tile - 1) / pass.tile, (grid.height + pass.tile - 1) / pass.tile, 1);
            commands.EndSample(pass.stage);
        }

        static int[] NumberedIds(string stem)
        {
            var ids = new int[16];
            for (int index = 0; index < ids.Length; ++index)
                ids[index] = Shader.PropertyToID(stem + index);
            return ids;
        }
    }
}

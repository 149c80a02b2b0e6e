#include "core/export/hlsl.h"
#include "core/export/engine_plan.h"
#include "core/plan/shader_source.h"
#include "gpu/headless_context.h"
#include "gpu/simulation.h"
#include "tests/export/hlsl_compiler.h"

#include <QRegularExpression>
#include <fmt/core.h>
#include <spirv_cross/spirv_glsl.hpp>

using namespace seafire;
using namespace seafire::test;

namespace {

/// Leaves the blocks to be declared as our runner binds them.
class BlocklessGlsl : public spirv_cross::CompilerGLSL {
public:
    using CompilerGLSL::CompilerGLSL;

private:
    void emit_buffer_block(const spirv_cross::SPIRVariable& /*block*/) override {}
};

/// Binds by name, as the engines do. `samplerStem` is what a read's sampler must be called.
std::string glslOf(const Spirv& spirv, const std::string& samplerStem, size_t values) {
    BlocklessGlsl compiler(spirv);
    const spirv_cross::VariableID unsampled = compiler.build_dummy_sampler_for_combined_images();
    compiler.build_combined_image_samplers();
    const auto numberOf = [&](uint32_t id) { return std::string(split(compiler.get_name(id), '_').back()); };
    for (const spirv_cross::CombinedImageSampler& pair : compiler.get_combined_image_samplers()) {
        const std::string number = numberOf(pair.image_id);
        if (pair.sampler_id != unsampled && compiler.get_name(pair.sampler_id) != samplerStem + number) {
            qFatal("the engine cannot bind %s", compiler.get_name(pair.sampler_id).c_str());
        }
        compiler.set_decoration(pair.combined_id, spv::DecorationBinding, std::stoi(number));
    }
    const spirv_cross::ShaderResources resources = compiler.get_shader_resources();
    for (const spirv_cross::Resource& image : resources.storage_images) {
        compiler.set_decoration(image.id, spv::DecorationBinding, std::stoi(numberOf(image.id)));
    }
    for (const spirv_cross::Resource& block : resources.uniform_buffers) {
        compiler.set_name(block.id, "looseUniforms");
    }

    QString glsl = QString::fromStdString(compiler.compile());
    glsl.remove("looseUniforms.").remove("._data");
    // glslang guesses a format from the element type. A write needs none.
    glsl.remove(QRegularExpression(R"(, r(g|gba)?(32f|16f|8)(?=\) uniform writeonly))"));
    const std::string blocks =
        fmt::format("layout(std140, binding = 0) uniform Values {{ vec4 uValues[{}]; }};\n"
                    "layout(std140, binding = 1) uniform Inputs {{ uvec4 uCounts; vec4 uTime, uWindow, "
                    "uDetections[{}]; }};\n"
                    "layout(location = 0) uniform ivec3 ourPass;\n#define uPass ivec4(ourPass, 0)\n",
                    values, 3 * engineSlots);
    return replaced(glsl.toStdString(), "layout(local_size_x", blocks + "layout(local_size_x");
}

/// The text of each exported kernel, by the SPIR-V that it came from.
std::map<Spirv, std::string> exportedKernels(const Effect& effect, Pipeline pipeline,
                                             const std::string& target) {
    const Scratch scratch;
    std::map<std::string, std::string> files;
    for (const Path& file :
         filesUnder(exported(effect, target, scratch / "out"), target == "unity" ? ".compute" : ".ush")) {
        files[file.stem()] = contentsOf(file);
    }
    std::map<Spirv, std::string> kernels;
    for (const LiveKernel& kernel : got(buildLiveEffect(effect, pipeline, engineSlots)).kernels) {
        kernels[kernel.spirv] = files.at(kernel.name);
    }
    return kernels;
}

/// The largest difference, as a share of the largest value.
double errorBetween(const Image& ours, const Image& theirs) {
    double largest = 1e-20;
    double error = 0;
    for (size_t index = 0; index < ours.samples.size(); ++index) {
        const double difference = std::abs(ours.samples[index] - theirs.samples.at(index));
        largest = std::max<double>(largest, std::abs(ours.samples[index]));
        error = std::isnan(difference) ? INFINITY : std::max(error, difference);
    }
    return error / largest;
}

} // namespace

class HlslTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_context = got(HeadlessContext::create()); }

    void matchesOurKernels_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("kernels");
        QTest::addColumn<QString>("solver");
        const auto row = [](const char* target, const char* preset, const char* kernels,
                            const char* solver = "") {
            QTest::addRow("%s %s %s", target, preset, kernels) << target << preset << kernels << solver;
        };
        row("unity", "bioluminescent-wake", "tuned");
        row("unreal", "bioluminescent-wake", "tuned");
        row("unity", "fire", "reference", "multigrid");
        row("unreal", "lava", "tuned");
        row("unity", "pool", "tuned");
        row("unreal", "shoreline", "tuned");
    }

    void matchesOurKernels() {
        QFETCH(QString, target);
        QFETCH(QString, preset);
        QFETCH(QString, kernels);
        QFETCH(QString, solver);
        Effect effect = smallEffect(
            preset.toStdString(), {"export.baked=false", fmt::format("export.detector_slots={}", engineSlots),
                                   "export.kernels=" + kernels.toStdString()});
        if (!solver.isEmpty()) {
            got(setValue(effect.preset, *library(), "flow.pressure_solver", solver.toStdString()));
        }
        const Pipeline pipeline = *parsePipeline(kernels.toStdString());
        const Plan plan = got(compileForEngine(effect, pipeline, engineSlots)).plan;
        constexpr size_t granule = ShaderSource::valueGranule;
        const size_t values = (plan.values.size() + granule - 1) / granule * granule;
        std::map<Spirv, std::string> translated;
        for (const auto& [spirv, hlsl] : exportedKernels(effect, pipeline, target.toStdString())) {
            // Every kernel must compile, the window's shift included.
            const Result<Spirv> back = compileHlsl(hlsl, EShLangCompute, "MainCS");
            QCOMPARE(errorOf(back), "");
            translated[spirv] = glslOf(*back, target == "unity" ? "sampleruRead_" : "uSampler_", values);
        }

        Simulation ours(library(), m_context->device());
        Simulation theirs(library(), m_context->device(), [&](const Plan& loaded, const Pass& pass) {
            return compileToSpirv(loaded, pass, *library()).map([&](const Spirv& spirv) {
                return translated.at(spirv);
            });
        });
        for (Simulation* simulation : {&ours, &theirs}) {
            got(simulation->load(plan));
            for (int step = 0; step < 20; ++step) {
                simulation->step({{1.5F + 0.03F * static_cast<float>(step), 1.0F}, true});
            }
        }

        std::map<std::string, Image> expected = ours.snapshot().fields;
        std::map<std::string, Image> found = theirs.snapshot().fields;
        const auto shownBy = [&](Simulation& simulation) {
            return plan.water ? simulation.readField(plan.water->caustics)
                              : simulation.readStored(findNamed(plan.buffers, "composite")->raw);
        };
        expected["shown"] = shownBy(ours);
        found["shown"] = shownBy(theirs);
        const std::vector<float>& shown = expected["shown"].samples;
        QVERIFY2(!std::equal(shown.begin() + 4, shown.end(), shown.begin()), "nothing happened");
        double worst = 0;
        for (const auto& [name, image] : expected) {
            const double error = errorBetween(image, found.at(name));
            QVERIFY2(error <= 1e-3, fmt::format("{} is off by {}", name, error).c_str());
            worst = std::max(worst, error);
        }
        qInfo("%zu kernels, largest error %.1e", translated.size(), worst);
    }

    void keepsReservedWordsOut() {
        Effect effect = smallEffect("bioluminescent-wake", {"export.baked=false", "export.detector_slots=2"});
        effect.preset.nodes.push_back(
            {.id = "custom",
             .type = "custom/force",
             .values = {{"code", "struct Pair { float linear; float matrix; };\n"
                                 "float lerp(float point) { return point; }\n"
                                 "Force evaluate(Site at) {\n"
                                 "    Pair line = Pair(at.position.x, at.position.y);\n"
                                 "    float float4 = lerp(line.linear), PI = line.matrix, uRead_0 = 1.0;\n"
                                 "    return vec2(float4, PI * uRead_0);\n}\n"}}});
        effect.preset.wires.push_back({{"custom", "force"}, {"flow", "forces"}});
        int spliced = 0;
        for (const auto& [spirv, hlsl] : exportedKernels(effect, Pipeline::Tuned, "unreal")) {
            if (hlsl.find("matrix") != std::string::npos) {
                QCOMPARE(errorOf(compileHlsl("#define PI 3.14\n" + hlsl, EShLangCompute, "MainCS")), "");
                ++spliced;
            }
        }
        QVERIFY(spliced > 0);
    }

    void refusesMoreWritesThanDirect3dHas() {
        const LiveKernel kernel{.name = "k00_wide", .writes = std::vector<Field>(9)};
        VERIFY_MENTIONS(errorOf(toHlsl(kernel, HlslDialect::Unity)), "k00_wide");
    }

private:
    std::unique_ptr<HeadlessContext> m_context;
};

QTEST_GUILESS_MAIN(HlslTest)
#include "hlsl.moc"

// Both engines' flipbook players and surfaces, run on textures that are drawn here.

#include "gpu/headless_context.h"
#include "tests/export/hlsl_compiler.h"

#include <epoxy/gl.h>
#include <fmt/core.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <spirv_cross/spirv_glsl.hpp>

using namespace seafire;
using namespace seafire::test;

namespace {

constexpr int content = 32;
constexpr int gutter = 4;
constexpr int cell = content + 2 * gutter;
constexpr int atlas = 2 * cell;
const glm::vec2 pixelsPerFrame(4, 2);

/// A soft dot that moves to the right and up. `pixel` is from the content's lower left corner.
float dotAt(glm::vec2 pixel, float frame) {
    const glm::vec2 offset = pixel - glm::vec2(8, 12) - frame * pixelsPerFrame;
    return std::exp(-glm::dot(offset, offset) / 8);
}

void upload(int unit, const std::function<glm::vec4(int u, int v)>& texelAt) {
    std::vector<glm::vec4> texels(static_cast<size_t>(atlas) * atlas);
    for (int index = 0; glm::vec4 & texel : texels) {
        texel = texelAt(index % atlas, index / atlas);
        ++index;
    }
    GLuint texture = 0;
    glCreateTextures(GL_TEXTURE_2D, 1, &texture);
    glTextureStorage2D(texture, 1, GL_RGBA32F, atlas, atlas);
    glTextureSubImage2D(texture, 0, 0, 0, atlas, atlas, GL_RGBA, GL_FLOAT, texels.data());
    glBindTextureUnit(unit, texture);
}

/// Unity puts a picture's top row at V = 1, and Unreal at V = 0.
void uploadAtlas(int unit, bool vGrowsUp,
                 const std::function<glm::vec4(glm::vec2 pixel, float frame)>& texelAt) {
    upload(unit, [&](int u, int v) {
        const int fromTop = vGrowsUp ? atlas - 1 - v : v;
        const int frame = fromTop / cell * 2 + u / cell;
        const glm::vec2 pixel(u % cell - gutter, cell - 1 - fromTop % cell - gutter);
        return texelAt(pixel + 0.5F, static_cast<float>(frame));
    });
}

/// The colour is on unit 0 and the motion or height on unit 1. Row 0 of the result is the lowest.
std::vector<glm::vec4> draw(const std::string& hlsl) {
    spirv_cross::CompilerGLSL compiler(got(compileHlsl(hlsl, EShLangFragment, "Show")));
    const auto bind = [&](uint32_t id, uint32_t named) {
        const std::string& name = compiler.get_name(named);
        compiler.set_decoration(id, spv::DecorationBinding,
                                name.ends_with("Motion") || name.ends_with("Height") ? 1 : 0);
    };
    for (const spirv_cross::Resource& texture : compiler.get_shader_resources().sampled_images) {
        bind(texture.id, texture.id);
    }
    compiler.build_dummy_sampler_for_combined_images();
    compiler.build_combined_image_samplers();
    for (const spirv_cross::CombinedImageSampler& pair : compiler.get_combined_image_samplers()) {
        bind(pair.combined_id, pair.image_id);
    }

    const GLuint program = glCreateProgram();
    const std::string triangle = "#version 450\nvoid main() { gl_Position = "
                                 "vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }";
    for (const auto& [stage, text] :
         {std::pair(GL_VERTEX_SHADER, triangle), std::pair(GL_FRAGMENT_SHADER, compiler.compile())}) {
        const GLuint shader = glCreateShader(stage);
        const char* source = text.c_str();
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);

    GLuint target = 0;
    GLuint framebuffer = 0;
    GLuint noVertices = 0;
    glCreateRenderbuffers(1, &target);
    glNamedRenderbufferStorage(target, GL_RGBA32F, content, content);
    glCreateFramebuffers(1, &framebuffer);
    glNamedFramebufferRenderbuffer(framebuffer, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, target);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glCreateVertexArrays(1, &noVertices);
    glBindVertexArray(noVertices);
    glViewport(0, 0, content, content);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    std::vector<glm::vec4> pixels(static_cast<size_t>(content) * content);
    glReadPixels(0, 0, content, content, GL_RGBA, GL_FLOAT, pixels.data());
    return pixels;
}

/// The exported player, with an entry point that shows it at a time.
std::string playerAt(const std::string& targetName, const Flipbook& flipbook, double seconds) {
    const Scratch scratch;
    const Target& target = *got(findTarget(targetName));
    const Package package{.names = Names::from("dot"), .flipbook = flipbook};
    const std::unique_ptr<OutputFolder> output = got(OutputFolder::open(scratch / "out", "test"));
    for (const BakedTexture& texture : flipbook.textures) {
        got(output->write(target.bakeFolder(package.names) + texture.file, "pixels"));
    }
    got(target.write(package, *output));
    got(output->commit());

    const std::string show = fmt::format("float4 Show(float4 pixel : SV_Position) : SV_Target {{ float2 uv = "
                                         "pixel.xy / {}.0; float seconds = {};\n",
                                         content, seconds);
    if (targetName == "unity") {
        return contentsOf(scratch / "out/com.seafire.dot/Shaders/Flipbook.hlsl") + show +
               "return Play(uv, PhaseAfter(seconds)); }";
    }
    const Json editor = runEditorScript(scratch / "out/SeafireDot");
    return editor["assets"]["/SeafireDot/M_Flipbook"]["hlsl"].get<std::string>() +
           "Texture2D TheColor, TheMotion; SamplerState Bilinear;\n" + show +
           "return CustomFlipbook(float2(uv.x, 1.0 - uv.y), seconds, TheColor, Bilinear, TheMotion, "
           "Bilinear, 1.0, 1.0, 0.0); }";
}

/// The exported surface of a 4 m window whose edges fade over 1 m, with an entry point that returns `wanted`.
std::string surfaceShowing(const std::string& target, const std::string& preset, const std::string& wanted) {
    const Scratch scratch;
    const Path package =
        exported(smallEffect(preset, {"export.baked=false", "look.ambient_color=0.2,0.2,0.2"}), target,
                 scratch / "out");
    const std::string show = fmt::format(
        "float4 Show(float4 pixel : SV_Position) : SV_Target {{ float2 uv = pixel.xy / {}.0;\n", content);
    if (target == "unity") {
        return replaced(
                   replaced(contentsOf(package / "Shaders/Window.hlsl"), "\nfloat _", "\nstatic float _"),
                   "\nfloat4 _", "\nstatic float4 _") +
               show +
               fmt::format("_Window = float4(4, 4, 1.0 / {0}, 1.0 / {0}); _EdgeFade = 1; _Brightness = 2;\n",
                           atlas) +
               "return " + wanted + "; }";
    }
    // X is ahead and Y to the right.
    return runEditorScript(package)["assets"]["/" + package.filename().string() + "/M_Surface"]["hlsl"]
               .get<std::string>() +
           "Texture2D TheColor, TheHeight; SamplerState Bilinear;\n" + show +
           "float3 extent = float3(4, 4, 0), across = float3(0, 400, 0), along = float3(400, 0, 0);\n"
           "uv = CustomWindow(float3(uv.yx - 0.5, 0) * 400, across, along);\n"
           "float fade = CustomFade(uv, extent, 1);\nreturn " +
           wanted + "; }";
}

} // namespace

class PlayersTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_context = got(HeadlessContext::create()); }

    void glidesBetweenFrames_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<bool>("loop");
        QTest::addColumn<bool>("greenUp");
        QTest::addColumn<double>("played");
        QTest::addColumn<float>("shown");
        for (const char* target : {"unity", "unreal"}) {
            QTest::addRow("%s, from one row to the next", target) << target << false << true << 1.5 << 1.5F;
            QTest::addRow("%s, second lap, green down", target) << target << true << false << 6.5 << 2.5F;
            QTest::addRow("%s, holds its last frame", target) << target << false << false << 9.25 << 3.0F;
        }
    }

    void glidesBetweenFrames() {
        QFETCH(QString, target);
        QFETCH(bool, loop);
        QFETCH(bool, greenUp);
        QFETCH(double, played);
        QFETCH(float, shown);
        // The loop's colour is straight, and the others' premultiplied.
        const Flipbook flipbook{.frames = 4,
                                .grid = {2, 2},
                                .cellSize = {cell, cell},
                                .gutter = gutter,
                                .rate = 8,
                                .loop = loop,
                                .premultiplied = !loop,
                                .intensity = 3,
                                .motionScale = pixelsPerFrame.x / content,
                                .conventions = {.vectorGreenUp = greenUp},
                                .textures = {{.role = "color", .file = "dot.exr", .bits = 32},
                                             {.role = "motion", .file = "dot_motion.exr", .bits = 32}}};
        uploadAtlas(0, target == "unity", [&](glm::vec2 pixel, float frame) {
            return glm::vec4(0.25F * (loop ? 1 : dotAt(pixel, frame)), 0, 0, dotAt(pixel, frame));
        });
        uploadAtlas(1, target == "unity", [&](glm::vec2, float) {
            return (128.0F + 127.0F * glm::vec4(1, greenUp ? 0.5 : -0.5, 0, 0)) / 255.0F;
        });

        const std::vector<glm::vec4> pixels =
            draw(playerAt(target.toStdString(), flipbook, played / flipbook.rate));
        for (int index = 0; index < content * content; ++index) {
            const float wanted = dotAt(glm::vec2(index % content, index / content) + 0.5F, shown);
            QVERIFY2(glm::distance(pixels[index], wanted * glm::vec4(0.75, 0, 0, 1)) < 1.0 / 255,
                     fmt::format("pixel {} has alpha {}, not {}", index, pixels[index].a, wanted).c_str());
        }
    }

    void shadesTheSurface_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("normal");
        QTest::addColumn<QString>("overlay");
        QTest::newRow("unity") << "unity"
                               << "float4(GroundAt(uv).normal, 0)"
                               << "OverlayAt(uv)";
        QTest::newRow("unreal")
            << "unreal"
            << "float4(CustomNormal(uv, fade, extent, TheHeight, Bilinear, across, along).yxz, 0)"
            << "CustomOverlay(2, CustomSample(uv, TheColor, Bilinear), 0.2, fade)";
    }

    void shadesTheSurface() {
        QFETCH(QString, target);
        QFETCH(QString, normal);
        QFETCH(QString, overlay);
        // A slope of 1 in 2 across and 1 in 4 along, and dye that is half opaque.
        upload(0, [](int, int) { return glm::vec4(1.1, 0.1, 0, 0.5); });
        upload(1, [](int u, int v) { return glm::vec4((0.5 * u + 0.25 * v) * 4 / atlas); });
        const auto isNear = [](glm::vec4 found, glm::vec4 wanted) {
            return glm::distance(found, wanted) < 2e-3;
        };
        const int middle = content * content / 2 + content / 2;

        const std::vector<glm::vec4> normals =
            draw(surfaceShowing(target.toStdString(), "snow", normal.toStdString()));
        QVERIFY(isNear(normals[middle], glm::normalize(glm::vec4(-0.5, -0.25, 1, 0))));

        const std::vector<glm::vec4> light =
            draw(surfaceShowing(target.toStdString(), "fire", overlay.toStdString()));
        const glm::vec4 whole(2, 0, 0, 0.5);
        QVERIFY(isNear(light[middle], whole) && isNear(light[content / 2], whole));
        // The top row lies 1/16 m inside the edge.
        QVERIFY(
            isNear(light[content * content - content / 2], whole * glm::smoothstep(0.0F, 1.0F, 1.0F / 16)));
    }

private:
    std::unique_ptr<HeadlessContext> m_context;
};

QTEST_GUILESS_MAIN(PlayersTest)
#include "hlsl_players.moc"

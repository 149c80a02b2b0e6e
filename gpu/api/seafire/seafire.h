#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#if defined(_WIN32) && defined(SEAFIRE_BUILDING_LIBRARY)
#define SEAFIRE_API __declspec(dllexport)
#elif defined(_WIN32)
#define SEAFIRE_API __declspec(dllimport)
#else
#define SEAFIRE_API __attribute__((visibility("default")))
#endif

/// Seafire's one public header. What it declares keeps working in later releases.
namespace seafire {

/// Bad input or a failed run. what() names the file, the place and the cause.
class SEAFIRE_API Error : public std::runtime_error {
public:
    Error(const std::string& id, const std::string& message) : std::runtime_error(message), m_id(id) {}

    /// As in the `errors` of seafire-cli, such as "value.range".
    [[nodiscard]] const char* id() const { return m_id.what(); }

private:
    std::runtime_error m_id; ///< Unlike a string, it is copied without throwing.
};

/// Interleaved channels, row by row, with row 0 at the bottom.
template <typename Sample>
struct Pixels {
    int width = 0;
    int height = 0;
    int channels = 0;
    std::vector<Sample> samples;
};

/// A running preset, with an OpenGL context of its own that needs no display. One thread at a time may call
/// it, with no other context current. Any call may throw Error.
class SEAFIRE_API Runtime {
public:
    /// `preset` is a .seafire file or a shipped preset's name, and each setting is NAME=VALUE.
    explicit Runtime(const std::string& preset, const std::vector<std::string>& settings = {});
    Runtime(Runtime&& other) noexcept;
    Runtime& operator=(Runtime&& other) noexcept;
    ~Runtime();

    /// Sets a control or a "node.parameter" from text, as --set does. The liquid carries on, unless its grid
    /// changes. After an Error all is as it was.
    void set(const std::string& name, const std::string& value);
    /// Places the preset's Pointer detector, in metres from the domain's lower left corner.
    void setPointer(float x, float y, bool down);

    /// Returns without waiting for the GPU.
    void step(int64_t count = 1);
    void reset();
    [[nodiscard]] int64_t stepCount() const;
    [[nodiscard]] double seconds() const;

    [[nodiscard]] std::string renderer() const;
    [[nodiscard]] std::vector<std::string> buffers() const;
    /// A buffer's values in SI units.
    Pixels<float> read(const std::string& buffer);
    /// A buffer as a viewport shows it, in sRGB with alpha.
    Pixels<uint8_t> draw(const std::string& buffer, int width, int height);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace seafire

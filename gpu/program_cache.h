#pragma once

#include "core/plan/shader_source.h"
#include "gpu/gl_object.h"
#include "gpu/simulation.h"

#include <unordered_map>

namespace seafire {

using Program = std::shared_ptr<const GlObject<GlKind::Program>>;

/// Builds the program for a pass, once for each distinct text.
class ProgramCache {
public:
    ProgramCache(SharedLibrary library, ShaderOverride shaders, bool software);

    /// A compile error names the file, the line and the node that it came from.
    Result<Program> programFor(const Plan& plan, const Pass& pass);
    /// Builds them side by side, where the driver can.
    Result<std::vector<Program>> programsFor(const Plan& plan, std::span<const Pass> passes);
    /// Once there are many, forgets the programs that nobody holds. A few stay, so that undo is instant.
    void trim();

    [[nodiscard]] int compiled() const { return m_compiled; }

    /// Zeroes the storage buffer at binding 0.
    const Program& zeroing();

private:
    Program m_zeroing;
    SharedLibrary m_library;
    ShaderOverride m_override;
    bool m_software;
    std::unordered_map<std::string, Program> m_programs;
    int m_compiled = 0;
};

} // namespace seafire

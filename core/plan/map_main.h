#pragma once

#include "core/plan/accessors.h"
#include "core/plan/fusion.h"

namespace seafire {

/// Writes the main() that runs a map pass's operations, and what must be declared for it.
class MapMain {
public:
    MapMain(const Plan& plan, const Pass& pass, const Accessors& accessors, bool windowed);

    /// The accessors through which an operation reads one field, wherever fusion has put it.
    [[nodiscard]] std::string readers(int operation, size_t read, const Identifiers& used) const;
    /// The variable that takes one write of one operation.
    static std::string resultName(const Dataflow::Result& result);

    /// Call it for each operation in turn, with the text of its kernel.
    void noteKernel(std::string_view kernel);

    /// What precedes the operations, and what follows them.
    [[nodiscard]] std::string declarations() const;
    [[nodiscard]] std::string main() const;

private:
    /// The optional functions of a map kernel. docs/architecture.md describes them.
    struct Hooks {
        bool setsUp = false;
        bool fetchesForWindow = false;
    };

    [[nodiscard]] int count() const { return static_cast<int>(m_pass.operations.size()); }
    [[nodiscard]] std::string sharedName(const Dataflow::Result& result) const;
    [[nodiscard]] bool shares(int operation) const;

    [[nodiscard]] std::string update(int operation, std::string_view cell) const;
    [[nodiscard]] std::string beforeOperations() const;
    [[nodiscard]] std::string operations() const;
    [[nodiscard]] std::string storesOf(int operation) const;
    [[nodiscard]] std::string memoStores() const;
    [[nodiscard]] std::string fragmentMain() const;

    const Plan& m_plan;
    const Pass& m_pass;
    const Accessors& m_accessors;
    bool m_windowed;
    Dataflow m_flow;
    std::vector<Hooks> m_hooks;
};

} // namespace seafire

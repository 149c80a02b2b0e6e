#pragma once

#include "core/plan/compiler.h"

#include <any>
#include <functional>

namespace seafire {

/// Appends one node's passes to a list.
class PassWriter {
public:
    using Constants = std::map<std::string, int>;

    PassWriter(PassList& list, Scope scope) : m_list(list), m_scope(std::move(scope)) {}

    /// Names the stage of the passes that follow.
    PassWriter& stage(std::string name);
    /// `kernel` is a path under data/kernels, without its extension.
    Pass& map(const std::string& kernel, std::vector<Access> reads, std::vector<Access> writes,
              const Constants& constants = {});
    /// A kernel that defines run(). `threads` is rounded up to whole groups, so it must test its bounds.
    Pass& compute(const std::string& kernel, glm::ivec3 threads, glm::ivec3 group, std::vector<Access> reads,
                  std::vector<Access> writes, const Constants& constants = {});
    /// The same with a thread for each of `count` items, in a row.
    Pass& each(const std::string& kernel, int count, std::vector<Access> reads, std::vector<Access> writes,
               const Constants& constants = {});
    Pass& draw(const std::string& kernel, int vertices, std::vector<Access> reads, std::vector<Access> writes,
               const Constants& constants = {});
    /// Repeats the passes that `body` appends. A count of zero still compiles them, so that a live edit
    /// can raise it without building a kernel.
    void loop(int count, const std::function<void()>& body);

private:
    PassList& m_list;
    Scope m_scope;
    std::string m_stage;
};

/// What a solver's function sees: its node's values and inputs, and the Plan that it adds to.
class NodeBuilder {
public:
    /// What the nodes built so far give at their outputs, by node id.
    using Outputs = std::map<std::string, std::any>;
    /// What a node with several outputs gives, by port.
    using Ports = std::map<std::string, std::any>;

    struct Context {
        const Preset& preset;
        const Library& library;
        const CompileOptions& options;
        Assets& assets;
        Plan plan;
        Outputs outputs;
    };

    NodeBuilder(Context& context, const Node& node);

    [[nodiscard]] const std::string& id() const { return m_node.id; }
    [[nodiscard]] const NodeType& type() const { return m_type; }
    [[nodiscard]] const CompileOptions& options() const { return m_context.options; }
    [[nodiscard]] Assets& assets() const { return m_context.assets; }
    [[nodiscard]] Plan& plan() const { return m_context.plan; }

    template <typename T>
    [[nodiscard]] const T& value(std::string_view parameter) const {
        return std::get<T>(m_type.valueOf(m_node, parameter));
    }
    [[nodiscard]] double number(std::string_view parameter) const { return value<double>(parameter); }
    [[nodiscard]] int integer(std::string_view parameter) const {
        return static_cast<int>(number(parameter));
    }
    [[nodiscard]] const std::string& text(std::string_view parameter) const {
        return value<std::string>(parameter);
    }
    [[nodiscard]] glm::vec2 vector(std::string_view parameter) const;
    [[nodiscard]] glm::vec3 vector3(std::string_view parameter) const;
    [[nodiscard]] glm::vec3 color(std::string_view parameter) const;
    /// A file parameter, resolved against the preset's folder.
    [[nodiscard]] Path file(std::string_view parameter) const;

    template <typename T>
    [[nodiscard]] std::vector<T> inputs(const std::string& port) const {
        std::vector<T> wired;
        for (const Address& source : m_context.preset.sources({id(), port})) {
            wired.push_back(std::any_cast<T>(outputAt(source)));
        }
        return wired;
    }
    /// A required input, which the compiler has checked to be wired.
    template <typename T>
    [[nodiscard]] T input(const std::string& port) const {
        return inputs<T>(port).at(0);
    }

    /// Whether a wire leaves one of the node's outputs.
    [[nodiscard]] bool feeds(const std::string& output) const;

    /// The function that is wired to a parameter, if one is.
    [[nodiscard]] std::optional<int> driverOf(const std::string& parameter) const;
    /// Whether an engine may change a parameter through a control, and so behind the back of any C++.
    [[nodiscard]] bool setByEngine(const std::string& parameter) const;
    /// Whether something that varies from place to place drives a parameter.
    [[nodiscard]] bool hasLocalDriver() const;
    /// Returns its index. A value that is the same everywhere also becomes a signal.
    int addFunction(Function function) const;
    /// Adds a signal whose GLSL is a kernel file, and returns its index in Plan::functions.
    int addSignal(Scope scope, const std::string& type, const std::string& kernel,
                  std::vector<Access> tables = {}) const;
    /// Tells the artist of something that does not stop the Plan from running.
    void warn(const Diagnostic& diagnostic, const std::string& parameter = {}) const;

    /// Gives the node's parameters their uniform slots, as p_NAME, and splices its function inputs, as
    /// in_NAME. The scope also has the names of `inherited`. Call it once.
    Scope bind(Scope inherited = {}) const;
    /// Adds a live value that is computed from the parameters.
    void derive(Scope& scope, const std::string& name, float value) const;
    void derive(Scope& scope, const std::string& name, glm::vec2 value) const;
    void derive(Scope& scope, const std::string& name, glm::vec3 value) const;

    /// Adds a field, prefixing its name with the node's id.
    FieldId add(Field field) const;
    FieldId scratch(std::string name, const Grid& grid, Format format, std::string unit = {}) const;
    FieldId state(std::string name, const Grid& grid, Format format, std::string unit = {}) const;
    /// Arrays: a list is {count, 1, 1}.
    FieldId scratchArray(std::string name, glm::ivec3 size, Format format, std::string unit = {}) const;
    FieldId stateArray(std::string name, glm::ivec3 size, Format format, std::string unit = {}) const;
    FieldId fixedArray(std::string name, std::shared_ptr<const Image> values, int layers = 1,
                       std::string unit = {}) const;

private:
    [[nodiscard]] const std::any& outputAt(const Address& source) const;
    void bindParameter(Scope& scope, const ParameterType& parameter) const;
    void bindSignal(Scope& scope, const ParameterType& parameter) const;
    void addParameter(Scope& scope, const std::string& name, Parameter::Type type,
                      const std::vector<glm::vec4>& vectors) const;

    Context& m_context;
    const Node& m_node;
    const NodeType& m_type;
};

/// What a leaf node gives at its output: an index into Plan::functions.
struct FunctionPort {
    int index = 0;
};

} // namespace seafire

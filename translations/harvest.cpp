// Writes the words that lupdate cannot find, as C++ that it can read: those of diagnostics, stages and data
// files.
#include "core/export/package.h"
#include "core/liquids/sheet.h"
#include "core/liquids/table.h"
#include "core/preset/effect.h"
#include "core/preset/preset_file.h"
#include "core/profile/stages.h"
#include "core/text.h"
#include "ui/wording.h"

#include <QRegularExpression>

#include <iostream>
#include <set>

namespace seafire {
namespace {

class Harvest {
public:
    void gatherSources(const Path& root) {
        const QString literals = R"(((?:"(?:[^"\\]|\\.)*"\s*)+))";
        const std::pair<const char*, QRegularExpression> patterns[] = {
            {"Diagnostics", QRegularExpression(R"(\bproblem\([^,]+,\s*)" + literals)},
            {"Nouns", QRegularExpression(R"(\b(?:unknownName\(|lacks\([^,]+,)\s*)" + literals)},
            {"Nouns", QRegularExpression(R"(\b(?:checkFileFormat|loadSidecar)\([^,]+,[^,]+,\s*)" + literals)},
            {"Nodes", QRegularExpression(R"((?:\bstage\(|\.label = )\s*)" + literals)}};
        for (const char* layer : {"core", "gpu", "ui"}) {
            for (const Path& file : filesUnder(root / layer, "")) {
                // Only the command line runs the checks, and it speaks English.
                const bool code = (file.extension() == ".cpp" || file.extension() == ".h") &&
                                  file.parent_path().filename() != "checks";
                const QString text = code ? toQt(readText(file, 1 << 20).value()) : QString();
                for (const auto& [context, pattern] : patterns) {
                    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
                        m_entries.emplace(context, match.captured(1).trimmed().toStdString());
                    }
                }
            }
        }
        for (const char* kind : {"array", "boolean", "null", "number", "object", "string"}) {
            add(kind, "Nouns");
        }
    }

    void gatherNodes(const Library& library) {
        for (const NodeType& type : library.nodes) {
            addAll({type.label, type.category, type.help});
            for (const std::vector<Port>* ports : {&type.inputs, &type.outputs}) {
                for (const Port& port : *ports) {
                    addAll({port.label, port.help});
                }
            }
            for (const ParameterType& parameter : type.parameters) {
                addAll({parameter.label, parameter.group, parameter.help});
                addTitles(parameter.options);
            }
        }
    }

    void gatherLiquids() {
        for (const Liquid& liquid : liquidTable().value()) {
            add(liquid.label);
            for (const SheetLine& line : sheetLines(liquid)) {
                addAll({line.label,
                        line.value.find_first_of("0123456789") == std::string::npos ? line.value : ""});
            }
        }
    }

    void gatherPresets(const SharedLibrary& library, const Path& starter) {
        addAll({loadPreset(starter).value().name, loadPreset(starter).value().description,
                std::string(detectionStage)});
        addTitles(targetNames());
        addTitles({"motion", "packed", "low", "medium", "high"});
        for (const Pipeline pipeline : {Pipeline::Reference, Pipeline::Fragment, Pipeline::Tuned}) {
            add(std::string(pipelineName(pipeline)));
            addTitles({std::string(pipelineName(pipeline))});
        }
        for (const ShippedPreset& shipped : shippedPresets()) {
            const Effect effect = Effect::open(shipped.path.string(), library).value();
            addAll({effect.preset.name, effect.preset.description});
            addTitles(namesOf(effect.preset.controls));
            const std::string words = replaced(shipped.name, "-", " ");
            for (const std::string_view part : split(words, '/')) {
                addTitles({std::string(part)});
            }
            gatherPlan(effect.compile(Pipeline::Tuned, 0, true).value());
        }
    }

    [[nodiscard]] std::string text() const {
        std::string text;
        for (const auto& [context, literal] : m_entries) {
            // A fused stage is shown part by part.
            const std::string parts = context == "Nodes" && literal.find('.') == std::string::npos
                                          ? replaced(literal, " + ", "\"\x1F\"")
                                          : literal;
            for (const std::string_view part : split(parts, '\x1F')) {
                text.append("QT_TRANSLATE_NOOP(\"")
                    .append(context)
                    .append("\", ")
                    .append(part)
                    .append(");\n");
            }
        }
        return text;
    }

private:
    void gatherPlan(const Plan& plan) {
        addTitles(namesOf(plan.buffers));
        for (const PassList* list : {&plan.step, &plan.view}) {
            for (const Pass& pass : list->passes) {
                add(pass.stage());
            }
        }
    }

    void add(const std::string& words, const char* context = "Nodes") {
        if (!words.empty()) {
            m_entries.emplace(
                context,
                '"' + replaced(replaced(replaced(words, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n") + '"');
        }
    }

    void addAll(const std::vector<std::string>& texts) {
        for (const std::string& words : texts) {
            add(words);
        }
    }

    void addTitles(const std::vector<std::string>& names) {
        for (const std::string& name : names) {
            add(labelOf(name).toStdString());
        }
    }

    std::set<std::pair<std::string, std::string>> m_entries; ///< Each a context and a C++ literal.
};

Status run(const Path& root, const Path& output) {
    const SharedLibrary library = loadLibrary({}).value();
    Harvest harvest;
    harvest.gatherSources(root);
    harvest.gatherNodes(*library);
    harvest.gatherLiquids();
    harvest.gatherPresets(library, root / "ui/document/starter.seafire");
    return writeAtomically(output, harvest.text());
}

} // namespace
} // namespace seafire

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: seafire-harvest SOURCE_FOLDER OUTPUT.cpp\n";
        return 2;
    }
    try {
        const seafire::Status written = seafire::run(argv[1], argv[2]);
        std::cerr << (written ? "" : seafire::describe(written.error()) + "\n");
        return written ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}

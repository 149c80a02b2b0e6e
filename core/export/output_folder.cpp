#include "core/export/output_folder.h"

#include "core/export/names.h"
#include "core/json.h"
#include "core/text.h"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace seafire {
namespace fs = std::filesystem;
namespace {

using Hashes = std::map<std::string, std::string>;

bool staysInside(const std::string& name) {
    const std::vector<std::string_view> parts = split(name, '/');
    return name.find_first_of(std::string_view("\\:\0", 3)) == std::string::npos &&
           std::none_of(parts.begin(), parts.end(),
                        [](std::string_view part) { return part.empty() || part == "." || part == ".."; });
}

std::string bytesOf(const Path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return std::move(bytes).str();
}

/// Empty if nothing is there. A folder or a link matches no file's hash.
std::string hashOnDisk(const Path& path) {
    std::error_code ignored;
    const fs::file_status status = fs::symlink_status(path, ignored);
    if (!fs::is_regular_file(status)) {
        return fs::exists(status) ? "not a file" : "";
    }
    return fingerprint(bytesOf(path));
}

/// A damaged record counts as none, which makes every file the user's.
Hashes readRecord(const Path& path) {
    constexpr size_t mostBytes = 64 << 20;
    Hashes hashes;
    const Result<Json> record = readText(path, mostBytes).and_then(parseJson);
    if (record && record->is_array()) {
        for (const Json& row : *record) {
            if (row.is_array() && row.size() == 2 && row[0].is_string() && row[1].is_string() &&
                staysInside(row[0])) {
                hashes[row[0]] = row[1];
            }
        }
    }
    return hashes;
}

Path unusedBackupName(Path path) {
    do {
        path += "~";
    } while (!hashOnDisk(path).empty());
    return path;
}

Diagnostic about(const Path& file, Diagnostic diagnostic) {
    diagnostic.file = file.string();
    return diagnostic;
}

/// Removes `folder` and its parents below `root`, as far as they are empty.
void prune(Path folder, const Path& root) {
    std::error_code error;
    while (folder.native().size() > root.native().size() &&
           fs::is_directory(fs::symlink_status(folder, error)) && fs::remove(folder, error)) {
        folder = folder.parent_path();
    }
}

} // namespace

// Engines do not import what is in a folder whose name starts with a dot.
OutputFolder::OutputFolder(Path folder, const std::string& owner)
    : m_folder(std::move(folder)), m_record(m_folder / ".seafire" / (owner + ".json")),
      m_staging(m_folder / ".seafire" / (owner + ".partial")) {}

Result<std::unique_ptr<OutputFolder>> OutputFolder::open(const Path& folder, const std::string& owner) {
    std::unique_ptr<OutputFolder> output(new OutputFolder(folder, owner));
    std::error_code ignored;
    output->m_madeFolder = !fs::exists(folder, ignored);
    // An export that was killed has left its staging folder behind.
    fs::remove_all(output->m_staging, ignored);
    return makeFolder(folder).and_then([&] { return makeFolder(output->m_staging / "old"); }).map([&] {
        return std::move(output);
    });
}

OutputFolder::~OutputFolder() {
    std::error_code ignored;
    fs::remove_all(m_staging, ignored);
    prune(m_staging.parent_path(), m_folder);
    if (m_madeFolder) {
        fs::remove(m_folder, ignored);
    }
}

Status OutputFolder::write(const std::string& name, std::string_view bytes, Ownership ownership) {
    const Path staged = m_staging / "new" / name;
    Status status =
        staysInside(name)
            ? makeFolder(staged.parent_path()).and_then([&] { return writeAtomically(staged, bytes); })
            : failure(problem("export.escape", "would lie outside the export's folder"));
    if (!status) {
        status.error().front().file = (m_folder / name).string();
    }
    const Entry entry{fingerprint(bytes), ownership, bytes.size()};
    const std::lock_guard lock(m_mutex);
    m_entries[name] = entry;
    m_status = m_status ? status : m_status;
    return status;
}

std::string OutputFolder::contents(const std::string& name) const {
    return bytesOf(m_staging / "new" / name);
}

std::vector<std::string> OutputFolder::names() const {
    const std::lock_guard lock(m_mutex);
    std::vector<std::string> names;
    for (const auto& [name, entry] : m_entries) {
        names.push_back(name);
    }
    return names;
}

Result<std::vector<OutputFolder::Move>> OutputFolder::planMoves(Written& written) {
    Hashes earlier = readRecord(m_record);
    // Exports that share a folder may share files too, such as an engine's runner.
    std::multimap<std::string, std::string> ofOthers;
    for (const Path& record : filesUnder(m_record.parent_path(), ".json")) {
        if (record != m_record && record.parent_path() == m_record.parent_path()) {
            ofOthers.merge(readRecord(record));
        }
    }

    std::vector<Move> moves;
    const auto retire = [&](const Path& path) {
        moves.push_back({path, m_staging / "old" / std::to_string(moves.size())});
    };
    for (const auto& [name, entry] : m_entries) {
        const Path path = m_folder / name;
        const std::string present = hashOnDisk(path);
        const auto known = earlier.extract(name);
        const auto [first, last] = ofOthers.equal_range(name);
        const bool untouched =
            (known && known.mapped() == present) ||
            std::any_of(first, last, [&](const auto& other) { return other.second == present; });
        written.files.push_back(path);
        written.bytes += entry.bytes;
        if (present == entry.hash) {
            continue;
        }
        if (untouched) {
            retire(path);
        } else if (!present.empty() && entry.ownership == Ownership::Starter) {
            if (!known) {
                written.notes.push_back(about(path, problem("export.yours", "is yours, and was left alone")));
            } else if (known.mapped() != entry.hash) {
                written.notes.push_back(about(
                    path, problem("export.kept", "was left as you had it; delete it to get the new one")));
            }
            continue;
        } else if (!present.empty() && !known && first == last) {
            return failure(
                about(path, problem("export.foreign", "is in the way and is not from an earlier export; move "
                                                      "it, or choose another folder or name")));
        } else if (!present.empty()) {
            moves.push_back({path, unusedBackupName(path)});
            written.notes.push_back(
                about(path, problem("export.set-aside", "had been changed; your version is now %1",
                                    moves.back().to.filename().string())));
        }
        moves.push_back({m_staging / "new" / name, path});
    }
    for (const auto& [name, hash] : earlier) {
        if (!ofOthers.contains(name) && hashOnDisk(m_folder / name) == hash) {
            retire(m_folder / name);
        }
    }
    return moves;
}

Result<Written> OutputFolder::commit() {
    const std::lock_guard lock(m_mutex);
    Written written;
    const Result<std::vector<Move>> moves = m_status.and_then([&] { return planMoves(written); });
    if (!moves) {
        return failure(moves.error());
    }

    Status status;
    std::error_code error;
    size_t done = 0;
    for (; done < moves->size(); ++done) {
        const Move& move = (*moves)[done];
        fs::create_directories(move.to.parent_path(), error);
        if (!error) {
            fs::rename(move.from, move.to, error);
        }
        if (error) {
            status = failure(about(move.to, problem("file.write", "cannot be written: %1", error.message())));
            break;
        }
    }
    Json record = Json::array();
    for (const auto& [name, entry] : m_entries) {
        record.push_back(Json::array({name, entry.hash}));
    }
    status = status.and_then([&] { return writeAtomically(m_record, formatJson(record)); });

    while (!status && done-- > 0) {
        fs::rename((*moves)[done].to, (*moves)[done].from, error);
    }
    for (const Move& move : *moves) {
        prune((status ? move.from : move.to).parent_path(), m_folder);
    }
    return status.map([&] { return written; });
}

} // namespace seafire

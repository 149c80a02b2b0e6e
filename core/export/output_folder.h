#pragma once

#include "core/files.h"

#include <map>
#include <memory>
#include <mutex>

namespace seafire {

/// What happens to a file of an earlier export that someone has changed since.
enum class Ownership {
    Generated, ///< It is replaced, and the changed one stays beside it, with a ~ after its name.
    Starter    ///< It is left alone: sample scenes, materials, and settings that an engine rewrites.
};

struct Written {
    std::vector<Path> files; ///< All of the export's, in order of name.
    uintmax_t bytes = 0;
    Diagnostics notes; ///< What it did about the user's changes.
};

/// Gathers an export out of sight and then moves it into place, so that a failed or cancelled one leaves
/// the earlier one whole. A record of what it wrote tells its own files from the user's the next time.
class OutputFolder {
public:
    /// `owner` is an identifier that keeps apart the exports that share a folder.
    static Result<std::unique_ptr<OutputFolder>> open(const Path& folder, const std::string& owner);
    OutputFolder(const OutputFolder&) = delete;
    OutputFolder& operator=(const OutputFolder&) = delete;
    /// Discards whatever was not committed.
    ~OutputFolder();

    /// `name` is relative, with forward slashes. Any thread may call it. The first failure is also what
    /// commit() returns, so a writer of many small files need not check each.
    Status write(const std::string& name, std::string_view bytes, Ownership ownership = Ownership::Generated);
    /// What write() was given.
    [[nodiscard]] std::string contents(const std::string& name) const;
    /// The names written so far, sorted.
    [[nodiscard]] std::vector<std::string> names() const;

    /// Also removes the earlier export's files that this one lacks, unless the user has changed them.
    Result<Written> commit();

private:
    struct Entry {
        std::string hash;
        Ownership ownership = Ownership::Generated;
        size_t bytes = 0;
    };
    struct Move {
        Path from;
        Path to;
    };

    OutputFolder(Path folder, const std::string& owner);
    Result<std::vector<Move>> planMoves(Written& written);

    Path m_folder;
    Path m_record;
    Path m_staging;
    bool m_madeFolder = false;
    mutable std::mutex m_mutex;
    std::map<std::string, Entry> m_entries;
    Status m_status;
};

} // namespace seafire

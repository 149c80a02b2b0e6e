#pragma once

#include <cstring>
#include <optional>
#include <string>
#include <vector>

/// Values as bytes, for a cache on the same machine. A struct takes part through an overload of
/// `members(archive, value)`, which serves for both ways.
namespace seafire {

/// Padding would make equal values differ, so only a type without any may be copied whole.
template <typename T>
concept Plain = std::is_arithmetic_v<T> || std::is_enum_v<T> || requires {
    T::length();
};

template <typename T>
concept Sequence = requires(T items) {
    items.resize(0);
};

class ArchiveWriter {
public:
    template <typename... Values>
    void operator()(const Values&... values) {
        (write(values), ...);
    }

    std::string bytes;

private:
    template <typename T>
    void write(const T& value) {
        if constexpr (Plain<T>) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (Sequence<T>) {
            write(value.size());
            if constexpr (Plain<typename T::value_type>) {
                bytes.append(reinterpret_cast<const char*>(value.data()), value.size() * sizeof value[0]);
            } else {
                for (const auto& item : value) {
                    write(item);
                }
            }
        } else {
            members(*this, const_cast<T&>(value));
        }
    }

    template <typename T>
    void write(const std::optional<T>& value) {
        write(value ? std::vector{*value} : std::vector<T>());
    }
};

class ArchiveReader {
public:
    explicit ArchiveReader(std::string_view bytes) : m_rest(bytes) {}

    template <typename... Values>
    void operator()(Values&... values) {
        (read(values), ...);
    }

    /// Whether the bytes were just enough for what was read.
    [[nodiscard]] bool complete() const { return !m_short && m_rest.empty(); }

private:
    void take(void* target, size_t count) {
        m_short = m_short || count > m_rest.size();
        if (!m_short && count > 0) {
            std::memcpy(target, m_rest.data(), count);
            m_rest.remove_prefix(count);
        }
    }

    template <typename T>
    void read(T& value) {
        if constexpr (Plain<T>) {
            take(&value, sizeof value);
        } else if constexpr (Sequence<T>) {
            size_t count = 0;
            read(count);
            m_short = m_short || count > m_rest.size();
            value.resize(m_short ? 0 : count);
            if constexpr (Plain<typename T::value_type>) {
                take(value.data(), value.size() * sizeof value[0]);
            } else {
                for (auto& item : value) {
                    read(item);
                }
            }
        } else {
            members(*this, value);
        }
    }

    template <typename T>
    void read(std::optional<T>& value) {
        std::vector<T> items;
        read(items);
        value = items.empty() ? std::nullopt : std::optional(items.front());
    }

    std::string_view m_rest;
    bool m_short = false;
};

template <typename... Values>
std::string archived(const Values&... values) {
    ArchiveWriter writer;
    writer(values...);
    return std::move(writer.bytes);
}

template <typename T>
std::optional<T> unarchived(const std::optional<std::string>& bytes) {
    if (!bytes) {
        return std::nullopt;
    }
    T value;
    ArchiveReader reader(*bytes);
    reader(value);
    return reader.complete() ? std::optional(std::move(value)) : std::nullopt;
}

} // namespace seafire

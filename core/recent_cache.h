#pragma once

#include <algorithm>
#include <list>
#include <memory>

namespace seafire {

/// What was made for the last few keys, which need only compare as equal.
template <typename Key, typename Value, size_t MostKept>
class RecentCache {
public:
    template <typename Make>
    std::shared_ptr<const Value> get(const Key& key, const Make& make) {
        const auto found = std::find_if(m_entries.begin(), m_entries.end(),
                                        [&](const auto& entry) { return entry.first == key; });
        if (found != m_entries.end()) {
            m_entries.splice(m_entries.begin(), m_entries, found);
        } else {
            m_entries.emplace_front(key, std::make_shared<const Value>(make()));
            if (m_entries.size() > MostKept) {
                m_entries.pop_back();
            }
        }
        return m_entries.front().second;
    }

private:
    std::list<std::pair<Key, std::shared_ptr<const Value>>> m_entries; ///< The last used first.
};

} // namespace seafire

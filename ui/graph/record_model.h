#pragma once

#include <QAbstractListModel>

namespace seafire {

/// A list of records for a Repeater. It is given the whole list each time and announces only what differs,
/// so moving one node re-evaluates two bindings and rebuilds nothing.
class RecordModel : public QAbstractListModel {
public:
    /// One value for each field. The first tells records apart.
    using Record = QVariantList;

    RecordModel(QByteArrayList fields, QObject* parent)
        : QAbstractListModel(parent), m_fields(std::move(fields)) {}

    void assign(const QList<Record>& records) {
        // Between the runs that match at either end, old records go and new ones come.
        const auto sameKey = [](const Record& a, const Record& b) { return a.front() == b.front(); };
        const auto [oldFirst, newFirst] =
            std::mismatch(m_records.cbegin(), m_records.cend(), records.begin(), records.end(), sameKey);
        const auto [oldLast, newLast] =
            std::mismatch(m_records.crbegin(), std::reverse_iterator(oldFirst), records.rbegin(),
                          std::reverse_iterator(newFirst), sameKey);
        const auto first = static_cast<int>(newFirst - records.begin());
        const auto removed = static_cast<int>(oldLast.base() - oldFirst);
        const auto added = static_cast<int>(newLast.base() - newFirst);
        if (removed > 0) {
            beginRemoveRows({}, first, first + removed - 1);
            m_records.remove(first, removed);
            endRemoveRows();
        }
        if (added > 0) {
            beginInsertRows({}, first, first + added - 1);
            m_records = m_records.first(first) + records.sliced(first, added) + m_records.sliced(first);
            endInsertRows();
        }
        for (int row = 0; row < records.size(); ++row) {
            replace(row, records[row]);
        }
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_records.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        return m_records.value(index.row()).value(role - Qt::UserRole);
    }

    [[nodiscard]] QHash<int, QByteArray> roleNames() const override {
        QHash<int, QByteArray> names;
        for (int field = 0; field < m_fields.size(); ++field) {
            names[Qt::UserRole + field] = m_fields[field];
        }
        return names;
    }

private:
    void replace(int row, const Record& record) {
        QList<int> roles;
        for (int field = 0; field < record.size(); ++field) {
            if (m_records.at(row)[field] != record[field]) {
                roles += Qt::UserRole + field;
            }
        }
        if (!roles.isEmpty()) {
            m_records[row] = record;
            emit dataChanged(index(row), index(row), roles);
        }
    }

    QByteArrayList m_fields;
    QList<Record> m_records;
};

} // namespace seafire

#pragma once

#include <QAbstractListModel>
#include <QSet>

namespace seafire {

/// A list of records for a Repeater. It is given the whole list each time and announces only what differs,
/// so moving one node re-evaluates two bindings and rebuilds nothing.
class RecordModel : public QAbstractListModel {
public:
    /// One value for each field. The first is a string that tells records apart.
    using Record = QVariantList;

    RecordModel(QByteArrayList fields, QObject* parent)
        : QAbstractListModel(parent), m_fields(std::move(fields)) {}

    void assign(const QList<Record>& records) {
        if (!std::equal(m_records.cbegin(), m_records.cend(), records.begin(), records.end(), sameKey)) {
            dropAllBut(records);
        }
        for (int row = 0; row < records.size(); ++row) {
            const auto found = std::find_if(m_records.cbegin() + row, m_records.cend(),
                                            [&](const Record& old) { return sameKey(old, records[row]); });
            const auto from = static_cast<int>(found - m_records.cbegin());
            if (from == m_records.size()) {
                beginInsertRows({}, row, row);
                m_records.insert(row, records[row]);
                endInsertRows();
            } else if (from != row) {
                beginMoveRows({}, from, from, {}, row);
                m_records.move(from, row);
                endMoveRows();
            }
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
    static bool sameKey(const Record& a, const Record& b) { return a.front() == b.front(); }

    void dropAllBut(const QList<Record>& records) {
        QSet<QString> keys;
        for (const Record& record : records) {
            keys += record.front().toString();
        }
        for (int row = rowCount({}) - 1; row >= 0; --row) {
            if (!keys.contains(m_records.at(row).front().toString())) {
                beginRemoveRows({}, row, row);
                m_records.remove(row);
                endRemoveRows();
            }
        }
    }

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

#pragma once

#include "core/files/Findings.h"
#include "core/model/Signal.h"

#include <QDataStream>
#include <QMap>

namespace swordsim {

/// Writes what a build found out to a file of the cache, or reads it back. Only the program that wrote one reads it,
/// so there are no versions.
class CacheRecord {
public:
    static QByteArray write(auto... values) {
        QByteArray bytes;
        CacheRecord(bytes, QIODevice::WriteOnly)(values...);
        return bytes;
    }

    /// False if the bytes are damaged.
    static bool read(QByteArray bytes, auto&... values) {
        CacheRecord record(bytes, QIODevice::ReadOnly);
        record(values...);
        return record.isGood() && record.stream_.atEnd();
    }

    void operator()(auto&... values) { (pass(values), ...); }

    /// Passes the number of items, and then has `passItem` pass each.
    template <typename Item>
    void passEach(std::vector<Item>& items, const auto& passItem) {
        std::size_t count = items.size();
        pass(count);
        for (std::size_t index = 0; index < count && isGood(); ++index)
            passItem(writes_ ? items[index] : items.emplace_back());
    }

private:
    CacheRecord(QByteArray& bytes, QIODevice::OpenMode mode)
        : stream_(&bytes, mode), writes_(mode == QIODevice::WriteOnly) {}

    bool isGood() const { return stream_.status() == QDataStream::Ok; }

    template <typename Value>
    void pass(Value& value) {
        if constexpr (requires { value.fields(*this); }) {
            value.fields(*this);
        } else if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
            auto number = static_cast<qint64>(value);
            writes_ ? stream_ << number : stream_ >> number;
            value = static_cast<Value>(number);
        } else {
            writes_ ? stream_ << value : stream_ >> value;
        }
    }

    void pass(std::string& text) {
        QByteArray bytes = QByteArray::fromStdString(text);
        pass(bytes);
        text = bytes.toStdString();
    }

    template <typename Item>
    void pass(std::vector<Item>& items) {
        passEach(items, [this](Item& item) { pass(item); });
    }

    template <typename Key, typename Value>
    void pass(std::map<Key, Value>& map) {
        std::vector<std::pair<Key, Value>> entries(map.begin(), map.end());
        pass(entries);
        map = {entries.begin(), entries.end()};
    }

    void pass(TypePtr& pointer) {
        bool isThere = pointer != nullptr;
        pass(isThere);
        if (!isThere)
            return;
        Type type = writes_ ? *pointer : Type();
        (*this)(type.kind, type.width, type.isSigned, type.left, type.right, type.enumNames, type.fields, type.element);
        pointer = std::make_shared<Type>(std::move(type));
    }

    template <typename First, typename Second>
    void pass(std::pair<First, Second>& it) {
        (*this)(it.first, it.second);
    }
    void pass(Location& it) { (*this)(it.file, it.line); }
    void pass(Type::Field& it) { (*this)(it.name, it.lsb, it.type); }
    void pass(Signal& it) { (*this)(it.path, it.kind, it.type, it.declared, it.aliasOf, it.hasInitialValue); }
    void pass(ModuleInstance& it) { (*this)(it.path, it.module, it.where); }
    void pass(Problem& it) { (*this)(it.severity, it.where, it.text, it.code); }
    void pass(Findings::PortBit& it) { (*this)(it.name, it.direction, it.pin); }
    void pass(Findings::ClockRate& it) { (*this)(it.name, it.hz); }
    void pass(Findings::Core& it) { (*this)(it.module, it.description, it.isStandIn); }
    void pass(Findings& it) {
        (*this)(it.folder, it.name, it.top, it.tops, it.board, it.ports, it.clocks, it.cores, it.files, it.outside,
                it.problems);
    }

    QDataStream stream_;
    bool writes_;
};

} // namespace swordsim

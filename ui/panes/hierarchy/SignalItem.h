#pragma once

#include "core/design/Design.h"

#include <QTreeWidgetItem>

namespace swordsim {

/// A row of a SignalTree that stands for an expression. One that names a struct or an array opens into its parts.
class SignalItem : public QTreeWidgetItem {
public:
    enum Column { Name, Value };

    SignalItem(const QString& label, QString source, Expression expression);
    /// Gives null if the row is only a module, or if `item` is null.
    static SignalItem* from(QTreeWidgetItem* item) { return dynamic_cast<SignalItem*>(item); }

    const QString& source() const { return source_; }
    const Expression& expression() const { return expression_; }
    bool isMemory() const { return expression_.type().kind == swordsim::Type::Kind::UnpackedArray; }
    /// True if the analyzer can show it.
    bool isNumber() const { return !isMemory() && !range_ && expression_.type().width <= 64; }

    /// True for a row that only groups some elements of a long array.
    bool isStretch() const { return range_.has_value(); }
    /// True if `source` names what this row stands for, or a part of that.
    bool has(const QString& source) const;

    void makeChildren();
    void showValue(const StateView& state, Radix radix);

private:
    QString source_;
    Expression expression_;
    std::optional<std::pair<int, int>> range_; ///< Set if the row is only a stretch of a long array: first and last.
};

} // namespace swordsim

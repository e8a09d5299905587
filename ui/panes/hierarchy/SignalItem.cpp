#include "ui/panes/hierarchy/SignalItem.h"

#include "ui/common/Theme.h"
#include "ui/state/Wording.h"

namespace swordsim {
namespace {

constexpr int mostRows = 128;

} // namespace

SignalItem::SignalItem(const QString& label, QString source, Expression expression)
    : QTreeWidgetItem(QStringList{label}), source_(std::move(source)), expression_(std::move(expression)) {
    setToolTip(Name, plainTip(source_));
    if (expression_.type().kind != swordsim::Type::Kind::Bits)
        setChildIndicatorPolicy(ShowIndicator);
}

bool SignalItem::has(const QString& source) const {
    if (!source.startsWith(source_))
        return false;
    const QString part = source.mid(source_.size());
    if (!range_)
        return part.isEmpty() || part.startsWith('[') || part.startsWith('.');
    bool isNumber = false;
    const int index = part.mid(1).section(']', 0, 0).toInt(&isNumber);
    return isNumber && index >= range_->first && index <= range_->second;
}

void SignalItem::makeChildren() {
    const std::optional<Place> place = expression_.place();
    if (!place || childCount() > 0)
        return;
    const swordsim::Type& type = *place->type;
    for (const swordsim::Type::Field& field : type.fields)
        addChild(new SignalItem(qt(field.name), source_ + "." + qt(field.name), Expression(place->field(field.name))));
    if (!type.isArray())
        return;
    const auto [first, last] = range_.value_or(std::pair(type.low(), type.low() + type.count() - 1));
    int stride = 1;
    while ((last - first) / stride >= mostRows)
        stride *= mostRows;
    for (int index = first; index <= last; index += stride) {
        if (stride == 1) {
            const QString label = QString("[%1]").arg(index);
            addChild(new SignalItem(label, source_ + label, Expression(place->element(index))));
            continue;
        }
        const int end = std::min(index + stride - 1, last);
        auto* stretch = new SignalItem(QString("[%1:%2]").arg(index).arg(end), source_, expression_);
        stretch->range_ = {index, end};
        stretch->setFlags(stretch->flags() & ~Qt::ItemIsDragEnabled);
        addChild(stretch);
    }
}

void SignalItem::showValue(const StateView& state, Radix radix) {
    if (range_)
        return;
    const std::optional<Place> place = expression_.place();
    const swordsim::Type& type = expression_.type();
    QString shown;
    if (isMemory())
        shown = QObject::tr("%1 words").arg(type.count());
    else
        shown = qt(place ? state.text(*place, radix) : formatValue(expression_.evaluate(state), type, radix));
    const bool changed = shown != text(Value) && !text(Value).isEmpty();
    const QColor colourOfNumber = changed ? theme().changed : theme().text;
    setForeground(Value, isMemory() ? theme().faintText : colourOfNumber);
    setFont(Value, theme().monoFont);
    setText(Value, shown);
}

} // namespace swordsim

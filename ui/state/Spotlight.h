#pragma once

#include "core/design/ShownInspectors.h"
#include "core/engine/View.h"
#include "ui/state/Wording.h"

#include <QObject>
#include <QRectF>

#include <set>

namespace swordsim {

/// What the inspectors share with the monitor: the outlines, and the object that the user points at in either.
class Spotlight : public QObject {
    Q_OBJECT

public:
    struct Target {
        static constexpr int values = -1;

        int table = values; ///< The index among the tables that are shown, or `values`.
        int row = 0;        ///< Counts from 0, whatever the first slot's number is.

        bool operator==(const Target&) const = default;
    };
    struct Outline {
        Target target;
        QRectF pixels;
        QString name;
        QString slot; ///< The slot's number. A value has none.
        bool isAlwaysShown = false;
    };

    using QObject::QObject;

    const std::optional<Target>& target() const { return target_; }
    void aim(std::optional<Target> target);

    void setInspectors(std::shared_ptr<const ShownInspectors> inspectors);
    /// The outlines of the values, and of the tables' active rows.
    std::vector<Outline> outlines(const View& view) const;

    /// Keeps an inspector's outlines on the monitor also while the user points elsewhere.
    void setLasting(const InspectorName& inspector, bool isLasting);
    bool isLasting(const InspectorName& inspector) const { return lasting_.contains(inspector); }
    bool hasLastingOutlines() const { return !lasting_.empty(); }
    void forgetLasting() { lasting_.clear(); }

signals:
    /// The target or the outlines have changed.
    void moved();

private:
    std::optional<Target> target_;
    std::shared_ptr<const ShownInspectors> shown_;
    std::set<InspectorName> lasting_;
};

inline void Spotlight::aim(std::optional<Target> target) {
    if (std::exchange(target_, target) != target)
        emit moved();
}

inline void Spotlight::setInspectors(std::shared_ptr<const ShownInspectors> inspectors) {
    shown_ = std::move(inspectors);
    target_.reset();
    emit moved();
}

inline void Spotlight::setLasting(const InspectorName& inspector, bool isLasting) {
    if (isLasting)
        lasting_.insert(inspector);
    else
        lasting_.erase(inspector);
    emit moved();
}

inline std::vector<Spotlight::Outline> Spotlight::outlines(const View& view) const {
    std::vector<Outline> found;
    if (!view.state || !shown_ || shown_->design() != view.design)
        return found;
    const auto rectangle = [](const Area& area) { return QRectF(area.x, area.y, area.width, area.height); };
    const Inspection inspection = shown_->inspectors().readOutlines(view.state->state());
    for (int index = 0; index < std::ssize(inspection.values); ++index) {
        const Manifest::Value& value = shown_->values()[index];
        if (const std::optional<Area>& area = inspection.values[index].outline)
            found.push_back({{Target::values, index},
                             rectangle(*area),
                             labelText(value.label, shown_->isWritten({false, value.name})),
                             {},
                             isLasting({false, value.name})});
    }
    for (int index = 0; index < std::ssize(inspection.tables); ++index) {
        const Manifest::Table& table = shown_->tables()[index];
        const QString label = labelText(table.label, shown_->isWritten({true, table.name}));
        const bool lasts = isLasting({true, table.name});
        for (int row = 0; row < std::ssize(inspection.tables[index]); ++row) {
            const QString slot = QString::number(table.first + row);
            if (const std::optional<Area>& area = inspection.tables[index][row].outline)
                found.push_back({{index, row}, rectangle(*area), label + " [" + slot + "]", slot, lasts});
        }
    }
    return found;
}

} // namespace swordsim
